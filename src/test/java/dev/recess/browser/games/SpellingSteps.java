package dev.recess.browser.games;

import dev.recess.browser.Player;
import dev.recess.support.Json;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What the browser tests that play spelling share. */
public final class SpellingSteps {

    private SpellingSteps() {}

    /** The open word, which the page has only spoken. */
    public static String wordOf(Player player) {
        return player.api().tableView().at("/state/say").asString();
    }

    /** Taps these tiles or keys, and then the button that checks them. */
    public static Player build(Player player, String letters) {
        for (String letter : letters.split("")) {
            player.page()
                    .locator(".letter-tile:not([aria-disabled=true])[aria-label='" + letter + "']")
                    .first()
                    .click();
        }
        return forward(player, "build");
    }

    /** Taps the main button of a scene: {@code look}, {@code build} or {@code cheer}. */
    public static Player forward(Player player, String scene) {
        player.page()
                .locator(".spelling-scene[data-scene=" + scene + "] .spelling-main")
                .click();
        return player;
    }

    /** Starts a sitting of a list with one word. */
    static Player startWith(Player host, String level, String language, String word, String clue) {
        JsonNode list = Json.of(
                "name", "Week 3", "language", language, "entries", List.of(Json.of("word", word, "hint", clue)));
        String id = host.api().post("/word-lists", list).ok().path("id").asString();
        return host.start("spelling", Json.of("words", id, "level", level), 0);
    }
}
