package dev.recess.browser;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import dev.recess.RegisteredGames;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import java.io.IOException;
import java.util.stream.LongStream;

/** {@code page-load}: the bytes, and the time on a slow link, from a link to a playable table with an empty cache. */
public final class PageLoad {

    private static final int RUNS = 5;

    /** Taps Join as soon as it is there, and notes when the table is. Storage carries the start to the room page. */
    private static final String STOPWATCH = """
            sessionStorage.opened ??= performance.timeOrigin;
            new MutationObserver(() => {
              document.querySelector("#join .primary[aria-busy=false]")?.click();
              if (document.querySelector(".play-area")) window.playable ??= Date.now() - sessionStorage.opened;
            }).observe(document, { childList: true, subtree: true });""";

    private PageLoad() {}

    public static void main(String[] arguments) {
        int status = 0;
        try {
            for (String game : RegisteredGames.IDS) {
                measure(game);
            }
        } catch (Exception | AssertionError failure) {
            failure.printStackTrace();
            status = 1;
        }
        // The server's and the browser's threads would keep the process alive.
        System.exit(status);
    }

    private static void measure(String game) throws IOException {
        Player[] weighed = new Player[1];
        long bytes = PageWeight.bytesToPlayable(game, home -> weighed[0] = phone(home));
        weighed[0].page().context().close();

        // A class gives a latecomer a table at once.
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
                "%s: %d KB, and playable after %d ms (median; %d to %d)%n",
                game, bytes / 1_000, millis[RUNS / 2], millis[0], millis[RUNS - 1]);
    }

    private static long timeToPlayable(String code) {
        Player pupil = phone(Server.shared().url());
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
        pupil.page().context().close();
        return millis;
    }

    private static Player phone(String home) {
        return Player.onPhone(home, device -> {});
    }
}
