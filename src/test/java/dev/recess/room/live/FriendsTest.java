package dev.recess.room.live;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Games and rounds in a friends' room. */
class FriendsTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo", "Ava");
    private final Person mia = friends.get(0);
    private final Person leo = friends.get(1);
    private final Person ava = friends.get(2);

    @Test
    void seatsMoveOnByOneAndRoundWinsAreTallied() {
        mia.command("start", "game", "uno");
        assertThat(Json.each(mia.table().get("seats"), "name")).containsExactly("Mia", "Leo", "Ava");
        Map<String, Integer> wins = new HashMap<>();
        for (int round = 1; round <= 4; round++) {
            playground.playOut(mia, friends);
            JsonNode table = mia.table();
            List<String> names = Json.each(table.get("seats"), "name");
            table.at("/result/winners").forEach(seat -> wins.merge(names.get(seat.asInt()), 1, Integer::sum));
            assertThat(table.at("/result/scores").valueStream().map(JsonNode::asInt))
                    .containsExactlyElementsOf(names.stream()
                            .map(name -> wins.getOrDefault(name, 0))
                            .toList());
            leo.command("again", "table", table.get("id"));
            assertThat(mia.table().get("id")).isEqualTo(table.get("id"));
            assertThat(mia.table().get("turn").asInt())
                    .isGreaterThan(table.get("turn").asInt());
            assertThat(Json.each(mia.table().get("seats"), "name"))
                    .containsExactly(names.get(1), names.get(2), names.get(0));
        }
        assertThat(mia.self().get("played").asInt()).isEqualTo(4);
        assertThat(mia.self().get("won").asInt()).isEqualTo(wins.getOrDefault("Mia", 0));
    }

    @Test
    void playAgainDoubleClickedDealsOnceAndChangingTheGameKeepsCodeNamesAndTally() {
        mia.command("start", "game", "uno");
        playground.playOut(mia, friends);
        JsonNode before = mia.command("again", "table", mia.tableId());
        assertThat(refusalOf(() -> mia.command("again", "table", mia.tableId())))
                .isEqualTo(ErrorCode.STILL_PLAYING);
        assertThat(mia.table().get("round").asInt()).isEqualTo(2);

        JsonNode after = mia.command("start", "game", "rps");
        assertThat(after.get("code")).isEqualTo(before.get("code"));
        for (String field : List.of("name", "played", "won")) {
            assertThat(Json.each(after.get("members"), field)).isEqualTo(Json.each(before.get("members"), field));
        }
        assertThat(Json.each(after.get("tables"), "game")).containsExactly("rps", "rps", "rps");
        assertThat(mia.visit().tableView("t1").status()).isEqualTo("finished");
    }

    @Test
    void aSixthFriendWatchesWithoutHandsAndIsSeatedAtTwoTablesOfThree() {
        List<Person> five = Stream.concat(
                        friends.stream(),
                        Stream.of("Sam", "Zoe")
                                .map(name -> mia.invite("name", name).connect()))
                .toList();
        mia.command("start", "game", "uno");
        Person sixth = mia.invite("name", "Kai").connect();
        JsonNode watched = sixth.table();
        assertThat(watched.get("seat").isNull()).isTrue();
        assertThat(watched.at("/state/hand")).isEmpty();
        assertThat(refusalOf(() -> sixth.move(Guest.moveBody(watched, Json.of("type", "draw")))))
                .isEqualTo(ErrorCode.NOT_YOUR_TURN);

        playground.playOut(mia, five);
        JsonNode tables = mia.command("again", "table", "t1").get("tables");
        assertThat(Json.each(tables, "id")).containsExactly("t1", "t2");
        assertThat(tables).allMatch(table -> table.get("members").size() == 3);
        assertThat(sixth.table().at("/state/hand")).hasSize(5);
    }

    @Test
    void whoeverTheHostLeavesOutWatchesUntilTheNextStart() {
        mia.command("start", "game", "uno", "members", List.of(mia.id(), leo.id()));
        mia.command("stop");
        mia.command("again", "table", "t1");
        assertThat(ava.table().get("seat").isNull()).isTrue();
        mia.command("start", "game", "uno");
        assertThat(ava.table().get("seat").asInt()).isEqualTo(2);
    }

    @Test
    void botsFillSeatsPlayAfterTheirPauseAndStayForTheNextRound() {
        mia.command("start", "game", "uno", "members", List.of(mia.id()), "bots", 2);
        int turn = mia.playAnyMove().get("turn").asInt();
        playground.time.advanceSeconds(0.9);
        assertThat(mia.table().get("turn").asInt()).isEqualTo(turn);
        playground.playOut(mia, friends);
        mia.command("again", "table", "t1");
        assertThat(Json.each(mia.table().get("seats"), "name")).containsExactly("Robo", "Bolt", "Mia");
    }

    @Test
    void unoNeedsTwoButAnOddDuellistGetsABot() {
        assertThat(refusalOf(() -> mia.command("start", "game", "uno", "members", List.of(mia.id()))))
                .isEqualTo(ErrorCode.TOO_FEW_PLAYERS);
        mia.command("start", "game", "scramble");
        assertThat(Json.each(ava.table().get("seats"), "bot")).containsExactly("false", "true");
    }

    @Test
    void aResentMoveIsMadeOnceEvenAfterSevenMoreAndARestart() {
        mia.command("start", "game", "rps", "options", Json.of("wins", 100));
        JsonNode first = Guest.moveBody(mia.table(), mia.table().at("/moves/0"));
        mia.move(first);
        IntStream.range(0, 7).forEach(each -> mia.playAnyMove());
        playground.restart();
        JsonNode current = mia.table();
        assertThat(mia.move(first)).isEqualTo(current);
        assertThat(current.at("/state/history")).hasSize(8);
    }

    @Test
    void aMoveIsRefusedForTheFirstReasonThatAppliesAndChangesNothing() {
        mia.command("start", "game", "uno");
        JsonNode notHeld = Json.of(
                "type",
                "play",
                "card",
                leo.table()
                        .at("/state/hand")
                        .valueStream()
                        .filter(card -> !card.get("color").asString().equals("wild"))
                        .findFirst()
                        .orElseThrow());
        JsonNode stale = Guest.moveBody(mia.table(), notHeld).put("turn", 99);
        mia.command("pause");
        assertThat(refusalOf(() -> leo.move(stale))).isEqualTo(ErrorCode.PAUSED);
        mia.command("resume");
        JsonNode before = mia.table();
        assertThat(refusalOf(() -> leo.move(stale))).isEqualTo(ErrorCode.STALE_TURN);
        assertThat(refusalOf(() -> leo.move(Guest.moveBody(before, notHeld)))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        assertThat(refusalOf(() -> mia.move(Guest.moveBody(before, notHeld)))).isEqualTo(ErrorCode.ILLEGAL_MOVE);
        assertThat(mia.table()).isEqualTo(before);
    }

    @Test
    void aPauseHidesMovesAndKeepsTheTimeThatWasLeft() {
        mia.command("start", "game", "rps");
        playground.time.advanceSeconds(6);
        mia.command("pause");
        playground.time.advanceSeconds(600);
        assertThat(mia.table().get("moves")).isEmpty();
        assertThat(mia.table().get("deadline").isNull()).isTrue();
        mia.command("resume");
        assertThat(Instant.parse(mia.table().get("deadline").asString()).toEpochMilli())
                .isEqualTo(playground.time.now() + 4_000);
    }

    @Test
    void theTurnTimerMakesAMoveForASlowPlayer() {
        mia.command("start", "game", "uno", "options", Json.of("turnSeconds", 20));
        playground.time.advanceSeconds(19.9);
        assertThat(mia.table().get("turn").asInt()).isEqualTo(1);
        playground.time.advanceSeconds(0.2);
        assertThat(mia.table().get("turn").asInt()).isEqualTo(2);
    }

    @Test
    void reactionsReachTheTableUntilTheHostSwitchesThemOff() {
        mia.command("start", "game", "uno");
        leo.command("react", "emoji", "🎉");
        assertThat(ava.table().get("reaction")).isEqualTo(Json.of("number", 1, "seat", 1, "emoji", "🎉"));
        assertThat(refusalOf(() -> leo.command("react", "emoji", "hello"))).isEqualTo(ErrorCode.INVALID_REQUEST);
        mia.command("settings", "reactions", false);
        assertThat(refusalOf(() -> leo.command("react", "emoji", "🎉"))).isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void aRoomExpiresADayAfterItsLastUse() {
        friends.forEach(friend -> friend.tab().close());
        playground.time.advance(Duration.ofMinutes(10));
        assertThat(playground.rooms().roomsInMemory()).isZero();
        playground.time.jump(Duration.ofHours(23));
        Playground.get(mia.visit().requested(false));
        playground.time.advance(Duration.ofMinutes(10));
        playground.time.jump(Duration.ofHours(23));
        assertThat(mia.room().get("members")).hasSize(3);
        playground.time.jump(Duration.ofHours(1));
        assertThat(refusalOf(mia::room)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
        assertThat(refusalOf(mia::invite)).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aRoomThatIsOnlyLookedAtDoesNotExpire() {
        for (int hour = 0; hour < 30; hour++) {
            playground.time.jump(Duration.ofHours(1));
        }
        assertThat(mia.tab().dismissal).isNull();
        assertThat(mia.room().get("members")).hasSize(3);
    }
}
