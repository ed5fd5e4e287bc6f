package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.game.Round;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.activity.Activity;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.seating.Dealer;
import dev.recess.room.slow.SlowWork;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Runs each table's next {@link TableTasks task} when it is due. Used only from the room's queue. */
final class TableScheduler {

    private static final long PROBE_MILLIS = 2_000;
    private static final long RECHECK_MILLIS = 100;
    private static final long RETRY_MILLIS = 1_000;
    private static final long STANDBY_MILLIS = 1_000;

    private final LiveRoom live;
    private final RoomSettings settings;
    private final RoomRuntime runtime;
    private final Map<String, Scheduled> scheduled = new HashMap<>();

    private record Scheduled(TableTasks.Due due, int turn, Runnable cancel) {}

    private interface Step {
        Room apply(Room room, Table table, SlowWork work);
    }

    TableScheduler(LiveRoom live, RoomSettings settings, RoomRuntime runtime) {
        this.live = live;
        this.settings = settings;
        this.runtime = runtime;
    }

    /**
     * Schedules the tasks of a room that has just been committed.
     *
     * @param standBy another node made this change, so this one waits a second: a bot should think on one node only
     */
    void follow(@Nullable Room before, Room room, boolean standBy) {
        boolean all = before == null || !Maps.same(before.header(), room.header());
        if (all) {
            List.copyOf(scheduled.keySet()).stream()
                    .filter(id -> !room.tables().containsKey(id))
                    .forEach(this::cancel);
        }
        for (Table table : room.tables().values()) {
            if (all || before == null || !Maps.same(before.tables().get(table.id()), table)) {
                schedule(room, table, 0, standBy);
            }
        }
    }

    void stop() {
        List.copyOf(scheduled.keySet()).forEach(this::cancel);
    }

    private void schedule(Room room, Table table, long leastDelay, boolean standBy) {
        TableTasks.Due due = due(room, table);
        Scheduled current = scheduled.get(table.id());
        if (leastDelay == 0 && current != null && current.due().equals(due) && current.turn() == table.turn()) {
            return;
        }
        cancel(table.id());
        if (due != null) {
            int turn = table.turn();
            long at = due.at() + (standBy && due.task() != TableTasks.Task.ALARM ? STANDBY_MILLIS : 0);
            long delay = Math.max(leastDelay, at - live.now());
            scheduled.put(
                    table.id(),
                    new Scheduled(due, turn, runtime.timers().after(delay, () -> run(table.id(), due, turn))));
        }
    }

    private void cancel(String table) {
        Scheduled task = scheduled.remove(table);
        if (task != null) {
            task.cancel().run();
        }
    }

    private void run(String id, TableTasks.Due due, int turn) {
        Table table = live.room().tables().get(id);
        if (table == null || table.turn() != turn) {
            return;
        }
        CompletableFuture<?> outcome = Futures.attempt(() -> switch (due.task()) {
            case ALARM ->
                live.peers()
                        .exchangePresence()
                        .thenCompose(changed -> whenHeardFrom(table, due, turn, live.monotonic() + PROBE_MILLIS, true));
            case BOT -> think(table, due, turn);
            case COVER ->
                ifStillDue(
                        id,
                        due,
                        turn,
                        (room, each, work) -> room.with(each.withSeat(
                                due.seat(), each.seats().get(due.seat()).covered())));
            case DEAL -> ifStillDue(id, due, turn, this::dealNext);
        });
        // Whatever came of it, the table must not be left without its next task.
        Futures.when(outcome, (done, failure) -> {
            if (failure != null) {
                Futures.refusalFor(failure);
            }
            live.eventually(() -> reschedule(id, due, turn, failure == null ? 1 : RETRY_MILLIS));
        });
    }

    private void reschedule(String id, TableTasks.Due done, int turn, long leastDelay) {
        Scheduled current = scheduled.get(id);
        Table table = live.room().tables().get(id);
        if (table != null && current != null && current.due().equals(done) && current.turn() == turn) {
            schedule(live.room(), table, leastDelay, false);
        }
    }

    /**
     * A socket looks open long after the Wi-Fi has dropped. So a timer runs out only once someone at the table has
     * answered a ping; if nobody does, they all count as away, which stops the clock and gives the time back.
     */
    private CompletableFuture<Room> whenHeardFrom(
            Table table, TableTasks.Due due, int turn, long until, boolean first) {
        Presence presence = live.presence();
        long now = live.monotonic();
        List<String> seated =
                live.room().sittingAt(table).stream().map(Member::id).toList();
        if (seated.stream().anyMatch(member -> presence.answering(member, now))) {
            return ifStillDue(
                    table.id(),
                    due,
                    turn,
                    (room, each, work) ->
                            room.with(work.step(room, each, at -> at.timeUp(Math.max(due.at(), live.now())))));
        }
        if (now >= until) {
            seated.forEach(presence::markUnresponsive);
            return live.peers()
                    .exchangePresence()
                    .thenCompose(changed -> live.sweeper().savePresence());
        }
        if (first) {
            seated.forEach(member -> presence.socketsOf(member).forEach(Subscriber::probe));
        }
        CompletableFuture<Boolean> later = new CompletableFuture<>();
        runtime.timers().after(RECHECK_MILLIS, () -> later.complete(true));
        return later.thenCompose(woken -> whenHeardFrom(table, due, turn, until, false));
    }

    private CompletableFuture<Room> think(Table table, TableTasks.Due due, int turn) {
        Round.BotDecision decision = table.round().think(due.seat());
        if (decision == null) {
            return CompletableFuture.completedFuture(live.room());
        }
        return runtime.bots()
                .finish(decision)
                .thenCompose(move -> ifStillDue(
                        table.id(),
                        due,
                        turn,
                        (room, each, work) ->
                                room.with(work.step(room, each, at -> at.play(due.seat(), move, live.now())))));
    }

    /** If the game refuses to deal, even with its fallback options, its players wait for the host. */
    private Room dealNext(Room room, Table table, SlowWork work) {
        try {
            return activity(room).dealNext(room, table, new Dealer(work, live.now()));
        } catch (Refusal refused) {
            return room.changingMembers(
                    member -> table.id().equals(member.table()) ? member.with(Place.LOBBY) : member);
        }
    }

    private CompletableFuture<Room> ifStillDue(String id, TableTasks.Due due, int turn, Step step) {
        return live.change((room, work) -> {
            Table table = room.tables().get(id);
            // A timer that was set before the room's clock was shifted can go off far too early.
            boolean reached = due.at() - live.now() < RoomClock.TOLERANCE_MILLIS;
            return reached && table != null && table.turn() == turn && due.equals(due(room, table))
                    ? step.apply(room, table, work)
                    : room;
        });
    }

    private Activity activity(Room room) {
        return settings.typeOf(room).activity(room);
    }

    private TableTasks.@Nullable Due due(Room room, Table table) {
        return TableTasks.next(room, table, activity(room), settings.botDelay().toMillis());
    }
}
