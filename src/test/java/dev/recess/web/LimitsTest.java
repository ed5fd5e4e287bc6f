package dev.recess.web;

import static dev.recess.web.Servers.TIME;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.support.Tcp;
import dev.recess.web.limits.Limits;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;
import tools.jackson.databind.JsonNode;

/** Each limit on requests, met on a server where it is small. Those on sockets are in {@code SocketLimitsTest}. */
class LimitsTest {

    private static final JsonNode FRIENDS = Json.of("kind", "friends");
    private static final String WRONG_CODE = "/api/join/00000000";

    private final Server server = Servers.tightAndEmpty();
    private final Api api = server.api();
    private final Guest mia = api.createRoom("Mia");

    @Test
    void aBodyMayBeAsLargeAsTheLimitAndNoLarger() {
        assertThat(mia.send("POST", "/commands", lockOfSize(2_049)).refusal()).isEqualTo("413 too-large");
        assertThat(mia.roomView().get("locked").asBoolean()).isFalse();
        assertThat(mia.send("POST", "/commands", lockOfSize(2_048))
                        .ok()
                        .get("locked")
                        .asBoolean())
                .isTrue();
    }

    @Test
    void aBodyOfUnknownLengthIsRefusedOnceItPassesTheLimitThoughItNeverEnds() {
        try (Tcp client =
                new Tcp(server.port()).head("POST /api/rooms HTTP/1.1", "Host: a", "Transfer-Encoding: chunked")) {
            client.write(("fffff\r\n" + " ".repeat(3_000)).getBytes(StandardCharsets.US_ASCII));
            assertThat(client.reply().refusal()).isEqualTo("413 too-large");
        }
    }

    @Test
    void headersAndPathsThatAreTooLongAreRefusedWithACode() {
        assertThat(api.get(WRONG_CODE, "X-Filler", "x".repeat(9_000)).refusal()).isEqualTo("431 too-large");
        assertThat(api.get(WRONG_CODE + "0".repeat(9_000)).refusal()).isEqualTo("414 too-large");
    }

    @Test
    void jsonMayBeAsDeepAsTheLimitAndNoDeeper() {
        assertThat(mia.command("lock", "filler", Json.MAPPER.readTree("[[[[]]]]"))
                        .refusal())
                .isEqualTo("400 invalid-request");
        mia.command("lock", "filler", Json.MAPPER.readTree("[[[]]]")).ok();
    }

    @Test
    void aNameMayBeAsLongAsTheLimitAndNoLonger() {
        assertThat(join(Json.of("name", "Maximilianaaa")).refusal()).isEqualTo("422 invalid-name");
        join(Json.of("name", "Maximilianaa")).ok();
    }

    @Test
    void aFullRoomTurnsNewcomersAwayUntilSomeoneLeaves() {
        mia.invite("Leo");
        mia.invite("Ava");
        Guest last = mia.invite("Sam");
        assertThat(join(Json.of()).refusal()).isEqualTo("409 room-full");
        last.connect().command("leave");
        join(Json.of()).ok();
    }

    @Test
    void aFullServerMakesNoRoomUntilOneIsDeleted() {
        IntStream.range(1, 30)
                .forEach(n ->
                        api.post("/api/rooms", FRIENDS, from("198.51.100." + n)).ok());
        assertThat(api.post("/api/rooms", FRIENDS).refusal()).isEqualTo("503 unavailable");
        mia.invite("Leo");
        mia.send("DELETE", "", new byte[0]);
        api.post("/api/rooms", FRIENDS).ok();
    }

    @Test
    void aMembersActionsAreCountedAcrossRestAndSocketsAndHinderNobodyElse() {
        Guest leo = mia.invite("Leo");
        try (Stomp socket = mia.connect()) {
            IntStream.range(0, 3).forEach(n -> mia.command("lock").ok());
            IntStream.range(0, 2).forEach(n -> socket.command("lock"));
            Api.Reply refused = mia.command("unlock");
            assertThat(refused.refusal()).isEqualTo("429 rate-limited");
            assertThat(refused.header("Retry-After")).isEqualTo("1");
            assertThat(socket.command("unlock").path("code").asString()).isEqualTo("rate-limited");
            assertThat(mia.roomView().get("locked").asBoolean())
                    .as("looking is free")
                    .isTrue();
            leo.command("rename", "name", "Leon").ok();
            TIME.advanceSeconds(0.2);
            assertThat(socket.command("unlock").get("locked").asBoolean()).isFalse();
        }
    }

