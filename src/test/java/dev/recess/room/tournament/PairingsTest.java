package dev.recess.room.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Seats;
import dev.recess.room.seating.SeatingChart;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PairingsTest {

    static IntStream fields() {
        return IntStream.rangeClosed(2, 200);
    }

    @ParameterizedTest
    @MethodSource("fields")
    void duellistsMeetEveryoneBeforeAnyoneTwiceAndTakeTurnsWithTheComputer(int count) {
        List<String> players = players(count);
        List<List<String>> earlier = new ArrayList<>();
        int all = count % 2 == 0 ? count - 1 : count;
        for (int round = 0; round < Math.min(all, count <= 31 ? all : 6); round++) {
            earlier.addAll(tables(players, Seats.DUEL, 2, earlier));
        }
        assertThat(earlier).map(Set::copyOf).doesNotHaveDuplicates();
        if (count <= 31) {
            assertThat(meetings(earlier)).hasSize(count * (count - 1) / 2);
        }
    }

    @ParameterizedTest
    @MethodSource("fields")
    void largerTablesBringNewOpponentsInEachRoundUntilAllHaveMet(int count) {
        List<String> players = players(count);
        int size = 3 + count % 3;
        List<List<String>> earlier = new ArrayList<>();
        for (int round = 0; round < 4 && meetings(earlier).size() < count * (count - 1) / 2; round++) {
            Set<Set<String>> before = meetings(earlier);
            List<List<String>> tables = tables(players, Seats.party(2, 5), size, earlier);
            assertThat(before.containsAll(meetings(tables))).isFalse();
            if (count >= 60) {
                assertThat(Collections.disjoint(before, meetings(tables))).isTrue();
            }
            earlier.addAll(tables);
        }
    }

    @Test
    void nobodyMeetsTwiceInALargeFieldThatKeepsChanging() {
        Random random = new Random(17);
        List<String> players = new ArrayList<>(players(30));
        List<List<String>> earlier = new ArrayList<>();
        for (int round = 0; round < 12; round++) {
            earlier.addAll(tables(players, Seats.DUEL, 2, earlier));
            players.remove(random.nextInt(players.size()));
            for (int late = random.nextInt(3); late > 0; late--) {
                players.add("late" + round + "/" + late);
            }
        }
        assertThat(earlier).map(Set::copyOf).doesNotHaveDuplicates();
    }

    private static List<String> players(int count) {
        return IntStream.range(0, count).mapToObj(number -> "m" + number).toList();
    }

    private static List<List<String>> tables(List<String> players, Seats seats, int size, List<List<String>> earlier) {
        List<Integer> sizes = SeatingChart.of(players.size(), 0, seats, size).stream()
                .map(SeatingChart.Shape::people)
                .toList();
        List<String> order = Pairings.order(players, sizes, earlier);
        assertThat(order.stream().sorted().toList())
                .isEqualTo(players.stream().sorted().toList());
        Iterator<String> next = order.iterator();
        return sizes.stream()
                .map(people -> Stream.generate(next::next).limit(people).toList())
                .toList();
    }

    private static Set<Set<String>> meetings(List<List<String>> tables) {
        Set<Set<String>> pairs = new HashSet<>();
        tables.forEach(table -> table.forEach(one ->
                table.stream().filter(other -> !other.equals(one)).forEach(other -> pairs.add(Set.of(one, other)))));
        return pairs;
    }
}
