package dev.recess.games.spelling.rules;

import dev.recess.base.Refusal;
import dev.recess.game.Dice;
import dev.recess.game.GameContext;
import dev.recess.game.MetWord;
import dev.recess.words.Playable;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of a round of spelling, and its rules.
 *
 * @param prompts every word in the order in which it is put. One that is missed is added to the end, once.
 * @param misses for each word that has been built, the wrong tries that it took
 * @param alphabets by language tag, for the words that need one
 * @param open null once the sitting is over
 */
public record Sitting(
        SpellingOptions options,
        List<Prompt> prompts,
        List<Integer> misses,
        Map<String, List<String>> alphabets,
        @Nullable OpenWord open,
        int turn) {

    public static Sitting deal(SpellingOptions options, List<MetWord> met, GameContext context, Dice dice) {
        List<Prompt> prompts = dice.shuffled(new Syllabus(options, met, context).choose());
        Map<String, List<String>> alphabets = new TreeMap<>();
        prompts.stream()
                .filter(prompt -> prompt.level().compareTo(SpellingLevel.CHOOSE) >= 0)
                .forEach(prompt ->
                        alphabets.computeIfAbsent(prompt.language(), tag -> Alphabets.of(prompt.locale(), prompts)));
        return new Sitting(options, prompts, List.of(), Collections.unmodifiableMap(alphabets), null, 0).opening(dice);
    }

    public boolean finished() {
        return open == null;
    }

    /** Which word is open, from 1. It stays at the last one when the sitting is over. */
    public int number() {
        return Math.min(misses.size() + 1, prompts.size());
    }

    public Prompt prompt() {
        return prompts.get(number() - 1);
    }

    /** The on-screen keyboard for the open word. */
    public List<String> keys() {
        return Alphabets.fitting(alphabet(), prompt().letters());
    }

    /** How many different words she has built. */
    public int built() {
        return (int) prompts.stream()
                .limit(misses.size())
                .filter(prompt -> !prompt.again())
                .count();
    }

    public Sitting spell(String text, Dice dice) {
        Refusal notLetters = Playable.notLetters(text);
        if (notLetters != null) {
            throw notLetters;
        }
        OpenWord word = Objects.requireNonNull(open);
        Prompt prompt = prompt();
        if (prompt.speltBy(text)) {
            return new Sitting(options, prompts, plus(misses, word.misses()), alphabets, null, turn + 1).opening(dice);
        }
        List<Prompt> all = word.misses() > 0 || prompt.again()
                ? prompts
                : plus(prompts, prompt.againAt(options.levelAt(prompt.level().step() - 1)));
        return new Sitting(options, all, misses, alphabets, word.afterMiss(prompt, text, dice), turn + 1);
    }

    public Sitting stop() {
        return new Sitting(options, prompts, misses, alphabets, null, turn);
    }

    private Sitting opening(Dice dice) {
        return misses.size() == prompts.size()
                ? this
                : new Sitting(options, prompts, misses, alphabets, OpenWord.of(prompt(), alphabet(), dice), turn);
    }

    private List<String> alphabet() {
        return alphabets.getOrDefault(prompt().language(), List.of());
    }

    private static <T> List<T> plus(List<T> items, T last) {
        return Stream.concat(items.stream(), Stream.of(last)).toList();
    }
}
