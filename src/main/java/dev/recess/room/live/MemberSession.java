package dev.recess.room.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Sha256;
import dev.recess.room.Member;
import dev.recess.room.Place;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.command.Admissions;
import dev.recess.room.command.Commands;
import dev.recess.room.command.Moves;
import dev.recess.room.command.SeatCodes;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.TableViews;
import dev.recess.room.view.View;
import dev.recess.room.view.Viewer;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One token's access to its room. The token is checked again at every use, so revoking it works at once. */
public final class MemberSession {

    private final LiveRoom live;
    private final String member;
    private final String tokenHash;
    private final String address;

    /**
     * A seat code that was just made, and is never shown again.
     *
     * @param code the room's
     */
    public record SeatCode(String secret, String code, long seconds) {}

    MemberSession(LiveRoom live, String member, String tokenHash, String address) {
        this.address = address;
        this.live = live;
        this.member = member;
        this.tokenHash = tokenHash;
    }

    /** This session, with the word lists and rosters that it saves counted against an address's allowance. */
    public MemberSession from(String clientAddress) {
        return new MemberSession(live, member, tokenHash, clientAddress);
    }

    public String roomId() {
        return live.room().id();
    }

    /** Stands for this member among all rooms' members. */
    public String identity() {
        return roomId() + "/" + member;
    }

    /** The time that this room's deadlines count down against, in milliseconds since 1970. */
    public long now() {
        return live.now();
    }

    public RoomView roomView() {
        return viewer(live.room()).roomView();
    }

    public TableView tableView(String id) {
        return TableViews.of(viewer(live.room()).table(id), member);
    }

    /** Everything that a new subscription would be sent now. */
    public List<View> views() {
        return viewer(live.room()).views();
    }

    public @Nullable Object hint(String id) {
        Table table = viewer(live.room()).table(id);
        Integer seat = table.seatOf(member);
        return seat == null || table.finished() ? null : table.round().hint(seat);
    }

    /**
     * Executes a command, and gives the view that answers it.
     *
     * @param from the connection that it came on, which is sent that view; null for an HTTP request
     */
    public CompletableFuture<RoomView> command(Fields fields, @Nullable Subscriber from) {
        String ack = ackFor(fields, from);
        AtomicReference<Member> sender = new AtomicReference<>();
        RoomChange command = (room, work) -> {
            sender.set(requireMember(room));
            return Commands.execute(room, requireMember(room), fields, live.settings(), work, live.now());
        };
        return live.act(charged(command), from, room -> {
            // Someone who has just left is answered all the same.
            Member viewer = Objects.requireNonNullElseGet(
                    room.members().find(member),
                    () -> Objects.requireNonNull(sender.get()).with(Place.LOBBY).acknowledging(fields.text("id")));
            return live.settings()
                    .viewer(room, viewer)
                    .roomView(ack != null ? ack : viewer.commands().last());
        });
    }

    /** Makes a move, and is otherwise like {@link #command}. */
    public CompletableFuture<TableView> move(String id, Fields fields, @Nullable Subscriber from) {
        String ack = ackFor(fields, from);
        return live.act((room, work) -> Moves.make(viewer(room), id, fields, work, live.now()), from, room -> {
            Table table = room.table(id);
            return TableViews.of(
                    table,
                    TableViews.seatRows(table),
                    member,
                    ack != null ? ack : table.movesOf(member).last());
        });
    }

    /** @param forMember null for this member's own seat */
    public CompletableFuture<SeatCode> newSeatCode(@Nullable String forMember) {
        String secret = live.settings().secrets().code();
        return live.change((room, work) ->
                        SeatCodes.grant(room, requireMember(room), forMember, Sha256.hex(secret), live.now()))
                .thenApply(room -> new SeatCode(secret, room.code(), SeatCodes.LIFETIME.toSeconds()));
    }

    public CompletableFuture<Void> signOut() {
        return live.change((room, work) -> Admissions.signOut(
                        room,
                        requireMember(room),
                        tokenHash,
                        live.settings().typeOf(room).joining()))
                .thenAccept(room -> {});
    }

    public CompletableFuture<Void> deleteRoom() {
        return live.delete(this::requireOwner);
    }

    /** Refuses anyone but the host, who may be a stand-in. */
    public void requireHost() {
        Room room = live.room();
        if (room.roleOf(requireMember(room)) != Role.HOST) {
            throw new Refusal(ErrorCode.FORBIDDEN);
        }
    }

    /** Refuses a stand-in too. For a route that should say so before it reads a large body. */
    public void requireOwner() {
        requireOwner(live.room());
    }

    /** Notes an HTTP request, and is done once the room shows this member as present. */
    public CompletableFuture<MemberSession> requested(boolean poll) {
        live.presence().request(member, poll, live.monotonic());
        return markPresent();
    }

    public CompletableFuture<MemberSession> connect(Subscriber subscriber) {
        return live.subscribers().connect(this, subscriber).thenCompose(done -> markPresent());
    }

    /** Sends the subscriber its views now, and whenever they change. */
    public CompletableFuture<?> subscribe(Subscriber subscriber) {
        return live.subscribers().subscribe(subscriber);
    }

    /** Hands over {@link #views} in the room's queue, so that they are in order with what subscribers are sent. */
    public CompletableFuture<?> currentViews(Consumer<List<View>> receiver) {
        return live.peers().refresh().thenCompose(changed -> live.runInQueue(() -> receiver.accept(views())));
    }

    /** Notes a frame or a pong on a connection. */
    public void heard() {
        live.presence().heard(member, live.monotonic());
        Futures.forget(markPresent());
    }

    public void disconnect(Subscriber subscriber) {
        live.subscribers().disconnect(member, subscriber);
    }

    /** Has what the change stores counted against this session's address. */
    RoomChange charged(RoomChange change) {
        return new RoomChange.Requested(address, change);
    }

    LiveRoom live() {
        return live;
    }

    String tokenHash() {
        return tokenHash;
    }

    @Nullable
    Member find(Room room) {
        Member found = room.members().find(member);
        return found != null && found.access().tokens().contains(tokenHash) ? found : null;
    }

    Member requireMember(Room room) {
        Member found = find(room);
        if (found == null) {
            throw revoked(room);
        }
        return found;
    }

    Member requireOwner(Room room) {
        Member found = requireMember(room);
        room.requireOwner(found);
        return found;
    }

    Refusal revoked(Room room) {
        return Admissions.unknownToken(room, live.settings(), tokenHash);
    }

    private Viewer viewer(Room room) {
        return live.settings().viewer(room, requireMember(room));
    }

    /** A socket's client finds its answer by the ack, so a repeat is acknowledged by its own id and not the newest. */
    private static @Nullable String ackFor(Fields action, @Nullable Subscriber from) {
        return from == null ? null : action.text("id");
    }

    /** A store that cannot write must not keep anyone from looking, so this never fails. */
    private CompletableFuture<MemberSession> markPresent() {
        Member known = live.room().members().find(member);
        return known == null || !known.away()
                ? CompletableFuture.completedFuture(this)
                : live.sweeper().savePresence().handle((room, failure) -> this);
    }
}
