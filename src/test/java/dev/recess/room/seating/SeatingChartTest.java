package dev.recess.room.seating;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.game.Seats;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class SeatingChartTest {

    private static final Seats PARTY = Seats.party(2, 5);

    @Test
    void thirtyOnePupilsSitAtThreeFivesAndFourFours() {
        assertThat(SeatingChart.of(31, 0, PARTY, 5))
                .map(SeatingChart.Shape::people)
                .containsExactly(5, 5, 5, 4, 4, 4, 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5})
    void anyClassSitsAtAsFewTablesAsPossibleAndEvenOnes(int size) {
        for (int people = 1; people <= 200; people++) {
            for (int bots : List.of(0, 1, people * (size - 1))) {
                List<SeatingChart.Shape> tables = SeatingChart.of(people, bots, PARTY, size);
                List<Integer> sizes = tables.stream()
                        .map(table -> table.people() + table.bots())
                        .toList();
                assertThat(tables.stream().mapToInt(SeatingChart.Shape::people).sum())
                        .isEqualTo(people);
                assertThat(tables)
                        .hasSize((int) Math.ceil((people + bots) / (double) size))
                        .allMatch(table -> table.people() > 0);
                assertThat(sizes).allMatch(seats -> seats >= 2 && seats <= size);
                assertThat(Collections.max(sizes) - Collections.min(sizes)).isLessThanOrEqualTo(1);
                assertThat(tables.stream().mapToInt(SeatingChart.Shape::bots).sum())
                        .isBetween(bots, bots + 1);
            }
        }
    }

    @Test
    void onlyTheOddDuellistGetsABot() {
        for (int people = 1; people <= 200; people++) {
            List<SeatingChart.Shape> tables = SeatingChart.of(people, 0, Seats.DUEL, 2);
            assertThat(tables).allMatch(table -> table.people() + table.bots() == 2);
            assertThat(tables.stream().mapToInt(SeatingChart.Shape::bots).sum()).isEqualTo(people % 2);
            assertThat(SeatingChart.of(people, 0, Seats.AGAINST_COMPUTER, 2))
                    .hasSize(people)
                    .containsOnly(new SeatingChart.Shape(1, 1));
        }
    }

    @Test
    void noTableIsForBotsAlone() {
        assertThat(Playground.refusalOf(() -> SeatingChart.of(1, 5, PARTY, 5))).isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @ParameterizedTest
    @CsvSource({"uno, random", "scramble, new-partners", "uno, new-partners", "rps, similar"})
    void aGrowingClassAlwaysHasEveryPupilInExactlyOneSeat(String game, String seating) {
        Playground playground = new Playground();
        Person teacher = playground.teacher();
        List<String> pupils = new ArrayList<>();
        Random random = new Random(1);
        while (pupils.size() < 200) {
            int arrivals = pupils.isEmpty() ? 2 : Math.min(200 - pupils.size(), 1 + random.nextInt(pupils.size()));
            IntStream.range(0, arrivals)
                    .forEach(each -> pupils.add(teacher.invite().id()));
            JsonNode tables =
                    teacher.command("start", "game", game, "seating", seating).get("tables");
            assertThat(tables.valueStream()
                            .flatMap(table -> table.get("members").valueStream())
                            .map(JsonNode::asString))
                    .containsExactlyInAnyOrderElementsOf(pupils);
        }
    }
}
