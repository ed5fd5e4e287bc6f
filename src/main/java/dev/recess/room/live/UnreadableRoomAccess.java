package dev.recess.room.live;

import dev.recess.base.Futures;
import dev.recess.base.UnreadableData;
import dev.recess.room.Header;
import dev.recess.room.Members;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/**
 * Recognises the host of a room that cannot be opened, from its header alone. If the header cannot be read either,
 * nobody is recognised: a guess from what is left of it could hand the room to somebody else.
 */
record UnreadableRoomAccess(RoomStore store) {

    /** @param secretHash of a token, or of the key of a private link, which cannot be traded for one any more */
    CompletableFuture<Boolean> isHost(String room, String secretHash) {
        return store.read(room, Parts.HEADER)
                .thenApply(
                        part -> part.isPresent() && isHost(((Header) part.get().value()).members(), secretHash))
                .exceptionally(failure -> false);
    }

    /** Passes a failure to open a room on. If the room is damaged and this is its host, it says that they can delete it. */
    <T> CompletableFuture<T> explain(Throwable failure, String room, String secretHash) {
        if (!UnreadableData.isDamage(failure)) {
            return CompletableFuture.failedFuture(failure);
        }
        UnreadableData damage = (UnreadableData) Futures.cause(failure);
        return isHost(room, secretHash).thenApply(host -> {
            throw host ? damage.forHostOf(room) : damage;
        });
    }

    /** The owner, even while away. A stand-in may not delete the room. */
    private static boolean isHost(Members members, String secretHash) {
        return Stream.of(members.owner())
                .map(members::find)
                .filter(Objects::nonNull)
                .anyMatch(member -> member.access().tokens().contains(secretHash)
                        || secretHash.equals(member.access().key()));
    }
}
