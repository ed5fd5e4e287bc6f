package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.never;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.recess.base.ErrorCode;
import dev.recess.game.WordList;
import dev.recess.room.budget.StorageBudget;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.MemoryStore;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A playground has 100 places. */
class UnusedRoomsTest {

    private static final int PLACES = 100;

    private final MemoryStore real = new MemoryStore(Playground.WEIGHER);
    private final RoomStore store = mock(RoomStore.class, delegatesTo(real));
    private final Playground playground = new Playground(store, Runnable::run);

    @Test
    void onlyRoomsThatWereNeverUsedGiveWayAndTheOldestFirst() {
        WordListService lists = new WordListService();
        WordList list = new WordList("", "Pets", "en", List.of(new WordList.Entry("cat", null)));
        List<Person> used = List.of(
                room("class", host -> host.command("roster", "students", List.of(Json.of("first", "Ada")))),
                room("class", host -> get(lists.add(host.visit(), list, null))),
                room("class", host -> {
                    host.invite();
                    host.command("end-lesson");
                }),
                room("friends", host -> host.command("start", "game", "rps")),
                room("friends", host -> host.invite("name", "Leo").command("leave")));
        Person oldest = room("class", host -> {});
        Person next = room("friends", host -> {});
        Person youngest = room("class", host -> {});
        fillWithUsedRooms(playground);
        playground.restart();
        playground.time.advanceSeconds(31);

        playground.teacher();
        assertThat(List.of(oldest, next, youngest)).map(this::exists).containsExactly(false, true, true);
        playground.teacher();
        assertThat(List.of(next, youngest)).map(this::exists).containsExactly(false, true);
        playground.teacher();

        assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(used).allMatch(this::exists);
        assertThat(refusalOf(oldest::room)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
        assertThat(get(store.count())).isEqualTo(PLACES);
    }

    @Test
    void aRoomGivesWayOnlyOnceItsHostHasLeft() {
        Person teacher = playground.teacher();
        fillWithUsedRooms(playground);
        playground.time.advanceSeconds(60);
        assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);

        teacher.tab().close();
        playground.time.advanceSeconds(31);
        playground.teacher();

        assertThat(exists(teacher)).isFalse();
    }

    @Test
    void aHostHasTimeToReconnectAfterARestart() {
        Person teacher = playground.teacher();
        fillWithUsedRooms(playground);
        playground.restart();

        assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(exists(teacher)).isTrue();
    }

    @Test
    void aHostOnAnotherNodeKeepsTheRoom() {
        ManualTimers time = new ManualTimers();
        SharedMemory shared = new SharedMemory(time);
        Playground first = new Playground(shared, Runnable::run, time, 1);
        Playground second = new Playground(shared.anotherNode(), Runnable::run, time, 2);
        Person teacher = second.teacher();
        while (get(shared.count()) < PLACES) {
            first.create("kind", "class").invite();
        }
        time.advanceSeconds(60);
        assertThat(refusalOf(first::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);

        teacher.tab().close();
        time.advanceSeconds(31);
        first.teacher();

        assertThat(refusalOf(teacher::room)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aRoomThatIsUsedJustBeforeItWouldGoStays() {
        Person teacher = room("class", host -> {});
        fillWithUsedRooms(playground);
        playground.time.advanceSeconds(60);
        doAnswer(call -> {
                    var names = real.names(call.getArgument(0), call.getArgument(1));
                    teacher.command("roster", "students", List.of(Json.of("first", "Ada")));
                    return names;
                })
                .when(store)
                .names(any(), any());

        assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(exists(teacher)).isTrue();
    }

    @Test
    void aRequestThatIsRefusedAnywayCostsNoRoomItsPlace() {
        Person teacher = room("class", host -> {});
        fillWithUsedRooms(playground);
        playground.time.advanceSeconds(60);

        assertThat(refusalOf(() -> playground.create("kind", "friends", "name", "x".repeat(99))))
                .isEqualTo(ErrorCode.INVALID_NAME);
        assertThat(exists(teacher)).isTrue();
    }

    @Test
    void whenNoRoomCanGiveWayRefusalsReadNoRoomAgain() {
        fillWithUsedRooms(playground);
        refusalOf(playground::teacher);
        playground.time.advanceSeconds(31);
        clearInvocations(store);

        for (int request = 0; request < 50; request++) {
            assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);
        }

        verify(store, times(1)).roomsWithOnlyHeader();
        verify(store, never()).read(any(), any());
    }

    @Test
    void aRoomAlsoGivesWayWhenBytesRunOut() {
        Person teacher = room("class", host -> {});
        playground.storageSizes = new StorageBudget.Sizes(store.storedBytes(), 1 << 20);
        playground.restart();
        playground.time.advanceSeconds(31);

        playground.teacher();

        assertThat(exists(teacher)).isFalse();
    }

    private Person room(String kind, Consumer<Person> use) {
        Person host = playground.create("kind", kind);
        use.accept(host);
        playground.time.advanceSeconds(1);
        return host;
    }

    private void fillWithUsedRooms(Playground node) {
        while (get(real.count()) < PLACES) {
            node.create("kind", "class").invite();
        }
    }

    private boolean exists(Person host) {
        return get(real.find(host.admission().code())).isPresent();
    }
}
