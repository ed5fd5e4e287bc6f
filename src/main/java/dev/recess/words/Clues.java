package dev.recess.words;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.text.UnicodeSet;
import java.util.List;

/** Keeps a clue from spelling out its own answer. */
public final class Clues {

    private static final String BLANK = "___";

    /** In these scripts a word is not set off by spaces, or has its particles joined on. */
    private static final UnicodeSet UNSPACED =
            new UnicodeSet("[[:Han:][:Hiragana:][:Katakana:][:Hangul:][:Thai:][:Lao:][:Khmer:][:Myanmar:]]").freeze();

    private Clues() {}

    /**
     * Blanks the answer in any case, with or without accents and ligatures. A long answer is blanked inside other words too; a
     * short one is not, as the gaps in "th___ c___" would spell "at".
     */
    public static String blank(String clue, String answer) {
        String wanted = Spellings.plain(Letters.tidy(answer).replaceFirst("\\.$", ""));
        int edgesNeeded =
                UNSPACED.containsSome(answer) ? 0 : 4 - Letters.clusters(answer).size();
        List<String> shown = Letters.clusters(Letters.tidy(clue));
        List<String> bare = shown.stream().map(Spellings::plain).toList();
        StringBuilder blanked = new StringBuilder();
        int start = 0;
        while (start < shown.size()) {
            int end = endOfMatch(bare, start, wanted);
            boolean found = end > start && edge(shown, start - 1) + edge(shown, end) >= edgesNeeded;
            blanked.append(found ? BLANK : shown.get(start));
            start = found ? end : start + 1;
        }
        return blanked.toString();
    }

    /** Where the wanted letters end if they begin at {@code start}; otherwise {@code start}. */
    private static int endOfMatch(List<String> bare, int start, String wanted) {
        int matched = 0;
        int end = start;
        while (matched < wanted.length() && end < bare.size() && wanted.startsWith(bare.get(end), matched)) {
            matched += bare.get(end++).length();
        }
        return matched == wanted.length() ? end : start;
    }

    /** 1 where a word stops at this place, and 0 where it goes on. */
    private static int edge(List<String> clusters, int place) {
        boolean letter = place >= 0
                && place < clusters.size()
                && UCharacter.isLetter(clusters.get(place).codePointAt(0));
        return letter ? 0 : 1;
    }
}
