package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.SpellingSteps.build;
import static dev.recess.browser.games.SpellingSteps.forward;
import static dev.recess.browser.games.SpellingSteps.wordOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.browser.TabletVoice;
import dev.recess.support.Json;
import org.junit.jupiter.api.Test;

/** One whole sitting. The details of the board are in {@link SpellingBrowserIT}. */
class SpellingBrowserTest extends BrowserTest {

    @Test
    void aChildBuildsHerWordsAndMeetsTheMissedOneAgain() {
        Player mia = calmPlayer();
        new TabletVoice(mia);
        mia.createRoom("Mia").start("spelling", Json.of("length", 2), 0);

        String first = wordOf(mia);
        assertThat(mia.page().locator(".spelling-word")).hasText(first);
        forward(mia.look("spelling-look"), "look");
        assertThat(mia.page().locator(".spelling")).not().containsText(first);
        build(mia, "" + first.charAt(0) + first.charAt(2) + first.charAt(1))
                .sees("The green letters are right")
                .look("spelling-miss");
        assertThat(mia.page().locator(".letter-slot.kept")).hasText(first.substring(0, 1));
        forward(build(mia, first.substring(1)).sees("You did it!").look("spelling-cheer"), "cheer");

        forward(build(forward(mia, "look"), wordOf(mia)), "cheer");
        assertThat(wordOf(mia)).isEqualTo(first);
        build(forward(mia, "look").sees("Here is that word again"), first);

        assertThat(mia.awaitResult()).isEqualTo("You made 2 words!");
        mia.look("spelling-result");
        assertThat(mia.api().roomView().at("/members/0/won").asInt()).isZero();
    }
}
