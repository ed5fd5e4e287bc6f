package dev.recess.load;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One table of clients playing UNO at random. A move is done when every one of them holds the view that follows it. */
final class LoadTable {

    private final String table;
    private final List<LoadClient> clients;
    private final TableBrief[] views;
    private final Measurements measurements;
    private final Consumer<LoadTable> ready;
    private int progressBefore;
    private String pendingId;
    private Long dueNanos;
    private boolean waiting = true;
    private volatile boolean retired;

    /** @param ready is called whenever this can take another move */
    LoadTable(String table, List<LoadClient> clients, Measurements measurements, Consumer<LoadTable> ready) {
        this.table = table;
        this.clients = clients;
        this.views = new TableBrief[clients.size()];
        Arrays.fill(views, TableBrief.NONE);
        this.measurements = measurements;
        this.ready = ready;
        IntStream.range(0, views.length)
                .forEach(index -> clients.get(index).listen(message -> receive(index, message)));
    }

    synchronized void move(long due) {
        for (int index = 0; index < views.length; index++) {
            if (views[index].mayMove()) {
                JsonNode moves = views[index].moves();
                ObjectNode move =
                        (ObjectNode) moves.get(ThreadLocalRandom.current().nextInt(moves.size()));
                dueNanos = due;
                send(index, "/app/tables/" + table + "/moves", move.put("turn", views[index].turn()));
                return;
            }
        }
        throw new IllegalStateException("A table is playing, and nobody has a move");
    }

    /** Sends a command that is saved like a move, without waiting for anything. */
    void sendCommand() {
        clients.get(ThreadLocalRandom.current().nextInt(clients.size()))
                .send("/app/commands", Json.of("id", Guest.newId(), "type", "watch"));
    }

    void retire() {
        retired = true;
    }

    boolean retired() {
        return retired;
    }

    private synchronized void receive(int index, String message) {
        if (TableBrief.isTable(message)) {
            views[index] = views[index].after(message);
            if (waiting && Arrays.stream(views).allMatch(each -> each.progress() > progressBefore)) {
                settle();
            }
        } else if (message.contains("\"type\":\"refusal\"")) {
            JsonNode refusal = Json.MAPPER.readTree(message);
            measurements.trouble(refusal.path("code").asString());
            if (waiting && refusal.path("id").asString("").equals(pendingId)) {
                dueNanos = null;
                settle();
            }
        }
    }

    private void settle() {
        waiting = false;
        if (dueNanos != null) {
            measurements.moveDone(dueNanos);
            dueNanos = null;
        }
        if (retired) {
            return;
        }
        if (views[0].finished()) {
            send(0, "/app/commands", Json.of("type", "again", "table", table));
        } else {
            ready.accept(this);
        }
    }

    private void send(int index, String destination, ObjectNode action) {
        progressBefore = views[index].progress();
        pendingId = Guest.newId();
        waiting = true;
        clients.get(index).send(destination, action.put("id", pendingId));
    }
}
