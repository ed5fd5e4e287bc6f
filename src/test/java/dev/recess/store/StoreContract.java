package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Games;
import dev.recess.game.WordList;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Expiry;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** What every store promises. Word lists stand for all parts, since a store does not look inside one. */
@Timeout(60)
public abstract class StoreContract {

    protected static final PartCodec CODEC = new PartCodec(new Games(List.of()));
    protected static final long NOW = 1_900_000_000_000L;
    protected static final long LATER = NOW + 60_000;
    protected static final String CODE = "11111111";
    protected static final String OTHER_CODE = "22222222";
    protected static final String A = "list/a";
    protected static final String B = "list/b";

    protected RoomStore store;

    /** An empty store. */
    protected abstract RoomStore open() throws Exception;

    @BeforeEach
    void openStore() throws Exception {
        store = open();
    }

    @AfterEach
    void closeStore() {
        if (store != null) {
            store.close();
        }
    }

    @Test
    void anEmptyStoreIsHealthyAndHasNothing() {
        assertThat(store.healthy()).isTrue();
        assertThat(load("r1")).isEmpty();
        assertThat(store.find(CODE).join()).isEmpty();
        assertThat(store.count().join()).isZero();
        assertThat(store.deleteExpired(LATER).join()).isEmpty();
    }

    @Test
    void roomsAreListedInOrderOfTheirIdsAndEachHasItsExpiry() {
        save("b", CODE, Map.of(A, 0L), part(A, 1, "cat"));
        save("_", OTHER_CODE, Map.of(A, 0L), part(A, 1, "cat"));
        save("Z", "33333333", Map.of(A, 0L), part(A, 1, "cat"));

        assertThat(store.idsAfter("", 2).join()).containsExactly("Z", "_");
        assertThat(store.idsAfter("_", 2).join()).containsExactly("b");
        assertThat(store.idsAfter("b", 2).join()).isEmpty();
        assertThat(store.expiry("b").join()).isEqualTo(LATER);
        assertThat(store.expiry("c").join()).isZero();
    }

    @Test
    void aSavedRoomComesBackAsItWas() {
        Part odd = part(B, 1L << 40, "Zoë \"🦊\" \0 क्षत्रिय \r\n");
        assertThat(save("r1", CODE, Map.of(A, 0L), part(A, 1, "cat"), odd)).isTrue();

        assertThat(load("r1")).containsExactlyInAnyOrder(part(A, 1, "cat"), odd);
        assertThat(store.find(CODE).join()).contains("r1");
        assertThat(store.count().join()).isOne();
    }

    @Test
    void aRoomOfThousandsOfPartsIsSavedInOneChange() {
        Part[] parts = IntStream.range(0, 5_000)
                .mapToObj(n -> part("list/" + n, 1, "w" + n))
                .toArray(Part[]::new);
        assertThat(save("r1", CODE, Map.of(), parts)).isTrue();
        assertThat(load("r1")).hasSize(parts.length).contains(parts[0], parts[4_999]);
    }

    @Test
    void anyTextIsSimplyAnUnknownRoom() {
        create("r1", CODE);
        for (String id : List.of("", "}", "{r1}", "r1}", "*", "R1", "r1' OR '1'='1")) {
            assertThat(load(id)).as(id).isEmpty();
            store.delete(id).join();
        }
        assertThat(load("r1")).isNotEmpty();
    }

    @Test
    void aChangeTouchesOnlyItsOwnParts() {
        create("r1", CODE);
        create("r2", OTHER_CODE);

        assertThat(save("r1", CODE, Map.of(A, 1L), part(A, 2, "cow"))).isTrue();

        assertThat(load("r1")).containsExactlyInAnyOrder(part(A, 2, "cow"), part(B, 1, "dog"));
        assertThat(load("r2")).containsExactlyInAnyOrder(part(A, 1, "cat"), part(B, 1, "dog"));
    }

    @Test
    void aDeletedPartIsGoneAndCountsAsNeverWritten() {
        create("r1", CODE);
        assertThat(store.save(new Change("r1", CODE, LATER, "", Map.of(B, 1L), List.of(), List.of(B)))
                        .join())
                .isTrue();

        assertThat(load("r1")).containsExactly(part(A, 1, "cat"));
        assertThat(save("r1", CODE, Map.of(B, 1L), part(B, 2, "hen"))).isFalse();
        assertThat(save("r1", CODE, Map.of(B, 0L), part(B, 1, "hen"))).isTrue();
    }

