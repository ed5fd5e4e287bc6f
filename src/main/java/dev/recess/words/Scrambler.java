package dev.recess.words;

import dev.recess.game.Dice;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Shuffles the letters of a word around its separators. A word may have no clean order at all, so
 * an order is only an array of indexes until it has passed the cheap checks.
 */
public final class Scrambler {

    /** Enough that a word with one good order in 24 misses it less than once in a billion. */
    private static final int SHUFFLES = 500;

    /** When this many orders in a row are real words, as with "a-b-c-d", the rest will be too. */
    private static final int MOST_LOOKUPS = 12;

    /** The shuffles of the fixed dice, by the number of letters, of which a playable word has at most 24. */
    private static final Map<Integer, List<byte[]>> FIXED_ORDERS = new ConcurrentHashMap<>();

    private final Locale language;
    private final String key;
    private final List<String> tiles;
    private final List<String> letters;
    private final String[] screened;
    private final String[] keys;
    private final String keysInOrder;
    private final StringBuilder buffer = new StringBuilder();

    private Scrambler(String word, Locale language) {
        this.language = language;
        this.key = Letters.key(word, language);
        this.tiles = Letters.tiles(word, language);
        this.letters = lettersOf(tiles);
        this.screened = eachLetter(RudeWords::screened);
        this.keys = eachLetter(letter -> Letters.key(letter, language));
        this.keysInOrder = String.join("", keys);
    }

    /**
     * Tiles that never spell the word or anything rude, nor another real word where that can be avoided.
     *
     * <p>A word that is not {@link Playable} keeps its order. A saved duel can hold one that was playable under an
     * earlier release's rules, and must still finish.
     */
    public static List<String> scramble(String word, Locale language, Predicate<String> real, Dice dice) {
        Scrambler scrambler = new Scrambler(word, language);
        return scrambler
                .clean(orders(scrambler.letters.size(), dice))
                .limit(MOST_LOOKUPS)
                .filter(tiles -> !real.test(String.join("", tiles)))
                .findFirst()
                .or(scrambler::firstFixed)
                .orElse(scrambler.tiles);
    }

    /** The letters in any order, with each separator where it was. */
    public static List<String> shuffle(List<String> tiles, Dice dice) {
        return around(tiles, dice.shuffled(lettersOf(tiles)).iterator());
    }

    /** The dice are fixed, so that a word that was once found playable can always be scrambled. */
    static Optional<List<String>> any(String word, Locale language) {
        return new Scrambler(word, language).firstFixed();
    }

    private Optional<List<String>> firstFixed() {
        List<byte[]> fixed = FIXED_ORDERS.computeIfAbsent(
                letters.size(), size -> orders(size, new Dice("any")).toList());
        return clean(fixed.stream()).findFirst();
    }

    private Stream<List<String>> clean(Stream<byte[]> orders) {
        return orders.filter(order -> !RudeWords.inScreened(joined(screened, order)))
                .filter(order -> hasSeparatorsMoved(order) || !keysInOrder.contentEquals(joined(keys, order)))
                .map(order -> around(
                        tiles,
                        IntStream.range(0, order.length)
                                .mapToObj(place -> letters.get(order[place]))
                                .iterator()))
                .distinct()
                .filter(order -> !Letters.key(String.join("", order), language).equals(key));
    }

    /** Letters can have keys of different lengths, as ß and s do, so "ß-s" and "s-ß" differ only in their hyphen. */
    private boolean hasSeparatorsMoved(byte[] order) {
        int shift = 0;
        int letter = 0;
        for (int place = 0; letters.size() < tiles.size() && place < tiles.size(); place++) {
            if (!Letters.separates(tiles.get(place))) {
                shift += keys[order[letter]].length() - keys[letter].length();
                letter++;
            } else if (shift != 0) {
                return true;
            }
        }
        return false;
    }

    private CharSequence joined(String[] parts, byte[] order) {
        buffer.setLength(0);
        for (byte index : order) {
            buffer.append(parts[index]);
        }
        return buffer;
    }

    private String[] eachLetter(UnaryOperator<String> form) {
        Map<String, String> known = new HashMap<>();
        return letters.stream()
                .map(letter -> known.computeIfAbsent(letter, form))
                .toArray(String[]::new);
    }

    private static Stream<byte[]> orders(int size, Dice dice) {
        List<Integer> indexes = IntStream.range(0, size).boxed().toList();
        return Stream.generate(() -> dice.shuffled(indexes)).limit(SHUFFLES).map(shuffled -> {
            byte[] order = new byte[size];
            for (int place = 0; place < size; place++) {
                order[place] = shuffled.get(place).byteValue();
            }
            return order;
        });
    }

    private static List<String> lettersOf(List<String> tiles) {
        return tiles.stream().filter(tile -> !Letters.separates(tile)).toList();
    }

    private static List<String> around(List<String> tiles, Iterator<String> letters) {
        List<String> shuffled = new ArrayList<>(tiles);
        shuffled.replaceAll(tile -> Letters.separates(tile) ? tile : letters.next());
        return List.copyOf(shuffled);
    }
}
