package dev.recess.room.live;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** No node answers from an old copy of a room, and none does more than its own members need. */
class NodesInStepTest extends TwoNodes {

    @Test
    void aMoveReachesTheOtherNodeAtOnceAndOnlyItsTableIsSent() {
        JsonNode table = duel(0);
        secondStore.received.clear();

        JsonNode answer = throwOn(mia.visit(), table, "rock");

        assertThat(lastShown(leo, TableView.class).version())
                .isEqualTo(answer.get("version").asLong());
        assertThat(secondStore.received).containsExactly("table/t1");
    }

    @Test
    void aMoveCostsOneCallOnItsOwnNodeAndOneOnTheOther() {
        JsonNode table = duel(0);
        MemberSession socket = mia.visit();
        firstStore.calls = 0;
        secondStore.calls = 0;
        throwOn(socket, table, "rock");
        assertThat(List.of(firstStore.calls, secondStore.calls)).containsExactly(1, 1);
    }

    @Test
    void aLostHintIsMadeUpWithinFiveSeconds() {
        secondStore.deaf = true;
        mia.command("lock");
        assertThat(lastShown(leo, RoomView.class).locked()).isFalse();
        time.advanceSeconds(5);
        assertThat(lastShown(leo, RoomView.class).locked()).isTrue();
    }

    @Test
    void readsTokensAndCodesAreCurrentWithNoHintAtAll() {
        secondStore.deaf = true;
        mia.command("settings", "reactions", false);
        assertThat(leo.room().get("reactions").asBoolean()).isFalse();

        assertThat(on(second, mia.invite("name", "Ava")).self().get("name").asString())
                .isEqualTo("Ava");

        String code = mia.command("new-code").get("code").asString();
        assertThat(second.invitation(code).room()).isEqualTo(mia.admission().room());
        assertThat(refusalOf(() -> second.invitation(mia.admission().code()))).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aMoveIsNotRefusedForWhatOnlyAnOldCopySays() {
        MemberSession socket = leo.visit();
        secondStore.deaf = true;
        JsonNode table = duel(0);
        assertThat(throwOn(socket, table, "rock").get("waitingFor")).hasSize(1);
    }

    @Test
    void ofTwoMovesAtOnceTheLoserReloadsAndBothCount() {
        JsonNode table = duel(0);
        MemberSession socket = leo.visit();
        secondStore.deaf = true;
        throwOn(mia.visit(), table, "rock");

        assertThat(throwOn(socket, table, "paper").at("/state/history")).hasSize(1);
        assertThat(secondStore.conflicts).isOne();
    }

    @Test
    void aMoveThatAFrozenNodeStillHoldsCountsOnce() {
        JsonNode move = Guest.moveBody(duel(0), Json.of("type", "throw", "hand", "rock"));
        MemberSession socket = leo.visit();
        secondStore.freeze();
        CompletableFuture<TableView> held = socket.move("t1", Playground.fields(move), null);
        send(on(first, leo).visit(), move);
        JsonNode after = throwOn(mia.visit(), mia.table(), "paper");

        secondStore.thaw();

        assertThat(Playground.get(held).ack()).isEqualTo(move.get("id").asString());
        assertThat(mia.table()).isEqualTo(after);
    }

    @Test
    void removingAMemberClosesTheirSocketsOnEveryNode() {
        Person alsoOnFirst = on(first, leo).connect();
        mia.command("remove", "member", leo.id());
        assertThat(List.of(leo, alsoOnFirst))
                .allMatch(person -> person.tab().dismissal.code() == ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void aRemovedMemberCannotActOnANodeThatHasNotHeard() {
        JsonNode table = duel(0);
        MemberSession socket = leo.visit();
        secondStore.deaf = true;
        mia.command("remove", "member", leo.id());
        assertThat(refusalOf(() -> throwOn(socket, table, "rock"))).isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void deletingARoomClosesItsSocketsOnEveryNode() {
        Playground.get(mia.visit().deleteRoom());
        assertThat(leo.tab().dismissal.code()).isEqualTo(ErrorCode.NO_SUCH_ROOM);
        time.advanceSeconds(1);
        assertThat(secondStore.watchers).isEmpty();
    }

    @Test
    void aNodeWithNobodyLeftInARoomStopsHearingOfIt() {
        // As at a server's start; otherwise the first sweep makes this call to the store.
        second.rooms().applyRetention().join();
        leo.tab().close();
        on(first, leo).connect();
        time.advanceSeconds(10);
        secondStore.calls = 0;

        duel(3);
        time.advanceSeconds(20);

        assertThat(second.rooms().roomsInMemory()).isZero();
        assertThat(secondStore.watchers).isEmpty();
        assertThat(secondStore.calls).isZero();
    }

    @Test
    void aNodeThatIsCutOffRefusesEvenToReadAndThenCatchesUp() {
        secondStore.cutOff = true;
        assertThat(refusalOf(leo::room)).isEqualTo(ErrorCode.UNAVAILABLE);
        mia.command("lock");

        secondStore.cutOff = false;
        time.advanceSeconds(1);

        assertThat(lastShown(leo, RoomView.class).locked()).isTrue();
    }
}
