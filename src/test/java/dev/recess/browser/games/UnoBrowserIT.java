package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.UnoSteps.awaitTurn;
import static dev.recess.browser.games.UnoSteps.onTurn;
import static dev.recess.browser.games.UnoSteps.playing;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.browser.Screen;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The server deals at random, so a test that needs a certain situation plays over REST until it comes up. */
class UnoBrowserIT extends BrowserTest {

    /** The cards and buttons that a finger cannot hit in the middle, or that are smaller than a fingertip. */
    private static final String HARD_TO_TAP = """
            () => [...document.querySelectorAll(".uno button")].filter((button) => {
              const { x, y, width, height } = button.getBoundingClientRect();
              return Math.min(width, height) < 43.9 || !button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }).map((button) => button.ariaLabel ?? button.textContent)""";

    private Player mia;
    private Guest miaOverRest;
    private List<Guest> everyone;

    @Test
    void aCardThatFliesOverTheDeckDoesNotTakeItsTap() {
        mia = calmPlayer().createRoom("Mia");
        mia.api().invite("Leo");
        Page page = mia.start("uno", Json.of(), 0).page();

        page.locator(".uno-top").evaluate("""
                (card) => {
                  const [from, to] = [card, document.querySelector(".uno-deck")].map((it) => it.getBoundingClientRect());
                  card.style.transform = `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
                }""");

        assertThat((List<?>) page.evaluate(HARD_TO_TAP)).isEmpty();
    }

    @Test
    void aWholeGameIsPlayedByKeyboardAndTheFocusStaysInTheHand() {
        mia = player().createRoom("Mia").start("uno", Json.of(), 1);
        miaOverRest = mia.api();
        Page page = mia.page();
        for (JsonNode table = miaOverRest.tableView(); playing(table); table = miaOverRest.tableView()) {
            int turn = table.path("turn").asInt();
            awaitTurn(page, turn);
            if (onTurn(table)) {
                page.keyboard().press("ArrowUp");
                assertThat(page.locator(".uno .fits:focus")).isVisible();
                page.keyboard().press("Enter");
                if (page.locator(".uno-choice").count() > 0) {
                    assertThat(page.locator(".uno-choice").first()).isFocused();
                    page.keyboard().press("ArrowRight");
                    page.keyboard().press("Enter");
                }
            }
            awaitTurn(page, turn + 1);
            if (onTurn(table) && playing(miaOverRest.tableView())) {
                assertThat(page.locator(".uno-held:focus, .uno-deck:focus, #result-title"))
                        .not()
                        .hasCount(0);
            }
        }
        assertThat(mia.awaitResult()).isNotBlank();
    }

    @Test
    void aCardThatDoesNotFitSaysWhyAndTheHintShowsOneThatDoes() {
        sitDown(Json.of(), "Leo", "Ada");
        JsonNode table = playUntil(view -> offers(view, "play")
                && !offersWild(view)
                && view.path("moves").size() < view.at("/state/hand").size());
        mia.page().locator(".uno-held:not(.fits)").first().click();
        mia.sees("That card does not fit").tap("Hint").sees("Try ").look("uno-turn");
        mia.page().locator(".uno-hinted").click();
        awaitTurn(mia.page(), table.path("turn").asInt() + 1);
        assertThat(mia.page().locator("[aria-live]").getByText("Mia plays").last())
                .isAttached();
    }

    @Test
    void aWildAsksForItsColourAndCanBePutBack() {
        sitDown(Json.of(), "Leo");
        playUntil(UnoBrowserIT::offersWild);
        Locator wild = mia.page().locator(".uno-held[data-kind^=wild]").first();
        wild.click();
        mia.sees("Pick a colour").look("uno-colours").page().keyboard().press("Escape");
        assertThat(mia.page().locator(".uno-choice")).hasCount(0);
        wild.click();
        mia.tap("blue");
        logShows("and picks blue");
    }

    @Test
    void underTheOfficialRulesADrawnCardIsKeptAndAPlusFourChallenged() {
        sitDown(Json.of("rules", "official"), "Leo", "Ada");
        playUntil(view -> offers(view, "keep"));
        mia.tap("Keep it");
        logShows("Mia keeps the card.");
        playUntil(view -> offers(view, "challenge"));
        mia.sees("Take 4").look("uno-challenge").tap("Challenge");
        logShows("Mia challenges");
    }

