package dev.recess.browser.games;

import com.microsoft.playwright.Locator;
import dev.recess.browser.Player;

/** What the word scramble's browser tests share. */
final class ScrambleSteps {

    private ScrambleSteps() {}

    static Player chooseOneWordEach(Player host) {
        host.page().locator("label:has(img[src*='/scramble/']) input").check();
        host.page().getByText("3 words each").click();
        return host.tap("Words each: less", "Words each: less");
    }

    static Player enter(Player player, String word) {
        field(player).fill(word);
        field(player).press("Enter");
        return player;
    }

    static Locator field(Player player) {
        return player.page().locator(".scramble-field");
    }

    static Player guess(Player player, String letters) {
        for (String letter : letters.split("")) {
            player.page()
                    .locator("[data-tile][aria-disabled=false][aria-label='" + letter + "']")
                    .first()
                    .click();
        }
        return player.tap("Check");
    }

    static Locator slots(Player player) {
        return player.page().locator("[data-slot]");
    }
}
