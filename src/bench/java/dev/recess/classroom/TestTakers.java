package dev.recess.classroom;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Stomp;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.LockSupport;
import tools.jackson.databind.JsonNode;

/** Classes that take a spelling test on sockets, each with its teacher listening. */
final class TestTakers implements AutoCloseable {

    /** The views that pupils got while a word was open, other than the answer to their own move. */
    final LongAdder strays = new LongAdder();

    private final List<Guest> teachers = new ArrayList<>();
    private final List<Pupil> pupils = new ArrayList<>();
    private final List<Stomp> sockets = new ArrayList<>();
    private final Semaphore opened = new Semaphore(0);
    private final Semaphore accepted = new Semaphore(0);
    private volatile boolean answering;

    TestTakers(Api api, int classes, int size) {
        for (int each = 0; each < classes; each++) {
            Guest teacher = api.createClass();
            teachers.add(teacher);
            open(teacher).onMessage(view -> {}).subscribe();
        }
        // In turn, so that the small classes answer side by side as the pupils of the large one do.
        for (int each = 0; each < classes * size; each++) {
            Pupil pupil = new Pupil(open(api.join(teachers.get(each % classes).code())));
            pupils.add(pupil);
            pupil.socket.onMessage(pupil::heard).subscribe();
        }
    }

    void start(int words) throws InterruptedException {
        teachers.forEach(teacher -> teacher.command(
                        "start", "game", "spelling", "together", "test", "options", Json.of("length", words))
                .ok());
        awaitAll(opened);
    }

    /** Every pupil answers the open word, one after the other at this interval. */
    void answer(Duration interval) throws InterruptedException {
        answering = true;
        long due = System.nanoTime();
        for (Pupil pupil : pupils) {
            due += interval.toNanos();
            LockSupport.parkNanos(due - System.nanoTime());
            pupil.answer();
        }
        awaitAll(accepted);
        answering = false;
    }

    void nextWord() throws InterruptedException {
        teachers.forEach(teacher -> teacher.command("next-word").ok());
        awaitAll(opened);
    }

    @Override
    public void close() {
        sockets.forEach(Stomp::close);
        teachers.forEach(teacher -> teacher.send("DELETE", "", new byte[0]));
    }

    private void awaitAll(Semaphore event) throws InterruptedException {
        if (!event.tryAcquire(pupils.size(), 1, TimeUnit.MINUTES)) {
            throw new IllegalStateException("Only " + event.availablePermits() + " pupils got their view");
        }
    }

    private Stomp open(Guest guest) {
        Stomp socket = Stomp.open(guest.api()).connect(guest.token());
        sockets.add(socket);
        return socket;
    }

    private final class Pupil {
        private final Stomp socket;
        private volatile JsonNode table = Json.of();

        Pupil(Stomp socket) {
            this.socket = socket;
        }

        void answer() {
            socket.send(
                    "/app/tables/" + table.get("id").asString() + "/moves",
                    Guest.moveBody(table, Json.of("type", "spell", "word", "frend")));
        }

        void heard(JsonNode view) {
            boolean ownTable = view.path("type").asString().equals("table");
            if (ownTable
                    && !view.path("ack").asString("").equals(table.path("ack").asString(""))) {
                table = view;
                accepted.release();
            } else if (answering) {
                strays.increment();
            } else if (ownTable
                    && view.path("turn").asInt() != table.path("turn").asInt(0)) {
                table = view;
                opened.release();
            }
        }
    }
}
