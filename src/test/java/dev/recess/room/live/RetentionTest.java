package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Retention;
import dev.recess.store.MemoryStore;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A new setting applies to the rooms that are saved already, counted from their last use. */
class RetentionTest {

    private final MemoryStore store = new MemoryStore(Playground.WEIGHER);
    private final Playground playground = new Playground(store, Runnable::run);
    private final long lastUse = playground.time.now();
    private final Person teacher = playground.create("kind", "class");
    private final Person friend = playground.create("kind", "friends");

    @Test
    void raisingItSavesAClassThatExpiredWhileTheServerWasOff() {
        playground.time.cancelAll();
        playground.time.jump(Duration.ofDays(200));
        restartWith(24, 270);
        playground.time.advanceSeconds(61);

        assertThat(teacher.room().get("kind").asString()).isEqualTo("class");
        assertThat(refusalOf(friend::room)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void loweringItDeletesWhatIsPastTheNewPeriod() {
        playground.time.cancelAll();
        playground.time.jump(Duration.ofDays(31));
        restartWith(32 * 24, 30);
        playground.time.advanceSeconds(61);

        assertThat(get(store.expiries()))
                .map(Expiry::room)
                .containsExactly(friend.admission().room());
    }

    @Test
    void repeatedChangesAllCountFromTheLastUseEvenWhereTheKindsSwapPeriods() {
        for (int[] setting : new int[][] {{48, 400}, {48, 400}, {400 * 24, 2}, {24, 120}}) {
            restartWith(setting[0], setting[1]);
            get(playground.rooms().applyRetention());
            assertThat(keptFor(friend)).isEqualTo(Duration.ofHours(setting[0]));
            assertThat(keptFor(teacher)).isEqualTo(Duration.ofDays(setting[1]));
        }
    }

    @Test
    void aRoomThatTheFirstReleaseSavedIsMovedFromItsFixedPeriod() {
        long expiry = lastUse + Duration.ofDays(120).toMillis();
        get(store.save(new Change(
                teacher.admission().room(), teacher.admission().code(), expiry, "", Map.of(), List.of(), List.of())));
        restartWith(24, 270);
        get(playground.rooms().applyRetention());

        assertThat(keptFor(teacher)).isEqualTo(Duration.ofDays(270));
    }

    private void restartWith(int friendsHours, int classDays) {
        playground.retention = new Retention(Duration.ofHours(friendsHours), Duration.ofDays(classDays));
        playground.restart();
    }

    private Duration keptFor(Person member) {
        return get(store.expiries()).stream()
                .filter(expiry -> expiry.room().equals(member.admission().room()))
                .map(expiry -> Duration.ofMillis(expiry.at() - lastUse))
                .findFirst()
                .orElseThrow();
    }
}
