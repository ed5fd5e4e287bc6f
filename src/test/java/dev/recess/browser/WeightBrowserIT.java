package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import dev.recess.game.Games;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import java.io.IOException;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What it costs to get from a link to a playable table, with nothing in the browser's cache. */
class WeightBrowserIT extends BrowserTest {

    private static final int RUNS = 5;

    /** Taps Join as soon as it is there, and notes when the table is. Storage carries the start to the room page. */
    private static final String STOPWATCH = """
            sessionStorage.opened ??= performance.timeOrigin;
            new MutationObserver(() => {
              document.querySelector("#join .primary[aria-busy=false]")?.click();
              if (document.querySelector(".play-area")) window.playable ??= Date.now() - sessionStorage.opened;
            }).observe(document, { childList: true, subtree: true });""";

    static List<String> games() {
        return Server.shared().bean(Games.class).ids();
    }

    /** By way of the lobby, which is the heavier way. */
    @ParameterizedTest
    @MethodSource("games")
    void aPlayableTableTakesAtMost200Kilobytes(String game) throws IOException {
        Guest host = Server.shared().api().createRoom("Leo");
        try (Relay relay = new Relay(Server.shared())) {
            Player mia = player(relay.url())
                    .expectNetworkErrors()
                    .join(host.code(), "Mia")
                    .awaitScene("lobby");
            host.command("start", "game", game).ok();
            mia.awaitTable().page().waitForFunction("() => [...document.images].every((image) => image.complete)");

            System.out.printf("%s: %d KB to a playable table%n", game, relay.bytesDelivered() / 1000);
            assertThat(relay.bytesDelivered()).isLessThanOrEqualTo(200_000);
        }
    }

    /** A measurement for docs/pages.md rather than a test. A class gives a latecomer a table at once. */
    @ParameterizedTest
    @MethodSource("games")
    @EnabledIfSystemProperty(named = "recess.measure", matches = "true")
    void timeToPlayableOnASlowLink(String game) {
        Guest teacher = Server.shared().api().createClass();
        teacher.command("settings", "typedNames", true).ok();
        teacher.invite("Leo");
        teacher.invite("Ada");
        teacher.command("start", "game", game).ok();

        long[] millis = LongStream.range(0, RUNS)
                .map(run -> timeToPlayable(teacher.code()))
                .sorted()
                .toArray();

        System.out.printf(
                "%s: playable after %d ms (median; %d to %d)%n", game, millis[RUNS / 2], millis[0], millis[RUNS - 1]);
    }

    private long timeToPlayable(String code) {
        Player pupil = player();
        CDPSession devTools = pupil.page().context().newCDPSession(pupil.page());
        JsonObject link = new JsonObject();
        link.addProperty("offline", false);
        link.addProperty("latency", 150);
        link.addProperty("downloadThroughput", 1_600_000 / 8);
        link.addProperty("uploadThroughput", 750_000 / 8);
        devTools.send("Network.enable");
        devTools.send("Network.emulateNetworkConditions", link);
        pupil.page().addInitScript(STOPWATCH);

        pupil.open("/r/" + code).awaitTable();

        long millis = ((Number) pupil.page().evaluate("playable")).longValue();
        pupil.page().close();
        return millis;
    }
}
