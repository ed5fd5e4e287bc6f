package dev.recess.room.view;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.game.Result;
import dev.recess.game.Round;
import dev.recess.room.Header;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.Scorecard;
import dev.recess.room.Seat;
import dev.recess.room.Switch;
import dev.recess.room.Table;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one exit from a room's state to its members. */
public final class Views {

    /** Leaves room below a header's version for the sum of its tables' versions. */
    private static final int TABLE_VERSION_BITS = 24;

    private Views() {}

    public static RoomView room(Room room, Member viewer, @Nullable String ack) {
        Header header = room.header();
        Role role = room.roleOf(viewer);
        String own = viewer.table();
        List<Table> tables = room.pupil(viewer)
                ? Stream.ofNullable(own).map(room::table).toList()
                : room.openTables().toList();
        Stream<Member> members = room.members().people();
        if (room.pupil(viewer)) {
            members = own == null ? Stream.of(viewer) : room.sittingAt(room.table(own)).stream();
        }
        return new RoomView(
                "room",
                header.version(),
                room.id(),
                room.code(),
                room.kind(),
                viewer.id(),
                role,
                room.members().host(),
                ack,
                header.on(Switch.PAUSED),
                header.on(Switch.LOCKED),
                header.on(Switch.TYPED_NAMES),
                header.on(Switch.REACTIONS),
                header.on(Switch.PRE_READER),
                watchedBy(room, viewer),
                members.map(member -> memberRow(room, member, role != Role.DISPLAY))
                        .toList(),
                tables.stream().map(table -> tableRow(room, table)).toList(),
                role == Role.HOST ? removedRows(room) : List.of(),
                room.classroom() ? lessonRow(room, role) : null);
    }

    public static TableView table(Table table, String viewer, @Nullable String ack) {
        return table(table, seatRows(table), viewer, ack);
    }

    public static TableView table(Table table, List<TableView.SeatRow> seats, String viewer, @Nullable String ack) {
        Round<?, ?> round = table.round();
        Integer seat = table.seatOf(viewer);
        OptionalLong deadline = table.clock().running() ? round.deadline() : OptionalLong.empty();
        return new TableView(
                "table",
                table.version(),
                table.id(),
                table.plan().game(),
                table.plan().rules().options(),
                table.deal().number(),
                status(table),
                table.turn(),
                ack,
                seat,
                seats,
                round.waitingFor(),
                deadline.isPresent() ? Instant.ofEpochMilli(table.clock().wallTime(deadline.getAsLong())) : null,
                seat == null || table.clock().paused() ? List.of() : round.moves(seat),
                round.view(seat),
                round.result(),
                table.reaction());
    }

    public static LessonView lesson(Room room) {
        Report report = Reports.of(room, null);
        List<LessonView.Star> top = report.lesson() != room.lesson().number()
                ? List.of()
                : report.top().stream()
                        .map(row -> new LessonView.Star(
                                row.name(), row.avatar(), row.scorecard().won()))
                        .toList();
        return new LessonView(
                "lesson",
                lessonVersion(room),
                room.openTables().map(Views::glance).toList(),
                top);
    }

    public static long lessonVersion(Room room) {
        return (room.header().version() << TABLE_VERSION_BITS)
                + room.tables().values().stream().mapToLong(Table::version).sum();
    }

    /** Whether this member follows the whole class rather than one table. */
    public static boolean oversees(Room room, Member member) {
        return room.classroom() && !room.pupil(member);
    }

    /** The table whose views a member gets: their own, the one they chose, or among friends the oldest. */
    public static @Nullable String watchedBy(Room room, Member member) {
        if (member.table() != null) {
            return member.table();
        }
        String chosen = member.place().watching();
        Table table = chosen == null ? null : room.tables().get(chosen);
        if (table != null && !table.closed()) {
            return chosen;
        }
        return room.classroom()
                ? null
                : room.openTables().findFirst().map(Table::id).orElse(null);
    }

    /** A pupil sees only a table that they were dealt into, and the projector none. */
    public static void requireVisible(Room room, Member member, Table table) {
        if (member.display() || (room.pupil(member) && table.seatOf(member.id()) == null)) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.not-your-table");
        }
    }

    private static RoomView.MemberRow memberRow(Room room, Member member, boolean tally) {
        Scorecard card = room.records().progressOf(member).scorecard();
        return new RoomView.MemberRow(
                member.id(),
                member.name(),
                member.avatar(),
                member.away(),
                member.table(),
                tally ? card.played() : null,
                tally ? card.won() : null);
    }

    private static RoomView.TableRow tableRow(Room room, Table table) {
        List<String> members = room.sittingAt(table).stream().map(Member::id).toList();
        return new RoomView.TableRow(table.id(), table.plan().game(), status(table), members);
    }

    private static List<RoomView.RemovedRow> removedRows(Room room) {
        return room.members().removed().stream()
                .map(removal -> new RoomView.RemovedRow(
                        removal.member().id(), removal.member().name()))
                .toList();
    }

    private static RoomView.LessonRow lessonRow(Room room, Role role) {
        Lesson lesson = room.lesson();
        Plan plan = room.header().plan();
        List<RoomView.PupilRow> roster = List.of();
        if (role == Role.HOST) {
            Map<String, String> claims = room.members().people().collect(Collectors.toMap(Member::person, Member::id));
            roster = room.records().roster().pupils().stream()
                    .map(pupil -> new RoomView.PupilRow(pupil.id(), pupil.name(), claims.get(pupil.id())))
                    .toList();
        }
        return new RoomView.LessonRow(
                lesson.number(),
                lesson.open(),
                lesson.dealing(),
                plan == null ? null : plan.game(),
                instant(lesson.endsAt()),
                lesson.rosterUntil() == 0 ? null : instant(lesson.rosterUntil()),
                roster);
    }

    private static LessonView.Glance glance(Table table) {
        Result result = table.round().result();
        return new LessonView.Glance(
                table.id(),
                table.plan().game(),
                status(table),
                table.deal().number(),
                table.turn(),
                seatRows(table),
                table.round().waitingFor(),
                instant(table.clock().since()),
                result == null ? List.of() : result.winners());
    }

    public static List<TableView.SeatRow> seatRows(Table table) {
        List<TableView.SeatRow> rows = new ArrayList<>(table.seats().size());
        for (Seat seat : table.seats()) {
            boolean covered = seat.sitter() == Seat.Sitter.COVERED;
            boolean away = covered || seat.sitter() == Seat.Sitter.AWAY;
            rows.add(new TableView.SeatRow(
                    seat.bot() ? null : seat.member(), seat.name(), seat.avatar(), seat.bot(), away, covered));
        }
        return rows;
    }

    private static String status(Table table) {
        return table.finished() ? "finished" : "playing";
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
