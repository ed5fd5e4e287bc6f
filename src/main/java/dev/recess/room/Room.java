package dev.recess.room;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.game.GameContext;
import dev.recess.game.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
        KindState state = header.kindState();
        return state == null ? Kind.FRIENDS : state.kind();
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

    /** @param lists reads one of the host's own word lists */
    public GameContext gameContext(Function<String, @Nullable WordList> lists) {
        return new GameContext(kind().supervised(), lists);
    }

    public Role roleOf(Member member) {
        if (member.display()) {
            return Role.DISPLAY;
        }
        return member.id().equals(members().host()) ? Role.HOST : Role.PLAYER;
    }

    public boolean ownedBy(Member member) {
        return member.id().equals(members().owner());
    }

    /** A stand-in host runs games. The room's members, settings and word lists stay the owner's. */
    public void requireOwner(Member member) {
        if (!ownedBy(member)) {
            throw roleOf(member) == Role.HOST
                    ? new Refusal(ErrorCode.FORBIDDEN, "refusal.stand-in")
                    : new Refusal(ErrorCode.FORBIDDEN);
        }
    }

    /** Whether a member is there to play: not a display, and not a teacher. */
    public boolean isPlayer(Member member) {
        return !member.display() && !(kind().supervised() && roleOf(member) == Role.HOST);
    }

    public Stream<Member> players() {
        return members().people().filter(this::isPlayer);
    }

    /** With those whose removal can still be undone. */
    public Stream<Member> playersEvenIfRemoved() {
        return Stream.concat(players(), members().removedMembers());
    }

    /** The players who are present and wait for a seat. */
    public List<Member> latecomers() {
        return players()
                .filter(member -> member.table() == null
                        && !member.away()
                        && !member.place().sittingOut())
                .toList();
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
            // Recess 0.1.0 could save a finished table with one member in two seats.
            if (member != null && table.id().equals(member.table()) && !sitting.contains(member)) {
                sitting.add(member);
            }
        }
        return sitting;
    }

    /** Whether all who are present at a table want its next round, and at least one does. */
    public boolean allReady(Table table) {
        List<Member> present =
                sittingAt(table).stream().filter(member -> !member.away()).toList();
        return !present.isEmpty()
                && present.stream().allMatch(member -> table.ready().contains(member.id()));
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

    public Room with(KindState next) {
        return with(header.with(next));
    }

    public Room with(Switch which, boolean on) {
        return with(header.with(which, on));
    }

    public Room with(RoomRecords next) {
        return Maps.same(next, records) ? this : new Room(header, tables, next);
    }

    /** Changes the records of one kind. */
    public <T> Room changing(RecordKind<T> kind, UnaryOperator<Map<String, T>> change) {
        return with(records.with(kind, change.apply(records.all(kind))));
    }

    /** Has a cold record written in the same atomic change as the rest. */
    public <T> Room writing(ColdKind<T> kind, String id, T value) {
        return with(records.withColdWrite(kind.nameOf(id), Optional.of(value)));
    }

    public Room deleting(ColdKind<?> kind, String id) {
        return with(records.withColdWrite(kind.nameOf(id), Optional.empty()));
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
