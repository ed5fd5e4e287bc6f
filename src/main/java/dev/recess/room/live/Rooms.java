package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.base.Sha256;
import dev.recess.base.UnreadableData;
import dev.recess.room.Animal;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.budget.LimitWarning;
import dev.recess.room.budget.StorageBudget;
import dev.recess.room.command.Admissions;
import dev.recess.room.command.JoinRequest;
import dev.recess.room.command.NewRoom;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.RoomType;
import dev.recess.room.command.SeatCodes;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.view.Admission;
import dev.recess.room.view.Invitation;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The room service: creates rooms, admits members, opens their sessions, and deletes expired rooms. */
public final class Rooms {

    private static final long SWEEP_MILLIS = 1_000;
    private static final long EXPIRY_MILLIS = 60_000;
    private static final int CODE_ATTEMPTS = 8;

    private final RoomSettings settings;
    private final RoomRuntime runtime;
    private final RoomStore store;
    private final LimitWarning tooManyRooms;
    private final OpenRooms open;
    private final UnusedRooms unused;
    private final RoomExpiry expiry;
    private final UnreadableRoomAccess unreadable;

    public Rooms(RoomSettings settings, RoomRuntime runtime) {
        this.settings = settings;
        this.runtime = runtime;
        this.store = runtime.store();
        this.tooManyRooms = new LimitWarning("recess.limits.rooms", settings.mostRooms());
        this.open = new OpenRooms(settings, runtime);
        this.unused = new UnusedRooms(runtime, open);
        this.expiry = new RoomExpiry(runtime, settings.retention());
        this.unreadable = new UnreadableRoomAccess(store);
        runtime.timers().every(SWEEP_MILLIS, open::sweep);
        runtime.timers().every(EXPIRY_MILLIS, this::deleteExpired);
    }

    /**
     * When places or bytes have run out, a room that was never used gives way.
     *
     * @param address whose allowance of stored bytes pays for it
     */
    public CompletableFuture<Admission> create(NewRoom request, String address, Function<Animal, String> animalNames) {
        return store.count().thenCompose(count -> {
            if (count >= settings.mostRooms()) {
                tooManyRooms.reached();
            }
            boolean full = count >= settings.mostRooms() || !runtime.storage().hasSpaceForRoom();
            return (full ? unused.any().thenAccept(Rooms::requirePlace) : CompletableFuture.allOf())
                    .thenCompose(done -> {
                        open.requireSpace();
                        return saveNew(request, address, animalNames, full, CODE_ATTEMPTS);
                    });
        });
    }

    public CompletableFuture<Invitation> invitation(String code, Function<Animal, String> animalNames) {
        return withCode(code).thenApply(live -> {
            Room room = requireCode(live.room(), code);
            return Admissions.invitation(room, settings.typeOf(room).joining(), animalNames, live.now());
        });
    }

    public CompletableFuture<Admission> join(String code, JoinRequest request, Function<Animal, String> animalNames) {
        return withCode(code)
                .thenCompose(live -> admit(
                        live, animalNames, (admissions, room) -> admissions.join(requireCode(room, code), request)));
    }

