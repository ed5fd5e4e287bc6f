package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Futures;
import dev.recess.room.Animal;
import dev.recess.room.command.JoinRequest;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Deals and the master's moves wait for a thread of their own, and the room goes on meanwhile. */
class SlowWorkTest {

    private final Playground playground = new Playground();
    private final Queue<Runnable> slowJobs = new ArrayDeque<>();
    private final Person teacher = playground.teacher();
    private final List<Person> pupils = playground.pupils(teacher, 6);

    @Test
    void aClassPlaysOnWhileItsNextGameIsDealt() {
        startMatches("random");
        CompletableFuture<RoomView> start = begin(teacher, "start", "game", "uno");
        assertThat(pupils.get(0).playAnyMove().get("turn").asInt()).isEqualTo(2);
        assertThat(start).isNotDone();

        finishSlowWork();
        assertThat(get(start).tables()).map(RoomView.TableRow::game).containsExactly("uno", "uno");
    }

    @Test
    void theDealSeatsThoseWhoAreThereWhenItIsDone() {
        CompletableFuture<RoomView> start = begin(teacher, "start", "game", "scramble");
        slowJobs.remove().run();
        slowJobs.remove().run();
        teacher.command("remove", "member", pupils.get(0).id());
        Person late = teacher.invite();
        teacher.command("pause");
        finishSlowWork();

        assertThat(get(start).tables())
                .flatMap(RoomView.TableRow::members)
                .hasSize(6)
                .contains(late.id())
                .doesNotContain(pupils.get(0).id());
        assertThat(late.table().get("moves")).isEmpty();
    }

    @Test
    void aStartThatIsSentTwiceDealsOnce() {
        Fields start = Playground.fields("id", "twice", "type", "start", "game", "uno");
        playground.slowThread = slowJobs::add;
        List<CompletableFuture<RoomView>> answers =
                List.of(teacher.visit().command(start, null), teacher.visit().command(start, null));
        finishSlowWork();
        assertThat(answers)
                .allSatisfy(answer -> assertThat(get(answer).tables())
                        .map(RoomView.TableRow::id)
                        .containsExactly("t1", "t2"));
    }

    @Test
    void aDealIsDoneEvenIfThePlayersKeepChanging() {
        CompletableFuture<RoomView> start = begin(teacher, "start", "game", "rps");
        for (int arrivals = 0; arrivals < 150 && !start.isDone(); arrivals++) {
            // A deal takes at most three turns of the slow thread, so someone arrives during each.
            Stream.generate(slowJobs::poll).limit(3).filter(Objects::nonNull).forEach(Runnable::run);
            Futures.forget(
                    playground.rooms().join(teacher.admission().code(), Fields.NONE.as(JoinRequest.class), Animal::id));
        }
        assertThat(start).isCompleted();
    }

    @Test
    void roomsTakeTurns() {
        Person friend = playground.friends("Mia").get(0);
        CompletableFuture<RoomView> large = begin(teacher, "start", "game", "rps");
        CompletableFuture<RoomView> small = begin(friend, "start", "game", "rps");
        while (!small.isDone()) {
            slowJobs.remove().run();
        }
        assertThat(large).isNotDone();
    }

    @Test
    void aMoveAgainstTheMasterIsRefusedIfThePauseCameFirst() {
        startMatches("master");
        Person pupil = pupils.get(0);
        CompletableFuture<TableView> move = beginThrow(pupil);
        teacher.command("pause");
        finishSlowWork();
        assertThat(refusalOf(() -> get(move))).isEqualTo(ErrorCode.PAUSED);
        assertThat(pupil.table().get("turn").asInt()).isEqualTo(1);
    }

    @Test
    void aDoubleTapAgainstTheMasterIsOneThrow() {
        startMatches("master");
        CompletableFuture<TableView> first = beginThrow(pupils.get(0));
        CompletableFuture<TableView> second = beginThrow(pupils.get(0));
        assertThat(first).isNotDone();
        finishSlowWork();
        assertThat(get(first).turn()).isEqualTo(2);
        assertThat(refusalOf(() -> get(second))).isEqualTo(ErrorCode.STALE_TURN);
    }

    private void startMatches(String opponent) {
        teacher.command("start", "game", "rps", "options", Json.of("opponent", opponent, "countdown", 0));
    }

    private CompletableFuture<RoomView> begin(Person by, String type, Object... fields) {
        playground.slowThread = slowJobs::add;
        return by.visit()
                .command(
                        Playground.fields((JsonNode)
                                Json.of("id", Guest.newId(), "type", type).setAll(Json.of(fields))),
                        null);
    }

    private CompletableFuture<TableView> beginThrow(Person pupil) {
        playground.slowThread = slowJobs::add;
        JsonNode table = pupil.table();
        return pupil.visit()
                .move(pupil.tableId(), Playground.fields(Guest.moveBody(table, table.at("/moves/0"))), null);
    }

    private void finishSlowWork() {
        while (!slowJobs.isEmpty()) {
            slowJobs.remove().run();
        }
    }
}
