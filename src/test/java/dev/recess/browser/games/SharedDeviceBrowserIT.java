package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Mouse;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.BoundingBox;
import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Two children with one device play every game that has opponents, and tap everything twice. */
class SharedDeviceBrowserIT extends BrowserTest {

    private final Player both = calmPlayer().expectNetworkErrors().createRoom("Mia");
    private final Page page = both.page();

    @Test
    void inRockPaperScissorsTheyPlayEachOtherWithNoClockAndTheWinnerIsNamed() {
        share();
        start("rps", "Each other · First to 10");
        JsonNode table = both.api().tableView();
        assertThat(table.at("/options/opponent").asString()).isEqualTo("person");
        assertThat(table.path("deadline").isNull()).isTrue();

        both.api()
                .command("start", "game", "rps", "options", Json.of("opponent", "person", "wins", 1))
                .ok();
        page.waitForCondition(() -> both.api().tableView().path("held").asBoolean());
        takeDevice();
        doubleTap(page.locator(".rps-pick[data-hand=rock]"));
        takeDevice();
        assertThat(page.locator(".countdown")).isVisible();
        doubleTap(page.locator(".rps-pick[data-hand=paper]"));

        assertThat(both.awaitResult())
                .isEqualTo(both.api().tableView().at("/seats/1/name").asString() + " wins!");
        both.tap("Play again").sees("Pass it to Mia");
    }

    @Test
    void inWordScrambleEachSetsAWordAndGuessesTheOthers() {
        share();
        both.api()
                .command("start", "game", "scramble", "options", Json.of("words", "en-1", "rounds", 1))
                .ok();
        takeDevice();
        for (int word = 0; word < 2; word++) {
            Locator offer = page.locator(".scramble-offer").first();
            offer.waitFor();
            JsonNode offers = (word == 0 ? both.api() : both.partnerApi()).tableView();
            doubleTap(offer);
            takeDevice();
            ScrambleSteps.guess(both, offers.at("/state/offers/0/word").asString());
            if (word == 0) {
                doubleTap(both.button("Next"));
            }
        }

        assertThat(both.awaitResult()).isEqualTo("It is a tie!");
    }

    @Test
    void inUnoEachSeesOnlyTheirOwnHandAndTheSecondPlaysOnWhenTheFirstSeatMoves() {
        share();
        start("uno", "Simple");
        List<Guest> players = List.of(both.api(), both.partnerApi());
        int holder = -1;
        for (int move = 0; move < 4; move++) {
            int due = players.get(0).tableView().at("/waitingFor/0").asInt();
            JsonNode table = players.get(due).tableView();
            if (due != holder) {
                takeDevice();
                holder = due;
            }
            int turn = table.path("turn").asInt();
            UnoSteps.awaitTurn(page, turn);
            assertThat(page.locator(".uno-hand")).hasAttribute("data-seat", String.valueOf(due));
            doubleTap(page.locator(".uno .fits").first());
            if (page.locator(".uno-choice").count() > 0) {
                page.locator(".uno-choice").last().click();
            }
            page.waitForCondition(() -> players.get(0).tableView().path("turn").asInt() > turn);
            assertThat(players.get(0).tableView().path("turn").asInt()).isEqualTo(turn + 1);
        }

        Guest mia = players.get(0);
        String seatCode =
                mia.post("/seat-codes", Json.of()).ok().path("seatCode").asString();
        calmPlayer().open("/r/" + mia.code() + "#seat=" + seatCode).awaitTable();

        assertThat(page.locator(".bar-who"))
                .containsText(players.get(1).tableView().at("/seats/1/name").asString());
        assertThat(page.locator(".uno-hand")).hasAttribute("data-seat", "1");
    }

    @Test
    void aDoubleTapDoesNotSkipTheSpellingWarning() {
        both.api().invite("Leo");
        both.start("scramble", Json.of("words", "typed"), 0);
        ScrambleSteps.field(both).fill("elefant");

        doubleTap(both.button("Scramble it!"));

        assertThat(page.locator(".scramble-entry .sunny.big")).not().hasText("Scramble it!");
        assertThat(both.api().tableView().at("/state/tiles").isNull()).isTrue();
    }

    @Test
    void theCountdownWaitsWhileTheHintIsOpen() {
        both.start("rps", Json.of("countdown", 600), 0);
        assertThat(page.locator(".countdown")).isVisible();

        both.tap("Hint");
        assertThat(page.locator(".countdown")).hasCount(0);
        assertThat(both.api().tableView().path("held").asBoolean()).isTrue();

        both.tap("Hint");
        assertThat(page.locator(".countdown")).isVisible();
    }

    private void share() {
        both.tap("Add a player on this device").sees("You share this device with");
        // Until its view has both, the picker still adds a robot.
        assertThat(page.locator(".members .member")).hasCount(2);
    }

    private void start(String game, String summary) {
        page.locator(".picker label:has(img[src*='/games/" + game + "/']) input")
                .check();
        assertThat(page.locator(".picker summary .muted").first()).hasText(summary);
        both.tap("Start").awaitScene("hand-over");
    }

    private void takeDevice() {
        both.awaitScene("hand-over");
        assertThat(page.locator(".play-area")).hasCount(0);
        doubleTap(page.getByText("I am"));
        both.awaitMyTurn();
    }

    /** The second tap lands on whatever is there by then. The left edge of a card is never under its neighbour. */
    private void doubleTap(Locator control) {
        control.click(new Locator.ClickOptions().setTrial(true).setPosition(20, 30));
        BoundingBox box = control.boundingBox();
        page.mouse().dblclick(box.x + 20, box.y + 30, new Mouse.DblclickOptions().setDelay(40));
    }
}
