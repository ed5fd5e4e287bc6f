package dev.recess.system;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.support.Redis;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The contract on a single server, and what the store does when that server is in trouble. */
class RedisServerIT extends RedisContract {

    @Override
    Redis startRedis() {
        return Redis.single();
    }

    @Test
    void aWriteWhoseAnswerIsLostIsStillReportedAsSaved() {
        create("r1", CODE);
        redis.signal("STOP");
        CompletableFuture<Boolean> saved = store.save(change("r1", CODE, Map.of(A, 1L), part(A, 2, "cow")));
        try {
            // By now the store has hung up, with the write still waiting in the server's socket.
            await().until(() -> !store.healthy());
        } finally {
            redis.signal("CONT");
        }

        assertThat(saved.join()).isTrue();
        assertThat(load("r1")).contains(part(A, 2, "cow"));
    }

    @Test
    void aWriteThatIsNeverAnsweredIsRefusedAsUnconfirmed() {
        create("r1", CODE);
        redis.signal("STOP");
        try {
            Refusal unanswered = assertThrows(
                    Refusal.class, () -> get(store.save(change("r1", CODE, Map.of(A, 1L), part(A, 2, "cow")))));
            Refusal unsent = assertThrows(
                    Refusal.class, () -> get(store.save(change("r1", CODE, Map.of(B, 1L), part(B, 2, "hen")))));

            assertThat(unanswered.code()).isEqualTo(ErrorCode.UNAVAILABLE).isEqualTo(unsent.code());
            assertThat(unanswered.extras()).containsEntry("unconfirmed", true);
            assertThat(unsent.extras()).isEmpty();
        } finally {
            redis.signal("CONT");
        }
        await().until(store::healthy);
        assertThat(load("r1")).contains(part(B, 1, "dog"));
    }

    @Test
    void aFullServerRefusesChangesCanStillBeReadAndRecovers() {
        create("r1", CODE);
        redis.onEach("CONFIG", "SET", "maxmemory", "1");
        try {
            await().until(() -> !store.healthy());
            assertThrows(Refusal.class, () -> get(store.save(change("r1", CODE, Map.of(A, 1L), part(A, 2, "cow")))));
            assertThat(load("r1")).contains(part(A, 1, "cat"));
        } finally {
            redis.onEach("CONFIG", "SET", "maxmemory", "0");
        }
        await().until(store::healthy);
        assertThat(save("r1", CODE, Map.of(A, 1L), part(A, 2, "cow"))).isTrue();
    }
}