    /** Trades the key of a private link for a token. */
    public CompletableFuture<Admission> tradeKey(String key) {
        String id = Secrets.roomOf(key);
        if (id == null) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.old-link");
        }
        return open.get(id)
                .thenCompose(live ->
                        admit(live, Animal::id, (admissions, room) -> admissions.tradeKey(room, Sha256.hex(key))))
                .exceptionallyCompose(failure -> unreadable.explain(failure, id, Sha256.hex(key)));
    }

    /** @param id the room that the request is about, or null for the one that the token names */
    public CompletableFuture<MemberSession> enter(@Nullable String id, String token) {
        String named = Secrets.roomOf(token);
        if (named == null) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED);
        }
        String hash = Sha256.hex(token);
        String wanted = id == null ? named : id;
        return open.get(wanted)
                .exceptionallyCompose(failure -> unreadable.explain(failure, wanted, hash))
                .thenApply(live -> {
                    Room room = live.room();
                    return new MemberSession(
                            live,
                            holder(room, hash)
                                    .orElseThrow(() -> Admissions.unknownToken(room, settings, hash))
                                    .id(),
                            hash,
                            "");
                });
    }

    /** Deletes a room for its host, also one that cannot be opened. */
    public CompletableFuture<Void> deleteAsHost(String id, String token) {
        if (Secrets.roomOf(token) == null) {
            throw new Refusal(ErrorCode.UNAUTHENTICATED);
        }
        return open.get(id)
                .thenCompose(live -> enter(id, token))
                .thenCompose(MemberSession::deleteRoom)
                .exceptionallyCompose(failure -> Futures.cause(failure) instanceof UnreadableData
                        ? unreadable
                                .isHost(id, Sha256.hex(token))
                                .thenCompose(host -> host ? deleteById(id) : CompletableFuture.failedFuture(failure))
                        : CompletableFuture.failedFuture(failure));
    }

    /** Any room without a token, for the services behind the operator's routes. */
    public OperatorAccess forOperator() {
        return new OperatorAccess(settings, runtime, open, this::now);
    }

    /** Moves the expiry of each room that was saved under other retention settings. */
    public CompletableFuture<Void> applyRetention() {
        return expiry.applyRetention();
    }

    public int roomsInMemory() {
        return open.size();
    }

    /** The estimated heap of the rooms in memory. */
    public long roomBytes() {
        return runtime.memory().used();
    }

    public long roomBytesLimit() {
        return runtime.memory().limit();
    }

    /** The estimated heap of the cached word lists and reports. */
    public long cachedRecordBytes() {
        return runtime.slow().cachedBytes();
    }

    public StorageBudget storage() {
        return runtime.storage();
    }

    public long membersPresent() {
        return open.stream()
                .flatMap(live -> live.room().members().people())
                .filter(member -> !member.away())
                .count();
    }

    private CompletableFuture<Void> deleteById(String id) {
        return store.delete(id).thenRun(() -> open.markDeleted(id));
    }

    private static void requirePlace(boolean found) {
        if (!found) {
            throw new Refusal(ErrorCode.UNAVAILABLE, "refusal.server-full");
        }
    }

    /** @param replacing a room must give way, which it does only once nothing else can refuse the request */
    private CompletableFuture<Admission> saveNew(
            NewRoom request, String address, Function<Animal, String> animalNames, boolean replacing, int attempts) {
        String id = settings.secrets().roomId();
        String token = settings.secrets().token(id);
        String hash = Sha256.hex(token);
        RoomType.Setup setup = settings.types().of(request.kind()).setup(now());
        Room created = new Admissions(settings, hash, animalNames, now()).create(id, request, setup);
        String key = setup.privateLink() ? settings.secrets().token(id) : null;
        Room room = key == null
                ? created
                : created.changingMembers(host -> host.with(host.access().withKey(Sha256.hex(key))));
        Change first = Parts.between(null, room, settings.retention(), now());
        return runtime.storage()
                .chargeRoom(first, address, () -> saveFirst(first, replacing))
                .thenCompose(saved -> {
                    if (saved) {
                        return open.add(id, first.written()).thenApply(live -> admitted(live, room, token, key));
                    }
                    if (attempts == 1) {
                        throw new Refusal(ErrorCode.UNAVAILABLE);
                    }
                    return saveNew(request, address, animalNames, false, attempts - 1);
                });
    }

    private CompletableFuture<Boolean> saveFirst(Change first, boolean replacing) {
        return (replacing ? unused.deleteOldest().thenAccept(Rooms::requirePlace) : CompletableFuture.allOf())
                .thenCompose(done -> store.save(first).exceptionally(failure -> {
                    throw new Refusal(ErrorCode.UNAVAILABLE);
                }));
    }

    private CompletableFuture<Admission> admit(
            LiveRoom live, Function<Animal, String> animalNames, BiFunction<Admissions, Room, Room> way) {
        String token = settings.secrets().token(live.room().id());
        return live.change((room, work) ->
                        way.apply(new Admissions(settings, Sha256.hex(token), animalNames, live.now()), room))
                .thenApply(room -> admitted(live, room, token, null));
    }

    private Admission admitted(LiveRoom live, Room room, String token, @Nullable String key) {
        Member member = holder(room, Sha256.hex(token)).orElseThrow();
        live.presence().request(member.id(), false, live.monotonic());
        return new Admission(room.id(), room.code(), member.id(), room.roleOf(member), token, key);
    }

    private static Optional<Member> holder(Room room, String tokenHash) {
        return room.members().first(member -> member.access().tokens().contains(tokenHash));
    }

    private CompletableFuture<LiveRoom> withCode(String code) {
        if (!Secrets.looksLikeCode(code)) {
            throw new Refusal(ErrorCode.NO_SUCH_ROOM);
        }
        return store.find(code).thenCompose(id -> open.get(id.orElseThrow(() -> noRoomWith(code))));
    }

    /** A seat code looks like a room's, and gets typed in its place. The refusal then says where to use it. */
    private Refusal noRoomWith(String code) {
        String hash = Sha256.hex(code);
        Refusal refusal = new Refusal(ErrorCode.NO_SUCH_ROOM);
        return open.stream()
                .filter(live -> SeatCodes.holder(live.room(), hash, live.now()).isPresent())
                .findFirst()
                .map(live -> refusal.with("seatIn", live.room().code()))
                .orElse(refusal);
    }

    /** The host may have changed the code since it was looked up. */
    private static Room requireCode(Room room, String code) {
        if (!room.code().equals(code)) {
            throw new Refusal(ErrorCode.NO_SUCH_ROOM);
        }
        return room;
    }

    private void deleteExpired() {
        Futures.forget(expiry.deleteExpired(now()).thenAccept(ids -> ids.forEach(open::markDeleted)));
    }

    private long now() {
        return runtime.timers().now();
    }
}
