package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.room.Header;
import dev.recess.room.Room;
import java.util.List;
import java.util.Map;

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

    /** Adds a list under a new id, which makes it the last of {@link #of}. Its own id is ignored. */
    public static Room add(Room room, WordList list) {
        Header header = room.header().withNextId();
        return put(
                room.with(header), new WordList("l" + header.issued(), list.name(), list.language(), list.entries()));
    }

    public static Room replace(Room room, WordList list) {
        requireKnown(room, list.id());
        return put(room, list);
    }

    /** A table that is playing the list finishes its round, and cannot deal from it again. */
    public static Room delete(Room room, String id) {
        requireKnown(room, id);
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

    private static void requireKnown(Room room, String id) {
        if (!room.records().all(RecordKind.WORD_LISTS).containsKey(id)) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-list");
        }
    }
}
