package dev.recess.browser.games;

import com.microsoft.playwright.Page;
import tools.jackson.databind.JsonNode;

/** What UNO's browser tests share. */
final class UnoSteps {

    private UnoSteps() {}

    static void awaitTurn(Page page, int turn) {
        page.waitForFunction("(turn) => Number(document.querySelector('.uno')?.dataset.turn) >= turn", turn);
    }

    static boolean onTurn(JsonNode table) {
        return table.at("/waitingFor/0").equals(table.path("seat"));
    }

    static boolean playing(JsonNode table) {
        return table.path("result").isNull();
    }
}
