package dev.recess.room.live;

import dev.recess.RegisteredGames;
import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.classroom.Roster;
import dev.recess.classroom.command.ClassRoomType;
import dev.recess.classroom.live.CardService;
import dev.recess.classroom.live.PrivateLinkService;
import dev.recess.friends.FriendsRoomType;
import dev.recess.game.Games;
import dev.recess.room.Animal;
import dev.recess.room.ColdKind;
import dev.recess.room.Names;
import dev.recess.room.Role;
import dev.recess.room.budget.MemoryBudget;
import dev.recess.room.budget.StorageBudget;
import dev.recess.room.command.JoinRequest;
import dev.recess.room.command.NewRoom;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.RoomTypes;
import dev.recess.room.saving.Retention;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.slow.SlowWorkers;
import dev.recess.room.view.Invitation;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.web.limits.RateLimiters;
import dev.recess.web.limits.StoredBytesLimiter;
import dev.recess.words.RudeWords;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Rooms with the real games, seeded dice and a clock that the test turns. Everything runs on the test's thread. */
public final class Playground {

    public static final Games GAMES = RegisteredGames.ALL;

    public static final RoomTypes TYPES = new RoomTypes(new FriendsRoomType(), new ClassRoomType());

    public static final ToIntFunction<Object> WEIGHER = new PartCodec(GAMES)::weigh;

    public final ManualTimers time;

    /** Runs deals and the like. A test can put a queue of its own here, to hold them back. */
    public volatile Executor slowThread;

    /** The budgets, from the next restart on. */
    public long roomBytes = 1L << 30;

    public ToIntFunction<Object> weigher = WEIGHER;
    public long cacheBytes = 1L << 24;
    public StorageBudget.Sizes storageSizes = new StorageBudget.Sizes(1L << 40, 0);

    public Retention retention = Retention.UNLABELLED;

    private final Secrets secrets;
    private RoomSettings settings;
    private final Executor executor;
    private RoomStore store;
    private RoomRuntime runtime;
    private Rooms rooms;

    public Playground() {
        this(new MemoryStore(WEIGHER), Runnable::run);
    }

    public Playground(RoomStore store, Executor executor) {
        this(store, executor, new ManualTimers(), 7);
    }

    /** @param seed of all secrets and deals. Nodes share a clock, and must not share this. */
    public Playground(RoomStore store, Executor executor, ManualTimers time, long seed) {
        this.time = time;
        this.executor = executor;
        this.slowThread = executor;
        secrets = new Secrets(new Random(seed));
        startOn(store);
    }

    /** Forgets all that is not in the store. */
    public void restart() {
        restartOn(store);
    }

    public void restartOn(RoomStore reopened) {
        time.cancelAll();
        startOn(reopened);
    }

    private void startOn(RoomStore opened) {
        store = opened;
        settings = new RoomSettings(
                GAMES,
                TYPES,
                new Names(24, RudeWords::inName, RudeWords::inHostsName),
                secrets,
                Duration.ofSeconds(1),
                retention,
                100,
                210,
                3);
        SlowWorkers slow = new SlowWorkers(task -> slowThread.execute(task), 1, cacheBytes, weigher);
        runtime = new RoomRuntime(
                store,
                time,
                executor,
                new BotExecutor(executor),
                slow,
                new MemoryBudget(roomBytes, weigher),
                new StorageBudget(
                        store,
                        storageSizes,
                        Set.of(ColdKind.WORD_LISTS.prefix(), Roster.RECORD.prefix()),
                        new StoredBytesLimiter(1L << 40, new RateLimiters(time, 1 << 20))));
        rooms = new Rooms(settings, runtime);
    }

    public RoomSettings settings() {
        return settings;
    }

    public RoomRuntime runtime() {
        return runtime;
    }

    public Rooms rooms() {
        return rooms;
    }

    /** A friends' room with these members, all connected. The first is its host. */
    public List<Person> friends(String... names) {
        Person host = create("kind", "friends", "name", names[0]).connect();
        return Stream.concat(
                        Stream.of(host),
                        Arrays.stream(names)
                                .skip(1)
                                .map(name -> host.invite("name", name).connect()))
                .toList();
    }

    public Person teacher() {
        return create("kind", "class").connect();
    }

    public List<Person> pupils(Person teacher, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> teacher.invite().connect())
                .toList();
    }

    public Person create(Object... fields) {
        return new Person(this, get(rooms.create(fields(fields).as(NewRoom.class), "", Animal::id)));
    }

    public Person join(String code, Object... fields) {
        return new Person(this, get(rooms.join(code, fields(fields).as(JoinRequest.class), Animal::id)));
    }

    /** A new key for the teacher's private link or the projector's. */
    public String newKey(Person by, Role role) {
        return get(new PrivateLinkService(settings.secrets()).newKey(by.visit(), role, null));
    }

    /** A pupil who scans a new card. */
    public Person scanCard(Person teacher, String pupil) {
        String key = get(new CardService(settings.secrets()).issue(teacher.visit(), pupil, null))
                .get(0)
                .key();
        return new Person(this, get(rooms.tradeKey(key)));
    }

    public Invitation invitation(String code) {
        return get(rooms.invitation(code, Animal::id));
    }

    /** Plays whatever this member's table waits for until it has finished. */
    public void playOut(Person at, List<Person> everyone) {
        for (JsonNode table = at.table(); table.get("result").isNull(); table = at.table()) {
            String awaited =
                    table.at("/seats/" + table.at("/waitingFor/0") + "/member").asString(null);
            everyone.stream()
                    .filter(person -> person.id().equals(awaited))
                    .findFirst()
                    .ifPresentOrElse(Person::playAnyMove, () -> time.advanceSeconds(1));
        }
    }

    /** The code with which an action is refused. */
    public static ErrorCode refusalOf(Runnable action) {
        return org.junit.jupiter.api.Assertions.assertThrows(Refusal.class, action::run)
                .code();
    }

    static Fields fields(Object... pairs) {
        return fields(Json.of(pairs));
    }

    static Fields fields(JsonNode object) {
        return new Fields(Json.MAPPER.convertValue(object, Map.class));
    }

    /** Waits for a future, and throws its refusal as it is. */
    public static <T> T get(CompletableFuture<T> future) {
        try {
            return future.orTimeout(30, TimeUnit.SECONDS).join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof Refusal refusal ? refusal : failure;
        }
    }
}
