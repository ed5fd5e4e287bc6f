package dev.recess.classroom.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.base.Sha256;
import dev.recess.classroom.Cards;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Roster;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Makes and cancels the pupils' cards. Only a key's hash is kept, so a card is shown once, and a reprint is a new one. */
public final class CardService {

    private final Secrets secrets;

    /** A card that was just made. */
    public record NewCard(String pupil, String name, String avatar, String key) {
        /** A key must not reach a log by accident. */
        @Override
        public String toString() {
            return "Card of " + pupil;
        }
    }

    public CardService(Secrets secrets) {
        this.secrets = secrets;
    }

    /**
     * One new card for each pupil, in a single change.
     *
     * @param only the one pupil who is to get a card, or null for the whole class list
     * @param idempotencyKey a repeat changes nothing, and is refused because the first keys cannot be shown again
     */
    public CompletableFuture<List<NewCard>> issue(
            MemberSession session, @Nullable String only, @Nullable String idempotencyKey) {
        // The change runs again after a conflict with another node, and must then find the same keys.
        Map<String, String> keys = new ConcurrentHashMap<>();
        return HostAccess.of(session)
                .change(idempotencyKey, (room, host, work) -> {
                    Room next = room;
                    for (Roster.Pupil pupil : pupils(room, only)) {
                        String key = keys.computeIfAbsent(pupil.id(), id -> secrets.token(room.id()));
                        next = Cards.issue(next, pupil, Sha256.hex(key));
                    }
                    return next;
                })
                .thenApply(room -> pupils(room, only).stream()
                        .map(pupil -> saved(room, pupil, keys.get(pupil.id())))
                        .toList());
    }

    /** A former pupil's cards can be cancelled too, or they would work again once the pupil is back on the list. */
    public CompletableFuture<?> cancel(MemberSession session, String pupil, @Nullable String idempotencyKey) {
        return HostAccess.of(session).change(idempotencyKey, (room, host, work) -> {
            Lesson.requireClass(room);
            if (Roster.of(room).findAny(pupil).isEmpty()) {
                throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member");
            }
            return Cards.forget(room, pupil);
        });
    }

    private static List<Roster.Pupil> pupils(Room room, @Nullable String only) {
        Lesson.requireClass(room);
        return only == null ? Roster.of(room).pupils() : List.of(Roster.of(room).require(only));
    }

    private static NewCard saved(Room room, Roster.Pupil pupil, @Nullable String key) {
        if (key == null || Cards.holder(room, Sha256.hex(key)).isEmpty()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.link-shown-once");
        }
        return new NewCard(pupil.id(), pupil.name(), pupil.animal().emoji(), key);
    }
}
