package dev.recess.room.view;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.results.History;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.SeatMoves;
import dev.recess.room.Switch;
import dev.recess.room.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What one member may see of a room. */
public record Viewer(Room room, Member member, Visibility visibility) {

    public RoomView roomView() {
        return roomView(member.commands().last());
    }

    /** @param ack the id of the command that this view answers */
    public RoomView roomView(@Nullable String ack) {
        Header header = room.header();
        Role role = room.roleOf(member);
        Stream<Table> tables = room.openTables();
        Stream<Member> members = room.members().people().filter(each -> visibility.listed(room, each));
        if (ownTableOnly()) {
            String own = member.table();
            tables = Stream.ofNullable(own).map(room::table);
            members = own == null ? Stream.of(member) : room.sittingAt(room.table(own)).stream();
        }
        return new RoomView(
                "room",
                header.version(),
                room.id(),
                room.code(),
                room.kind(),
                member.id(),
                role,
                room.members().host(),
                room.members().owner(),
                ack,
                header.on(Switch.PAUSED),
                header.on(Switch.LOCKED),
                header.on(Switch.TYPED_NAMES),
                header.on(Switch.REACTIONS),
                header.on(Switch.PRE_READER),
                watching(),
                member.place().sittingOut(),
                members.map(each -> memberRow(each, role != Role.DISPLAY)).toList(),
                tables.map(this::tableRow).toList(),
                room.ownedBy(member) ? removedRows() : List.of(),
                visibility.lessonRow(room, role),
                TournamentView.of(room, member, role == Role.DISPLAY || ownTableOnly()),
                visibility.podium(room),
                role == Role.HOST ? LastPlayed.of(room) : null,
                movedSeat());
    }

    /** Everything that a new subscription is sent. */
    public List<View> views() {
        List<View> views = new ArrayList<>(List.of(roomView()));
        String watched = watching();
        if (watched != null) {
            views.add(TableViews.of(room.table(watched), member.id()));
        }
        Visibility.Overview overview = overview();
        if (overview != null) {
            views.add(overview.view().get());
        }
        return views;
    }

    public Visibility.@Nullable Overview overview() {
        return visibility.overview(room, member);
    }

    public boolean ownTableOnly() {
        return visibility.ownTableOnly(room, member);
    }

    /** The table whose views this member gets: their own, the one they chose, or the room's default. */
    public @Nullable String watching() {
        if (member.table() != null) {
            return member.table();
        }
        String chosen = member.place().watching();
        Table table = chosen == null ? null : room.tables().get(chosen);
        return table != null && !table.closed() ? chosen : visibility.defaultTable(room);
    }

    /** A table that a request names, if this member may see it. A display sees none. */
    public Table table(String id) {
        Table table = room.table(id);
        if (member.display() || (ownTableOnly() && table.seatOf(member.id()) == null)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.not-your-table");
        }
        return table;
    }

    private RoomView.MemberRow memberRow(Member shown, boolean tally) {
        History history = room.records().progressOf(shown).history();
        return new RoomView.MemberRow(
                shown.id(),
                shown.name(),
                shown.avatar(),
                shown.away(),
                shown.table(),
                tally ? history.played() : null,
                tally ? history.won() : null);
    }

    private RoomView.@Nullable MovedSeat movedSeat() {
        SeatMoves moves = SeatMoves.of(room);
        Member moved = room.members().find(moves.last());
        return moved == null
                        || (ownTableOnly()
                                && (moved.table() == null || !moved.table().equals(member.table())))
                ? null
                : new RoomView.MovedSeat(moves.count(), moved.id());
    }

    private RoomView.TableRow tableRow(Table table) {
        List<String> members = room.sittingAt(table).stream().map(Member::id).toList();
        return new RoomView.TableRow(table.id(), table.plan().game(), TableViews.status(table), members);
    }

    private List<RoomView.RemovedRow> removedRows() {
        return room.members().removed().stream()
                .map(removal -> new RoomView.RemovedRow(
                        removal.member().id(), removal.member().name()))
                .toList();
    }
}
