package dev.recess.words;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;

/**
 * Recognises English words. It holds rude ones that no screen lists, so nothing is ever dealt from it.
 *
 * <p>It is read at first use into one string and one array, about a megabyte in all.
 */
public final class Dictionary {

    private Dictionary() {}

    /** Whether this is a word, a possessive, or words joined by spaces and hyphens. */
    public static boolean knows(String text) {
        return Arrays.stream(Letters.key(text, Locale.ENGLISH).split("[ -]+"))
                .allMatch(part -> has(part) || has(part.replaceFirst("'s?$", "")));
    }

    /** Reads the dictionary now, if that has not been done, so that no move has to wait for it. */
    public static void load() {
        Objects.requireNonNull(Loaded.INDEX);
    }

    /** Whether this is one entry, as it stands. */
    public static boolean has(String word) {
        return anagrams(word).contains(Letters.key(word, Locale.ENGLISH));
    }

    /** The entries made of exactly these characters. */
    public static List<String> anagrams(String letters) {
        String key = Letters.key(letters, Locale.ENGLISH);
        int[] wanted = key.chars().sorted().toArray();
        int hash = orderlessHash(key);
        // No word starts at offset 0, so the search always answers with the place to insert.
        int place = -Arrays.binarySearch(Loaded.INDEX, (long) hash << Integer.SIZE) - 1;
        List<String> found = new ArrayList<>();
        for (; place < Loaded.INDEX.length && Loaded.INDEX[place] >> Integer.SIZE == hash; place++) {
            String word = wordAt(Loaded.TEXT, (int) Loaded.INDEX[place]);
            if (Arrays.equals(word.chars().sorted().toArray(), wanted)) {
                found.add(word);
            }
        }
        return found;
    }

    private static int orderlessHash(String word) {
        int sum = 0;
        for (int place = 0; place < word.length(); place++) {
            int spread = word.charAt(place) * 0x9E3779B1;
            sum += (spread ^ (spread >>> 15)) * spread;
        }
        return sum;
    }

    private static String wordAt(String text, int offset) {
        return text.substring(offset, text.indexOf('\n', offset));
    }

    private static final class Loaded {

        /** Every word, each between two line breaks. */
        static final String TEXT = "\n" + read();

        /** For each word the hash of its letters above its offset, sorted, so that anagrams are neighbours. */
        static final long[] INDEX = index();

        private static String read() {
            InputStream packed = Dictionary.class.getResourceAsStream("/words/dictionary-en.txt.gz");
            try (InputStream words = new GZIPInputStream(Objects.requireNonNull(packed))) {
                return new String(words.readAllBytes(), StandardCharsets.UTF_8);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        private static long[] index() {
            LongStream.Builder entries = LongStream.builder();
            for (int offset = 1; offset < TEXT.length(); offset = TEXT.indexOf('\n', offset) + 1) {
                entries.add(((long) orderlessHash(wordAt(TEXT, offset)) << Integer.SIZE) | offset);
            }
            return entries.build().sorted().toArray();
        }
    }
}
