package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Clock;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Games go on, and lose nothing, on networks that drop, stall or refuse sockets. */
class NetworkBrowserIT extends BrowserTest {

    private FaultyProxy proxy;

    @BeforeEach
    void openProxy() throws IOException {
        proxy = new FaultyProxy(Server.shared());
    }

    @AfterEach
    void closeProxy() throws IOException {
        proxy.close();
    }

    @Test
    void aGameIsFinishedOverASocketThatKeepsDropping() {
        Guest leo = duelHost();
        Player mia = duellist(leo, 2);

        for (int round = 0; round < 2; round++) {
            int thrown = round + 1;
            mia.awaitConnection("live");
            proxy.dropSockets();
            mia.winAThrowAgainst(leo);
            mia.page()
                    .waitForCondition(() -> leo.tableView().at("/state/history").size() == thrown);
        }

        assertThat(mia.awaitResult()).isEqualTo("You win!");
    }

    @Test
    void aMoveIntoAStalledSocketIsSentAgainAnotherWay() {
        Guest leo = duelHost();
        Player mia = duellist(leo, 1).awaitConnection("live");

        proxy.stallSockets();
        mia.winAThrowAgainst(leo);

        assertThat(mia.awaitResult()).isEqualTo("You win!");
    }

    @Test
    void whereSocketsAreRefusedAGameIsPlayedByPollingUntilTheyAreAllowedAgain() {
        proxy.refuseSockets(true);
        Guest leo = duelHost();
        Player mia = duellist(leo, 1).sees("Slow connection").look("polling");

        mia.winAThrowAgainst(leo);
        assertThat(mia.awaitResult()).isEqualTo("You win!");

        proxy.refuseSockets(false);
        mia.page().evaluate("dispatchEvent(new Event('online'))");
        mia.awaitConnection("live");
    }

    @Test
    void theCheckPageNamesBlockedSocketsForTheItDesk() {
        Player teacher =
                player(proxy.url()).expectNetworkErrors().open("/check").sees("All is well");

        proxy.refuseSockets(true);

        teacher.open("/check")
                .sees("blocks WebSockets")
                .sees("Games can be played here")
                .look("check");
    }

    /** The page's clock is turned by hand, so the heartbeat cannot be what notices. */
    @Test
    void aTabletThatWakesWithADeadSocketIsCurrentWithinThreeSeconds() {
        Guest leo = duelHost();
        Player mia = player(proxy.url()).expectNetworkErrors();
        mia.page().clock().install(new Clock.InstallOptions().setTime(0));
        mia.join(leo.code(), "Mia").awaitScene("lobby");
        pauseClock(mia.page());
        proxy.stallSockets();
        leo.invite("Ada");

        mia.page().evaluate("document.dispatchEvent(new Event('visibilitychange'))");
        mia.page().clock().runFor(2_000);

        mia.sees("Ada");
    }

    @Test
    void drawTappedThreeTimesAndResentAfterAReconnectIsOneCard() {
        Guest leo = duelHost();
        Player mia = player(proxy.url()).expectNetworkErrors().join(leo.code(), "Mia");
        Guest miasSeat = mia.api();
        int held = playUntilOnlyDrawingIsLeft(miasSeat, leo);
        Locator deck = mia.page().locator(".uno-deck.fits");
        mia.page().reload();
        mia.awaitConnection("live");
        assertThat(deck).isVisible();

        proxy.loseAnswers();
        deck.click(new Locator.ClickOptions().setClickCount(3).setForce(true));
        mia.page().waitForCondition(() -> miasSeat.tableView().at("/state/hand").size() > held);
        proxy.dropSockets();

        assertThat(mia.page().locator(".uno-held")).hasCount(held + 1);
        mia.awaitConnection("live");
        assertThat(mia.page().locator(".uno-deck.pressed")).hasCount(0);
        assertThat(miasSeat.tableView().at("/state/hand")).hasSize(held + 1);
        assertThat(mia.page().locator(".notice")).isEmpty();
    }

    @Test
    void aMoveThatTheServerCannotSaveYetIsSentAgainWithTheSameId() {
        proxy.refuseSockets(true);
        Guest leo = duelHost();
        Player mia = duellist(leo, 1);
        List<String> sent = new ArrayList<>();
        mia.page().route("**/moves", route -> {
            sent.add(route.request().postData());
            if (sent.size() == 1) {
                route.fulfill(new Route.FulfillOptions()
                        .setStatus(503)
                        .setBody("{\"code\": \"unavailable\", \"detail\": \"Later\"}"));
            } else {
                route.resume();
            }
        });

        mia.winAThrowAgainst(leo);

        assertThat(mia.awaitResult()).isEqualTo("You win!");
        assertThat(sent).hasSize(2).containsOnly(sent.get(0));
    }

