package dev.recess.room;

import dev.recess.game.Facts;
import dev.recess.game.Note;
import dev.recess.game.Result;
import dev.recess.results.Journal;
import dev.recess.results.PlayedGame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The journals of a room's tables: the results that are not yet in anyone's {@link Progress}. */
public final class Journals {

    private Journals() {}

    /** A member's progress with the rounds that are not filed yet, such as one that the next deal is about to stop. */
    public static Progress progressOf(Room room, Member member) {
        Progress progress = room.records().progressOf(member);
        for (PlayedGame game : unfiled(room, member.person()::equals).getOrDefault(member.person(), List.of())) {
            progress = progress.with(progress.history().plus(game));
        }
        return progress;
    }

    /** By person, the rounds that they have moved in and that are not filed yet. */
    public static Map<String, List<PlayedGame>> unfiled(Room room) {
        return unfiled(room, person -> true);
    }

    private static Map<String, List<PlayedGame>> unfiled(Room room, Predicate<String> wanted) {
        Map<String, List<PlayedGame>> games = new HashMap<>();
        for (Table table : room.tables().values()) {
            for (Journal.Entry entry : table.journal().entries()) {
                String person = personOf(room, entry);
                PlayedGame game = person != null && wanted.test(person) ? read(table, entry) : null;
                if (game != null) {
                    games.computeIfAbsent(person, any -> new ArrayList<>()).add(game);
                }
            }
        }
        return games;
    }

    /** Whose an entry is. Null for a teacher's, and for that of a member who is gone for good. */
    public static @Nullable String personOf(Room room, Journal.Entry entry) {
        Member member = room.members().findEvenIfRemoved(entry.member());
        if (member == null || !room.isPlayer(member)) {
            return null;
        }
        return Objects.requireNonNullElse(entry.givenTo(), member.person());
    }

    /** The round as it stands for one member, or null if it does not count for them. */
    public static @Nullable PlayedGame read(Table table, Journal.Entry entry) {
        if (!entry.own().moved()) {
            return null;
        }
        Integer seat = table.seatOf(entry.member());
        Facts facts = seat == null ? Facts.plain(entry.own()) : table.round().facts(seat, entry.own());
        if (!facts.counts()) {
            return null;
        }
        PlayedGame.Outcome outcome = !table.finished()
                ? PlayedGame.Outcome.RUNNING
                : seat != null && facts.earned() && won(table, seat)
                        ? PlayedGame.Outcome.WON
                        : PlayedGame.Outcome.PLAYED;
        Note note = facts.note() == null ? null : new Note(table.round().game(), facts.note());
        return new PlayedGame(
                entry.member(),
                table.plan().game(),
                entry.at(),
                outcome,
                entry.own().words(),
                note);
    }

    /** @param change gives null to drop an entry */
    public static Room changing(Room room, Function<Journal.Entry, Journal.@Nullable Entry> change) {
        return room.changingTables(table -> table.with(table.journal()
                .with(table.journal().entries().stream()
                        .map(change)
                        .filter(Objects::nonNull)
                        .toList())));
    }

    private static boolean won(Table table, int seat) {
        Result result = Objects.requireNonNull(table.round().result());
        return result.winners().contains(seat)
                && !(table.journal().cutShort() && result.scores().get(seat) == 0);
    }
}
