package dev.recess.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.view.RoomView;
import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Timers, bots and presence behave on several nodes as they do on one, whichever node goes. */
class NodesInTimeTest extends TwoNodes {

    @Test
    void aTimerRunsOutOnceEvenIfNeitherNodeHearsTheOther() {
        duel(10);
        leo.table();
        firstStore.deaf = true;
        secondStore.deaf = true;
        time.advanceSeconds(11);
        assertThat(mia.table().at("/state/history")).hasSize(1);
    }

    @Test
    void oneNodePlaysTheBotsAndTheOtherCarriesOnWhenItDies() {
        mia.command("start", "game", "uno", "members", List.of(mia.id()), "bots", 4);
        int turn = mia.playAnyMove().get("turn").asInt();
        secondStore.deaf = true;
        time.advanceSeconds(1);
        assertThat(leo.table().get("turn").asInt()).isEqualTo(turn + 1);
        assertThat(firstStore.conflicts + secondStore.conflicts).isZero();

        firstStore.kill();
        time.advanceSeconds(2);

        assertThat(leo.table().get("turn").asInt()).isEqualTo(turn + 2);
    }

    @Test
    void aNodeThatOpensARunningRoomLeavesItsClocksAlone() {
        duel(20);
        time.advanceSeconds(8);
        assertThat(secondsLeft(on(node(firstStore.anotherNode(), 3), mia))).isEqualTo(12);
    }

    @Test
    void whenEveryNodeHasDiedTheNextGivesTheTimeBack() {
        duel(20);
        time.advanceSeconds(8);
        firstStore.kill();
        secondStore.kill();
        time.advanceSeconds(3);
        assertThat(secondsLeft(on(node(firstStore.anotherNode(), 3), mia))).isEqualTo(20);
    }

    @Test
    void whileTheStoreIsDownNoTimerRunsOutAndNobodyGoesAway() {
        duel(20);
        firstStore.cutOff = true;
        secondStore.cutOff = true;
        time.advanceSeconds(90);
        firstStore.cutOff = false;
        secondStore.cutOff = false;
        time.advanceSeconds(3);

        assertThat(mia.table().at("/state/history")).isEmpty();
        assertThat(secondsLeft(mia)).isGreaterThan(16);
        assertNobodyWasShownAway(mia);
    }

    @Test
    void membersOnDifferentNodesStayPresentAlsoWhileOneChangesNode() {
        time.advanceSeconds(120);
        leo.tab().close();
        time.advanceSeconds(3);
        on(node(firstStore.anotherNode(), 3), leo).connect();
        time.advanceSeconds(120);
        assertNobodyWasShownAway(mia);
    }

    @Test
    void aMemberGoesAwayAsSoonAsOnOneNodeAndComesBackOnce() {
        leo.tab().close();
        time.advanceSeconds(7);
        assertThat(leosAbsence()).containsExactly(false, true);

        leo.connect();
        time.advanceSeconds(120);
        assertThat(leosAbsence()).containsExactly(false, true, false);
    }

    @Test
    void aMemberIsPresentUntilTheirLastSocketOnAnyNodeCloses() {
        Person alsoOnFirst = on(first, leo).connect();
        alsoOnFirst.tab().close();
        time.advanceSeconds(120);
        assertNobodyWasShownAway(mia);
    }

    @Test
    void theMembersOfADeadNodeGoAwayWithinTwentySeconds() {
        secondStore.kill();
        time.advanceSeconds(20);
        assertThat(leosAbsence()).containsExactly(false, true);
    }

    @Test
    void theLastNodeWithARoomSeesEveryoneOutBeforeItLetsGo() {
        duel(0);
        mia.tab().close();
        leo.tab().close();
        time.advanceSeconds(400);
        assertThat(first.rooms().roomsInMemory() + second.rooms().roomsInMemory())
                .isZero();
        assertThat(mia.room().get("members")).allMatch(row -> row.get("away").asBoolean());
    }

    @Test
    void aTimerRunsOutIfSomeoneOnAnyNodeIsAnswering() {
        throwOn(leo.visit(), duel(10), "rock");
        mia.tab().dead = true;
        time.advanceSeconds(11);
        assertThat(leo.table().at("/state/history")).hasSize(1);
    }

    @Test
    void ifNobodyOnAnyNodeAnswersTheGameWaitsAndKeepsItsTime() {
        duel(10);
        // A request makes the first node think of Leo as a program, whose silence would mean nothing.
        Playground.get(on(first, leo).visit().requested(false));
        mia.tab().dead = true;
        leo.tab().dead = true;
        time.advanceSeconds(120);
        JsonNode table = mia.table();
        assertThat(table.at("/state/history")).isEmpty();
        assertThat(table.get("deadline").isNull()).isTrue();

        leo.connect();
        assertThat(secondsLeft(leo)).isEqualTo(10);
    }

    @Test
    void aNodeDoesNotAnswerForTheMembersOfADeadOne() {
        mia.command("start", "game", "rps", "members", List.of(leo.id()), "options", Json.of("countdown", 3));
        secondStore.kill();
        time.advanceSeconds(60);
        assertThat(mia.table().at("/state/history")).isEmpty();
    }

    /** Each change in whether Mia has been shown Leo as away. */
    private List<Boolean> leosAbsence() {
        List<Boolean> changes = new ArrayList<>();
        shown(mia, RoomView.class).stream()
                .flatMap(view -> view.members().stream())
                .filter(row -> row.id().equals(leo.id()))
                .forEach(row -> {
                    if (changes.isEmpty() || changes.get(changes.size() - 1) != row.away()) {
                        changes.add(row.away());
                    }
                });
        return changes;
    }

    private static void assertNobodyWasShownAway(Person to) {
        assertThat(shown(to, RoomView.class)).flatMap(RoomView::members).noneMatch(RoomView.MemberRow::away);
    }
}
