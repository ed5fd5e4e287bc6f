package dev.recess.room.seating;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.Seats;
import java.util.List;
import java.util.stream.IntStream;

/** Divides players among as few tables as possible, with sizes that differ by at most one. */
public final class SeatingChart {

    public record Shape(int people, int bots) {}

    private SeatingChart() {}

    /** The largest tables come first. One that would be too small is filled up with further bots. */
    public static List<Shape> of(int people, int bots, Seats seats, int size) {
        int total = people + bots;
        int tables = Math.max(groups(total, size), groups(people, seats.mostPeople()));
        if (tables > people) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.too-many-bots", people * (size - 1));
        }
        return IntStream.range(0, tables)
                .mapToObj(table -> {
                    int here = share(people, tables, table);
                    return new Shape(here, Math.max(share(total, tables, table), seats.fewest()) - here);
                })
                .toList();
    }

    /** How many bots fit beside these people without a further table. */
    public static int spareSeats(int people, int size) {
        return groups(people, size) * size - people;
    }

    private static int groups(int count, int size) {
        return (count + size - 1) / size;
    }

    private static int share(int count, int tables, int table) {
        return count / tables + (table < count % tables ? 1 : 0);
    }
}
