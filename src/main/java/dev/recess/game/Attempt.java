package dev.recess.game;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.Named;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One word that was put to a person, with all their own tries at it.
 *
 * @param number which of its round's words it was, from 1
 * @param list null for a word that a player typed
 * @param at the time of the last try, in milliseconds since 1970
 * @param misspellings the wrong tries in order. This and {@code at} are null for a word that was played under 0.1.0.
 * @param test null unless it was the answer in a test
 */
public record Attempt(
        int number,
        String word,
        @Nullable Source list,
        @Nullable Long at,
        @Nullable List<String> misspellings,
        Outcome outcome,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable TestAnswer test) {

    /** In code points: more than the longest playable word. */
    private static final int LONGEST_MISSPELLING = 40;

    /** The list that a word came from, as it was named at the time. */
    public record Source(String id, String name) {}

    /**
     * @param id the test's
     * @param answer what the pupil wrote, whatever the mark
     * @param overruled the outcome is the teacher's, against the game's
     */
    public record TestAnswer(int id, String answer, boolean overruled) {}

    public enum Outcome implements Named {
        /** The person has tries left, or had when the round stopped or someone else took over. */
        UNFINISHED,
        SOLVED,
        MISSED
    }

    /** An attempt outside any test. */
    public Attempt(
            int number,
            String word,
            @Nullable Source list,
            @Nullable Long at,
            @Nullable List<String> misspellings,
            Outcome outcome) {
        this(number, word, list, at, misspellings, outcome, null);
    }

    public static Attempt startingWith(WordTry first, long now) {
        TestAnswer test = first.test() == null || first.text() == null
                ? null
                : new TestAnswer(first.test(), shortened(first.text()), false);
        return new Attempt(first.number(), first.word(), first.list(), now, List.of(), Outcome.UNFINISHED, test)
                .then(first, now);
    }

    public Attempt then(WordTry next, long now) {
        List<String> wrong = misspellings == null || next.text() == null || next.outcome() == Outcome.SOLVED
                ? misspellings
                : Stream.concat(misspellings.stream(), Stream.of(shortened(next.text())))
                        .toList();
        return new Attempt(number, word, list, now, wrong, next.outcome(), test);
    }

    public boolean rightAtOnce() {
        return outcome == Outcome.SOLVED && misspellings != null && misspellings.isEmpty();
    }

    public boolean inTest(int id) {
        return test != null && test.id() == id;
    }

    public boolean answers(int testId, int place) {
        return inTest(testId) && number == place;
    }

    /** A test's answer with the teacher's mark. A right spelling that she marks wrong is still no misspelling. */
    public Attempt marked(boolean right) {
        TestAnswer given = Objects.requireNonNull(test);
        boolean speltRight = (outcome == Outcome.SOLVED) != given.overruled();
        return new Attempt(
                number,
                word,
                list,
                at,
                right || speltRight ? List.of() : List.of(given.answer()),
                right ? Outcome.SOLVED : Outcome.MISSED,
                new TestAnswer(given.id(), given.answer(), right != speltRight));
    }

    /** As much of a player's text as the record keeps. */
    public static String shortened(String text) {
        int[] kept = text.codePoints().limit(LONGEST_MISSPELLING).toArray();
        return new String(kept, 0, kept.length);
    }
}
