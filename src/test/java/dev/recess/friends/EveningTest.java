package dev.recess.friends;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** From one round to the next among friends, and the podium at the end. */
class EveningTest {

    private static final JsonNode OFFICIAL = Json.of("rules", "official");

    private final Playground playground = new Playground();

    @Test
    void theNextRoundIsDealtWhenAllWhoArePresentAreReady() {
        List<Person> friends = afterARound("Mia", "Leo", "Ada");
        Person mia = friends.get(0);
        ready(mia);
        ready(mia);
        ready(friends.get(1));
        playground.restart();
        friends.forEach(Person::connect);
        assertThat(mia.table().get("ready")).hasSize(2);

        ready(friends.get(2));
        assertThat(mia.table().get("round").asInt()).isEqualTo(2);
        assertThat(refusalOf(() -> ready(mia))).isEqualTo(ErrorCode.STILL_PLAYING);
    }

    @ParameterizedTest
    @CsvSource({"podium", "stop"})
    void nothingIsDealtAfterTheHostHasCalledTimeWhenTheLastWhoWasNotReadyGoesHome(String command) {
        List<Person> friends = afterARound("Mia", "Leo", "Ada");
        Person mia = friends.get(0);
        ready(mia);
        ready(friends.get(1));
        mia.command(command);
        friends.get(2).tab().close();
        playground.time.advanceSeconds(60);
        assertThat(mia.table().get("status").asString()).isEqualTo("finished");
        assertThat(mia.room().get("podium").isNull()).isEqualTo(command.equals("stop"));
    }

    @Test
    void someoneWhoIsAwayHoldsNobodyUpAndGetsTheirPointsBack() {
        List<Person> friends = afterARound("Mia", "Leo", "Ada");
        Person winner = winner(friends);
        int points = pointsOf(winner);
        List<Person> others =
                friends.stream().filter(friend -> !friend.equals(winner)).toList();
        others.forEach(EveningTest::ready);
        winner.tab().close();
        playground.time.advanceSeconds(30);
        assertThat(others.get(0).table().get("seats")).hasSize(2);

        winner.connect();
        playground.playOut(others.get(0), others);
        others.forEach(EveningTest::ready);
        assertThat(pointsOf(winner)).isEqualTo(points).isPositive();
    }

    @ParameterizedTest
    @CsvSource({"1", "2"})
    void undoingARemovalGivesBackThePointsAlsoAfterFurtherDeals(int deals) {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person mia = friends.get(0);
        List<Person> guests = friends.subList(1, 4);
        JsonNode longMatch = Json.of("rules", "official", "target", 10_000);
        mia.command("start", "game", "uno", "options", longMatch, "members", List.of("m2", "m3", "m4"));
        playground.playOut(guests.get(0), guests);
        Person winner = winner(guests);
        int points = pointsOf(winner);
        String table = winner.tableId();

        mia.command("remove", "member", winner.id());
        for (int deal = 0; deal < deals; deal++) {
            mia.command("again", "table", table);
            List<Person> others =
                    guests.stream().filter(guest -> !guest.equals(winner)).toList();
            playground.playOut(others.get(0), others);
        }
        mia.command("restore", "member", winner.id());
        winner.connect();
        mia.command("again", "table", table);
        assertThat(pointsOf(winner)).isEqualTo(points).isPositive();
    }

    @Test
    void pointsFollowThePlayersWhenLatecomersForceASecondTable() {
        List<Person> friends = new ArrayList<>(playground.friends("Mia", "Leo", "Ada", "Sam", "Eva"));
        Person mia = friends.get(0);
        mia.command("start", "game", "uno", "options", Json.of("rules", "official", "target", 1_000));
        playground.playOut(mia, friends);
        while (!winner(friends).table().get("seat").toString().matches("[34]")) {
            mia.command("again", "table", mia.tableId());
            playground.playOut(mia, friends);
        }
        Person moved = winner(friends);
        List<Integer> before = friends.stream().map(EveningTest::pointsOf).toList();
        friends.get(0).invite("name", "Ben").connect();
        List<String> seated = Json.each(mia.table().get("seats"), "member");
        String table = mia.tableId();
        mia.command("again", "table", table);

        assertThat(moved.tableId()).as("%s of %s", moved.id(), seated).isNotEqualTo(table);
        assertThat(friends).map(EveningTest::pointsOf).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource({"again, 4, 5", "ready, 4, 5", "again, 1, 5"})
    void tablesJoinUpWhenTwoHaveLeft(String how, int one, int other) {
        List<Person> friends = new ArrayList<>(playground.friends("Mia", "Leo", "Ada", "Sam", "Eva", "Ben"));
        friends.get(0).command("start", "game", "uno");
        friends.forEach(friend -> playground.playOut(friend, friends));
        friends.remove(other).command("leave");
        friends.remove(one).command("leave");
        Collections.reverse(friends);
        for (Person friend : how.equals("ready") ? friends : friends.subList(0, 1)) {
            friend.command(how, "table", friend.tableId());
        }
        assertThat(friends.get(0).room().get("tables")).hasSize(1);
        assertThat(Json.each(friends.get(0).table().get("seats"), "name"))
                .hasSize(4)
                .contains("Mia", "Sam");
    }

    @Test
    void thePodiumHasOnlyTrueAwardsAndGoesWithTheNextDeal() {
        List<Person> friends = playground.friends("Mia", "Leo");
        Person mia = friends.get(0);
        mia.command("start", "game", "scramble", "options", Json.of("rounds", 1));
        for (String word : List.of("tiger", "zebra")) {
            for (String type : List.of("word", "guess")) {
                Person actor = friends.get(mia.table().at("/waitingFor/0").asInt());
                actor.move(Guest.moveBody(actor.table(), Json.of("type", type, "word", word)));
            }
        }
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person"));
        mia.move(Guest.moveBody(mia.table(), Json.of("type", "throw", "hand", "rock")));
        friends.get(1).move(Guest.moveBody(mia.table(), Json.of("type", "throw", "hand", "paper")));

        assertThat(refusalOf(() -> friends.get(1).command("podium"))).isEqualTo(ErrorCode.FORBIDDEN);
        mia.command("podium");
        playground.restart();
        assertThat(friends.get(1).room().at("/podium/awards"))
                .containsExactly(Json.of("feat", "throws-won", "member", "m2", "count", 1));
        assertThat(mia.command("again", "table", mia.tableId()).get("podium").isNull())
                .isTrue();
    }

    private List<Person> afterARound(String... names) {
        List<Person> friends = playground.friends(names);
        friends.get(0).command("start", "game", "uno", "options", OFFICIAL);
        playground.playOut(friends.get(0), friends);
        return friends;
    }

    private static void ready(Person friend) {
        friend.command("ready", "table", friend.tableId());
    }

    private static Person winner(List<Person> friends) {
        return friends.stream()
                .filter(friend -> friend.table()
                        .at("/result/winners/0")
                        .equals(friend.table().get("seat")))
                .findFirst()
                .orElseThrow();
    }

    private static int pointsOf(Person friend) {
        JsonNode table = friend.table();
        return table.at((table.hasNonNull("result") ? "/result" : "/state") + "/scores/" + table.get("seat"))
                .asInt();
    }
}
