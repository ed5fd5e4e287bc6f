package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.recess.support.Guest;
import dev.recess.support.Party;
import dev.recess.support.Stomp;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Plays at one table and remembers what the server has promised there, to hold it to that after a crash. */
final class AuditedTable {

    /** The server recognises at least this many of a member's last moves. */
    private static final int REMEMBERED = 8;

    private final Party party;
    private final boolean overSockets;
    private final Map<Guest, Stomp> sockets = new HashMap<>();
    private final Deque<Party.Action> recent = new ArrayDeque<>();
    private Guest witness;
    private JsonNode promised;
    private Party.Action unanswered;
    private volatile long acknowledged;
    private long savedUnanswered;

    AuditedTable(Party party, boolean overSockets) {
        this.party = party;
        this.overSockets = overSockets;
        witness = party.host();
        promised = party.view(witness);
    }

    /** Makes one move, or starts the next round. Fails if the server dies first. */
    void play() {
        Party.Action action = party.next();
        unanswered = action;
        note(action, send(action));
    }

    /**
     * Makes one move as a page would, which sends it again until some node has answered. Before it the table must be as
     * the last acknowledged move left it, and it must take the game one step at most.
     */
    void playThroughTrouble() {
        JsonNode found = patiently(() -> party.view(witness));
        if (promised.has("state")) {
            assertThat(game(found)).as("the table since its last move").isEqualTo(game(promised));
        }
        Party.Action action = patiently(party::next);
        JsonNode answer = patiently(() -> send(action));
        if (answer.has("state")) {
            assertThat(answer.get("turn").asInt() - found.get("turn").asInt()).isBetween(0, 1);
        }
        note(action, answer);
    }

    boolean finished() {
        return promised.hasNonNull("result");
    }

    void hangUp() {
        sockets.values().forEach(Stomp::close);
        sockets.clear();
    }

    /**
     * The table must be exactly as its last acknowledged move left it, and so as all earlier ones did, unless the one
     * move that was under way has been saved too. That one is sent again, as a page would, and must count once.
     */
    void audit() {
        hangUp();
        JsonNode found = party.view(witness);
        assertThat(found.get("version").asLong())
                .as("version")
                .isGreaterThanOrEqualTo(promised.get("version").asLong());
        boolean saved = unanswered != null && isLastOfItsSender(unanswered);
        if (!saved && promised.has("state")) {
            assertThat(game(found)).as("the table after a crash").isEqualTo(game(promised));
        }
        for (Party.Action action : recent) {
            action.post().ok();
        }
        assertThat(game(party.view(witness)))
                .as("the table after its acknowledged moves were repeated")
                .isEqualTo(game(found));
        if (unanswered != null) {
            Guest before = witness;
            note(unanswered, unanswered.post().ok());
            assertThat(game(party.view(before)).equals(game(found)))
                    .as("whether a resent move changed nothing")
                    .isEqualTo(saved);
            savedUnanswered += saved ? 1 : 0;
        }
    }

    long acknowledged() {
        return acknowledged;
    }

    /** How often a crash fell between saving a move and answering it. */
    long savedUnanswered() {
        return savedUnanswered;
    }

    /** Gives the answer, or fails if the server has not decided: it is away, or says {@code unavailable}. */
    private JsonNode send(Party.Action action) {
        JsonNode answer = overSockets
                ? action.sendOn(sockets.computeIfAbsent(action.by(), Guest::connect))
                : action.post().json();
        assertThat(answer.path("code").asString()).isNotEqualTo("unavailable");
        return answer;
    }

    private <T> T patiently(Supplier<T> attempt) {
        return await().atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreExceptionsMatching(trouble -> {
                    hangUp();
                    return true;
                })
                .until(attempt::get, Objects::nonNull);
    }

    private void note(Party.Action action, JsonNode answer) {
        if (!action.body().get("id").equals(answer.get("ack"))) {
            throw new IllegalArgumentException("A legal move was answered with " + answer);
        }
        unanswered = null;
        acknowledged++;
        witness = action.by();
        if (answer.has("state")) {
            promised = answer;
        } else {
            // A new round is answered with the room's view, so all that is promised of the table is that it went on.
            promised = answer.deepCopy()
                    .asObject()
                    .put("version", promised.get("version").asLong() + 1);
            recent.clear();
        }
        recent.addLast(action);
        if (recent.size() >= REMEMBERED) {
            recent.removeFirst();
        }
    }

    private boolean isLastOfItsSender(Party.Action action) {
        JsonNode view = action.body().has("turn")
                ? party.view(action.by())
                : action.by().roomView();
        return action.body().get("id").equals(view.get("ack"));
    }

    /** A restart may change who is shown as away, and with that the version, but nothing of the game. */
    private static JsonNode game(JsonNode view) {
        return ((ObjectNode) view.deepCopy())
                .retain("round", "status", "turn", "ack", "seat", "waitingFor", "moves", "state", "result");
    }
}
