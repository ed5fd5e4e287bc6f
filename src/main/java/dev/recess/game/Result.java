package dev.recess.game;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** How a game ended: the winning seats, and a score for each seat. */
public record Result(List<Integer> winners, List<Integer> scores) {

    public Result {
        winners = List.copyOf(winners);
        scores = List.copyOf(scores);
    }

    /** For a game that was stopped before anything was played: nobody wins. */
    public static Result undecided(List<Integer> scores) {
        return new Result(List.of(), scores);
    }

    /** The highest score wins, and a tie is shared. */
    public static Result highestOf(List<Integer> scores) {
        int best = Collections.max(scores);
        return new Result(
                IntStream.range(0, scores.size())
                        .filter(seat -> scores.get(seat) == best)
                        .boxed()
                        .toList(),
                scores);
    }
}
