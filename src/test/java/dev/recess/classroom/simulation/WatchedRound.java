package dev.recess.classroom.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/**
 * One round as a spectator sees it, step by step. It works out the winners itself, because a round that is stopped by
 * the end of a lesson never shows any.
 */
final class WatchedRound {
    final String table;
    final int number;
    final String game;

    /** By seat. A removed member stays here, although the view shows a bot. */
    private final List<String> members = new ArrayList<>();

    /** By seat, whose own move is the latest there. In rock-paper-scissors, only until the throw is revealed. */
    private final Map<Integer, Play> movers = new HashMap<>();

    private final int[] scores;
    private int revealed;
    private JsonNode view;

    WatchedRound(JsonNode first) {
        view = first;
        table = first.get("id").asString();
        number = first.get("round").asInt();
        game = first.get("game").asString();
        members.addAll(Json.each(first.get("seats"), "member"));
        scores = new int[members.size()];
    }

    JsonNode view() {
        return view;
    }

    int seatOf(String member) {
        return members.indexOf(member);
    }

    /** @param own the member whose own move led to this view, or null */
    void see(JsonNode next, Play own) {
        List<String> seated = Json.each(next.get("seats"), "member");
        for (int seat = 0; seat < seated.size(); seat++) {
            if (seated.get(seat) != null && !seated.get(seat).equals(members.set(seat, seated.get(seat)))) {
                movers.remove(seat);
            }
        }
        if (own != null) {
            movers.put(seatOf(own.member), own);
        }
        switch (game) {
            case "uno" -> seeCards(next, own);
            case "rps" -> seeThrows(next.get("state"));
            case "scramble" -> seeWords(next.get("state"));
            default -> throw new AssertionError("The account does not know " + game);
        }
        view = next;
    }

    /** Picking a word for somebody else is no game yet. */
    boolean countsFor(Play play) {
        return !game.equals("scramble") || revealed > 0 || !play.words.isEmpty();
    }

    /** If the round ends as it now stands. */
    boolean wonBy(Play play) {
        int seat = seatOf(play.member);
        if (seat < 0) {
            return false;
        }
        if (game.equals("uno")) {
            List<Integer> cards =
                    view.at("/state/counts").valueStream().map(JsonNode::asInt).toList();
            int fewest = Collections.min(cards);
            return cards.get(seat) == fewest && fewest < Collections.max(cards) && play.equals(movers.get(seat));
        }
        int own = scores[seat];
        int other = scores[1 - seat];
        boolean playedOut =
                game.equals("scramble") && revealed == view.at("/state/length").asInt();
        return own >= other && (own > 0 || playedOut) && (play.ownPoints == own || play.ownPoints > other);
    }

    private void seeCards(JsonNode next, Play own) {
        if (own == null
                && next.at("/state/eventCount").asInt()
                        > view.at("/state/eventCount").asInt()) {
            movers.remove(view.at("/waitingFor/0").asInt());
        }
    }

    private void seeThrows(JsonNode state) {
        JsonNode history = state.get("history");
        for (int played = state.get("played").asInt(); revealed < played; revealed++) {
            JsonNode winner = history.get(history.size() - (played - revealed)).get("winner");
            if (!winner.isNull()) {
                scores[winner.asInt()]++;
                Optional.ofNullable(movers.get(winner.asInt())).ifPresent(play -> play.ownPoints++);
            }
            movers.clear();
        }
    }

    private void seeWords(JsonNode state) {
        int words = state.get("words").isNull()
                ? state.get("number").asInt() - 1
                : state.get("words").size();
        assertThat(words - revealed).as("words revealed in one step").isBetween(0, 1);
        if (words > revealed && state.at("/previous/solved").asBoolean()) {
            scores[state.at("/previous/guesser").asInt()]++;
        }
        revealed = words;
    }
}
