package dev.recess.browser.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.UnoSteps.awaitTurn;
import static dev.recess.browser.games.UnoSteps.onTurn;
import static dev.recess.browser.games.UnoSteps.playing;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.support.Guest;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** One whole game. The details of the board are in {@link UnoBrowserIT}. */
class UnoBrowserTest extends BrowserTest {

    @Test
    void twoFriendsGoFromTheHomePageToAWinner() {
        Player mia = calmPlayer().createRoom("Mia");
        Player leo = calmPlayer().join(mia, "Leo");
        mia.sees("Leo").start("uno");
        Guest miaOverRest = mia.api();
        JsonNode table = miaOverRest.tableView();
        for (; playing(table); table = miaOverRest.tableView()) {
            Page page = (onTurn(table) ? mia : leo).page();
            awaitTurn(page, table.path("turn").asInt());
            page.locator(".uno .fits").first().click();
            if (page.locator(".uno-choice").count() > 0) {
                page.locator(".uno-choice").last().click();
            }
            awaitTurn(page, table.path("turn").asInt() + 1);
        }
        boolean miaWon = table.at("/result/winners/0").equals(table.path("seat"));
        assertThat((miaWon ? leo : mia).awaitResult()).contains(miaWon ? "Mia" : "Leo");
    }
}
