package dev.recess.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.UnicodeSet;
import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which words can be played. No message repeats the word, which may be a secret. */
public final class Playable {
    /** The message of the one problem that a host can overrule. */
    public static final String RUDE = "words.rude";

    private static final int FEWEST_LETTERS = 2;
    private static final int MOST_LETTERS = 24;

    /** A long Indic conjunct fits; a letter under a tower of accents does not. */
    private static final int LONGEST_TILE = 10;

    /** Whatever is longer is refused unread. */
    private static final int LONGEST_TEXT = 400;

    private static final UnicodeSet DIGITS = new UnicodeSet("[:N:]").freeze();
    private static final UnicodeSet LETTER_PARTS = new UnicodeSet("[[:L:][:Mn:][:Mc:]\\u200C\\u200D]").freeze();

    /** A dot that follows no letter, as in "wait...", is punctuation. */
    private static final Pattern LOOSE_DOT = Pattern.compile("(?<![\\p{L}\\p{M}\\u200C\\u200D])[.·・]");

    /**
     * A word's full stop ends an abbreviation ("St. Louis", "a.m.", but not "example.com"), and its middle dot is
     * Catalan's l·l or Occitan's n·h and s·h. A guess is not held to this, since its letters are in any order.
     */
    private static final Pattern MISPLACED_DOT = Pattern.compile("(?i)\\p{L}{3}\\.\\p{L}|(?<![lns])·|·(?![lh])");

    private Playable() {}

    /** Why a word that a player typed cannot be set, or null if it can. */
    public static @Nullable Refusal problem(String word, Locale language) {
        return problem(word, language, () -> RudeWords.inWord(word, language));
    }

    /**
     * Why a word of a host's list cannot be set, or null if it can.
     *
     * @param allowed whether the host has overruled the rude-word screen for it
     */
    public static @Nullable Refusal problemInList(String word, Locale language, boolean allowed) {
        return problem(word, language, () -> !allowed && RudeWords.inHostsWord(word, language));
    }

    private static @Nullable Refusal problem(String word, Locale language, BooleanSupplier rude) {
        Refusal notLetters = notLetters(word);
        if (notLetters != null) {
            return notLetters;
        }
        if (MISPLACED_DOT.matcher(Letters.tidy(word)).find()) {
            return refusal("words.symbols");
        }
        List<String> letters = Letters.tiles(word, language).stream()
                .filter(tile -> !Letters.separates(tile))
                .toList();
        if (letters.size() < FEWEST_LETTERS) {
            return refusal("words.too-short", FEWEST_LETTERS);
        }
        if (letters.size() > MOST_LETTERS) {
            return refusal("words.too-long", MOST_LETTERS);
        }
        if (rude.getAsBoolean()) {
            return refusal(RUDE);
        }
        boolean oneLetter = letters.stream().distinct().count() == 1;
        return oneLetter || Scrambler.any(word, language).isEmpty() ? refusal("words.unscramblable") : null;
    }

    /** The indexes of the entries whose words cannot be set. */
    public static List<Integer> unplayable(List<WordList.Entry> entries, Set<Integer> allowed, Locale language) {
        return IntStream.range(0, entries.size())
                .filter(index -> problemInList(entries.get(index).word(), language, allowed.contains(index)) != null)
                .boxed()
                .toList();
    }

    /** Why a text is not letters with a few {@linkplain Letters#separates separators}, or null if it is. */
    public static @Nullable Refusal notLetters(String text) {
        if (text.length() > LONGEST_TEXT) {
            return refusal("words.too-long", MOST_LETTERS);
        }
        String tidy = Letters.tidy(text);
        if (tidy.isEmpty()) {
            return refusal("words.empty");
        }
        if (DIGITS.containsSome(tidy)) {
            return refusal("words.digits");
        }
        if (tidy.codePoints().anyMatch(Playable::isEmoji)) {
            return refusal("words.emoji");
        }
        List<String> tiles = Letters.clusters(tidy);
        long separators = tiles.stream().filter(Letters::separates).count();
        long letters = tiles.stream().filter(Playable::isLetter).count();
        boolean symbols = letters + separators < tiles.size()
                || separators - Collections.frequency(tiles, ".") > letters
                || LOOSE_DOT.matcher(tidy).find();
        return symbols ? refusal("words.symbols") : null;
    }

    private static boolean isLetter(String tile) {
        int first = tile.codePointAt(0);
        return UCharacter.isLetter(first)
                && !UCharacter.hasBinaryProperty(first, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
                && tile.length() <= LONGEST_TILE
                && LETTER_PARTS.containsAll(tile);
    }

    private static boolean isEmoji(int point) {
        return UCharacter.hasBinaryProperty(point, UProperty.EXTENDED_PICTOGRAPHIC)
                || UCharacter.hasBinaryProperty(point, UProperty.REGIONAL_INDICATOR);
    }

    private static Refusal refusal(String key, Object... arguments) {
        return new Refusal(ErrorCode.INVALID_WORD, key, arguments);
    }
}
