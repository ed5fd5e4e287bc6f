package dev.recess.words;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import morfologik.fsa.FSA;
import morfologik.fsa.FSATraversal;
import morfologik.fsa.MatchResult;

/**
 * Recognises the words of one language, in all its regions. It holds rude ones that no screen lists, so nothing is ever
 * dealt from it.
 *
 * <p>Each is a finite-state automaton of {@link Letters#key}s, which is read at first use and searched as it is stored.
 * {@code docs/dictionaries.md} has the sources and sizes.
 */
public enum Dictionary {
    ENGLISH("en"),
    SPANISH("es"),
    FRENCH("fr"),
    GERMAN("de");

    /** Joins two regional spellings of a word into one entry. No key holds a tab. */
    static final String PAIR = "\t";

    private static final Map<Dictionary, FSA> LOADED = new ConcurrentHashMap<>();

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[ .-]+");
    private static final Pattern POSSESSIVE = Pattern.compile("'s?$");
    private static final Pattern ELISION = Pattern.compile("^(?:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu)'");

    private static final Pattern DIMINUTIVE = Pattern.compile("(.{3,}?)c?it[oa]s?");

    /** With shorter parts, too many misspellings would pass as compounds. */
    private static final int SHORTEST_PART = 4;

    private final String language;

    Dictionary(String language) {
        this.language = language;
    }

    public static Optional<Dictionary> of(Locale locale) {
        return Arrays.stream(values())
                .filter(dictionary -> dictionary.language.equals(locale.getLanguage()))
                .findFirst();
    }

    /** Reads the dictionary now, if that has not been done. Every look-up does so too. */
    public void load() {
        automaton();
    }

    /** Whether a look-up is quick enough for a room's queue. Once true, it stays true. */
    public boolean loaded() {
        return LOADED.containsKey(this);
    }

    /** Whether this is a word, or several that are joined as the language joins them. */
    public boolean knows(String text) {
        String key = key(text);
        return has(key) || Arrays.stream(BETWEEN_WORDS.split(key, -1)).allMatch(this::knowsWord);
    }

    /** Whether these are two regions' spellings of one word, as "colour" and "color" are, or of one phrase. */
    public boolean variants(String one, String other) {
        String[] ones = BETWEEN_WORDS.split(key(one), -1);
        String[] others = BETWEEN_WORDS.split(key(other), -1);
        return ones.length == others.length
                && !Arrays.equals(ones, others)
                && IntStream.range(0, ones.length)
                        .allMatch(
                                index -> ones[index].equals(others[index]) || has(ones[index] + PAIR + others[index]));
    }

    /** The entries made of exactly these characters. */
    public List<String> anagrams(String letters) {
        String key = key(letters);
        byte[] word = key.getBytes(UTF_8);
        int[] unused = new int[1 << Byte.SIZE];
        for (byte each : word) {
            unused[Byte.toUnsignedInt(each)]++;
        }
        List<String> found = new ArrayList<>();
        if (word.length > 0) {
            collect(automaton().getRootNode(), unused, word, 0, found);
        }
        return found.stream().sorted().toList();
    }

    String fileName() {
        return language + ".fsa";
    }

    static String key(String text) {
        return Letters.key(text, Locale.ROOT);
    }

    private boolean knowsWord(String key) {
        return has(key)
                || switch (this) {
                    case ENGLISH -> has(POSSESSIVE.matcher(key).replaceFirst(""));
                    case FRENCH -> has(ELISION.matcher(key).replaceFirst(""));
                    case GERMAN -> isCompound(key);
                    case SPANISH -> isDiminutive(key);
                };
    }

    /** "Gatito" and "ratoncito" are among a child's first words, and the list has few of their kind. */
    private boolean isDiminutive(String key) {
        Matcher word = DIMINUTIVE.matcher(key);
        return word.matches()
                && Stream.of("", "o", "a", "e")
                        .anyMatch(ending -> has((word.group(1) + ending).replaceFirst("on$", "ón")));
    }

    /** German makes new words at will, so no list has them all. The parts may have an s between them. */
    private boolean isCompound(String key) {
        return IntStream.rangeClosed(SHORTEST_PART, key.length() - SHORTEST_PART)
                .anyMatch(cut -> has(key.substring(cut))
                        && (has(key.substring(0, cut))
                                || (cut > SHORTEST_PART
                                        && key.charAt(cut - 1) == 's'
                                        && has(key.substring(0, cut - 1)))));
    }

    private boolean has(String entry) {
        return !entry.isEmpty()
                && new FSATraversal(automaton()).match(entry.getBytes(UTF_8)).kind == MatchResult.EXACT_MATCH;
    }

    /** Follows from this node every arc whose byte is still unused. */
    private void collect(int node, int[] unused, byte[] word, int length, List<String> found) {
        FSA words = automaton();
        for (int arc = words.getFirstArc(node); arc != 0; arc = words.getNextArc(arc)) {
            int label = Byte.toUnsignedInt(words.getArcLabel(arc));
            if (unused[label] == 0) {
                continue;
            }
            word[length] = (byte) label;
            if (length + 1 == word.length && words.isArcFinal(arc)) {
                found.add(new String(word, UTF_8));
            } else if (!words.isArcTerminal(arc)) {
                unused[label]--;
                collect(words.getEndNode(arc), unused, word, length + 1, found);
                unused[label]++;
            }
        }
    }

    private FSA automaton() {
        // Read first, since computeIfAbsent can wait for another language's load even when this one is there.
        FSA loaded = LOADED.get(this);
        return loaded != null ? loaded : LOADED.computeIfAbsent(this, Dictionary::read);
    }

    private FSA read() {
        String path = "/words/dictionaries/" + fileName();
        try (InputStream file = Objects.requireNonNull(Dictionary.class.getResourceAsStream(path), path)) {
            return FSA.read(new BufferedInputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
