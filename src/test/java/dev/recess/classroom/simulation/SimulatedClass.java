package dev.recess.classroom.simulation;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One class on a server of its own. After every action and every tick it looks, and tells the account what it saw. */
final class SimulatedClass {
    /** Less than a bot's delay, so that no table takes two steps between two looks. */
    private static final long TICK_MILLIS = 900;

    /** Budgets play no part here, and weighing takes a quarter of the time. */
    private static final ToIntFunction<Object> WEIGHTLESS = value -> 1;

    private static final PartCodec CODEC = new PartCodec(Playground.GAMES);

    final Random random;
    final Playground playground;
    final Person teacher;
    final Account account = new Account();
    final List<String> log = new ArrayList<>();

    /** Some classes only duel and seldom misspell, or hardly a word would ever become known. */
    final boolean goodSpellers;

    /** By member id. */
    final Map<String, Person> devices = new LinkedHashMap<>();

    /** The members whose device is switched on. */
    final Set<String> awake = new LinkedHashSet<>();

    /** By table id, those that are not over. */
    final Map<String, WatchedRound> rounds = new LinkedHashMap<>();

    private final Map<String, Integer> counts;
    private MemoryStore store = new MemoryStore(WEIGHTLESS);
    private MemberSession session;
    private RoomView room;

    /** @param counts how often each kind of step has been accepted */
    SimulatedClass(long seed, Map<String, Integer> counts) {
        this.counts = counts;
        random = new Random(new SplittableRandom(seed).nextLong());
        goodSpellers = chance(20);
        playground = new Playground(store, Runnable::run, new ManualTimers(), seed);
        playground.weigher = WEIGHTLESS;
        playground.restart();
        teacher = playground.create("kind", "class");
        session = teacher.visit();
        room = session.roomView();
    }

    /** The teacher's view, as of the last look. */
    RoomView room() {
        return room;
    }

    MemberSession session() {
        return session;
    }

    List<String> pupils() {
        return room.members().stream()
                .map(RoomView.MemberRow::id)
                .filter(id -> !id.equals(teacher.id()))
                .toList();
    }

    List<String> removed() {
        return room.removed().stream().map(RoomView.RemovedRow::id).toList();
    }

    List<String> roster() {
        return room.lesson().roster().stream().map(RoomView.PupilRow::id).toList();
    }

    String tableOf(String member) {
        return room.members().stream()
                .filter(row -> row.id().equals(member))
                .findFirst()
                .map(RoomView.MemberRow::table)
                .orElse(null);
    }

    <T> Optional<T> anyOf(Collection<T> items) {
        return items.isEmpty()
                ? Optional.empty()
                : Optional.of(List.copyOf(items).get(random.nextInt(items.size())));
    }

    @SafeVarargs
    final <T> T oneOf(T... items) {
        return items[random.nextInt(items.length)];
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    void count(String kind) {
        counts.merge(kind, 1, Integer::sum);
    }

    /** Logs an action and tries it. A random one is often refused, and must then have changed nothing. */
    <T> Optional<T> attempt(String kind, Object details, Supplier<T> action) {
        log.add(kind + " " + details);
        try {
            T answer = action.get();
            count(kind);
            return Optional.of(answer);
        } catch (Refusal refusal) {
            assertThat(refusal.code()).as(refusal.getMessage()).isNotEqualTo(ErrorCode.UNAVAILABLE);
            log.add("  refused: " + refusal.getMessage());
            return Optional.empty();
        }
    }

    /** Sends a command, now and then twice as a client does that has lost the answer. The caller must look afterwards. */
    boolean send(Person by, String type, Object... fields) {
        ObjectNode details = Json.of(fields);
        JsonNode command = Json.of("id", Guest.newId(), "type", type).setAll(details);
        boolean accepted = attempt(type, details + " by " + by.id(), () -> by.send(command))
                .isPresent();
        if (accepted && by.equals(teacher) && chance(10)) {
            by.send(command);
        }
        return accepted;
    }

    /** A command of the teacher's that the account need not be told of. */
    void command(String type, Object... fields) {
        send(teacher, type, fields);
        look();
    }

    void wake(String member) {
        if (awake.add(member)) {
            devices.get(member).connect();
        }
    }

    void pass(long millis) {
        for (long left = millis; left > 0; left -= TICK_MILLIS) {
            playground.time.advance(Duration.ofMillis(Math.min(left, TICK_MILLIS)));
            look();
        }
    }

    /** Only while no table can move. */
    void jump(Duration time) {
        log.add("jump " + time);
        playground.time.jump(time);
        look();
    }

    /** Starts again from the saved bytes alone. */
    void restart() {
        log.add("restart");
        count("restart");
        List<Part> parts = get(store.load(room.id(), 0, List.of())).stream()
                .map(part -> {
                    PartCodec.Encoded saved = CODEC.write(part);
                    return CODEC.read(room.id(), part.name(), part.revision(), saved.format(), saved.body());
                })
                .toList();
        store = new MemoryStore(WEIGHTLESS);
        get(store.save(new Change(room.id(), room.code(), Long.MAX_VALUE, "", Map.of(), parts, List.of())));
        playground.restartOn(store);
        awake.forEach(member -> devices.get(member).connect());
        look();
    }

    void look() {
        session = teacher.visit();
        room = session.roomView();
        if (!room.lesson().open()) {
            rounds.values().forEach(account::ended);
            rounds.clear();
        }
        Set<String> inRoom = new HashSet<>(pupils());
        awake.retainAll(inRoom);
        awake.forEach(member -> devices.get(member).tab().shown.clear());
        account.sawMembers(inRoom, new HashSet<>(removed()), room.lesson().number());
        rounds.values().removeIf(this::isOver);
        for (RoomView.TableRow table : room.tables()) {
            if (table.status().equals("playing") && !rounds.containsKey(table.id())) {
                rounds.put(table.id(), new WatchedRound(Json.MAPPER.valueToTree(session.tableView(table.id()))));
            }
        }
    }

    /** A table that is not listed can still be read: it has just closed, or waits for a removal to be undone. */
    private boolean isOver(WatchedRound round) {
        TableView view = session.tableView(round.table);
        assertThat(view.round()).as("the round at " + round.table).isEqualTo(round.number);
        if (view.version() != round.view().get("version").asLong()) {
            round.see(Json.MAPPER.valueToTree(view), null);
            if (view.seats().stream().anyMatch(TableView.SeatRow::covered)) {
                count("a robot covers");
            }
        }
        if (view.result() != null) {
            account.ended(round);
        }
        return view.result() != null;
    }
}
