package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.ScrambleSteps.chooseOneWordEach;
import static dev.recess.browser.games.ScrambleSteps.enter;
import static dev.recess.browser.games.ScrambleSteps.field;
import static dev.recess.browser.games.ScrambleSteps.guess;
import static dev.recess.browser.games.ScrambleSteps.slots;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import java.util.List;
import org.junit.jupiter.api.Test;

/** One whole game. The details of the board are in {@link ScrambleBrowserIT}. */
class ScrambleBrowserTest extends BrowserTest {

    @Test
    void twoFriendsPlayTypedWordsFromTheHomePageToAWinner() {
        Player mia = player().createRoom("Mia");
        Player leo = player().join(mia, "Leo");
        chooseOneWordEach(mia.sees("Leo")).look("scramble-options");
        mia.start("scramble");
        leo.sees("Get ready to guess it!").look("scramble-wait");

        assertThat(field(mia)).hasCSS("-webkit-text-security", "none");
        enter(mia, "r2d2").sees("cannot have numbers");
        assertThat(field(mia)).hasCSS("-webkit-text-security", "disc");
        enter(mia, "blorp").sees("not in our dictionary").look("scramble-type");
        enter(mia, "Stop");

        guess(leo, "pots").sees("a real word, but not this one").sees("3 guesses left");
        slots(leo).nth(1).click();
        slots(leo).nth(2).click();
        guess(leo, "to").sees("2 guesses left");
        mia.sees("Leo tried “ptos”").look("scramble-watch");
        assertThat(mia.page().content() + leo.page().content()).doesNotContain("Stop");
        guess(leo, "stop").sees("You got it!").tap("Next");

        enter(leo, "blorp").tap("Yes, use it");
        mia.sees("Leo got it!").tap("Next");
        for (String wrong : List.of("plorb", "lorpb", "borlp")) {
            guess(mia, wrong).sees(wrong.equals("borlp") ? "The word was" : "It is not “" + wrong);
        }
        assertThat(leo.awaitResult()).contains("You");
        assertThat(mia.awaitResult()).contains("Leo");
        assertThat(mia.page().locator(".scramble-summary li")).containsText(new String[] {"blorp", "Stop"});
        mia.look("scramble-result");
    }
}
