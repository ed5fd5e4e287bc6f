package dev.recess.support;

import dev.recess.RegisteredGames;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A pupil on a socket who makes a legal move whenever their table waits for them, and never solves a word. */
public final class Classmate implements AutoCloseable {

    private final Stomp socket;
    private String answered = "";

    public Classmate(Guest pupil) {
        socket = Stomp.open(pupil.api()).connect(pupil.token());
        socket.onMessage(this::heard).subscribe();
    }

    /** A move for this table view, if it is this seat's turn. */
    public static Optional<JsonNode> moveFor(JsonNode table) {
        JsonNode moves = table.path("moves");
        if (moves.isEmpty() || table.path("waitingFor").valueStream().noneMatch(table.path("seat")::equals)) {
            return Optional.empty();
        }
        ObjectNode move = moves.valueStream()
                .filter(each -> each.path("type").asString().equals("play"))
                .findFirst()
                .orElse(moves.get(0))
                .deepCopy()
                .asObject();
        RegisteredGames.driver(table.path("game").asString()).fillInWrongly(table, move);
        return Optional.of(move);
    }

    @Override
    public void close() {
        socket.close();
    }

    private void heard(JsonNode view) {
        String id = view.path("id").asString();
        String turn = id + "/" + view.path("turn");
        moveFor(view).filter(move -> !turn.equals(answered)).ifPresent(move -> {
            answered = turn;
            socket.send("/app/tables/" + id + "/moves", Guest.moveBody(view, move));
        });
        if (view.path("type").asString().equals("refusal")) {
            answered = "";
        }
    }
}
