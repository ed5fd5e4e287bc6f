package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.room.Header;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The host's own word lists, kept with the room.  */
public final class WordLists {

    private static final int MOST_LISTS = 50;

    /** Two lists of the largest size. A room is held in memory, and anyone may be able to create one. */
    private static final int MOST_CHARS = 4 << 20;

    private WordLists() {}

    /** Oldest first. */
    public static List<WordList> of(Room room) {
        return List.copyOf(room.records().all(RecordKind.WORD_LISTS).values());
    }

    public static WordList require(Room room, String id) {
        return Optional.ofNullable(room.records().all(RecordKind.WORD_LISTS).get(id))
                .orElseThrow(WordLists::noSuchList);
    }

    /** The newest list with this one's name and entries: the one that was added, also if that request was a repeat. */
    public static WordList newestLike(Room room, WordList list) {
        return of(room).stream()
                .filter(each ->
                        each.name().equals(list.name()) && each.entries().equals(list.entries()))
                .reduce((older, newer) -> newer)
                .orElseThrow(WordLists::noSuchList);
    }

    /** Adds a list under a new id. Its own id is ignored. */
    public static Room add(Room room, WordList list) {
        Header header = room.header().withNextId();
        return put(
                room.with(header), new WordList("l" + header.issued(), list.name(), list.language(), list.entries()));
    }

    public static Room replace(Room room, WordList list) {
        require(room, list.id());
        return put(room, list);
    }

    /** A table that is playing the list finishes its round, and cannot deal from it again. */
    public static Room delete(Room room, String id) {
        require(room, id);
        return room.changing(RecordKind.WORD_LISTS, lists -> Maps.without(lists, id));
    }

    private static Room put(Room room, WordList list) {
        Map<String, WordList> lists = Maps.with(room.records().all(RecordKind.WORD_LISTS), list.id(), list);
        long chars = lists.values().stream()
                .flatMap(each -> each.entries().stream())
                .mapToLong(entry -> entry.word().length()
                        + (entry.hint() == null ? 0 : entry.hint().length()))
                .sum();
        if (lists.size() > MOST_LISTS || chars > MOST_CHARS) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.too-many-lists");
        }
        return room.with(room.records().with(RecordKind.WORD_LISTS, lists));
    }

    private static Refusal noSuchList() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-list");
    }
}