    @Test
    void aPollThatWasOvertakenByAMovesAnswerDoesNotTakeThePageBack() {
        proxy.refuseSockets(true);
        Guest leo = duelHost();
        Player mia = duellist(leo, 2);
        leo.move(leo.tableView(), Json.of("type", "throw", "hand", "scissors")).ok();
        List<Route> polls = new ArrayList<>();
        mia.page().route("**/views", polls::add);
        mia.page().waitForCondition(() -> polls.size() == 1);
        APIResponse beforeTheMove = polls.get(0).fetch();
        Locator score = mia.page().locator(".rps-score.you strong");

        mia.page().locator("button[data-hand=rock]").click();
        assertThat(score).hasText("1");
        polls.get(0).fulfill(new Route.FulfillOptions().setResponse(beforeTheMove));
        mia.page().waitForCondition(() -> polls.size() == 2);

        assertThat(score.textContent()).isEqualTo("1");
        assertThat(mia.page().locator(".notice").textContent()).isEmpty();
    }

    @Test
    void whenTheWiFiDropsThePageSaysSoAndAMoveMadeMeanwhileCounts() {
        Guest leo = duelHost();
        Player mia = duellist(leo, 1);

        proxy.goDown();
        mia.sees("Reconnecting").look("offline");
        mia.winAThrowAgainst(leo);
        proxy.comeBack();

        assertThat(mia.awaitResult()).isEqualTo("You win!");
    }

    @Test
    void theCountdownIsRightOnADeviceWhoseClockIsWrong() {
        Player mia = player();
        mia.page().clock().setSystemTime("2001-01-01T00:00:00Z");

        mia.createRoom("Mia").start("rps", Json.of("countdown", 30), 0);

        assertThat(mia.page().locator(".countdown")).hasText(Pattern.compile("^(30|[12]\\d)$"));
    }

    /** To the page, a wall clock that has run ahead of the monotonic one looks like a sleep. */
    @Test
    void theCountdownIgnoresAStepOfEitherClockAndIsSetAgainAfterASleep() {
        ManualTimers time = new ManualTimers();
        try (Server server = Server.with(time)) {
            Player mia = player(server.url()).expectNetworkErrors();
            mia.page().clock().install();
            mia.createRoom("Mia").start("rps", Json.of("countdown", 30), 0).awaitConnection("live");
            Locator countdown = mia.page().locator(".countdown");

            mia.page().clock().setSystemTime(System.currentTimeMillis() + 3_600_000);
            mia.page().clock().runFor(1_000);
            assertThat(countdown).hasText(Pattern.compile("^[12]\\d$"));

            mia.page().waitForWebSocket(() -> mia.page().evaluate("window.dispatchEvent(new Event('focus'))"));
            mia.awaitConnection("live");

            mia.page().waitForWebSocket(() -> {
                time.stepWallClock(Duration.ofHours(-1));
                time.advanceSeconds(1);
            });
            mia.awaitConnection("live");
            mia.page().clock().runFor(1_000);
            assertThat(countdown).hasText(Pattern.compile("^[12]\\d$"));
        }
    }

    @Test
    void underASubPathAndBehindAPasscodeARoundGoesOnAfterARestart(@TempDir Path data) {
        try (Server server = Server.with(
                "server.servlet.context-path=/games",
                "recess.passcode=sesame",
                "recess.store=sqlite",
                "recess.data-dir=" + data)) {
            Player mia = player(server.url() + "/games").expectNetworkErrors();
            mia.open("/no/such/page").tapLink("Home").tap("Create a room").sees("Type this server’s passcode first");
            mia.page().locator("#passcode").fill("sesame");
            mia.tap("Create a room").awaitScene("lobby");
            assertThat(mia.page().getByLabel("QR code").locator("svg")).isVisible();
            assertThat(mia.page().locator(".invite .field"))
                    .hasValue(server.url() + "/games/r/" + mia.api().code());
            Guest leo = mia.api().invite("Leo");
            mia.start("rps", Json.of("opponent", "person", "wins", 1, "countdown", 0), 0);

            server.restart();

            mia.awaitConnection("live").winAThrowAgainst(leo);
            assertThat(mia.awaitResult()).isEqualTo("You win!");
        }
    }

    /** A clock cannot be paused at a time that has passed, so its date is held still meanwhile. */
    private static void pauseClock(Page page) {
        long now = ((Number) page.evaluate("Date.now()")).longValue();
        page.clock().setFixedTime(now);
        page.clock().pauseAt(now + 3_000);
        page.clock().setSystemTime(now + 3_000);
    }

    private static Guest duelHost() {
        return Server.shared().api().createRoom("Leo");
    }

    private Player duellist(Guest host, int wins) {
        return player(proxy.url())
                .expectNetworkErrors()
                .open("/r/" + host.code())
                .tap("Join")
                .awaitScene("lobby")
                .duel(host, wins);
    }

    /** @return how many cards Mia then holds */
    private static int playUntilOnlyDrawingIsLeft(Guest mia, Guest leo) {
        leo.command("start", "game", "uno").ok();
        while (true) {
            JsonNode mine = mia.tableView();
            if (mine.at("/moves/0/type").asString("").equals("draw")) {
                return mine.at("/state/hand").size();
            }
            if (mine.path("status").asString().equals("finished")) {
                leo.command("again", "table", mine.path("id")).ok();
            } else {
                Guest mover = mine.path("moves").isEmpty() ? leo : mia;
                JsonNode view = mover.tableView();
                mover.move(view, view.at("/moves/0")).ok();
            }
        }
    }
}
