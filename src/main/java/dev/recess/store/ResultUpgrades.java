package dev.recess.store;

import java.util.Objects;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps from version 1, which saved results as sums when a round ended, to the record of each game and try. */
final class ResultUpgrades {

    private ResultUpgrades() {}

    static void addHistoryAndVocabulary(ObjectNode progress) {
        addHistory(progress);
        progress.putObject("vocabulary").put("packed", "");
    }

    private static void addHistory(ObjectNode holder) {
        JsonNode sums = holder.remove("scorecard");
        holder.putObject("history").set("summed", Objects.requireNonNull(sums)).putArray("games");
    }

    static void addHistories(ObjectNode report) {
        report.path("rows").forEach(row -> addHistory(((ObjectNode) row).put("renamed", false)));
    }

    /** Version 1 did not say who made a move, so a running round goes to all who have ever moved at its table. */
    static void addJournal(ObjectNode table) {
        table.putArray("ready");
        table.withObjectProperty("clock").put("grace", 0);
        ArrayNode entries = table.putObject("journal").put("cutShort", false).putArray("entries");
        JsonNode state = table.path("round").path("state");
        if (!underWay(table.path("round").path("game").asString(""), state)) {
            return;
        }
        for (int seat = 0; seat < table.path("seats").size(); seat++) {
            String member = table.path("seats").path(seat).path("member").asString("");
            if (table.path("moves").has(member)) {
                ObjectNode entry = entries.addObject()
                        .put("member", member)
                        .putNull("givenTo")
                        .putNull("at");
                ObjectNode own = entry.putObject("own").put("moved", true).put("movedLast", true);
                own.putArray("playedFor");
                addWords(own.putArray("words"), state, seat);
            }
        }
    }

    private static boolean underWay(String game, JsonNode state) {
        return switch (game) {
            case "scramble" ->
                state.path("turn").asInt(0) > 0 && !state.path("finished").asBoolean(false);
            case "uno" -> state.path("moves").asInt(0) > 0 && !state.hasNonNull("result");
            case "rps" ->
                state.path("played").asInt(0) > 0
                        && !state.path("stopped").asBoolean(false)
                        && state.path("scores")
                                .valueStream()
                                .noneMatch(state.path("options").path("wins")::equals);
            default -> false;
        };
    }

    /** Only a duel has words. The tries at those that it has revealed were not saved. */
    private static void addWords(ArrayNode words, JsonNode duel, int seat) {
        JsonNode played = duel.path("played");
        for (int index = 0; index < played.size(); index++) {
            JsonNode word = played.path(index);
            if (word.path("guesser").asInt() == seat) {
                addWord(words, duel, word, index + 1)
                        .put("outcome", word.path("solved").asBoolean() ? "solved" : "missed")
                        .putNull("misspellings");
            }
        }
        JsonNode puzzle = duel.path("puzzle");
        if (!puzzle.path("misses").isEmpty() && seat != played.size() % 2) {
            ArrayNode wrong = addWord(words, duel, puzzle, played.size() + 1)
                    .put("outcome", "unfinished")
                    .putArray("misspellings");
            puzzle.path("misses").forEach(miss -> wrong.add(miss.path("word")));
        }
    }

    private static ObjectNode addWord(ArrayNode words, JsonNode duel, JsonNode withCard, int number) {
        ObjectNode word = words.addObject().put("number", number).putNull("at").putNull("list");
        JsonNode options = duel.path("options");
        if (options.hasNonNull("listName")) {
            word.putObject("list").set("id", options.path("words")).set("name", options.path("listName"));
        }
        return word.set("word", withCard.path("card").path("word"));
    }
}