    @Test
    void oneWrongRevisionStopsTheWholeChange() {
        create("r1", CODE);
        for (long wrong : List.of(0L, 2L)) {
            Change change = new Change(
                    "r1", OTHER_CODE, LATER * 2, "", Map.of(A, 1L, B, wrong), List.of(part(A, 2, "cow")), List.of(B));
            assertThat(store.save(change).join()).isFalse();
        }

        assertThat(load("r1")).containsExactlyInAnyOrder(part(A, 1, "cat"), part(B, 1, "dog"));
        assertThat(store.find(CODE).join()).contains("r1");
        assertThat(store.find(OTHER_CODE).join()).isEmpty();
        assertThat(store.load("r1", LATER).join()).isEmpty();
    }

    @Test
    void ofManyChangesToOneRevisionExactlyOneWins() {
        create("r1", CODE);
        List<Boolean> saved = atOnce(n -> change("r1", CODE, Map.of(A, 1L), part(A, 2, "w" + n)));

        assertThat(saved).containsOnlyOnce(true);
        assertThat(load("r1")).contains(part(A, 2, "w" + saved.indexOf(true)));
    }

    @Test
    void changesToDifferentPartsNeverConflict() {
        create("r1", CODE);
        assertThat(atOnce(n -> change("r1", CODE, Map.of(A, 1L, "list/" + n, 0L), part("list/" + n, 1, "w"))))
                .containsOnly(true);
        assertThat(load("r1")).hasSize(42);
    }

    @Test
    void ofManyRoomsThatWantOneCodeExactlyOneGetsIt() {
        List<Boolean> saved = atOnce(n -> change("r" + n, CODE, Map.of(A, 0L), part(A, 1, "cat")));

        assertThat(saved).containsOnlyOnce(true);
        assertThat(store.find(CODE).join()).contains("r" + saved.indexOf(true));
        assertThat(load("r" + saved.indexOf(false))).isEmpty();
        assertThat(store.count().join()).isOne();
    }

    @Test
    void aRoomCannotTakeAnotherRoomsCode() {
        create("r1", CODE);
        create("r2", OTHER_CODE);

        assertThat(save("r2", CODE, Map.of(A, 1L), part(A, 2, "cow"))).isFalse();

        assertThat(load("r2")).contains(part(A, 1, "cat"));
        assertThat(store.find(CODE).join()).contains("r1");
        assertThat(store.find(OTHER_CODE).join()).contains("r2");
    }

    @Test
    void aNewCodeFreesTheOldOne() {
        create("r1", CODE);
        assertThat(save("r1", OTHER_CODE, Map.of(A, 1L), part(A, 2, "cow"))).isTrue();

        assertThat(store.find(OTHER_CODE).join()).contains("r1");
        assertThat(store.find(CODE).join()).isEmpty();
        assertThat(store.count().join()).isOne();
        create("r2", CODE);
    }

    @Test
    void aDeletedRoomLeavesNothingAndTakesNoLateChange() {
        create("r1", CODE);
        store.delete("r1").join();

        assertThat(save("r1", CODE, Map.of(A, 1L), part(A, 2, "cow"))).isFalse();
        assertThat(load("r1")).isEmpty();
        assertThat(store.find(CODE).join()).isEmpty();
        assertThat(store.count().join()).isZero();
        assertThat(store.deleteExpired(LATER).join()).isEmpty();
    }

    @Test
    void anExpiredRoomIsHiddenAtOnceAndThenReallyDeleted() {
        create("r1", CODE);
        assertThat(store.deleteExpired(LATER - 1).join()).isEmpty();
        assertThat(store.load("r1", LATER - 1).join()).isNotEmpty();
        assertThat(store.load("r1", LATER).join()).isEmpty();

        assertThat(store.deleteExpired(LATER).join()).containsExactly("r1");

        assertThat(load("r1")).isEmpty();
        assertThat(store.find(CODE).join()).isEmpty();
        assertThat(store.count().join()).isZero();
    }

    @Test
    void everyChangePutsOffExpiryEvenIfItWritesNoPart() {
        create("r1", CODE);
        assertThat(store.save(new Change("r1", CODE, LATER + 5, "", Map.of(A, 1L), List.of(), List.of()))
                        .join())
                .isTrue();

        assertThat(store.deleteExpired(LATER).join()).isEmpty();
        assertThat(store.load("r1", LATER).join()).hasSize(2);
        assertThat(store.find(CODE).join()).contains("r1");
        assertThat(store.deleteExpired(LATER + 5).join()).containsExactly("r1");
    }

