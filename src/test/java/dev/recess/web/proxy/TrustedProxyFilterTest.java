package dev.recess.web.proxy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Json;
import dev.recess.support.Stomp;
import dev.recess.web.Servers;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The test is a trusted proxy here, and 10.0.0.0/8 are others. {@code PrivateServerTest} is a stranger to its server. */
class TrustedProxyFilterTest {

    private final Api api = Servers.tightAndEmpty().api();

    @Test
    void linksAndSocketsFollowTheAddressThatTheProxyWasAskedFor() {
        String[] forwarded = {
            "X-Forwarded-Proto",
            "https",
            "X-Forwarded-Host",
            "school.example:8443",
            "X-Forwarded-Prefix",
            "/games",
            "Origin",
            "https://school.example:8443"
        };
        Api.Reply created = api.post("/api/rooms", Json.of("kind", "friends"), forwarded);
        assertThat(created.ok().get("link").asString()).startsWith("https://school.example:8443/games/r/");
        assertThat(created.header("Content-Security-Policy")).endsWith("connect-src 'self' wss://school.example:8443");
        assertThat(created.header("Strict-Transport-Security")).isNullOrEmpty();
        Stomp.open(api, forwarded).connect(created.ok().get("token").asString()).close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            198.51.100.7    | 198.51.100.8                    | 404
            198.51.100.7    | 198.51.100.8, 198.51.100.7      | 429
            198.51.100.7    | 10.0.0.1, 198.51.100.7          | 429
            198.51.100.7    | nonsense:[, 198.51.100.7        | 429
            198.51.100.7    | 198.51.100.7, 10.1.2.3          | 429
            198.51.100.7    | 198.51.100.7, 198.51.100.8      | 404
            198.51.100.7    | ::ffff:198.51.100.7             | 429
            198.51.100.7    | 198.51.100.7:51234              | 429
            2001:db8:0:1::1 | 2001:db8:0:1:ffff::2            | 429
            2001:db8:0:1::1 | [2001:db8:0:1::3]:51234         | 429
            2001:db8:0:1::1 | 2001:db8:0:2::1                 | 404
            """)
    void aClientIsTheLastAddressThatNoTrustedProxyHas(String guesser, String next, int status) {
        IntStream.range(0, 4)
                .forEach(guess -> assertThat(guess(guesser).status()).isEqualTo(404));
        assertThat(guess(next).status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource({
        "X-Forwarded-Port, many",
        "X-Forwarded-Port, 99999999",
        "X-Forwarded-Host, a:b:c[",
        "X-Forwarded-Proto, {",
        "X-Forwarded-Prefix, /{a}/%",
        "X-Forwarded-Host, {a}"
    })
    void nonsenseThatAProxyPassesOnIsIgnoredOrRefusedWithACode(String header, String value) {
        Api.Reply reply = api.post("/api/rooms", Json.of("kind", "friends"), header, value);
        if (reply.status() != 201) {
            assertThat(reply.refusal()).isEqualTo("400 invalid-request");
        }
    }

    private Api.Reply guess(String forwardedFor) {
        return api.get("/api/join/00000000", "X-Forwarded-For", forwardedFor);
    }
}
