package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.SpellingSteps.build;
import static dev.recess.browser.games.SpellingSteps.forward;
import static dev.recess.browser.games.SpellingSteps.startWith;
import static dev.recess.browser.games.SpellingSteps.wordOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.browser.TabletVoice;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The levels, the help after a miss, and speech, in spelling and in duels. */
class SpellingBrowserIT extends BrowserTest {

    @Test
    void onAnIpadTheFirstTapAnywhereBringsTheWordInAnOrdinaryVoice() {
        Player child = calmPlayer();
        TabletVoice voice = new TabletVoice(child);
        child.playSolo("spelling");
        String word = wordOf(child);
        assertThat(voice.heard()).isEmpty();

        child.tap("Hear the word");
        assertThat(voice.speakers()).containsExactly("Samantha");
        assertThat(voice.heard()).containsExactly(word);

        build(forward(child, "look"), word).sees("You did it!");
        assertThat(voice.heard())
                .as("after covering, and with the server's answer")
                .containsExactly(word, word);
    }

    @Test
    void aPreReaderHearsEveryInstructionAndTileAndIsHelpedToTheEnd() {
        Player child = calmPlayer();
        TabletVoice voice = new TabletVoice(child);
        child.createRoom("Mia").api().command("settings", "preReader", true).ok();
        startWith(child, "choose", "en-GB", "their", "Their dog is big.").tap("Hear the sentence");
        assertThat(voice.heard())
                .containsExactly("Tap the letters to make the word.", "their", "Their dog is big.", "their");
        assertThat(child.page().locator(".spelling-hint")).hasText("___ dog is big.");
        child.look("spelling-choose").tap("Hear the word");
        assertThat(voice.speakers()).containsExactly("Daniel");
        voice.heard();

        build(child, "thier").sees("Nearly!");
        assertThat(voice.heard())
                .containsExactly(
                        "t",
                        "h",
                        "i",
                        "e",
                        "r",
                        "Now tap the yellow button.",
                        "Nearly! The green letters are right.",
                        "their");

        child.page().reload();
        build(child, "ie").sees("I will help").look("spelling-guided");
        assertThat(child.page().locator(".letter-guide")).hasText("e");
        assertThat(child.page().locator("[data-tile]")).hasCount(5);
        build(child, "ei").sees("You did it!");
        assertThat(voice.heard()).endsWith("You did it!", "their", "Tap the arrow.");
    }

    @Test
    void theAlphabetAndTheKeyboardBothTypeAFrenchWord() {
        Player child = calmPlayer();
        TabletVoice voice = new TabletVoice(child);
        startWith(child.createRoom("Mia"), "type", "fr", "éléphant", "🐘");

        child.page().keyboard().type("elefantx");
        child.tap("Take back a letter").look("spelling-type");
        assertThat(voice.speakers()).containsExactly("Thomas");
        forward(child, "build").sees("Nearly!").look("spelling-type-miss");
        assertThat(child.page().locator(".letter-slot.kept")).hasText(new String[] {"l", "a", "n", "t"});

        child.tap("é", "é").page().keyboard().type("ph\n");
        child.sees("You did it!");
    }

    @Test
    void withNoVoiceTheWordIsShownAndCoveredAndAWatcherNeverSeesIt() {
        Player child = calmPlayer();
        new TabletVoice(child);
        child.createRoom("Mia")
                .page()
                .locator("label:has(img[src*='/spelling/']) input")
                .check();
        child.page().getByText("About 10 words").click();
        child.sees("Bring back older words").look("spelling-options");
        startWith(child, "listen", "de", "Schmetterling", "Ein Schmetterling fliegt im Sommer von Blume zu Blume.");

        assertThat(child.page().locator(".spelling-word")).hasText("Schmetterling");
        forward(child, "look").look("spelling-long");
        assertThat(child.page().content()).doesNotContain("Schmetterling");
        assertThat(child.button("Hear the word")).hasCount(0);
        child.tap("Look at the word again");
        assertThat(child.page().locator(".spelling-word")).hasText("Schmetterling");

        Player watcher = calmPlayer().join(child, "Leo");
        watcher.api()
                .command("watch", "table", child.api().tableView().path("id").asString())
                .ok();
        watcher.sees("Mia is spelling.").look("spelling-watch");
        assertThat(watcher.page().content()).doesNotContain("Schmetterling");
    }

    @Test
    void aDuelReadsItsOffersAndGivesTheHostsHelpUntilSheGivesUp() {
        Player child = calmPlayer();
        TabletVoice voice = new TabletVoice(child);
        child.createRoom("Mia").api().command("settings", "preReader", true).ok();
        Guest leo = child.api().invite("Leo");
        child.start("scramble", Json.of("words", "en-1", "hearWord", true, "keepTiles", true), 0);
        Guest mia = child.api();
        if (mia.tableView().path("seat").asInt() == 1) {
            leo.move(leo.tableView(), leo.tableView().at("/moves/0")).ok();
            mia.move(mia.tableView(), Json.of("type", "give-up")).ok();
            child.tap("Next");
        }
        child.tap("Read it to me");
        assertThat(voice.heard()).containsAll(Json.each(mia.tableView().at("/state/offers"), "word"));
        child.page().locator(".scramble-offer").first().click();
        child.sees("Leo is guessing");
        leo.move(leo.tableView(), Json.of("type", "give-up")).ok();
        JsonNode offer = leo.tableView().at("/moves/0");
        String word = offer.path("word").asString();
        leo.move(leo.tableView(), offer).ok();

        child.tap("Next");
        assertThat(voice.heard()).endsWith("Your turn! Put the letters in order.", word);
        mia.move(mia.tableView(), Json.of("type", "guess", "word", word.charAt(0) + "qq"))
                .ok();
        assertThat(child.page().locator(".scramble-slot.kept")).hasText(word.substring(0, 1));
        child.look("scramble-help").tap("Give up", "Show me").sees("Good try! The word was:");
    }
}
