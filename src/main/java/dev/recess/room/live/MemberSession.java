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
import dev.recess.room.command.SeatCodes;
import dev.recess.room.command.Command;
import dev.recess.room.command.Moves;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import dev.recess.room.view.Viewer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One token's access to its room. The token is checked again at every use, so revoking it works at once. */
public final class MemberSession {

    private final LiveRoom live;
    private final String member;
    private final String token;

    /** An accepted action, whose view is built only if it is needed. */
    @FunctionalInterface
    public interface Answer {
        /** @param ack the id to show as acknowledged, or null for the member's last */
        View view(@Nullable String ack);
    }

    /** A secret that was just made, and is never shown again. */
    public record SeatCode(String secret, String code, long seconds) {}

    MemberSession(LiveRoom live, String member, String tokenHash) {
        this.live = live;
        this.member = member;
        this.token = tokenHash;
    }

    /** Stands for this member among all rooms' members. */
    public String identity() {
        return live.room().id() + "/" + member;
    }

    public RoomView roomView() {
        Room room = live.room();
        Member viewer = requireMember(room);
        return Viewer.room(room, viewer, viewer.commands().last());
    }

    public TableView tableView(String id) {
        Table table = visible(id);
        return Viewer.table(table, member, table.movesOf(member).last());
    }

    /** Everything that a subscription would show now. */
    public List<View> views() {
        Room room = live.room();
        Member viewer = requireMember(room);
        List<View> views = new ArrayList<>(
                List.of(Viewer.room(room, viewer, viewer.commands().last())));
        String watched = Viewer.watchedBy(room, viewer);
        if (watched != null) {
            Table table = room.table(watched);
            views.add(Viewer.table(table, member, table.movesOf(member).last()));
        }
        if (Viewer.oversees(room, viewer)) {
            views.add(Viewer.lesson(room));
        }
        return views;
    }

    public @Nullable Object hint(String id) {
        Table table = visible(id);
        Integer seat = table.seatOf(member);
        return seat == null || table.finished() ? null : table.round().hint(seat);
    }

    public CompletableFuture<Answer> command(Fields fields) {
        AtomicReference<Member> sender = new AtomicReference<>();
        return live.change(room -> {
                    sender.set(requireMember(room));
                    return Command.carryOut(room, requireMember(room), fields, live.settings(), live.now());
                })
                .thenApply(room -> ack -> {
                    // Someone who has just left is answered all the same.
                    Member viewer = Objects.requireNonNullElseGet(
                            room.members().find(member),
                            () -> Objects.requireNonNull(sender.get())
                                    .with(Place.LOBBY)
                                    .acknowledging(fields.text("id")));
                    return Viewer.room(
                            room, viewer, ack != null ? ack : viewer.commands().last());
                });
    }

    public CompletableFuture<Answer> move(String id, Fields fields) {
        return live.change(room -> Moves.make(room, requireMember(room), id, fields, live.now()))
                .thenApply(room -> ack -> {
                    Table table = room.table(id);
                    return Viewer.table(
                            table,
                            member,
                            ack != null ? ack : table.movesOf(member).last());
                });
    }

    /** The room, for a route that only the host may use. */
    public Room asHost() {
        Room room = live.room();
        requireHost(room);
        return room;
    }

    public CompletableFuture<Room> changeAsHost(UnaryOperator<Room> change) {
        return live.change(room -> {
            requireHost(room);
            return change.apply(room);
        });
    }

    public CompletableFuture<SeatCode> newSeatCode(@Nullable String forMember) {
        String code = live.settings().secrets().code();
        return live.change(room ->
                        SeatCodes.seatCode(room, requireMember(room), forMember, Sha256.hex(code), live.now()))
                .thenApply(room -> new SeatCode(code, room.code(), SeatCodes.SEAT_CODE_LIFE.toSeconds()));
    }

    /** Replaces the key of the teacher's private link, or of the projector's. */
    public CompletableFuture<String> newKey(Role role) {
        if (role == Role.PLAYER) {
            throw Fields.notOneOf("role", List.of(Role.HOST.id(), Role.DISPLAY.id()));
        }
        String key = live.settings().secrets().token(live.room().id());
        return changeAsHost(room -> role == Role.HOST
                        ? SeatCodes.hostKey(room, requireMember(room), token, Sha256.hex(key))
                        : SeatCodes.displayKey(room, Sha256.hex(key), live.now()))
                .thenApply(room -> key);
    }

    public CompletableFuture<Void> deleteRoom() {
        return live.delete(this::requireHost);
    }

    /** Notes a request, and is done once the room shows this member as present. */
    public CompletableFuture<MemberSession> requested(boolean poll) {
        live.presence().request(member, poll, live.now());
        return backIfAway();
    }

    public CompletableFuture<MemberSession> connect(Subscriber subscriber) {
        return live.connect(this, subscriber).thenCompose(done -> backIfAway());
    }

    /** Shows the listener its views now, and whenever they change. */
    public CompletableFuture<?> subscribe(Subscriber subscriber) {
        return live.subscribe(subscriber);
    }

    /** Notes a sign of life on a connection. */
    public void heard() {
        live.presence().heard(member, live.now());
        Futures.forget(backIfAway());
    }

    public void disconnect(Subscriber subscriber) {
        live.disconnect(member, subscriber);
    }

    @Nullable
    Member find(Room room) {
        Member found = room.members().find(member);
        return found != null && found.access().tokens().contains(token) ? found : null;
    }

    Member requireMember(Room room) {
        Member found = find(room);
        if (found == null) {
            throw shutOutOf(room);
        }
        return found;
    }

    Refusal shutOutOf(Room room) {
        return shutOut(room, token);
    }

    /** Says why a token does not work, as far as that is known, so that a page can tell whether to wait for an undo. */
    static Refusal shutOut(Room room, String token) {
        if (room.members().removed().stream()
                .anyMatch(each -> each.member().access().tokens().contains(token))) {
            return new Refusal(ErrorCode.UNAUTHENTICATED).with("reason", "removed");
        }
        return room.classroom() && !room.lesson().open()
                ? new Refusal(ErrorCode.UNAUTHENTICATED, "refusal.lesson-over").with("reason", "lesson-over")
                : new Refusal(ErrorCode.UNAUTHENTICATED);
    }

    /** A store that cannot write must not keep anyone from looking, so this never fails. */
    private CompletableFuture<MemberSession> backIfAway() {
        Member known = live.room().members().find(member);
        return known == null || !known.away()
                ? CompletableFuture.completedFuture(this)
                : live.savePresence().handle((room, failure) -> this);
    }

    private void requireHost(Room room) {
        if (room.roleOf(requireMember(room)) != Role.HOST) {
            throw new Refusal(ErrorCode.FORBIDDEN);
        }
    }

    private Table visible(String id) {
        Room room = live.room();
        Member viewer = requireMember(room);
        Table table = room.table(id);
        Viewer.requireVisible(room, viewer, table);
        return table;
    }
}
