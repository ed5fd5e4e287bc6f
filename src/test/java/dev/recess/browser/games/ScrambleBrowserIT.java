package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.ScrambleSteps.chooseOneWordEach;
import static dev.recess.browser.games.ScrambleSteps.enter;
import static dev.recess.browser.games.ScrambleSteps.field;
import static dev.recess.browser.games.ScrambleSteps.guess;
import static dev.recess.browser.games.ScrambleSteps.slots;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.game.WordList;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.words.BuiltInLists;
import dev.recess.words.Letters;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScrambleBrowserIT extends BrowserTest {

    /** A device with one English voice, which writes down what it is asked to say. */
    private static final String VOICE = """
            window.spoken = [];
            window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
            speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
            speechSynthesis.speak = ({ text }) => text && spoken.push(text);""";

    @Test
    void aChildPlaysTheComputerByTapsAloneAndHearsTheWord() {
        Player child = player();
        child.page().addInitScript(VOICE);
        child.playSolo("scramble").look("scramble-pick");
        for (int round = 1; round <= 3; round++) {
            child.page().locator(".scramble-offer").first().click();
            child.awaitMyTurn().tap("Next");
            String word = pictured(child);
            if (round == 1) {
                child.look("scramble-guess");
            }
            guess(child, word).sees("You got it!");
            if (round == 1) {
                child.tap("Hear it").look("scramble-reveal");
                assertThat(child.page().evaluate("spoken")).isEqualTo(List.of(word));
            }
            if (round < 3) {
                child.tap("Next");
            }
        }
        child.awaitResult();
        assertThat(child.api().tableView().at("/result/scores/0").asInt()).isEqualTo(3);
    }

    @Test
    void twoPeopleShareOneDeviceAndTheTableIsHiddenWhileItChangesHands() {
        Player pair = player().open("/").tap("Two on one device").awaitScene("lobby");
        assertThat(pair.page().locator(".members .player")).hasCount(2);
        chooseOneWordEach(pair).page().locator("[data-start]").click();
        takeOver(pair);
        for (int words = 0; words < 2; words++) {
            Locator offer =
                    pair.page().locator(".scramble-offer .scramble-word").first();
            String word = offer.textContent();
            offer.click();
            pair.awaitScene("hand-over");
            assertThat(pair.page().locator(".scramble")).hasCount(0);
            guess(takeOver(pair), word).sees("You got it!");
            if (words == 0) {
                pair.tap("Next");
            }
        }
        pair.awaitResult();
        assertThat(pair.page().locator(".scramble-summary .solved")).hasCount(2);
    }

    @Test
    void aWholeDuelCanBePlayedByKeyboardAlone() {
        Player mia = player().createRoom("Mia");
        Guest leo = mia.api().invite("Leo");
        mia.start("scramble", Json.of("rounds", 1), 0);
        assertThat(field(mia)).isFocused();
        press(mia, "c", "a", "t", "Enter").sees("Leo is guessing");
        move(leo, "guess", "cat");
        move(leo, "word", "café");

        assertThat(mia.button("Next")).isFocused();
        press(mia, "Enter", "z").sees("There is no “z” to use.");
        press(mia, "f", "a", "c", "e", "Enter").sees("2 guesses left").sees("It is not “facé”");
        press(mia, "a", "Backspace", "C", "a", "f");
        assertThat(slots(mia)).hasText(new String[] {"c", "a", "f", ""});
        press(tabTo(mia, "[aria-label='é']"), "Enter");
        assertThat(mia.button("é")).isFocused();
        press(tabTo(mia, ".scramble-check"), "Enter").awaitResult();
        assertThat(leo.tableView().at("/result/winners")).hasSize(2);
    }

    @Test
    void tilesAreDraggedFromTheRightInHebrewAndAGuessCanBeTyped() {
        Player leo = guesserOf("שלום");
        assertThat(slots(leo).first().boundingBox().x)
                .isGreaterThan(slots(leo).last().boundingBox().x);
        leo.button("מ").dragTo(slots(leo).nth(2));
        leo.button("ש").dragTo(slots(leo).nth(3));
        slots(leo).nth(2).dragTo(slots(leo).nth(3));
        assertThat(slots(leo)).hasText(new String[] {"", "", "ש", "מ"});
        slots(leo).nth(2).dragTo(leo.page().locator(".scramble-hearts"));
        assertThat(slots(leo)).hasText(new String[] {"", "", "", "מ"});

        leo.tap("Type my guess").look("scramble-typed-guess");
        enter(leo, "שלום").sees("You got it!");
    }

    @Test
    void aFinalLettersKeyTakesItsOrdinaryTile() {
        Player leo = guesserOf("מלך");
        for (String key : List.of("מ", "ל", "ך")) {
            leo.page().locator(".scramble-scene").dispatchEvent("keydown", Map.of("key", key));
        }
        leo.tap("Check").sees("You got it!");
    }

    @Test
    void aFullStopIsNoTileAndAnotherCountrysSpellingIsFree() {
        Player leo = guesserOf("Mr. Grey").look("scramble-full-stop");
        assertThat(slots(leo)).hasCount(6);
        enter(leo.tap("Type my guess"), "Mr. Gray").sees("This try was free!").sees("3 guesses left");
        guess(leo.tap("Type my guess"), "mrgrey").sees("You got it!");
    }

    @Test
    void theHostIsToldThatALanguageHasNoDictionary() {
        Player host = chooseOneWordEach(player().createRoom("Mia"));
        host.page().getByLabel("We type them").check();
        Locator language = host.page().getByLabel("Language of the words");
        language.selectOption("tr");
        host.sees("There is no dictionary for this language").look("scramble-no-dictionary");
        language.selectOption("de");
        assertThat(host.page().getByText("There is no dictionary")).hasCount(0);
    }

    @Test
    void aWordOfTwentyFourLettersFitsAPhone() {
        String word = "abcdefghijklmnopqrstuvwx";
        Player leo = guesserOf(word).look("scramble-long-word");
        assertThat(leo.button("a")).isVisible();
        BoundingBox tile = leo.button("a").boundingBox();
        assertThat(tile.width).isGreaterThanOrEqualTo(44);
        guess(leo, word).sees("You got it!");
    }

    @Test
    void aLatecomerWatchesTheTilesAndThenTheReveal() {
        Player leo = guesserOf("tiger");
        Player ada = player().join(leo, "Ada").sees("Leo is guessing");
        assertThat(ada.page().locator(".scramble-tile")).hasCount(5);
        assertThat(ada.page().locator(".scramble button")).hasCount(0);
        guess(leo, "tiger");
        ada.sees("Leo got it!").sees("tiger");
    }

    private static Player takeOver(Player pair) {
        pair.awaitScene("hand-over").page().locator("main .button").click();
        return pair.awaitTable();
    }

    private Player guesserOf(String word) {
        Player leo = player().createRoom("Leo");
        Guest mia = leo.api().invite("Mia");
        leo.start("scramble", Json.of(), 0);
        move(leo.api(), "word", "cat");
        move(mia, "guess", "cat");
        move(mia, "word", word);
        return leo.tap("Next");
    }

    /** Reads the word from its picture and its tiles, as a child does. */
    private static String pictured(Player player) {
        String picture = player.page().locator(".scramble-puzzle > .picture").textContent();
        String tiles = String.join("", player.page().locator("[data-tile]").allInnerTexts());
        return BuiltInLists.find("en-2").orElseThrow().entries().stream()
                .filter(entry ->
                        picture.contains(entry.hint()) && Letters.anagrams(entry.word(), tiles, Locale.ENGLISH))
                .map(WordList.Entry::word)
                .findFirst()
                .orElseThrow();
    }

    private static Player press(Player player, String... keys) {
        List.of(keys).forEach(player.page().keyboard()::press);
        return player;
    }

    private static Player tabTo(Player player, String selector) {
        for (int tabs = 0; player.page().locator(selector + ":focus").count() == 0; tabs++) {
            assertThat(tabs).as("tabs without reaching %s", selector).isLessThan(20);
            press(player, "Tab");
        }
        return player;
    }

    private static void move(Guest guest, String type, String word) {
        guest.move(guest.tableView(), Json.of("type", type, "word", word)).ok();
    }
}
