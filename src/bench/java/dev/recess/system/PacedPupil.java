package dev.recess.system;

import dev.recess.RegisteredGames;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Stomp;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A pupil on a socket who makes at most one move a second, and never solves a word. */
final class PacedPupil {

    private final Stomp socket;
    private final AtomicLong accepted = new AtomicLong();
    private volatile JsonNode table;

    PacedPupil(Guest guest) {
        socket = guest.connect().onMessage(this::heard);
    }

    /** Fails if the server drops anyone. {@code meanwhile} is given the number of each second. */
    static void play(Jar server, List<PacedPupil> pupils, int seconds, IntConsumer meanwhile)
            throws InterruptedException {
        Random random = new Random(1);
        for (int second = 0; second < seconds; second++) {
            pupils.forEach(pupil -> pupil.move(random));
            meanwhile.accept(second);
            TimeUnit.SECONDS.sleep(1);
            if (!pupils.stream().allMatch(pupil -> pupil.socket.isOpen())) {
                throw new IllegalStateException(
                        "A pupil was dropped:\n" + server.log().replaceAll(".*\\[aot].*\n", ""));
            }
        }
    }

    static long movesOf(List<PacedPupil> pupils) {
        return pupils.stream().mapToLong(pupil -> pupil.accepted.get()).sum();
    }

    private void heard(JsonNode view) {
        if (view.has("moves")) {
            if (table != null && view.hasNonNull("ack") && !view.get("ack").equals(table.get("ack"))) {
                accepted.incrementAndGet();
            }
            table = view;
        }
    }

    private void move(Random random) {
        JsonNode view = table;
        if (view == null || view.get("moves").isEmpty()) {
            return;
        }
        ObjectNode move = Guest.moveBody(
                view, view.get("moves").get(random.nextInt(view.get("moves").size())));
        RegisteredGames.driver(view.get("game").asString()).fillInWrongly(view, move);
        socket.send("/app/tables/" + view.get("id").asString() + "/moves", move);
    }
}