    @Test
    void underTheOfficialRulesUnoIsCalledAndAForgetfulPlayerCaught() {
        sitDown(Json.of("rules", "official"), "Leo", "Ada");
        playUntil(view -> view.at("/moves/0/uno").asBoolean(false) && !offersWild(view));
        mia.tap("UNO!").page().locator(".uno-held.fits").first().click();
        logShows("Mia calls UNO!");
        playUntil(view -> everyone.stream().skip(1).anyMatch(other -> offers(other.tableView(), "uno")));
        mia.page().locator(".uno-catch").first().click();
        logShows("Mia catches");
        miaOverRest.command("stop").ok();
        mia.sees("First to 500 points");
    }

    @Test
    void aSevenAsksWhoToSwapWith() {
        sitDown(Json.of("sevenZero", true), "Leo", "Ada");
        playUntil(view -> view.path("moves").valueStream().anyMatch(move -> move.has("target")));
        mia.page().locator(".uno-held.fits[data-kind$='-7']").first().click();
        mia.sees("Swap hands with")
                .look("uno-swap")
                .page()
                .locator(".uno-choice")
                .getByText("Ada")
                .click();
        logShows("Mia swaps hands with Ada.");
    }

    @Test
    void eachOfTwentyFourCardsCanBeTappedOnASmallPhoneAtAFullTable() {
        sitDown(Json.of("rules", "official"), "Leo", "Maximiliane-Josephine", "Ada", "Sam");
        for (JsonNode table = miaOverRest.tableView();
                table.at("/state/hand").size() < 24;
                table = miaOverRest.tableView()) {
            Guest mover = everyone.get(table.at("/waitingFor/0").asInt());
            JsonNode moves = mover.tableView().path("moves");
            // Mia only draws. The others shed numbers, or the deck would run out, but never their last cards.
            boolean sheds = !mover.equals(miaOverRest)
                    && table.at("/state/counts/" + table.at("/waitingFor/0")).asInt() > 2;
            JsonNode move = moves.valueStream()
                    .filter(each -> sheds && each.at("/card/value").asString("").matches("[0-9]"))
                    .findFirst()
                    .orElse(moves.get(moves.size() - 1));
            mover.move(table, move).ok();
        }
        assertThat(mia.page().locator(".uno-held").nth(23)).isVisible();
        mia.look("uno-crowded");
        for (Screen screen : Stream.concat(Screen.ALL.stream(), Stream.of(new Screen("small", 320, 568)))
                .toList()) {
            mia.page().setViewportSize(screen.width(), screen.height());
            mia.page().waitForFunction("() => (" + HARD_TO_TAP + ")().length === 0");
            mia.page()
                    .waitForFunction(
                            "(table) => table.scrollHeight <= table.clientHeight",
                            mia.page().querySelector(".uno"));
        }

        calmPlayer().join(mia, "Kai").awaitTable().look("uno-watching");
    }

    @Test
    void theHostPicksRulesInPlainWordsAndAnyoneCanReadHowToPlay() {
        mia = player().createRoom("Mia");
        mia.page().getByText("Rules and options").click();
        mia.page().getByLabel("Official").check();
        mia.page().getByLabel("Stack +2 and +4").check();
        mia.page()
                .getByLabel("200", new Page.GetByLabelOptions().setExact(true))
                .check();
        mia.page().getByLabel("Hints").uncheck();
        mia.sees("How good are the robots?").api().invite("Leo");
        assertThat(mia.page().getByText("How good are the robots?")).hasCount(0);
        mia.sees("First to 200 points wins").look("uno-options").start("uno");
        JsonNode options = mia.api().tableView().path("options");
        assertThat(options.path("rules").asString()).isEqualTo("official");
        assertThat(options.path("stacking").asBoolean()).isTrue();
        assertThat(options.path("target").asInt()).isEqualTo(200);
        assertThat(mia.page().locator(".uno-me")).containsText("0/200");
        assertThat(mia.button("Hint")).hasCount(0);

        mia.open("/rules/uno").sees("first 2 seconds").sees("the whole stack").look("uno-rules");
    }

    @Test
    void aMatchIsPlayedToItsPodiumWithEachRoundCountedAndWrittenDown() {
        sitDown(Json.of("rules", "official", "target", 200), "Leo", "Ada", "Sam");
        Page page = mia.page();
        mia.look("uno-table");
        JsonNode table = playUntil(view -> !playing(view));
        for (; table.at("/state/scoring/champions").isEmpty(); table = playUntil(view -> !playing(view))) {
            int rounds = table.at("/state/scoring/sheet/0").size();
            mia.sees("Round " + rounds + " · First to 200 points");
            assertThat(page.locator(".uno-sheet tbody tr")).hasCount(rounds);
            if (rounds == 1) {
                mia.look("uno-result");
            }
            miaOverRest.command("again", "table", table.path("id")).ok();
        }

        int champion = table.at("/state/scoring/champions/0").asInt();
        mia.sees(table.at("/seats/" + champion + "/name").asString() + " wins the match!")
                .look("uno-match");
        assertThat(page.locator(".uno-podium [data-place='1'] .uno-step"))
                .hasText(table.at("/result/scores/" + champion).toString());
        assertThat(page.locator(".result-actions")).containsText("New match");
        miaOverRest.command("again", "table", table.path("id")).ok();
        assertThat(page.locator(".uno-me")).containsText("🏆Score:0/200");
    }

