package dev.recess.store;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What the members in {@link SavedScenes} do, over REST. */
final class SceneSteps {
    private static final List<String> WORDS = List.of(
            "Bär",
            "Löwe",
            "Igel",
            "Käfer",
            "Möwe",
            "Eichhörnchen",
            "Fuchs",
            "Straße",
            "Wolke",
            "Blume",
            "Apfel",
            "Schule",
            "Garten",
            "Sonne",
            "Vogel",
            "Pferd",
            "Kirsche",
            "Winter",
            "Brücke",
            "Fenster");

    private SceneSteps() {}

    /** Saves a list, and gives the options of a duel on it. */
    static JsonNode ownList(Guest host) {
        List<ObjectNode> entries = WORDS.stream()
                .map(word -> Json.of("word", word, "hint", word.length() % 2 == 0 ? null : "🌈 " + word.length()))
                .toList();
        JsonNode list = host.post("/word-lists", Json.of("name", "Wörter 1", "language", "de", "entries", entries))
                .ok();
        return Json.of("words", list.get("id"), "rounds", 1, "guesses", 2, "hints", "after-miss");
    }

    /** Plays UNO, never calling, until the view of the player on turn fits, and gives that player. */
    static Guest playUntil(List<Guest> players, Predicate<JsonNode> wanted) {
        Random random = new Random(1);
        while (true) {
            for (Guest player : players) {
                JsonNode view = player.tableView();
                if (view.hasNonNull("result")) {
                    player.command("again", "table", view.get("id")).ok();
                } else if (view.at("/waitingFor/0").equals(view.get("seat"))) {
                    if (wanted.test(view)) {
                        return player;
                    }
                    List<JsonNode> plays = view.get("moves")
                            .valueStream()
                            .filter(move -> move.has("card") && !move.has("uno"))
                            .toList();
                    JsonNode other = offer(view, "color") == null ? offer(view, "draw") : offer(view, "color");
                    player.move(view, plays.isEmpty() ? other : plays.get(random.nextInt(plays.size())))
                            .ok();
                }
            }
        }
    }

    /** Beats the hand that the hint foresees, until a pattern falls. */
    static void crackPattern(Guest player) {
        List<String> hands = List.of("rock", "paper", "scissors");
        while (player.tableView().at("/state/ladder/cracked").isEmpty()) {
            JsonNode hint = player.get("/tables/t1/hint").ok().get("hint");
            int foreseen = hands.indexOf(hint.at("/hands/" + hint.get("next")).asString(""));
            player.move(player.tableView(), hand(hands.get((foreseen + 1) % 3))).ok();
        }
    }

    static void dealAgain(Guest host) {
        host.command("stop").ok();
        host.command("again", "table", "t1").ok();
    }

    static String setWord(Guest setter) {
        JsonNode view = setter.tableView();
        setter.move(view, view.at("/moves/0")).ok();
        return view.at("/moves/0/word").asString();
    }

    static void guess(Guest guesser, String word) {
        guesser.move(guesser.tableView(), Json.of("type", "guess", "word", word))
                .ok();
    }

    static void spell(Guest pupil, String word) {
        pupil.move(pupil.tableView(), Json.of("type", "spell", "word", word)).ok();
    }

    static String newKey(Guest teacher, String role) {
        JsonNode answer = teacher.post("/keys", Json.of("role", role)).ok();
        return answer.get("link").asString().replaceAll(".*=", "");
    }

    static JsonNode hand(String hand) {
        return Json.of("type", "throw", "hand", hand);
    }

    /** The first legal move of this type, or null. */
    static JsonNode offer(JsonNode view, String type) {
        return view.get("moves")
                .valueStream()
                .filter(move -> move.get("type").asString().equals(type))
                .findFirst()
                .orElse(null);
    }
}
