package dev.recess.room.live;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.game.WordList;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The store loses its last writes between two requests, so that no node sees a failure. */
class FailoverTest extends TwoNodes {

    @Test
    void openSocketsAreSentTheEarlierTableAndPlayGoesOnFromIt() {
        JsonNode dealt = duel(0);
        Runnable failover = replicate(mia);
        throwOn(mia.visit(), dealt, "rock");
        throwOn(leo.visit(), dealt, "paper");

        failover.run();
        time.advanceSeconds(5);

        assertThat(List.of(mia, leo))
                .extracting(person -> lastShown(person, TableView.class).version())
                .containsOnly(dealt.get("version").asLong());
        throwOn(mia.visit(), dealt, "rock");
        assertThat(throwOn(leo.visit(), dealt, "scissors").at("/state/scores")).hasToString("[1,0]");
    }

    @Test
    void aTableWithTheSameVersionAndOtherContentIsSent() {
        JsonNode dealt = duel(0);
        Runnable failover = replicate(mia);
        long lost = throwOn(mia.visit(), dealt, "rock").get("version").asLong();

        failover.run();
        throwOn(leo.visit(), dealt, "paper");

        TableView shown = lastShown(mia, TableView.class);
        assertThat(shown.version()).isEqualTo(lost);
        assertThat(shown.waitingFor()).containsExactly(0);
    }

    @Test
    void aNodeThatHoldsALostMoveCannotWriteOverTheOneThatReplacedIt() {
        JsonNode dealt = duel(0);
        MemberSession socket = mia.visit();
        Runnable failover = replicate(mia);
        throwOn(socket, dealt, "rock");

        failover.run();
        firstStore.deaf = true;
        throwOn(leo.visit(), dealt, "paper");
        Person leoOnFirst = on(first, leo);
        Playground.get(socket.command(Playground.fields("id", "p", "type", "pause"), null));
        mia.command("resume");

        assertThat(leoOnFirst.table().at("/state/chosen").asString()).isEqualTo("paper");
        assertThat(mia.table().at("/state/chosen").isNull()).isTrue();
    }

    @Test
    void aLostMembersSocketIsClosedAndSentNothingOfWhoeverGetsTheirId() {
        Runnable failover = replicate(mia);
        Person ava = mia.invite("name", "Ava").connect();

        failover.run();
        Person ben = second.join(mia.admission().code(), "name", "Ben");

        assertThat(ben.id()).isEqualTo(ava.id());
        assertThat(ava.tab().dismissal.code()).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(shown(ava, RoomView.class).toString()).doesNotContain("Ben");
        assertThat(lastShown(mia, RoomView.class).members())
                .extracting(RoomView.MemberRow::name)
                .containsExactly("Mia", "Leo", "Ben");
    }

    @Test
    void aCachedListGivesWayToTheOneThatHasItsIdAndRevision() {
        WordListService lists = new WordListService();
        Runnable failover = replicate(mia);
        String id =
                Playground.get(lists.add(mia.visit(), listOf("giraffe"), null)).id();
        assertThat(Playground.get(lists.read(mia.visit(), id)).name()).isEqualTo("giraffe");

        failover.run();
        Playground.get(lists.add(on(second, mia).visit(), listOf("pumpkin"), null));

        assertThat(Playground.get(lists.read(mia.visit(), id)).name()).isEqualTo("pumpkin");
    }

    @Test
    void theTeacherIsSentALessonViewWhoseVersionHasNotMoved() {
        Person teacher = first.teacher();
        first.pupils(teacher, 2);
        Runnable failover = replicate(teacher);
        teacher.command("start", "game", "uno");
        time.advanceSeconds(1);
        long lost = lastShown(teacher, LessonView.class).version();

        failover.run();
        on(second, teacher).command("start", "game", "rps", "options", Json.of("opponent", "person", "countdown", 0));
        time.advanceSeconds(1);

        LessonView shown = lastShown(teacher, LessonView.class);
        assertThat(shown.version()).isEqualTo(lost);
        assertThat(shown.tables()).extracting(LessonView.TableSummary::game).containsExactly("rps");
    }

    @Test
    void aRestoredTurnGetsItsTimeBack() {
        JsonNode dealt = duel(20);
        Runnable failover = replicate(mia);
        time.advanceSeconds(15);
        throwOn(mia.visit(), dealt, "rock");
        throwOn(leo.visit(), dealt, "paper");
        time.advanceSeconds(10);

        failover.run();
        time.advanceSeconds(7);

        assertThat(mia.table().at("/state/history")).isEmpty();
        assertThat(secondsLeft(mia)).isGreaterThan(10);
    }

    private Runnable replicate(Person host) {
        return firstStore.replicate(host.admission().room(), host.admission().code());
    }

    private static WordList listOf(String word) {
        return new WordList("", word, "en", List.of(new WordList.Entry(word, null)));
    }
}
