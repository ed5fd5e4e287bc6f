package dev.recess.words;

import com.ibm.icu.text.SpoofChecker;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds a secret word in a short text such as a name. It errs towards finding it, since the writer only has to wait
 * until the word is shown.
 */
public final class Spoilers {

    private static final SpoofChecker LOOKALIKES = new SpoofChecker.Builder().build();
    private static final Pattern NOT_LETTERS = Pattern.compile("[^\\p{L}\\p{M}]+");

    /** Digits and signs above the letters that they can stand in for. An l counts as an i, which it can look like. */
    private static final String DISGUISES = "01345789@$!|l";

    private static final String DISGUISED = "oieastbgasiii";

    /** Regional indicators and letters in black circles and squares: three alphabets that NFKC leaves alone. */
    private static final int[] EMOJI_ALPHABETS = {0x1F1E6, 0x1F150, 0x1F170};

    private static final int ALPHABET = 26;

    /** Fewer letters than this are in too many names by chance. */
    private static final int TELLING = 3;

    private Spoilers() {}

    /**
     * Whether the text has the word or a run of half of it, forwards or backwards, or has all its letters in order with
     * others between them. Case, accents, spacing and look-alike characters make no difference.
     */
    public static boolean spoils(String text, String word) {
        String secret = letters(Letters.key(word, Locale.ROOT));
        String written = withoutEmojiLetters(Letters.key(text, Locale.ROOT));
        return !secret.isEmpty()
                && Stream.of(written, NOT_LETTERS.matcher(written).replaceAll(""))
                        .map(Spoilers::letters)
                        .flatMap(seen -> Stream.of(
                                seen, new StringBuilder(seen).reverse().toString()))
                        .anyMatch(seen -> hasRun(seen, secret) || hasInOrder(seen, secret));
    }

    private static boolean hasRun(String seen, String secret) {
        int run = Math.min(secret.length(), Math.max(TELLING, (secret.length() + 1) / 2));
        return IntStream.rangeClosed(0, secret.length() - run)
                .anyMatch(start -> seen.contains(secret.substring(start, start + run)));
    }

    private static boolean hasInOrder(String seen, String secret) {
        int matched = 0;
        for (int place = 0; place < seen.length() && matched < secret.length(); place++) {
            matched += seen.charAt(place) == secret.charAt(matched) ? 1 : 0;
        }
        return matched == secret.length() && matched >= TELLING;
    }

    /** The letters that a reader sees, each as the one that stands for all its look-alikes. */
    private static String letters(String key) {
        // A skeleton spells m as "rn", which would make it count as two letters.
        String skeleton = LOOKALIKES.getSkeleton(Spellings.plain(key)).replace("rn", "m");
        String undisguised = Letters.translated(Letters.bare(skeleton), DISGUISES, DISGUISED);
        return NOT_LETTERS.matcher(undisguised).replaceAll("");
    }

    private static String withoutEmojiLetters(String text) {
        StringBuilder plain = new StringBuilder();
        text.codePoints()
                .map(point -> IntStream.of(EMOJI_ALPHABETS)
                        .filter(first -> point >= first && point < first + ALPHABET)
                        .map(first -> 'a' + point - first)
                        .findFirst()
                        .orElse(point))
                .forEach(plain::appendCodePoint);
        return plain.toString();
    }
}
