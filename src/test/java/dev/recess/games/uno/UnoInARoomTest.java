package dev.recess.games.uno;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What UNO needs a room for: the bots' timing, races between players, and a match over several rounds. */
class UnoInARoomTest {

    private final Playground playground = new Playground();
    private final List<Person> friends = playground.friends("Mia", "Leo", "Ava");
    private final Person mia = friends.get(0);

    @Test
    void aRobotLeavesACatchToThePeopleForFourSeconds() {
        mia.command("start", "game", "uno", "options", Json.of("rules", "official"), "bots", 1);
        playUntil(() -> {
            if (friends.stream().noneMatch(friend -> offers(friend, "uno"))) {
                return false;
            }
            playground.time.advanceSeconds(2);
            return offers(mia, "catch");
        });

        playground.time.advance(Duration.ofMillis(3_999));
        assertThat(offers(mia, "catch")).isTrue();

        playground.time.advance(Duration.ofMillis(1));
        assertThat(offers(mia, "catch")).isFalse();
        assertThat(Json.each(mia.table().at("/state/events"), "type")).contains("catch");
    }

    @Test
    void thePlayerWhomAJumpInOvertakesIsToldSoAndLosesNothing() {
        mia.command("start", "game", "uno", "options", Json.of("rules", "official", "jumpIn", true));
        playUntil(() -> !onTurn(mia)
                && mia.table().at("/moves/0/card/value").asString("").matches("[1-9]"));
        Person late =
                friends.stream().filter(UnoInARoomTest::onTurn).findFirst().orElseThrow();
        JsonNode seen = late.table();

        mia.playAnyMove();

        assertThat(Playground.refusalOf(() -> late.move(Guest.moveBody(seen, seen.at("/moves/0")))))
                .isEqualTo(ErrorCode.STALE_TURN);
        assertThat(late.table().at("/state/hand")).isEqualTo(seen.at("/state/hand"));
    }

    @Test
    void theScoreSheetFollowsAPlayerRoundTheTableAndThroughRestartsUntilTheMatchIsWon() {
        mia.command(
                "start",
                "game",
                "uno",
                "options",
                Json.of("rules", "official", "target", 300, "jumpIn", true),
                "bots",
                2);
        List<Integer> totals = new ArrayList<>(List.of(0));
        List<Integer> gains = new ArrayList<>();
        JsonNode table;
        do {
            playground.playOut(mia, friends);
            playground.restart();
            friends.forEach(Person::connect);
            table = mia.table();
            int total = table.at("/result/scores/" + table.get("seat")).asInt();
            gains.add(total - totals.get(totals.size() - 1));
            totals.add(total);
            assertThat(table.at("/state/scoring/sheet/" + table.get("seat"))
                            .valueStream()
                            .map(JsonNode::asInt))
                    .containsExactlyElementsOf(gains);
            mia.command("again", "table", mia.tableId());
        } while (table.at("/state/scoring/champions").isEmpty());

        assertThat(gains).hasSizeGreaterThan(1);
        assertThat(mia.table().at("/state/scores").valueStream().map(JsonNode::asInt))
                .containsOnly(0);
    }

    /** Plays on, round after round. Nobody calls UNO. */
    private void playUntil(BooleanSupplier wanted) {
        for (int step = 0; !wanted.getAsBoolean(); step++) {
            assertThat(step).as("steps").isLessThan(5_000);
            if (mia.table().get("result").isNull()) {
                friends.stream()
                        .filter(UnoInARoomTest::onTurn)
                        .findFirst()
                        .ifPresentOrElse(UnoInARoomTest::playWithoutCalling, () -> playground.time.advanceSeconds(1));
            } else {
                mia.command("again", "table", mia.tableId());
            }
        }
    }

    private static void playWithoutCalling(Person person) {
        JsonNode table = person.table();
        person.move(Guest.moveBody(table, table.at(table.at("/moves/0").has("uno") ? "/moves/1" : "/moves/0")));
    }

    private static boolean onTurn(Person person) {
        return person.table().at("/waitingFor/0").equals(person.table().get("seat"));
    }

    private static boolean offers(Person person, String type) {
        return Json.each(person.table().get("moves"), "type").contains(type);
    }
}
