package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.clearInvocations;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.times;
import static org.mockito.Mockito.verify;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.view.TableView;
import dev.recess.store.MemoryStore;
import dev.recess.support.Json;
import dev.recess.support.Logs;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.mockito.invocation.InvocationOnMock;
import org.mockito.stubbing.Answer;
import tools.jackson.databind.JsonNode;

/** The write path over a store that fails, stalls or answers late. Calls that are not stubbed reach a real store. */
class FailingStoreTest {

    private static final int QUEUE_CAPACITY = 1_024;

    private final MemoryStore real = new MemoryStore(Playground.WEIGHER);
    private final RoomStore store = mock(RoomStore.class, delegatesTo(real));
    private final Queue<Runnable> tasks = new ArrayDeque<>();
    private final Playground playground = new Playground(store, this::runWithoutRecursion);

    /** A stalled call goes on when this completes. */
    private final CompletableFuture<Boolean> resumed = new CompletableFuture<>();

    private Person mia;
    private MemberSession session;

    /** Against the computer, each of Mia's throws is one turn. */
    @BeforeEach
    void startAMatch() {
        mia = playerOfAMatch();
        session = mia.visit();
        mia.tab().shown.clear();
        clearInvocations(store);
    }

    @Test
    void aMoveIsNeitherShownNorAnsweredUntilItIsSaved() {
        JsonNode before = mia.table();
        nextSave(this::stall);

        CompletableFuture<?> answer = throwRock("first", 1);

        verify(store).save(any());
        assertThat(answer).isNotDone();
        assertThat(mia.tab().shown).isEmpty();
        assertThat(mia.table()).isEqualTo(before);

        resumed.complete(true);

        assertThat(answer).isCompleted();
        assertThat(turnsShown()).containsExactly(2);
    }

    @Test
    void aFailedSaveChangesNothingAndItsCauseStaysInTheLog() {
        JsonNode before = mia.table();
        List<Part> saved = savedParts();
        nextSave(call -> CompletableFuture.failedFuture(new IOException("disk on fire")));

        try (Logs logs = new Logs()) {
            Refusal refusal = assertThrows(Refusal.class, () -> get(throwRock("first", 1)));

            assertThat(refusal.code()).isEqualTo(ErrorCode.UNAVAILABLE);
            assertThat(refusal).hasNoCause().hasMessageNotContaining("disk");
            assertThat(logs.faults()).singleElement().asString().contains("disk on fire");
        }
        assertThat(mia.tab().shown).isEmpty();
        assertThat(mia.table()).isEqualTo(before);
        assertThat(savedParts()).isEqualTo(saved);
    }

    @Test
    void aStoreThatThrowsDoesNotBlockTheRoomsQueue() {
        nextSave(call -> {
            throw new Refusal(ErrorCode.UNAVAILABLE);
        });

        assertThat(refusalOf(() -> get(throwRock("first", 1)))).isEqualTo(ErrorCode.UNAVAILABLE);

        assertThat(throwRock("second", 1)).isCompleted();
        assertThat(turnsShown()).containsExactly(2);
    }

    @Test
    void aRefusedMoveCountsOnceHoweverOftenItIsSentAgain() {
        nextSave(call -> unavailable());
        assertThat(throwRock("first", 1)).isCompletedExceptionally();

        get(throwRock("first", 1));
        get(throwRock("first", 1));

        verify(store, times(2)).save(any());
        assertThat(turnsShown()).containsExactly(2);
        assertThat(throwsAfterRestart()).isEqualTo(1);
    }

    @Test
    void aMoveThatWasSavedButReportedAsFailedCountsOnceWhenSentAgain() {
        nextSave(call -> real.save(call.getArgument(0)).thenCompose(saved -> unavailable()));
        assertThat(throwRock("first", 1)).isCompletedExceptionally();
        assertThat(mia.tab().shown).isEmpty();

        get(throwRock("first", 1));

        assertThat(turnsShown()).containsExactly(2);
        assertThat(throwsAfterRestart()).isEqualTo(1);
    }

    @Test
    void aMoveThatIsSentAgainWhileItsAnswerIsLateIsSavedOnce() {
        nextSave(call -> real.save(call.getArgument(0)).thenCombine(resumed, (saved, late) -> saved));
        List<CompletableFuture<?>> answers = List.of(throwRock("first", 1), throwRock("first", 1));
        playground.time.advanceSeconds(5);
        assertThat(answers).noneMatch(CompletableFuture::isDone);
        assertThat(mia.tab().shown).isEmpty();

        resumed.complete(true);

        assertThat(answers).allSatisfy(answer -> assertThat(answer).isCompleted());
        verify(store, times(1)).save(any());
        assertThat(turnsShown()).containsExactly(2);
    }

