package dev.recess.words;

import dev.recess.words.RudeList.Section;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Judges one reading of a text by its words.
 *
 * @param name whether it is what somebody will be called, which is held to a stricter standard than a word to spell
 * @param fromHost whether a host wrote it, who is given the benefit of the doubt
 */
record RudeText(RudeList list, Locale language, boolean name, boolean fromHost) {

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{M}]+");
    private static final Pattern SPACED_OUT = Pattern.compile("(?<!\\p{L})\\p{L}(?:\\P{L}+\\p{L}(?!\\p{L})){2,}");
    private static final Pattern INITIAL_LAST = Pattern.compile("\\p{L}{2}\\P{L}+\\p{L}\\P{L}*$");
    private static final Pattern NOT_LETTERS = Pattern.compile("\\P{L}+");
    private static final Set<String> SURNAME_PARTICLES = Set.of("van", "von", "de", "den", "der", "del", "ten", "ter");
    private static final int WORDS_IN_A_PHRASE = 5;
    private static final int SHORTEST_RESPELT = 4;

    /** No entry that is joined to another is longer. */
    private static final int LONGEST_PART = 12;

    /** @param key a {@link Letters#key} */
    boolean isRude(String key) {
        List<String> all = WORD.matcher(key).results().map(MatchResult::group).toList();
        List<String> words = withoutHarmless(all);
        List<String> rude = words.stream().filter(this::isRudeWord).toList();
        if (rude.size() > 1 || (rude.size() == 1 && !isExcused(rude.get(0), all))) {
            return true;
        }
        // "Ana L." is a name and an initial, not one word with a gap in it.
        boolean split = all.size() > 1
                && words.size() == all.size()
                && !INITIAL_LAST.matcher(key).find();
        return hasRudePhrase(words)
                || (split && Disguises.unstretched(joined(key)).anyMatch(this::isListedWord))
                || SPACED_OUT.matcher(key).results().anyMatch(run -> isRudeWord(joined(run.group())));
    }

    static String joined(String text) {
        return NOT_LETTERS.matcher(text).replaceAll("");
    }

    /** Leaves out harmless phrases, and surnames such as "van Dyke". */
    private List<String> withoutHarmless(List<String> words) {
        BitSet harmless = new BitSet();
        for (Run run : runs(words)) {
            boolean surname = run.to() == run.from() + 2
                    && SURNAME_PARTICLES.contains(words.get(run.from()))
                    && list.has(Section.REAL_NAMES, Letters.bare(words.get(run.from() + 1)));
            if ((name && surname) || list.has(Section.HARMLESS_PHRASES, run.letters())) {
                harmless.set(run.from(), run.to());
            }
        }
        return IntStream.range(0, words.size())
                .filter(index -> !harmless.get(index))
                .mapToObj(words::get)
                .toList();
    }

    /** A host means the harmless sense of a word, unless it stands alone or a word beside it says otherwise. */
    private boolean isExcused(String word, List<String> words) {
        String bare = Letters.bare(word);
        boolean realName = list.has(Section.REAL_NAMES, bare);
        boolean accompanied = words.stream()
                .anyMatch(other ->
                        !other.equals(word) && list.all(Section.COMPANIONS).contains(Letters.bare(other)));
        if (!fromHost || accompanied) {
            return false;
        }
        return name
                ? realName
                : (realName || list.has(Section.TWO_MEANINGS, bare)) && (words.size() > 1 || !list.covers(language));
    }

    private boolean hasRudePhrase(List<String> words) {
        return runs(words).stream()
                .map(Run::letters)
                .anyMatch(letters -> (list.isPhrase(letters) && isListed(letters))
                        || list.all(Section.ANYWHERE).contains(letters));
    }

    private boolean isRudeWord(String key) {
        if (list.isOrdinary(key, language)) {
            return false;
        }
        String bare = Letters.bare(key);
        return Disguises.unstretched(bare).anyMatch(word -> isListed(word) || list.hasInside(word) || isCompound(word))
                || (name && Disguises.respelt(bare).anyMatch(this::isPlainlyRude));
    }

    private boolean isListedWord(String key) {
        return !list.isOrdinary(key, language) && isListed(Letters.bare(key));
    }

    /** A guess at a misspelling is weak evidence, so it counts only for a word that cannot be an innocent name. */
    private boolean isPlainlyRude(String bare) {
        return bare.length() >= SHORTEST_RESPELT
                && !list.isOrdinary(bare, language)
                && !list.has(Section.REAL_NAMES, bare)
                && (list.has(Section.RUDE, bare) || list.hasInside(bare));
    }

    private boolean isListed(String bare) {
        return list.has(Section.RUDE, bare) || (name && list.has(Section.NAMES, bare));
    }

    /** Whether a word consists wholly of rude words and their companions, as "bigdick" does and "Dickens" does not. */
    private boolean isCompound(String bare) {
        // The places up to which the word can be cut into companions alone, and into parts of which one is rude.
        BitSet clean = new BitSet();
        BitSet rude = new BitSet();
        clean.set(0);
        for (int from = 0; from < bare.length(); from++) {
            int last = clean.get(from) || rude.get(from) ? Math.min(bare.length(), from + LONGEST_PART) : from;
            for (int to = from + 2; to <= last; to++) {
                String part = bare.substring(from, to);
                if (isListedWord(part)) {
                    rude.set(to);
                } else if (list.has(Section.COMPANIONS, part)) {
                    (rude.get(from) ? rude : clean).set(to);
                }
            }
        }
        return rude.get(bare.length());
    }

    /** Two or more words in a row, from one index up to another. */
    private record Run(int from, int to, String letters) {}

    private static List<Run> runs(List<String> words) {
        List<Run> runs = new ArrayList<>();
        for (int from = 0; from < words.size(); from++) {
            for (int to = from + 2; to <= Math.min(words.size(), from + WORDS_IN_A_PHRASE); to++) {
                runs.add(new Run(from, to, Letters.bare(String.join("", words.subList(from, to)))));
            }
        }
        return runs;
    }
}
