package dev.recess.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import dev.recess.game.Games;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import dev.recess.web.proxy.PublicUrl;
import jakarta.servlet.http.HttpServletRequest;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.boot.web.server.autoconfigure.ServerProperties;
import org.springframework.mock.web.MockHttpServletRequest;

class PagesTest {

    private final Api api = Server.shared().api();

    @Test
    void aLinkPreviewGetsATitleAndADescriptionAndTakesNoSeat() {
        Guest host = api.createRoom("Mia");

        Api.Reply preview = page("/r/" + host.code());

        assertThat(preview.text())
                .contains("og:title\" content=\"Come and play", "og:description\" content=\"You are invited");
        assertThat(preview.text())
                .as("the page for a wrong code")
                .isEqualTo(page("/r/00000000").text());
        assertThat(host.roomView().path("members")).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/r/12345678", "/room/any", "/card", "/check", "/no/such/page/"})
    void everyFileThatAPageNamesIsRelativeThereAndKeptForAYear(String path) {
        String html = page(path).text();
        List<String> files = found("(?:href|src)=\"([^\"]*assets/[^\"]+)\"", html);

        assertThat(found("(?:href|src|action)=\"((?:/|http)[^\"]*)\"", html)).isEmpty();
        assertThat(files).isNotEmpty().allSatisfy(file -> {
            Api.Reply reply = api.get(URI.create(path).resolve(file).getPath());
            assertThat(reply.status()).as(file).isEqualTo(200);
            assertThat(reply.header("Cache-Control")).as(file).contains("max-age=31536000", "immutable");
        });
    }

    @Test
    void aPagePreloadsWhatItsScriptImportsButNotWhatItImportsLazily() {
        List<String> modules = Server.shared().bean(Assets.class).modules("js/pages/room.js");

        assertThat(modules)
                .contains("js/net/socket.js", "webjars/lit-html/directive-helpers.js")
                .doesNotContain("js/room/lobby.js", "js/games/contract.js");
    }

    @Test
    void aStylesheetComesWithItsImportsInPlace() {
        Api.Reply sheet = api.get("/" + Server.shared().bean(Assets.class).folder() + "js/games/uno/style.css");

        assertThat(sheet.header("Content-Type")).startsWith("text/css");
        assertThat(sheet.text()).contains(".uno-held", ".uno-seat").doesNotContain("@import");
    }

    @Test
    void everyGameHasAHowToPlayPageInEachLanguage() {
        for (String game : Server.shared().bean(Games.class).ids()) {
            Api.Reply german = api.get("/rules/" + game, "Accept-Language", "de-CH, en;q=0.5");
            assertThat(german.text())
                    .as(game)
                    .contains("lang=\"de\"", "So geht’s")
                    .doesNotContain("??");
        }
        assertThat(page("/rules/chess").status()).isEqualTo(404);
    }

    @Test
    void theLanguageCookieBeatsTheBrowsersSettingUnlessItIsNonsense() {
        assertThat(api.get("/", "Accept-Language", "de", "Cookie", "language=es")
                        .text())
                .contains("<html lang=\"es\"");
        assertThat(api.get("/", "Accept-Language", "de", "Cookie", "language=xx")
                        .text())
                .contains("<html lang=\"de\"");
        assertThat(api.get("/", "Accept-Language", "ja").text()).contains("<html lang=\"en\"");
    }

    @Test
    void aQrCodeScansBackToItsLink() throws ReaderException {
        String link = api.url() + "/r/12345678#seat=87654321";

        assertThat(scan(qr(link).text())).isEqualTo(link);
    }

    @Test
    void onlyThisServersOwnLinksBecomeQrCodes() {
        for (String link : List.of(
                "",
                "https://example.org/",
                api.url() + ".example.org/",
                api.url() + "/é",
                api.url() + "/" + "a".repeat(400))) {
            assertThat(qr(link).refusal()).as(link).isEqualTo("400 invalid-request");
        }
    }

    @Test
    void onlyABrowserOnTheServersOwnMachineLearnsItsLanAddress() throws UnknownHostException {
        ServerProperties server = new ServerProperties();
        server.setAddress(InetAddress.getByName("192.0.2.7"));
        LocalAddresses addresses = new LocalAddresses(Server.shared().bean(PublicUrl.class), server);
        MockHttpServletRequest proxied = request("127.0.0.1", "localhost");
        proxied.addHeader("X-Forwarded-For", "203.0.113.5");

        assertThat(addresses.lanFor(request("0:0:0:0:0:0:0:1", "localhost"))).isEqualTo("http://192.0.2.7:8080");
        assertThat(List.<HttpServletRequest>of(
                        request("203.0.113.5", "localhost"), request("127.0.0.1", "games.example.org"), proxied))
                .allSatisfy(request -> assertThat(addresses.lanFor(request)).isNull());
    }

    private Api.Reply page(String path) {
        return api.get(path, "Accept", "text/html");
    }

    private Api.Reply qr(String link) {
        return api.send("POST", "/qr", link.getBytes(StandardCharsets.UTF_8), "Content-Type", "text/plain");
    }

    private static MockHttpServletRequest request(String from, String host) {
        MockHttpServletRequest request = new MockHttpServletRequest();
        request.setRemoteAddr(from);
        request.setServerName(host);
        request.setLocalPort(8080);
        return request;
    }

    private static List<String> found(String pattern, String text) {
        return Pattern.compile(pattern)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    private static String scan(String svg) throws ReaderException {
        int side = Integer.parseInt(found("viewBox=\"0 0 (\\d+)", svg).get(0));
        int[] pixels = new int[side * side];
        Arrays.fill(pixels, 0xffffff);
        for (String corner : found("M(\\d+ \\d+)h1v1h-1z", svg)) {
            String[] at = corner.split(" ");
            pixels[Integer.parseInt(at[1]) * side + Integer.parseInt(at[0])] = 0;
        }
        BinaryBitmap picture = new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(side, side, pixels)));
        return new QRCodeReader()
                .decode(picture, Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }
}