    @Test
    void theHandsAreTurnedUpCardByCardBeforeTheMatchIsDecided() {
        sitDown(Json.of("rules", "official", "target", 1), "Leo", "Ada");
        Page page = mia.page();
        page.emulateMedia(new Page.EmulateMediaOptions().setReducedMotion(ReducedMotion.NO_PREFERENCE));
        playUntil(view -> view.at("/state/counts").valueStream().distinct().count() > 1
                && view.path("turn").asInt() > 3);
        page.evaluate("""
                () => new MutationObserver(() => {
                  if (!document.querySelector(".uno-hands") || document.querySelector(".uno-podium")) return;
                  (window.turned ??= new Set()).add(document.querySelectorAll(".uno-laid-card.turned").length);
                }).observe(document.body, { subtree: true, childList: true })""");

        miaOverRest.command("stop").ok();

        JsonNode table = miaOverRest.tableView();
        int cards = table.at("/state/counts")
                .valueStream()
                .mapToInt(JsonNode::asInt)
                .sum();
        assertThat(page.locator(".uno-podium")).isVisible();
        assertThat(page.evaluate("window.turned.size")).isEqualTo(cards + 1);
        assertThat(page.locator(".uno-hands .won .uno-worth").first())
                .hasText("+" + table.at("/result/scores/" + table.at("/result/winners/0")));
    }

    @Test
    void anIdenticalCardJumpsInAndALeaversMovesKeepTheirName() {
        sitDown(Json.of("rules", "official", "jumpIn", true), "Leo", "Ada");
        playUntil(view -> !onTurn(view)
                && view.at("/moves/0/card/value").asString("").matches("[1-9]")
                && view.at("/state/hand").size() > 2);

        mia.sees("You can jump in").page().locator(".uno-held.fits").first().click();
        logShows("Mia jumps in!");

        playUntil(view -> onTurn(view)
                && view.at("/state/events")
                        .valueStream()
                        .anyMatch(
                                event -> view.at("/seats/" + event.path("seat").asInt(-1) + "/name")
                                        .asString("")
                                        .equals("Leo")));
        everyone.get(1).command("leave").ok();
        assertThat(mia.page().locator(".uno-opponents")).containsText("Robo");
        logShows("Leo");
    }

    /** Mia is at the page, and the others play over REST. */
    private void sitDown(JsonNode options, String... others) {
        mia = calmPlayer().createRoom("Mia");
        miaOverRest = mia.api();
        everyone = Stream.concat(Stream.of(miaOverRest), Stream.of(others).map(miaOverRest::invite))
                .toList();
        mia.start("uno", options, 0);
    }

    /** Plays on, and deals again, until Mia's view is as wanted and her page shows it. Nobody calls UNO. */
    private JsonNode playUntil(Predicate<JsonNode> wanted) {
        JsonNode table = miaOverRest.tableView();
        for (; !wanted.test(table); table = miaOverRest.tableView()) {
            if (playing(table)) {
                String awaited = table.path("seats")
                        .get(table.at("/waitingFor/0").asInt())
                        .path("member")
                        .asString();
                Guest mover = everyone.stream()
                        .filter(each -> each.member().equals(awaited))
                        .findFirst()
                        .orElseThrow();
                JsonNode move = mover.tableView()
                        .path("moves")
                        .valueStream()
                        .filter(each -> !each.has("uno"))
                        .findFirst()
                        .orElseThrow();
                mover.move(table, move).ok();
            } else {
                miaOverRest.command("again", "table", table.path("id")).ok();
            }
        }
        awaitTurn(mia.page(), table.path("turn").asInt());
        return table;
    }

    private void logShows(String text) {
        assertThat(mia.page().locator(".uno-log")).containsText(text);
    }

    private static boolean offers(JsonNode table, String type) {
        return Json.each(table.path("moves"), "type").contains(type);
    }

    private static boolean offersWild(JsonNode table) {
        return table.path("moves").valueStream().anyMatch(move -> move.has("card") && move.has("color"));
    }
}