    @Test
    void aMoveQueuedBehindAFailedOneIsCheckedAgainstTheUnchangedTable() {
        nextSave(call -> resumed.thenCompose(late -> unavailable()));
        CompletableFuture<?> first = throwRock("first", 1);
        CompletableFuture<?> second = throwRock("second", 2);

        resumed.complete(true);

        assertThat(refusalOf(() -> get(first))).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(refusalOf(() -> get(second))).isEqualTo(ErrorCode.STALE_TURN);
        assertThat(throwsAfterRestart()).isZero();
    }

    @Test
    void aFullQueueRefusesAtOnceAndWhatItHoldsRunsInOrder() {
        nextSave(this::stall);
        CompletableFuture<?> stalled = throwRock("turn-1", 1);
        // Turns 2 to 5, and then repeats of the last.
        List<CompletableFuture<?>> queued = IntStream.range(0, QUEUE_CAPACITY)
                .map(index -> Math.min(index + 2, 5))
                .<CompletableFuture<?>>mapToObj(turn -> throwRock("turn-" + turn, turn))
                .toList();

        CompletableFuture<?> tooMany = throwRock("turn-6", 6);

        assertThat(queued).noneMatch(CompletableFuture::isDone);
        assertThat(tooMany).isDone();
        assertThat(refusalOf(() -> get(tooMany))).isEqualTo(ErrorCode.UNAVAILABLE);

        resumed.complete(true);

        assertThat(stalled).isCompleted();
        assertThat(queued).allSatisfy(answer -> assertThat(answer).isCompleted());
        assertThat(turnsShown()).containsExactly(2, 3, 4, 5, 6);
    }

    @Test
    void aStalledRoomHoldsUpNoOtherRoom() {
        nextSave(this::stall);
        CompletableFuture<?> stalled = throwRock("first", 1);

        JsonNode elsewhere = playerOfAMatch().playAnyMove();

        assertThat(elsewhere.get("turn").asInt()).isEqualTo(2);
        assertThat(stalled).isNotDone();
    }

    @Test
    void aStoreThatAlwaysReportsAConflictIsGivenUpOn() {
        doReturn(CompletableFuture.completedFuture(false)).when(store).save(any());

        assertThat(refusalOf(() -> get(throwRock("first", 1)))).isEqualTo(ErrorCode.UNAVAILABLE);

        verify(store, times(24)).save(any());
        assertThat(turnsShown()).isEmpty();
    }

    @Test
    void requestsShareOneStalledLoadAndItsFailureIsNotRemembered() {
        playground.restart();
        doAnswer(call -> resumed.thenCompose(late -> unavailable()))
                .doAnswer(delegatesTo(real))
                .when(store)
                .load(any(), anyLong(), any());
        List<CompletableFuture<?>> requests = List.of(enter(), enter());

        resumed.complete(true);

        verify(store, times(1)).load(any(), anyLong(), any());
        assertThat(requests).map(request -> refusalOf(() -> get(request))).containsOnly(ErrorCode.UNAVAILABLE);
        assertThat(enter()).isCompleted();
    }

    private Person playerOfAMatch() {
        Person player = playground.friends("Mia").get(0);
        player.command("start", "game", "rps", "options", Json.of("opponent", "random", "wins", 100, "countdown", 0));
        return player;
    }

    /** Stubs the next save of Mia's room. Later ones work again. */
    private void nextSave(Answer<CompletableFuture<Boolean>> answer) {
        doAnswer(answer)
                .doAnswer(delegatesTo(real))
                .when(store)
                .save(argThat(change -> change.room().equals(mia.admission().room())));
    }

    private CompletableFuture<Boolean> stall(InvocationOnMock call) {
        Change change = call.getArgument(0);
        return resumed.thenCompose(late -> real.save(change));
    }

    private static <T> CompletableFuture<T> unavailable() {
        return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
    }

    private CompletableFuture<?> throwRock(String id, int turn) {
        return session.move("t1", Playground.fields("id", id, "turn", turn, "type", "throw", "hand", "rock"), null);
    }

    private CompletableFuture<?> enter() {
        return playground.rooms().enter(mia.admission().room(), mia.admission().token());
    }

    private List<Integer> turnsShown() {
        return mia.tab().shown.stream()
                .filter(TableView.class::isInstance)
                .map(view -> ((TableView) view).turn())
                .toList();
    }

    private List<Part> savedParts() {
        return get(real.load(mia.admission().room(), playground.time.now()));
    }

    private int throwsAfterRestart() {
        playground.restart();
        return mia.table().at("/state/history").size();
    }

    /** Runs on the test's thread, in a loop, since a full queue of tasks that start each other would overflow the stack. */
    private void runWithoutRecursion(Runnable task) {
        tasks.add(task);
        if (tasks.size() == 1) {
            for (; !tasks.isEmpty(); tasks.remove()) {
                tasks.element().run();
            }
        }
    }
}
