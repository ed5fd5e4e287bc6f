package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One whole game. The details of the board are in {@link RpsBrowserIT}. */
class RpsBrowserTest extends BrowserTest {

    @Test
    void twoPeoplePlayFromTheHomePageToAWinnerAndNeitherSeesAHandEarly() {
        Player mia = player().createRoom("Mia");
        Player leo = player().join(mia, "Leo");
        mia.page().locator(".picker label:has(img[src*='/games/rps/']) input").check();
        mia.page().locator(".picker summary").first().click();
        mia.page().getByLabel("Each other").check();
        mia.page().locator(".rps-options").getByLabel("Off").check();
        IntStream.range(0, 8).forEach(count -> mia.tap("Points to win: less"));
        mia.start("rps");

        leo.awaitTable().tap("Scissors").sees("Your hand is hidden.");
        mia.sees("Ready").look("rps-duel");
        assertThat(mia.page().locator(".rps-arena [data-hand=fist]")).hasCount(2);
        leo.page().keyboard().press("p");
        leo.sees("You have picked already.");

        mia.tap("Rock").sees("Rock beats scissors.");
        leo.sees("Point for Mia.").tap("Paper");
        mia.tap("Paper").sees("A tie! Go again.").tap("Paper");
        leo.tap("Rock");
        assertThat(mia.awaitResult()).isEqualTo("You win!");
        assertThat(leo.awaitResult()).contains("Mia");
    }
}
