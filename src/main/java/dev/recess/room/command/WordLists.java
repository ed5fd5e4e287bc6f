package dev.recess.room.command;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.room.ColdKind;
import dev.recess.room.Room;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.slow.SlowWork;
import dev.recess.room.slow.Summarizer;
import dev.recess.room.view.ListSummary;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes to a host's own word lists, which are cold records of the room. */
public final class WordLists {

    /** @param chars of all its words and hints */
    public record Listed(
            ListSummary summary, long chars, @Nullable String addedWith) {

        public static Listed of(WordList list) {
            long chars = list.entries().stream()
                    .mapToLong(entry -> entry.word().length()
                            + (entry.hint() == null ? 0 : entry.hint().length()))
                    .sum();
            return new Listed(ListSummary.of(list), chars, list.addedWith());
        }
    }

    public static final Summarizer<WordList, Listed> LISTING = new Summarizer<>(ColdKind.WORD_LISTS, Listed::of);

    /** A list a week for a school year, for each of three groups, with space to spare. */
    private static final int MOST_LISTS = 200;

    /** Two lists of the largest size. */
    private static final int MOST_CHARS = 4 << 20;

    private WordLists() {}

    /** Adds a list under a new id, unless the same request has added one already. Its own id is ignored. */
    public static Room add(Room room, WordList list, SlowWork work) {
        if (addedWith(list.addedWith(), work.listing(LISTING)).isPresent()) {
            return room;
        }
        WordList added = list.withId(nextId(room));
        return put(room.with(room.header().withNextId()), added, work);
    }

    /**
     * Makes these the lists that the request has added. A repeat keeps the ids, in order, so that a retry with corrections
     * leaves no second copy.
     */
    public static Room saveBatch(Room room, String request, List<WordList> batch, SlowWork work) {
        ColdRecords.Listing<Listed> listing = work.listing(LISTING);
        Map<String, Listed> lists = new HashMap<>(listing.readable());
        Deque<ListSummary> earlier = new ArrayDeque<>(allAddedWith(request, listing));
        int space = MOST_LISTS - lists.size() + earlier.size();
        if (batch.size() > space && space > 0) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.space-for-lists", batch.size(), space);
        }
        Room next = room;
        for (WordList list : batch) {
            String id = earlier.isEmpty() ? nextId(next) : earlier.getFirst().id();
            if (earlier.pollFirst() == null) {
                next = next.with(next.header().withNextId());
            }
            WordList saved = list.withId(id).withAddedWith(request);
            lists.put(id, Listed.of(saved));
            next = next.writing(ColdKind.WORD_LISTS, id, saved);
        }
        for (ListSummary surplus : earlier) {
            lists.remove(surplus.id());
            next = next.deleting(ColdKind.WORD_LISTS, surplus.id());
        }
        requireSpace(lists);
        return next;
    }

    /** The lists that this request added, oldest first. */
    public static List<ListSummary> allAddedWith(@Nullable String request, ColdRecords.Listing<Listed> lists) {
        return lists.readable().values().stream()
                .filter(list -> request != null && request.equals(list.addedWith()))
                .map(Listed::summary)
                .toList();
    }

    /** The list that this request added, as it is now. */
    public static Optional<ListSummary> addedWith(@Nullable String request, ColdRecords.Listing<Listed> lists) {
        return allAddedWith(request, lists).stream().findFirst();
    }

    /** The id that {@link #add} would give. */
    public static String nextId(Room room) {
        return "l" + (room.header().issued() + 1);
    }

    public static Room replace(Room room, WordList list, SlowWork work) {
        requireKnown(list.id(), work);
        Listed old = work.listing(LISTING).readable().get(list.id());
        return put(room, list.withAddedWith(old == null ? null : old.addedWith()), work);
    }

    /** A table that is playing the list finishes its round, and goes on with the game's fallback options. */
    public static Room delete(Room room, String id, SlowWork work) {
        requireKnown(id, work);
        return room.deleting(ColdKind.WORD_LISTS, id);
    }

    /** The ids of the lists, own or built in, that the room's tables deal from. */
    public static List<String> inPlay(Room room) {
        return room.tables().values().stream()
                .filter(table -> !table.closed() || table.suspended())
                .flatMap(table -> Stream.ofNullable(table.plan().rules().wordList()))
                .distinct()
                .toList();
    }

    /** Refuses if a room may not hold so many lists, with so many {@link Listed#chars} in all. */
    public static void requireSpace(long lists, long chars) {
        if (lists > MOST_LISTS || chars > MOST_CHARS) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.too-many-lists");
        }
    }

    public static Refusal noSuchList() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-list");
    }

    private static Room put(Room room, WordList list, SlowWork work) {
        requireSpace(Maps.with(work.listing(LISTING).readable(), list.id(), Listed.of(list)));
        return room.writing(ColdKind.WORD_LISTS, list.id(), list);
    }

    private static void requireSpace(Map<String, Listed> lists) {
        requireSpace(
                lists.size(), lists.values().stream().mapToLong(Listed::chars).sum());
    }

    private static void requireKnown(String id, SlowWork work) {
        ColdRecords.Listing<Listed> lists = work.listing(LISTING);
        if (!lists.readable().containsKey(id) && !lists.damaged().contains(id)) {
            throw noSuchList();
        }
    }
}
