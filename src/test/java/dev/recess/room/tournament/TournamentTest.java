package dev.recess.room.tournament;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Tournaments of one-throw duels, in which the earlier member always wins. */
class TournamentTest {

    private static final JsonNode DUEL = Json.of("opponent", "person", "wins", 1, "countdown", 0);

    private final Playground playground = new Playground();

    @Test
    void everyoneMeetsEveryoneAndTheStandingsOutliveARestart() {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person host = begin(friends.get(0), 3);
        Set<Set<String>> pairs = new HashSet<>();
        for (int round = 1; round <= 3; round++) {
            assertThat(host.room().at("/tournament/round").asInt()).isEqualTo(round);
            friends.forEach(
                    friend -> pairs.add(Set.copyOf(Json.each(friend.table().get("seats"), "member"))));
            playRound(friends);
            assertThat(host.room().at("/tournament/finished").asBoolean()).isEqualTo(round == 3);
            playground.restart();
            friends.forEach(Person::connect);
            playground.time.advanceSeconds(15);
        }
        assertThat(pairs).hasSize(6);
        assertThat(standings(host)).containsExactly("Mia 6", "Leo 4", "Ada 2", "Sam 0");

        friends.get(1).command("again", "table", friends.get(1).tableId());
        assertThat(host.room().get("tournament").isNull()).isTrue();
    }

    @Test
    void theNextRoundWaitsForTheLastTableAndForAPause() {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person host = begin(friends.get(0), 2);
        List<Person> first = friends.stream()
                .filter(friend -> friend.tableId().equals(host.tableId()))
                .toList();
        playRound(first);
        playground.time.advanceSeconds(120);
        first.forEach(friend -> friend.command("ready", "table", friend.tableId()));
        assertThat(refusalOf(() -> host.command("again", "table", host.tableId())))
                .isEqualTo(ErrorCode.STILL_PLAYING);
        assertThat(refusalOf(() -> host.command("swap", "members", List.of("m1", "m2"))))
                .isEqualTo(ErrorCode.FORBIDDEN);

        playRound(friends);
        playground.time.advanceSeconds(5);
        host.command("pause");
        playground.time.advanceSeconds(60);
        assertThat(host.room().at("/tournament/round").asInt()).isOne();
        host.command("resume");
        playground.time.advanceSeconds(15);
        assertThat(host.room().at("/tournament/round").asInt()).isEqualTo(2);
    }

    @Test
    void aLatecomerPlaysAtOnceAndScoresFromTheNextRoundWhileALeaverDropsOut() {
        List<Person> friends = new ArrayList<>(playground.friends("Mia", "Leo"));
        Person host = begin(friends.get(0), 2);
        Person late = host.invite("name", "Ada").connect();
        assertThat(late.table().get("moves")).isNotEmpty();
        playRound(friends);
        friends.remove(1).command("leave");
        playground.time.advanceSeconds(15);
        playRound(List.of(host, late));
        assertThat(standings(host)).containsExactly("Mia 4", "Ada 0");
    }

    @Test
    void aTableThatWaitsForSomeoneWhoIsAwayHoldsTheOthersUpForAMinute() {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person host = begin(friends.get(0), 2);
        Person gone = friends.stream()
                .filter(friend -> !friend.tableId().equals(host.tableId()))
                .findFirst()
                .orElseThrow();
        playRound(friends.stream()
                .filter(friend -> friend.tableId().equals(host.tableId()))
                .toList());
        gone.tab().close();
        playground.time.advanceSeconds(50);
        assertThat(host.room().at("/tournament/round").asInt()).isOne();
        playground.time.advanceSeconds(60);
        assertThat(host.room().at("/tournament/round").asInt()).isEqualTo(2);
        assertThat(standings(host)).hasSize(4);
    }

