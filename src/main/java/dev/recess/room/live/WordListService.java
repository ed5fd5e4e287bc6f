package dev.recess.room.live;

import dev.recess.game.WordList;
import dev.recess.room.command.WordLists;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * A room's own word lists. Even reading them is for the host alone, since they are the answers. Each write takes an
 * optional idempotency key, and does nothing if that key has been accepted before.
 */
public final class WordListService {

    /** Oldest first. */
    public List<WordList> all(MemberSession session) {
        return WordLists.of(HostAccess.of(session).room());
    }

    /** Gives the list as it was saved, under a new id. */
    public CompletableFuture<WordList> add(MemberSession session, WordList list, @Nullable String idempotencyKey) {
        return HostAccess.of(session)
                .change(idempotencyKey, (room, host) -> WordLists.add(room, list))
                .thenApply(room -> WordLists.newestLike(room, list));
    }

    public CompletableFuture<WordList> replace(MemberSession session, WordList list, @Nullable String idempotencyKey) {
        return HostAccess.of(session)
                .change(idempotencyKey, (room, host) -> WordLists.replace(room, list))
                .thenApply(room -> WordLists.require(room, list.id()));
    }

    public CompletableFuture<?> delete(MemberSession session, String id, @Nullable String idempotencyKey) {
        return HostAccess.of(session)
                .change(idempotencyKey, (room, host) -> WordLists.delete(room, id))
                .thenApply(room -> true);
    }
}
