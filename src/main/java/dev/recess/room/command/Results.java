package dev.recess.room.command;

import dev.recess.base.Maps;
import dev.recess.results.Journal;
import dev.recess.results.PlayedGame;
import dev.recess.room.Journals;
import dev.recess.room.Member;
import dev.recess.room.Profile;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Files what a table's journal holds with each person's {@link Progress}, so that it outlives the round. */
public final class Results {

    private Results() {}

    /** Files the journals of the tables that have finished, and the entries of members who are gone for good. */
    public static Room record(Room before, Room after, RoomType type) {
        boolean membersChanged = !Maps.same(before.members(), after.members());
        Room room = after;
        for (Table table : after.tables().values()) {
            if (membersChanged) {
                for (Journal.Entry entry : table.journal().entries()) {
                    if (room.members().findEvenIfRemoved(entry.member()) == null) {
                        room = file(
                                room,
                                table.id(),
                                entry,
                                before.members().findEvenIfRemoved(entry.member()),
                                false,
                                type);
                    }
                }
            }
            if (!Maps.same(before.tables().get(table.id()), table) && table.finished()) {
                room = table.journal().entries().isEmpty() ? room : notePartners(room, table);
                for (Journal.Entry entry : room.table(table.id()).journal().entries()) {
                    room = file(room, table.id(), entry, room.members().findEvenIfRemoved(entry.member()), true, type);
                }
            }
        }
        return membersChanged ? followNames(room) : room;
    }

    /** Files a member's part in a round that they give up. It is no win, however far ahead they are. */
    static Room forfeit(Room room, Table table, Member member, RoomType type) {
        return table.journal().entries().stream()
                .filter(entry -> entry.member().equals(member.id()))
                .findFirst()
                .map(entry -> file(room, table.id(), entry, member, false, type))
                .orElse(room);
    }

    /**
     * Gives all of one person's results that the room has in memory to another.
     *
     * @param profile who the other is, in case they have no results yet
     */
    public static Room move(Room before, String from, String into, Profile profile) {
        if (from.equals(into)) {
            return before;
        }
        Room room = Journals.changing(
                before, entry -> from.equals(Journals.personOf(before, entry)) ? entry.givingTo(into) : entry);
        Map<String, Progress> all = room.records().all(RecordKind.PROGRESS);
        Progress source = all.get(from);
        if (source == null) {
            return room;
        }
        Progress target = all.getOrDefault(into, Progress.none(profile)).adding(source.history());
        return room.changing(RecordKind.PROGRESS, same -> Maps.with(Maps.without(all, from), into, target));
    }

    /** Whether a member has a result, or has made a move in a round that is still running. */
    public static boolean hasPlayed(Room room, Member member) {
        return !room.records().progressOf(member).history().blank()
                || room.tables().values().stream()
                        .flatMap(table -> table.journal().entries().stream())
                        .anyMatch(entry -> entry.member().equals(member.id())
                                && entry.own().moved());
    }

    private static Room file(
            Room room, String tableId, Journal.Entry entry, @Nullable Member member, boolean mayWin, RoomType type) {
        Table table = room.table(tableId);
        Journal journal = table.journal();
        Room next = room.with(table.with(journal.with(
                journal.entries().stream().filter(other -> !other.equals(entry)).toList())));
        PlayedGame game = Journals.read(table, entry);
        if (game == null || member == null || !room.isPlayer(member)) {
            return next;
        }
        String person = Objects.requireNonNullElse(entry.givenTo(), member.person());
        Progress known = room.records().all(RecordKind.PROGRESS).getOrDefault(person, Progress.none(member.profile()));
        PlayedGame filed = mayWin ? game : game.givenUp();
        Progress progress = type.keepsEachGame() ? known.with(known.history().plus(filed)) : known.counting(filed);
        return type.afterResult(
                next.changing(RecordKind.PROGRESS, all -> Maps.with(all, person, progress)), table, member, filed);
    }

    private static Room notePartners(Room room, Table table) {
        List<Member> players = table.seats().stream()
                .map(seat -> room.members().find(seat.member()))
                .filter(Objects::nonNull)
                .filter(room::isPlayer)
                .toList();
        Map<String, Progress> all = room.records().all(RecordKind.PROGRESS);
        for (Member player : players) {
            for (Member partner : players) {
                if (!partner.id().equals(player.id())) {
                    Progress known = all.getOrDefault(player.person(), Progress.none(player.profile()));
                    all = Maps.with(all, player.person(), known.withPartner(partner.id()));
                }
            }
        }
        return room.with(room.records().with(RecordKind.PROGRESS, all));
    }

    /** So that the results of someone who leaves keep the name that they last had. */
    private static Room followNames(Room room) {
        Map<String, Progress> all = room.records().all(RecordKind.PROGRESS);
        for (Member member : room.members().all().values()) {
            Progress progress = all.get(member.person());
            if (progress != null && !progress.profile().equals(member.profile())) {
                all = Maps.with(all, member.person(), progress.with(member.profile()));
            }
        }
        return room.with(room.records().with(RecordKind.PROGRESS, all));
    }
}
