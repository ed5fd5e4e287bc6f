package dev.recess.games.spelling.rules;

import com.ibm.icu.text.Collator;
import com.ibm.icu.text.UnicodeSet;
import com.ibm.icu.util.LocaleData;
import com.ibm.icu.util.ULocale;
import dev.recess.words.Letters;
import dev.recess.words.Spellings;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The letters of the on-screen keyboard, from Unicode CLDR. */
final class Alphabets {

    /** French has 42. Vietnamese, Hindi and Chinese have more than fit on a phone. */
    private static final int MOST_KEYS = 48;

    private Alphabets() {}

    /**
     * The language's letters in its own order, and any other tile of the sitting's words, such as an apostrophe. A
     * script that has too many gets the tiles of those words only.
     */
    static List<String> of(Locale language, List<Prompt> prompts) {
        UnicodeSet letters = LocaleData.getExemplarSet(ULocale.forLocale(language), 0);
        Set<String> keys = new TreeSet<>();
        if (letters != null && letters.size() <= MOST_KEYS) {
            letters.forEach(letter -> keys.addAll(Letters.tiles(letter, language)));
            keys.removeIf(key -> !Character.isLetter(key.codePointAt(0)));
        }
        prompts.stream()
                .filter(prompt -> prompt.locale().equals(language))
                .forEach(prompt -> keys.addAll(prompt.letters()));
        Collator order = Collator.getInstance(language);
        order.setStrength(Collator.PRIMARY);
        return keys.stream()
                .sorted(Comparator.comparing(Letters::separates)
                        .thenComparing(key -> isVariant(key, order))
                        .thenComparing(order))
                .toList();
    }

    /** As much of an alphabet as fits on a screen, with every tile of this word. */
    static List<String> fitting(List<String> alphabet, List<String> word) {
        Set<String> kept = new HashSet<>(word);
        alphabet.stream().takeWhile(key -> kept.size() < MOST_KEYS).forEach(kept::add);
        return alphabet.stream().filter(kept::contains).toList();
    }

    /** French é and German ß come after the alphabet that a child has learnt. Spanish ñ is a letter of it. */
    private static boolean isVariant(String key, Collator order) {
        String plain = Spellings.plain(key);
        return !plain.equals(key) && order.equals(plain, key);
    }
}