    @Test
    void anAddressMakesOnlySoManyRoomsAnHourAndRefusedOnesAreFree() {
        IntStream.range(0, 5)
                .forEach(n ->
                        assertThat(api.post("/api/rooms", Json.of()).status()).isEqualTo(400));
        api.createRoom("Leo");
        api.createRoom("Ava");
        Api.Reply refused = api.post("/api/rooms", FRIENDS);
        assertThat(refused.refusal()).isEqualTo("429 rate-limited");
        api.post("/api/rooms", FRIENDS, from("198.51.100.1")).ok();
        TIME.jump(Duration.ofSeconds(Long.parseLong(refused.header("Retry-After"))));
        api.post("/api/rooms", FRIENDS).ok();
    }

    @Test
    void guessingCodesStopsAnAddressFromJoiningButLocksOutNoTokenHolder() {
        IntStream.range(0, 10).forEach(n -> api.get("/api/join/" + mia.code()).ok());
        assertThat(api.get(WRONG_CODE).refusal()).isEqualTo("404 no-such-room");
        assertThat(api.get("/api/join/letters").refusal()).isEqualTo("404 no-such-room");
        assertThat(api.post(WRONG_CODE, Json.of()).refusal()).isEqualTo("404 no-such-room");
        assertThat(join(Json.of("seatCode", "00000000")).refusal()).isEqualTo("404 no-such-room");

        assertThat(api.get(WRONG_CODE).refusal()).isEqualTo("429 rate-limited");
        assertThat(join(Json.of()).refusal())
                .as("a right code must not stand out")
                .isEqualTo("429 rate-limited");
        try (Stomp socket = mia.connect()) {
            assertThat(socket.command("start", "game", "rps").get("tables")).hasSize(1);
            mia.command("stop").ok();
        }
        api.get("/api/join/" + mia.code(), from("198.51.100.1")).ok();
        TIME.jump(Duration.ofMinutes(15));
        join(Json.of()).ok();
    }

    @Test
    void wrongTokensUseUpNothingOfTheRightOne() {
        String forged = mia.room() + "." + "x".repeat(32);
        for (int attempt = 0; attempt < 20; attempt++) {
            assertThat(api.post(
                                    "/api/rooms/" + mia.room() + "/commands",
                                    Json.of(),
                                    "Authorization",
                                    "Bearer " + forged)
                            .refusal())
                    .isEqualTo("401 unauthenticated");
        }
        mia.command("lock").ok();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aLimitOfZeroIsRefusedAtTheStart(String name) {
        assertThatThrownBy(() -> bind(Map.of("recess.limits." + name, "0")))
                .rootCause()
                .hasMessageContaining("more than zero");
    }

    @Test
    void theManualListsEveryLimitWithItsDefault() throws IOException {
        Map<String, String> listed = new HashMap<>();
        Pattern.compile("(?m)^\\| `(recess\\.limits\\.[a-z-]+)` \\| `(\\w+)`")
                .matcher(Files.readString(Path.of("docs/settings.md")))
                .results()
                .forEach(row -> listed.put(row.group(1), row.group(2)));
        assertThat(listed.keySet())
                .containsExactlyInAnyOrderElementsOf(
                        names().map(name -> "recess.limits." + name).toList());
        assertThat(bind(listed)).isEqualTo(Servers.DEFAULT_LIMITS);
    }

    static Stream<String> names() {
        return Stream.of(Limits.class.getRecordComponents())
                .map(RecordComponent::getName)
                .map(DataObjectPropertyName::toDashedForm);
    }

    private static Limits bind(Map<String, String> settings) {
        return new Binder(new MapConfigurationPropertySource(settings)).bindOrCreate("recess.limits", Limits.class);
    }

    private Api.Reply join(JsonNode body) {
        return api.post("/api/join/" + mia.code(), body);
    }

    private static String[] from(String address) {
        return new String[] {"X-Forwarded-For", address};
    }

    private static byte[] lockOfSize(int size) {
        String lock = Json.of("id", "big", "type", "lock").toString();
        return (lock + " ".repeat(size - lock.length())).getBytes(StandardCharsets.US_ASCII);
    }
}
