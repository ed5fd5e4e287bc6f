package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.recess.base.Sha256;
import dev.recess.browser.BrowserTest;
import dev.recess.browser.Chromium;
import dev.recess.browser.Player;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RpsBrowserIT extends BrowserTest {

    private static final Map<String, String> BEATEN_BY =
            Map.of("rock", "paper", "paper", "scissors", "scissors", "rock");

    @Test
    void oneTapOnTheHomePageLeadsToAWinOverTheComputerAndTheLadderCarriesOver() {
        Player mia = calmPlayer().playSolo("rps");
        mia.sees("Level 1 of 8");
        assertThat(mia.page().locator(".rps .countdown")).isVisible();
        while (!finished(mia.api())) {
            throwAgainstComputer(mia, bestHand(mia.api()));
        }
        assertThat(mia.awaitResult()).isEqualTo("You win!");
        mia.sees("Level 1 cracked!").sees("How you played").look("rps-result");

        int rung = mia.api().tableView().at("/state/ladder/rung").asInt();
        mia.tap("Play again").awaitTable().sees("Level " + rung + " of 8");
    }

    @Test
    void aHintShowsThePatternSoFarAndCrackingItIsCelebrated() {
        Player mia = calmPlayer().createRoom("Mia").start("rps", Json.of("countdown", 600), 0);
        Locator unseen = mia.tap("Hint").page().locator(".rps-card.hint [data-hand=unknown]");
        assertThat(unseen).hasCount(2);
        throwAgainstComputer(mia, "rock");
        assertThat(unseen).hasCount(1);
        mia.look("rps-hint");

        while (mia.api().tableView().at("/state/ladder/cracked").isEmpty()) {
            throwAgainstComputer(mia, bestHand(mia.api()));
        }
        mia.sees("You cracked it!").sees("Level 2 of 8").look("rps-cracked");
        assertThat(mia.page().locator(".rps-card.hint")).hasCount(0);
        assertThat(mia.page().locator(".rps .countdown")).hasCount(0);
        assertThat(mia.page().locator(".rps-card.cracked .rps-hand")).hasCount(2);
    }

    @Test
    void aWholeMatchIsPlayedByKeyboardAloneAndEveryThrowIsAnnounced() {
        Player mia = calmPlayer()
                .createRoom("Mia")
                .start("rps", Json.of("opponent", "master", "wins", 3, "countdown", 0), 0);
        mia.page().keyboard().press("x");
        mia.sees("Press R for rock, P for paper or S for scissors.");
        assertThat(played(mia.api())).isZero();

        Locator paper = mia.button("Paper");
        for (int tabs = 0;
                tabs < 20
                        && !paper.evaluate("it => it === document.activeElement")
                                .equals(true);
                tabs++) {
            mia.page().keyboard().press("Tab");
        }
        mia.page().keyboard().press("Enter");
        assertThat(mia.page().locator(".sr-only[aria-live]").last()).containsText("You: Paper.");
        assertThat(paper).isFocused();

        for (int count = 1; !finished(mia.api()); count++) {
            assertThat(paper).isEnabled();
            mia.page().keyboard().press(List.of("r", "P", "s").get(count % 3));
            awaitThrow(mia, count + 1);
            assertThat(mia.page().locator(".rps-history li").first())
                    .containsText("You: " + List.of("Rock", "Paper", "Scissors").get(count % 3));
        }
        assertThat(mia.awaitResult()).contains("win");
    }

    @Test
    void theSealIsCheckedOverPlainHttp() {
        Player mia = calmPlayer(Server.shared().url().replace("127.0.0.1", Chromium.PLAIN_HOST))
                .createRoom("Mia")
                .start("rps", Json.of("opponent", "random", "countdown", 0), 0);
        assertThat(mia.page().evaluate("isSecureContext")).isEqualTo(false);
        String seal = mia.api().tableView().at("/state/seal").asString();
        throwAgainstComputer(mia, "rock");
        mia.page().locator(".rps-seal[data-check=kept]").click();
        mia.sees("Fair play!").look("rps-seal");
        assertThat(mia.page().locator(".rps-seal code")).hasCount(0);
        mia.page().getByText("Check it yourself").click();
        mia.sees(seal);
    }

    @Test
    void thePageHashesAsTheServerDoesAndNoticesAChangedHand() {
        Player mia = player().open("/rules/rps").sees("Rock beats scissors.");
        String folder = "new URL('.', document.querySelector('link[href*=\"/games/rps/\"]').href)";
        List<String> texts = IntStream.range(0, 140)
                .mapToObj(length -> "é" + "x".repeat(length))
                .toList();
        assertThat(mia.page()
                        .evaluate("async (all) => all.map((await import(" + folder + " + 'sha256.js')).sha256)", texts))
                .isEqualTo(texts.stream().map(Sha256::hex).toList());

        String check = """
                async ([seal, hand]) => (await import(%s + "seal.js")).checkSeal(
                  { state: { played: 1, history: [{ hands: ["rock", hand], salt: "5a17" }] } },
                  { state: { played: 0, seal } }).matches""".formatted(folder);
        String seal = Sha256.hex("scissors:5a17");
        assertThat(mia.page().evaluate(check, List.of(seal, "scissors"))).isEqualTo(true);
        assertThat(mia.page().evaluate(check, List.of(seal, "paper"))).isEqualTo(false);
    }

    @Test
    void theFirstCountdownWaitsUntilTheBoardHasLoaded() {
        Player mia = calmPlayer().createRoom("Mia");
        Guest seat = mia.api();
        List<Route> stalled = new ArrayList<>();
        mia.page().route("**/games/rps/board.js", stalled::add);

        seat.command("start", "game", "rps", "options", Json.of("countdown", 600))
                .ok();
        mia.page()
                .waitForCondition(() ->
                        !stalled.isEmpty() && seat.tableView().path("held").asBoolean());
        stalled.forEach(Route::resume);

        assertThat(mia.page().locator(".rps .countdown")).isVisible();
    }

    @Test
    void afterTwoMissesThePageSaysThatItWaits() {
        Player mia = player().createRoom("Mia").start("rps", Json.of("countdown", 1), 0);
        mia.sees("No hurry.").sees("Time ran out.").look("rps-resting");
        assertThat(mia.page().locator(".rps .countdown")).hasCount(0);
    }

    private static void throwAgainstComputer(Player player, String hand) {
        int before = played(player.api());
        player.page().locator(".rps-pick[data-hand=" + hand + "]").click();
        awaitThrow(player, before + 1);
    }

    private static void awaitThrow(Player player, int number) {
        assertThat(player.page().locator(".rps-history li").nth(number - 1)).isAttached();
    }

    /** What beats the hand that the hint points to, on the rungs that are cycles. */
    private static String bestHand(Guest guest) {
        JsonNode hint = guest.get("/tables/" + guest.tableView().path("id").asString() + "/hint")
                .ok()
                .path("hint");
        return BEATEN_BY.getOrDefault(
                hint.path("hands").path(hint.path("next").asInt()).asString(""), "rock");
    }

    private static int played(Guest guest) {
        return guest.tableView().at("/state/played").asInt();
    }

    private static boolean finished(Guest guest) {
        return guest.tableView().path("status").asString().equals("finished");
    }
}
