package dev.recess.results;

import dev.recess.base.Named;
import dev.recess.game.Attempt;
import dev.recess.game.Note;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One round in which a person made a move of their own.
 *
 * @param member who they were in the lesson, which tells a pupil's own games from those of a child who took her name
 * @param at when they last moved, in milliseconds since 1970; null for a round that was played under 0.1.0
 */
public record PlayedGame(
        String member,
        String game,
        @Nullable Long at,
        Outcome outcome,
        List<Attempt> words,
        @Nullable Note note) {

    public enum Outcome implements Named {
        RUNNING,
        PLAYED,
        WON
    }

    public PlayedGame givenUp() {
        return new PlayedGame(member, game, at, Outcome.PLAYED, words, note);
    }

    /**
     * What a report shows of a running round. A word that is still being guessed is a secret, from the teacher too. One
     * that was played under 0.1.0 waits for the end of its round, as it did there.
     */
    public PlayedGame soFar() {
        List<Attempt> revealed = words.stream()
                .filter(word -> word.outcome() != Attempt.Outcome.UNFINISHED && word.at() != null)
                .toList();
        return new PlayedGame(member, game, at, outcome, revealed, note);
    }

    /** Whether one of its words was right at once only after a miss earlier in the round, that day. That shows nothing. */
    public boolean copied(int index) {
        Attempt attempt = words.get(index);
        Long time = attempt.at();
        return attempt.rightAtOnce()
                && time != null
                && words.subList(0, index).stream()
                        .anyMatch(earlier -> earlier.word().equals(attempt.word())
                                && !earlier.rightAtOnce()
                                && earlier.at() != null
                                && !Streak.differentDays(earlier.at(), time));
    }

    public PlayedGame withoutNote() {
        return note == null ? this : new PlayedGame(member, game, at, outcome, words, null);
    }

    public PlayedGame withoutWords() {
        return withWords(List.of());
    }

    PlayedGame withWords(List<Attempt> next) {
        return new PlayedGame(member, game, at, outcome, next, note);
    }
}