    @Test
    void devicesThatFellAsleepDuringAPauseHaveAMinuteAfterIt() {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person host = begin(friends.get(0), 2);
        List<Person> asleep = friends.stream()
                .filter(friend -> !friend.tableId().equals(host.tableId()))
                .toList();
        playRound(friends.stream().filter(friend -> !asleep.contains(friend)).toList());
        host.command("pause");
        asleep.forEach(friend -> friend.tab().close());
        playground.time.advanceSeconds(600);
        host.command("resume");
        playground.time.advanceSeconds(55);
        assertThat(host.room().at("/tournament/round").asInt()).isOne();
        playground.time.advanceSeconds(10);
        assertThat(host.room().at("/tournament/round").asInt()).isEqualTo(2);
    }

    @Test
    void pupilsSeeOnlyTheTopAndTheirOwnPoints() {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 8);
        begin(teacher, 7);
        for (int round = 0; round < 7; round++) {
            playRound(pupils);
            playground.time.advanceSeconds(15);
        }
        playground.time.advanceSeconds(60);
        JsonNode seen = pupils.get(6).room();
        assertThat(Json.each(seen.at("/tournament/standings"), "member")).containsExactly("m2", "m3", "m4");
        assertThat(seen.at("/tournament/points").asInt()).isEqualTo(2);
        assertThat(seen.at("/lesson/dealing").asBoolean()).isFalse();
        assertThat(standings(teacher)).hasSize(8);
        assertThat(refusalOf(() ->
                        pupils.get(0).command("again", "table", pupils.get(0).tableId())))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(teacher.command("end-lesson").get("tournament").isNull()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"stop", "last-round"})
    void theTeacherCanEndItEarly(String command) {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 4);
        begin(teacher, 3).command(command);
        playRound(pupils);
        playground.time.advanceSeconds(30);
        assertThat(teacher.room().at("/tournament/round").asInt()).isOne();
        assertThat(teacher.room().at("/tournament/finished").asBoolean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"uno", "scramble"})
    void theOtherGamesWithOpponentsPlayToAWinner(String game) {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 7);
        teacher.command("start", "game", game, "tournament", Json.of("rounds", 2));
        for (int round = 0; round < 2; round++) {
            pupils.forEach(pupil -> playground.playOut(pupil, pupils));
            playground.time.advanceSeconds(15);
        }
        assertThat(teacher.room().at("/tournament/finished").asBoolean()).isTrue();
        assertThat(teacher.room().at("/tournament/standings/0/points").asInt()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ready", "leave"})
    void theFinalStandingsStayUntilEveryTableIsReady(String command) {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person host = begin(friends.get(0), 1);
        playRound(friends);
        friends.subList(0, 3).forEach(friend -> friend.command("ready", "table", friend.tableId()));
        playground.time.advanceSeconds(20);
        assertThat(standings(host)).hasSize(4);

        friends.get(3).command(command, "table", friends.get(3).tableId());
        playground.time.advanceSeconds(1);
        assertThat(host.room().get("tournament").isNull()).isTrue();
        assertThat(friends.subList(0, 3))
                .allSatisfy(friend ->
                        assertThat(friend.table().get("status").asString()).isEqualTo("playing"));
    }

    @Test
    void friendsAtOneTableTakeTurnsToStart() {
        List<Person> friends = playground.friends("Mia", "Leo", "Ada", "Sam");
        Person host = friends.get(0);
        host.command("start", "game", "uno", "tournament", Json.of("rounds", 4));
        Set<String> starters = new HashSet<>();
        for (int round = 0; round < 4; round++) {
            starters.add(host.table().at("/seats/0/name").asString());
            host.command("end", "table", host.tableId());
            playground.time.advanceSeconds(15);
        }
        assertThat(starters).hasSize(4);
    }

    @Test
    void aGroupThatGetsItsOwnGameLeavesTheOthersTheirTournament() {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 6);
        begin(teacher, 3);
        playRound(pupils);
        teacher.command("start", "game", "uno", "members", List.of("m6", "m7"));
        assertPlayBeside(teacher, pupils.subList(0, 4), pupils.subList(4, 6));
    }

    @Test
    void aTournamentForAGroupLeavesTheOthersTheirGame() {
        Person teacher = playground.teacher();
        List<Person> pupils = playground.pupils(teacher, 6);
        teacher.command("start", "game", "uno", "size", 2, "seating", "in-order");
        List<String> group = List.of("m2", "m3", "m4", "m5");
        teacher.command("start", "game", "rps", "options", DUEL, "members", group, "tournament", Json.of("rounds", 3));
        playRound(pupils.subList(0, 4));
        assertPlayBeside(teacher, pupils.subList(0, 4), pupils.subList(4, 6));
        assertThat(standings(teacher)).hasSize(4);
    }

    private void assertPlayBeside(Person teacher, List<Person> duellists, List<Person> atUno) {
        playground.time.advanceSeconds(15);
        assertThat(teacher.room().at("/tournament/round").asInt()).isEqualTo(2);
        assertThat(atUno.get(0).table().get("status").asString()).isEqualTo("playing");
        teacher.command("end", "table", atUno.get(0).tableId());
        playRound(duellists);
        playground.time.advanceSeconds(15);
        assertThat(teacher.room().at("/tournament/round").asInt()).isEqualTo(3);
        assertThat(atUno).allSatisfy(pupil -> {
            assertThat(pupil.room().get("tournament").isNull()).isTrue();
            assertThat(pupil.table().get("game").asString()).isEqualTo("uno");
            assertThat(pupil.table().get("round").asInt()).isEqualTo(2);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"rejoin", "restore", "identify", "merge"})
    void aPupilWhoComesBackAsAnotherMemberKeepsTheirPoints(String way) {
        Person teacher = playground.teacher();
        teacher.command("roster", "students", List.of(Json.of("first", "Mia"), Json.of("first", "Leo")));
        teacher.command("show-roster");
        Person mia = teacher.invite("pupil", "p1").connect();
        Person leo = teacher.invite("pupil", "p2").connect();
        begin(teacher, 3);
        playRound(List.of(mia, leo));
        if (way.equals("rejoin") || way.equals("restore")) {
            teacher.command("remove", "member", mia.id());
            teacher.invite("pupil", "p1").connect();
            if (way.equals("restore")) {
                teacher.command("restore", "member", mia.id());
            }
        } else {
            mia.tab().close();
            playground.time.advanceSeconds(40);
            String animal = teacher.invite().connect().id();
            teacher.command(way, "member", animal, "pupil", way.equals("merge") ? animal : "p1", "into", "p1");
        }
        assertThat(standings(teacher)).containsExactly("Mia 2", "Leo 0");
    }

    @Test
    void oneThatCannotBePlayedIsRefused() {
        Person host = playground.friends("Mia").get(0);
        assertThat(refusalOf(() -> begin(host, 3))).isEqualTo(ErrorCode.TOO_FEW_PLAYERS);
        host.invite("name", "Leo").connect();
        assertThat(refusalOf(() -> begin(host, 0))).isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> begin(host, 31))).isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> host.command("start", "game", "spelling", "tournament", Json.of("rounds", 2))))
                .isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    private static Person begin(Person host, int rounds) {
        host.command("start", "game", "rps", "options", DUEL, "tournament", Json.of("rounds", rounds));
        return host;
    }

    private static void playRound(List<Person> players) {
        for (Person player : players) {
            JsonNode table = player.table();
            int earliest = Json.each(table.get("seats"), "member").stream()
                    .mapToInt(id -> Integer.parseInt(id.substring(1)))
                    .min()
                    .orElseThrow();
            if (!table.get("moves").isEmpty()) {
                player.move(Guest.moveBody(
                        table,
                        Json.of("type", "throw", "hand", player.id().equals("m" + earliest) ? "paper" : "rock")));
            }
        }
    }

    private static List<String> standings(Person viewer) {
        return viewer.room()
                .at("/tournament/standings")
                .valueStream()
                .map(row -> row.get("name").asString() + " " + row.get("points"))
                .toList();
    }
}
