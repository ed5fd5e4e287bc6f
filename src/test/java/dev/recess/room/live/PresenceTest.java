package dev.recess.room.live;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.view.RoomView;
import dev.recess.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Nobody loses a game to a sleeping tablet, a dropped network or a restart. */
class PresenceTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo", "Ava");
    private final Person mia = friends.get(0);
    private final Person leo = friends.get(1);
    private final Person ava = friends.get(2);

    @BeforeEach
    void letTheJoiningRequestsAge() {
        playground.time.advanceSeconds(31);
    }

    @Test
    void aReloadOrAClosedDuplicateTabIsNoAbsence() {
        leo.openTab().close();
        mia.tab().close();
        playground.time.advanceSeconds(3);
        mia.connect();
        playground.time.advanceSeconds(60);
        assertThat(ava.tab().shown)
                .allMatch(view -> ((RoomView) view).members().stream().noneMatch(RoomView.MemberRow::away));
    }

    @Test
    void aMemberWithNoSocketIsPresentForThirtySecondsAfterARequest() {
        Person program = mia.invite("name", "Kai");
        playground.time.advanceSeconds(29);
        assertThat(program.self().get("away").asBoolean()).isFalse();
        playground.time.advanceSeconds(2);
        assertThat(program.self().get("away").asBoolean()).isTrue();
        assertThat(mia.command("start", "game", "uno").at("/tables/0/members")).hasSize(3);
        Playground.get(program.visit().requested(false));
        assertThat(program.self().get("away").asBoolean()).isFalse();
    }

    @Test
    void whenTheWifiDropsForEveryoneTheGamesWaitAndNobodyIsPenalised() {
        mia.command("start", "game", "rps");
        playground.time.advanceSeconds(3);
        friends.forEach(friend -> friend.tab().dead = true);
        playground.time.advanceSeconds(300);
        assertThat(mia.table().at("/state/history")).isEmpty();
        assertThat(mia.table().get("deadline").isNull()).isTrue();

        mia.connect();
        assertThat(secondsLeft(mia)).isEqualTo(10);
        playground.time.advanceSeconds(10.1);
        assertThat(mia.table().at("/state/scores")).isEqualTo(Json.MAPPER.readTree("[0, 1]"));
    }

    @Test
    void aCountdownRunsOutOnAProgramThatOnlyMakesRequests() {
        Person program = playground.create("kind", "friends");
        program.command("start", "game", "rps");
        playground.time.advanceSeconds(10);
        assertThat(program.table().at("/state/history")).hasSize(1);
    }

    @Test
    void afterARestartNobodysTimerHasRunDown() {
        mia.command("start", "game", "uno", "options", Json.of("turnSeconds", 20));
        playground.time.advanceSeconds(15);
        JsonNode before = mia.table();
        playground.restart();
        playground.time.jump(Duration.ofMinutes(5));
        mia.connect();
        assertThat(secondsLeft(mia)).isEqualTo(20);
        assertThat(mia.table().get("state")).isEqualTo(before.get("state"));
        assertThat(mia.table().get("version").asLong())
                .isGreaterThan(before.get("version").asLong());
    }

    @Test
    void botsPlayOnAfterARestart() {
        mia.command("start", "game", "uno", "members", List.of(mia.id()), "bots", 4);
        int turn = mia.playAnyMove().get("turn").asInt();
        playground.restart();
        mia.connect();
        playground.time.advanceSeconds(1);
        assertThat(mia.table().get("turn").asInt()).isGreaterThan(turn);
    }

    @Test
    void aBotCoversAnAbsentSeatUntilItsOwnerIsBack() {
        mia.command("start", "game", "uno");
        mia.tab().close();
        playground.time.advanceSeconds(19);
        assertThat(leo.table().at("/seats/0/away").asBoolean()).isTrue();
        assertThat(leo.table().get("turn").asInt()).isEqualTo(1);
        playground.time.advanceSeconds(4);
        assertThat(leo.table().at("/seats/0/covered").asBoolean()).isTrue();
        assertThat(leo.table().get("turn").asInt()).isGreaterThan(1);
        mia.connect();
        assertThat(leo.table().at("/seats/0/covered").asBoolean()).isFalse();
        assertThat(mia.table().get("seat").asInt()).isZero();
    }

    @Test
    void inADuelTheOtherPlayerMayWaitOrEndIt() {
        mia.command("start", "game", "scramble", "members", List.of(leo.id(), ava.id()));
        assertThat(refusalOf(() -> ava.command("end", "table", "t1"))).isEqualTo(ErrorCode.FORBIDDEN);
        leo.tab().close();
        playground.time.advanceSeconds(600);
        assertThat(ava.table().get("turn").asInt()).isEqualTo(1);
        ava.command("end", "table", "t1");
        assertThat(ava.table().get("status").asString()).isEqualTo("finished");
    }

    @Test
    void aBotTakesTheCardsOfAPlayerWhoLeavesOnTheirTurn() {
        mia.command("start", "game", "uno");
        mia.command("leave");
        assertThat(leo.table().at("/seats/0/bot").asBoolean()).isTrue();
        assertThat(leo.table().at("/seats/0/member").isNull()).isTrue();
        playground.playOut(leo, friends);
        JsonNode state = leo.table().get("state");
        assertThat(state.get("counts").valueStream().mapToInt(JsonNode::asInt).sum()
                        + state.get("drawPile").asInt()
                        + state.get("discardPile").asInt())
                .isEqualTo(60);
        leo.command("again", "table", "t1");
        assertThat(Json.each(leo.table().get("seats"), "name")).containsExactlyInAnyOrder("Leo", "Ava");
    }

    @Test
    void whenTheHostLeavesAnotherMemberGetsWorkingControls() {
        mia.command("leave");
        assertThat(leo.command("start", "game", "uno").get("host").asString()).isEqualTo(leo.id());
    }

    @Test
    void anAbsentHostHasAStandInWhoCannotTakeTheirSeat() {
        mia.tab().close();
        playground.time.advanceSeconds(20);
        assertThat(refusalOf(() -> leo.command("pause"))).isEqualTo(ErrorCode.FORBIDDEN);
        playground.time.advanceSeconds(10);
        leo.command("pause");
        assertThat(refusalOf(() -> Playground.get(leo.visit().newSeatCode(mia.id()))))
                .isEqualTo(ErrorCode.FORBIDDEN);
        mia.connect();
        assertThat(mia.room().get("host").asString()).isEqualTo(mia.id());
    }

    @Test
    void aSocketTooManyPushesOutTheOldest() {
        List<Person.Tab> tabs = List.of(mia.tab(), mia.openTab(), mia.openTab(), mia.openTab());
        assertThat(tabs)
                .map(tab -> tab.dismissal == null ? null : tab.dismissal.code())
                .containsExactly(ErrorCode.RATE_LIMITED, null, null, null);
    }

    private long secondsLeft(Person person) {
        return (Instant.parse(person.table().get("deadline").asString()).toEpochMilli() - playground.time.now())
                / 1_000;
    }
}
