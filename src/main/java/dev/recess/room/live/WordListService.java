package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.Sha256;
import dev.recess.base.UnreadableData;
import dev.recess.game.WordList;
import dev.recess.room.ColdKind;
import dev.recess.room.RecentIds;
import dev.recess.room.Room;
import dev.recess.room.command.WordLists;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.view.ListSummary;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A room's own word lists. Even reading them is for the owner alone, since they are the answers. Each write takes an
 * optional idempotency key, and does nothing if that key has been accepted before.
 */
public final class WordListService {

    /** Oldest first, and then those that are damaged. A stand-in can deal them, but gets none of their words. */
    public CompletableFuture<List<ListSummary>> all(MemberSession session) {
        session.requireHost();
        Room room = session.live().room();
        boolean owner = room.ownedBy(session.requireMember(room));
        return session.live()
                .cold()
                .listing(WordLists.LISTING)
                .thenApply(lists -> Stream.concat(
                                lists.readable().values().stream().map(WordLists.Listed::summary),
                                lists.damaged().stream().map(ListSummary::ofDamaged))
                        .map(summary -> owner ? summary : summary.withoutSample())
                        .toList());
    }

    public List<String> inPlay(MemberSession session) {
        session.requireHost();
        return WordLists.inPlay(session.live().room());
    }

    public CompletableFuture<WordList> read(MemberSession session, String id) {
        return HostAccess.of(session)
                .cold()
                .read(ColdKind.WORD_LISTS, id)
                .exceptionally(failure -> {
                    throw UnreadableData.isDamage(failure) ? ColdRecords.damagedList() : Futures.refusalFor(failure);
                })
                .thenApply(list -> list.orElseThrow(WordLists::noSuchList));
    }

    /**
     * Saves the list under a new id. A repeat is answered with the list that it added. A hash of the key is kept with the
     * list, because a page may retry a Save long after the key has left the member's recent commands.
     */
    public CompletableFuture<ListSummary> add(MemberSession session, WordList list, @Nullable String idempotencyKey) {
        HostAccess access = HostAccess.of(session);
        if (idempotencyKey == null) {
            AtomicReference<String> id = new AtomicReference<>("");
            return access.change(null, (room, host, work) -> {
                        id.set(WordLists.nextId(room));
                        return WordLists.add(room, list, work);
                    })
                    .thenApply(room -> ListSummary.of(list.withId(Objects.requireNonNull(id.get()))));
        }
        String request = requestHash(session, idempotencyKey);
        return access.change(
                        idempotencyKey, (room, host, work) -> WordLists.add(room, list.withAddedWith(request), work))
                .thenCompose(room -> access.cold().listing(WordLists.LISTING))
                .thenApply(lists -> WordLists.addedWith(request, lists).orElseThrow(WordLists::noSuchList));
    }

    /** Saves all the lists or none. A batch's id and the idempotency key of {@link #add} name the same request. */
    public CompletableFuture<List<ListSummary>> saveBatch(MemberSession session, String batch, List<WordList> lists) {
        HostAccess access = HostAccess.of(session);
        String request = requestHash(session, RecentIds.checked(batch));
        return access.change(null, (room, host, work) -> WordLists.saveBatch(room, request, lists, work))
                .thenCompose(room -> access.cold().listing(WordLists.LISTING))
                .thenApply(saved -> WordLists.allAddedWith(request, saved));
    }

    private static String requestHash(MemberSession session, String idempotencyKey) {
        return Sha256.hex(session.requireOwner(session.live().room()).id() + " " + idempotencyKey);
    }

    public CompletableFuture<ListSummary> replace(
            MemberSession session, WordList list, @Nullable String idempotencyKey) {
        return HostAccess.of(session)
                .change(idempotencyKey, (room, host, work) -> WordLists.replace(room, list, work))
                .thenApply(room -> ListSummary.of(list));
    }

    public CompletableFuture<?> delete(MemberSession session, String id, @Nullable String idempotencyKey) {
        return HostAccess.of(session)
                .change(idempotencyKey, (room, host, work) -> WordLists.delete(room, id, work))
                .thenApply(room -> true);
    }
}
