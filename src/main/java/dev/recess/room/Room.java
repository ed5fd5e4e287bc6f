package dev.recess.room;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.classroom.Lesson;
import dev.recess.game.GameContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A room at one moment. Immutable: a change is a function from one room to the next. */
public final class Room {

    private final Header header;
    private final Map<String, Table> tables;
    private final RoomRecords records;

    public Room(Header header, Map<String, Table> tables, RoomRecords records) {
        this.header = header;
        this.tables = tables;
        this.records = records;
    }

    public String id() {
        return header.id();
    }

    public String code() {
        return header.code();
    }

    public Kind kind() {
        return classroom() ? Kind.CLASS : Kind.FRIENDS;
    }

    public Header header() {
        return header;
    }

    /** By id, oldest first, with those that were closed by the last seating. */
    public Map<String, Table> tables() {
        return tables;
    }

    public RoomRecords records() {
        return records;
    }

    public Members members() {
        return header.members();
    }

    public boolean classroom() {
        return header.lesson() != null;
    }

    public Lesson lesson() {
        Lesson lesson = header.lesson();
        if (lesson == null) {
            throw new Refusal(ErrorCode.FORBIDDEN, "refusal.class-only");
        }
        return lesson;
    }

    /** Whether finished tables deal again by themselves. */
    public boolean dealing() {
        return classroom() && lesson().dealing();
    }

    public GameContext gameContext() {
        return new GameContext(classroom(), records.lists());
    }

    public Role roleOf(Member member) {
        if (member.display()) {
            return Role.DISPLAY;
        }
        return member.id().equals(members().host()) ? Role.HOST : Role.PLAYER;
    }

    public boolean pupil(Member member) {
        return classroom() && roleOf(member) == Role.PLAYER;
    }

    /** Everyone who is there to play: in a class, not the teacher. */
    public Stream<Member> players() {
        return members().people().filter(member -> !classroom() || pupil(member));
    }

    public Stream<Table> openTables() {
        return tables.values().stream().filter(table -> !table.closed());
    }

    public Table table(String id) {
        Table table = tables.get(id);
        if (table == null) {
            throw new Refusal(ErrorCode.NO_SUCH_TABLE);
        }
        return table;
    }

    /** The members who are still at a table, in seat order. A finished one also shows those who have moved on. */
    public List<Member> sittingAt(Table table) {
        List<Member> sitting = new ArrayList<>();
        for (Seat seat : table.seats()) {
            Member member = members().find(seat.member());
            if (member != null && table.id().equals(member.table())) {
                sitting.add(member);
            }
        }
        return sitting;
    }

    /** An equal room that still counts as a change, so that saving it puts off its expiry. */
    public Room renewed() {
        return new Room(header, tables, records);
    }

    public Room with(Header next) {
        return Maps.same(next, header) ? this : new Room(next, tables, records);
    }

    public Room with(Members next) {
        return with(header.with(next));
    }

    public Room with(Member member) {
        return with(members().with(member));
    }

    public Room with(Lesson next) {
        return with(header.with(next));
    }

    public Room with(Switch which, boolean on) {
        return with(header.with(which, on));
    }

    public Room with(RoomRecords next) {
        return Maps.same(next, records) ? this : new Room(header, tables, next);
    }

    public Room with(Table table) {
        return withTables(Maps.with(tables, table.id(), table));
    }

    public Room withTables(Map<String, Table> next) {
        return Maps.same(next, tables) ? this : new Room(header, next, records);
    }

    public Room changingTables(UnaryOperator<Table> change) {
        return withTables(Maps.changing(tables, change));
    }

    public Room changingMembers(UnaryOperator<Member> change) {
        return with(members().with(Maps.changing(members().all(), change)));
    }
}