    @Test
    void anExpiryIsListedWithItsLabelAndCanBeBroughtForward() {
        create("r1", CODE);
        assertThat(store.expiries().join()).containsExactly(new Expiry("r1", LATER, ""));

        store.save(new Change("r1", CODE, NOW + 5, "class:5", Map.of(A, 1L), List.of(), List.of()))
                .join();

        assertThat(store.expiries().join()).containsExactly(new Expiry("r1", NOW + 5, "class:5"));
        assertThat(store.deleteExpired(NOW + 5).join()).containsExactly("r1");
        assertThat(store.expiries().join()).isEmpty();
    }

    @Test
    void manyRoomsAreCountedAndExpireTogether() {
        IntStream.range(0, 600)
                .mapToObj(n ->
                        store.save(change("r" + n, String.valueOf(30_000_000 + n), Map.of(A, 0L), part(A, 1, "cat"))))
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(store.count().join()).isEqualTo(600);
        assertThat(store.deleteExpired(LATER).join()).hasSize(600).doesNotHaveDuplicates();
        assertThat(store.count().join()).isZero();
    }

    @Test
    void storedBytesFollowWhatIsWrittenReplacedAndDeleted() {
        long empty = store.storedBytes();
        Part large = part(A, 1, "x".repeat(500_000));
        long size = store.growth("r1", large).join();
        Offset<Long> overhead = Offset.offset(20_000L);
        assertThat(size).isGreaterThan(500_000);

        save("r1", CODE, Map.of(), large, part(B, 1, "y".repeat(500_000)));
        assertThat(store.storedBytes()).isCloseTo(empty + 2 * size, overhead);
        assertThat(store.growth("r1", part(A, 2, "z".repeat(500_010))).join()).isBetween(10L, 20L);
        assertThat(store.growth("r1", part(A, 2, "cat")).join()).isLessThan(-490_000);

        assertThat(save("r1", CODE, Map.of(A, 7L), part("list/c", 1, "x".repeat(500_000))))
                .isFalse();
        save("r1", OTHER_CODE, Map.of(), part(A, 2, "z".repeat(500_000)));
        assertThat(store.storedBytes()).isCloseTo(empty + 2 * size, overhead);

        store.save(new Change("r1", OTHER_CODE, LATER, "", Map.of(), List.of(), List.of(B)))
                .join();
        assertThat(store.storedBytes()).isCloseTo(empty + size, overhead);

        save("r2", CODE, Map.of(), large);
        store.delete("r1").join();
        assertThat(store.storedBytes()).isCloseTo(empty + size, overhead);
        store.deleteExpired(LATER).join();
        assertThat(store.storedBytes()).isCloseTo(empty, overhead);
    }

    @Test
    void roomsWithOnlyAHeaderAreListed() {
        save("r1", CODE, Map.of(), part(Parts.HEADER, 1, "cat"));
        save("r2", OTHER_CODE, Map.of(), part(Parts.HEADER, 1, "cat"), part(A, 1, "cat"));
        save("r3", "33333333", Map.of(), part(Parts.HEADER, 1, "cat"));
        store.delete("r3").join();

        assertThat(store.roomsWithOnlyHeader().join()).containsExactly("r1");
    }

    protected static Part part(String name, long revision, String word) {
        return new Part(name, revision, new WordList(name, word, "en", List.of()));
    }

    protected static Change change(String room, String code, Map<String, Long> expected, Part... written) {
        return new Change(room, code, LATER, "", expected, List.of(written), List.of());
    }

    protected void create(String room, String code) {
        assertThat(save(room, code, Map.of(A, 0L), part(A, 1, "cat"), part(B, 1, "dog")))
                .isTrue();
    }

    protected boolean save(String room, String code, Map<String, Long> expected, Part... written) {
        return store.save(change(room, code, expected, written)).join();
    }

    protected List<Part> load(String room) {
        return store.load(room, NOW).join();
    }

    private List<Boolean> atOnce(IntFunction<Change> changes) {
        return IntStream.range(0, 40).parallel().mapToObj(changes).map(store::save).toList().stream()
                .map(CompletableFuture::join)
                .toList();
    }
}
