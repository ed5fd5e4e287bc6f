package dev.recess.results;

import dev.recess.game.Attempt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What one person did in one lesson, or in a friends' room.
 *
 * @param summed the results that are not kept game by game: all of a friend's, those that 0.1.0 saved, and the oldest of
 *     a lesson that has gone on for weeks
 * @param games oldest first
 */
public record History(Scorecard summed, List<PlayedGame> games) {

    public static final History EMPTY = new History(Scorecard.BLANK, List.of());

    private static final int MOST_WITHOUT_WORDS = 100;
    private static final int MOST_WORDS = 300;

    public Scorecard scorecard() {
        return summed.plus(Scorecard.of(games));
    }

    public int played() {
        return summed.played() + count(game -> game.outcome() != PlayedGame.Outcome.RUNNING);
    }

    public int won() {
        return summed.won() + count(game -> game.outcome() == PlayedGame.Outcome.WON);
    }

    public boolean blank() {
        return games.isEmpty() && summed.played() == 0;
    }

    /** How many games and words it holds. */
    public int size() {
        return games.size()
                + words().size()
                + summed.solved().size()
                + summed.missed().size();
    }

    public List<Attempt> words() {
        return games.stream().flatMap(game -> game.words().stream()).toList();
    }

    public History plus(PlayedGame game) {
        return new History(
                summed, Stream.concat(games.stream(), Stream.of(game)).toList());
    }

    /** The two as one person's. */
    public History plus(History other) {
        return new History(
                summed.plus(other.summed).bounded(),
                Stream.concat(games.stream(), other.games.stream())
                        .sorted(Comparator.comparing(PlayedGame::at, Comparator.nullsFirst(Comparator.naturalOrder())))
                        .toList());
    }

    public History keeping(Predicate<PlayedGame> kept) {
        return new History(summed, games.stream().filter(kept).toList());
    }

    public History changingWords(UnaryOperator<Attempt> change) {
        return new History(
                summed,
                games.stream()
                        .map(game ->
                                game.withWords(game.words().stream().map(change).toList()))
                        .toList());
    }

    /** The games in which a word was tried, each with only the attempts at that word. */
    public List<PlayedGame> gamesWith(String word) {
        return games.stream()
                .map(game -> game.withWords(game.words().stream()
                        .filter(attempt -> attempt.word().equals(word))
                        .toList()))
                .filter(game -> !game.words().isEmpty())
                .toList();
    }

    public History withoutNotes() {
        return new History(summed, games.stream().map(PlayedGame::withoutNote).toList());
    }

    /** The oldest games beyond the bounds. Those without words have a bound of their own, so they push out no word. */
    public List<PlayedGame> surplus() {
        return surplus(MOST_WORDS);
    }

    public List<PlayedGame> surplus(int mostWords) {
        List<PlayedGame> surplus = new ArrayList<>();
        int words = words().size();
        long wordless = count(game -> game.words().isEmpty());
        for (PlayedGame game : games) {
            if (game.words().isEmpty() ? wordless-- > MOST_WITHOUT_WORDS : words > mostWords) {
                surplus.add(game);
                words -= game.words().size();
            }
        }
        return surplus;
    }

    /** Keeps no more of these games than their sums. */
    public History summing(List<PlayedGame> some) {
        if (some.isEmpty()) {
            return this;
        }
        List<PlayedGame> rest = new ArrayList<>(games);
        some.forEach(rest::remove);
        return new History(summed.plus(Scorecard.of(some)).bounded(), List.copyOf(rest));
    }

    private int count(Predicate<PlayedGame> test) {
        return (int) games.stream().filter(test).count();
    }
}
