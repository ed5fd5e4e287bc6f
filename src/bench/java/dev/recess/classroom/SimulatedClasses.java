package dev.recess.classroom;

import dev.recess.support.Api;
import dev.recess.support.Classmate;
import dev.recess.support.Guest;
import dev.recess.support.Stomp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import tools.jackson.databind.JsonNode;

/** Classes whose teachers and pupils are all on sockets, and a count of every message that reaches them. */
final class SimulatedClasses implements AutoCloseable {

    private final List<Guest> teachers = new ArrayList<>();
    private final List<Stomp> sockets = new ArrayList<>();
    private final ScheduledExecutorService thoughts = Executors.newSingleThreadScheduledExecutor();
    private final Duration thinking;
    private volatile Counts counts = new Counts();

    /**
     * @param moves those that the server accepted
     * @param strays any other message to a pupil, and any table's view to a teacher
     * @param summaries by teacher
     */
    record Counts(
            LongAdder moves, LongAdder ownViews, LongAdder roomViews, LongAdder strays, Map<Guest, Long> summaries) {

        Counts() {
            this(new LongAdder(), new LongAdder(), new LongAdder(), new LongAdder(), new ConcurrentHashMap<>());
        }

        long mostSummaries() {
            return summaries.values().stream().max(Long::compare).orElse(0L);
        }
    }

    SimulatedClasses(Api api, int classes, int size, Duration thinking) {
        this.thinking = thinking;
        while (teachers.size() < classes) {
            Guest teacher = api.createClass();
            teachers.add(teacher);
            for (int pupil = 0; pupil < size; pupil++) {
                Stomp socket = open(api.join(teacher.code()));
                socket.onMessage(new Pupil(socket)::heard).subscribe();
            }
            open(teacher).onMessage(view -> teacherHeard(teacher, view)).subscribe();
        }
    }

    void startUno() {
        teachers.forEach(teacher -> teacher.command("start", "game", "uno").ok());
    }

    /** Closes the last count, and gives a new one that grows until the next call. */
    Counts count() {
        counts = new Counts();
        return counts;
    }

    @Override
    public void close() {
        thoughts.shutdownNow();
        sockets.forEach(Stomp::close);
        teachers.forEach(teacher -> teacher.send("DELETE", "", new byte[0]));
    }

    private Stomp open(Guest guest) {
        Stomp socket = Stomp.open(guest.api()).connect(guest.token());
        sockets.add(socket);
        return socket;
    }

    private void teacherHeard(Guest teacher, JsonNode view) {
        String type = view.path("type").asString();
        if (type.equals("lesson")) {
            counts.summaries().merge(teacher, 1L, Long::sum);
        } else if (type.equals("table")) {
            counts.strays().increment();
        }
    }

    private final class Pupil {
        private final Stomp socket;
        private String table = "";
        private String ack = "";
        private int answeredTurn = -1;

        Pupil(Stomp socket) {
            this.socket = socket;
        }

        void heard(JsonNode view) {
            String type = view.path("type").asString();
            if (type.equals("room")) {
                table = view.path("watching").asString("");
                counts.roomViews().increment();
            } else if (type.equals("table") && view.path("id").asString().equals(table)) {
                counts.ownViews().increment();
                play(view);
            } else {
                counts.strays().increment();
            }
        }

        private void play(JsonNode view) {
            if (view.hasNonNull("ack") && !view.path("ack").asString().equals(ack)) {
                ack = view.path("ack").asString();
                counts.moves().increment();
            }
            int turn = view.path("turn").asInt();
            String destination = "/app/tables/" + table + "/moves";
            Classmate.moveFor(view)
                    .filter(move -> turn != answeredTurn && !thoughts.isShutdown())
                    .ifPresent(move -> {
                        answeredTurn = turn;
                        thoughts.schedule(
                                () -> socket.send(destination, Guest.moveBody(view, move)),
                                thinking.toMillis(),
                                TimeUnit.MILLISECONDS);
                    });
        }
    }
}
