package dev.recess.room.seating;

import dev.recess.base.Named;
import dev.recess.game.Dice;
import dev.recess.room.Member;
import dev.recess.room.Room;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Who sits with whom. Each puts the players in an order, and tables are filled from the front. */
public enum Grouping implements Named {
    IN_ORDER,
    RANDOM,
    NEW_PARTNERS,
    SIMILAR;

    private static final int ATTEMPTS = 12;

    List<Member> order(Room room, List<Member> players, List<SeatingChart.Shape> tables, Dice dice) {
        return switch (this) {
            case IN_ORDER -> players;
            case RANDOM -> dice.shuffled(players);
            case NEW_PARTNERS -> avoidingRepeats(room, players, tables, dice);
            case SIMILAR ->
                dice.shuffled(players).stream()
                        .sorted(Comparator.comparingDouble(player -> room.records()
                                .progressOf(player)
                                .history()
                                .scorecard()
                                .strength()))
                        .toList();
        };
    }

    private record Attempt(List<Member> order, int repeats) {}

    /** The best of a few greedy tries, which nearly always finds an order with no repeated partner where there is one. */
    private static List<Member> avoidingRepeats(
            Room room, List<Member> players, List<SeatingChart.Shape> tables, Dice dice) {
        Map<String, List<String>> partners = new HashMap<>();
        players.forEach(player -> partners.put(player.id(), partnersOf(room, player)));
        Attempt best = attempt(dice.shuffled(players), tables, partners);
        for (int tries = 1; tries < ATTEMPTS && best.repeats() > 0; tries++) {
            Attempt next = attempt(dice.shuffled(players), tables, partners);
            best = next.repeats() < best.repeats() ? next : best;
        }
        return best.order();
    }

    private static Attempt attempt(
            List<Member> players, List<SeatingChart.Shape> tables, Map<String, List<String>> partners) {
        List<Member> order = new ArrayList<>(players);
        int repeats = 0;
        int first = 0;
        for (SeatingChart.Shape table : tables) {
            for (int seat = first + 1; seat < first + table.people(); seat++) {
                List<Member> seated = order.subList(first, seat);
                int least = Integer.MAX_VALUE;
                for (int other = seat; other < order.size() && least > 0; other++) {
                    int familiarity =
                            familiarity(partners.getOrDefault(order.get(other).id(), List.of()), seated);
                    if (familiarity < least) {
                        least = familiarity;
                        Collections.swap(order, seat, other);
                    }
                }
                repeats += least;
            }
            first += table.people();
        }
        return new Attempt(order, repeats);
    }

    /** The more recent a partner, the more they weigh. */
    private static int familiarity(List<String> partners, List<Member> seated) {
        return seated.stream()
                .mapToInt(member -> partners.lastIndexOf(member.id()) + 1)
                .sum();
    }

    private static List<String> partnersOf(Room room, Member player) {
        List<String> partners =
                new ArrayList<>(room.records().progressOf(player).partners());
        String table = player.table();
        if (table != null) {
            room.sittingAt(room.table(table)).forEach(member -> partners.add(member.id()));
        }
        return partners;
    }
}
