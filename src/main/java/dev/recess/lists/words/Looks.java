package dev.recess.lists.words;

import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Text;
import dev.recess.words.Dictionary;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Tells whether two columns of short entries are likely to be in different languages. */
final class Looks {

    private static final Pattern ARTICLE = Pattern.compile("^(?:(?:to|the|an?|der|die|das|el|l[aeo]s?|une?) |l['’])");
    private static final Pattern ACCENT = Pattern.compile("[\\p{L}&&\\P{ASCII}]");

    private Looks() {}

    /** The fewer the cells, the clearer the difference must be, or chance would explain it. */
    static boolean differ(Column one, Column other) {
        int size = Math.min(one.cells().size(), other.cells().size());
        double enough = Math.min(1, 0.5 + 1.0 / size);
        Predicate<String> accented = ACCENT.asPredicate();
        double accents = one.share(accented) + other.share(accented);
        Predicate<String> script = text -> Text.script(text) == one.script();
        List<Predicate<String>> signs = List.of(Text::capitalised, Looks::isEnglish, ARTICLE.asPredicate(), script);
        return (size > 2 && differByDictionary(one, other))
                || (accents >= Math.max(0.2, 4.0 / size) && one.share(accented) * other.share(accented) == 0)
                || signs.stream().anyMatch(sign -> Math.abs(one.share(sign) - other.share(sign)) >= enough);
    }

    /** Languages share many words, such as "pain" and "table", so a dictionary that knows both columns settles it. */
    private static boolean differByDictionary(Column one, Column other) {
        boolean differ = false;
        for (Dictionary dictionary : Dictionary.values()) {
            Predicate<String> known = text -> dictionary.knows(Text.withoutBrackets(text));
            double first = one.share(known);
            double second = other.share(known);
            if (Math.min(first, second) >= 0.8) {
                return false;
            }
            differ |= Math.max(first, second) >= 0.9 && Math.min(first, second) <= 0.5;
        }
        return differ;
    }

    static boolean isEnglish(Column column) {
        return column.share(Looks::isEnglish) > 0.6;
    }

    private static boolean isEnglish(String text) {
        return Dictionary.ENGLISH.knows(Text.key(Text.withoutBrackets(text)));
    }
}
