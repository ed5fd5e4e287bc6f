package dev.recess.lists.words;

import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Text;
import dev.recess.words.Dictionary;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells whether two columns of short entries are likely to be in different languages. */
final class Looks {

    private static final List<Predicate<String>> SIGNS = List.of(
            Text::capitalised,
            Looks::isEnglish,
            Pattern.compile("^(?:(?:to|the|an?|der|die|das|el|l[aeo]s?|il|une?) |l['’])")
                    .asPredicate());
    private static final Predicate<String> ACCENTED =
            Pattern.compile("[\\p{L}&&\\P{ASCII}]").asPredicate();

    private Looks() {}

    /** The fewer the cells, the clearer the difference must be, or chance would explain it. */
    static boolean differ(Column one, Column other) {
        int size = Math.min(one.cells().size(), other.cells().size());
        double enough = Math.min(1, 0.5 + 1.0 / size);
        double accents = one.share(ACCENTED) + other.share(ACCENTED);
        return (accents >= Math.max(0.2, 4.0 / size) && one.share(ACCENTED) * other.share(ACCENTED) == 0)
                || Stream.concat(SIGNS.stream(), Stream.of(text -> Text.script(text) == one.script()))
                        .anyMatch(sign -> Math.abs(one.share(sign) - other.share(sign)) >= enough);
    }

    static boolean isEnglish(Column column) {
        return column.share(Looks::isEnglish) > 0.6;
    }

    private static boolean isEnglish(String text) {
        return Dictionary.ENGLISH.knows(Text.key(Text.withoutBrackets(text)));
    }
}
