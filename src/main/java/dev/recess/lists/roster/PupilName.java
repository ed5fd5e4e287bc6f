package dev.recess.lists.roster;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Text;
import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** All that is kept of a row in a roster. */
public record PupilName(
        String first,
        @Nullable String last,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String group) {

    private static final Pattern PARTICLE =
            Pattern.compile("(?i)de|del|della|di|da|dos|du|van|von|der|den|ter|la|le|al|el|bin|ben|st\\.?");
    private static final Pattern SUFFIX = Pattern.compile("(?i)jr\\.?|sr\\.?|ii|iii|iv");

    /** Words that often end a double first name, as in "Mary Kate" or "José Luis", and are seldom a surname. */
    private static final Set<String> SECOND_NAMES = Set.of("""
            alberto alejandra alejandro alice amelie ana andres angel ann anna anne antonio baptiste belen beth camila
            carlos carmen catherine charlotte christine claire clara cristina daniel david diego eduarda eduardo elena
            elisabeth elizabeth ellen emilia emily emma enrique eve felipe fernanda fernando francisco gabriel grace
            guadalupe helena henrique ignacio ines isabel isabella jane javier jesus jo joao jose juan julia kate
            laura lena lisa lou louise luc luca lucia luis luisa luise luiza lynn mae manuel maria marie mary
            michael miguel pablo paul paula pedro pia pierre pilar rafael ramon sarah sebastian sofia sophia sophie sue
            teresa valentina victoria
            """.strip().split("\\s+"));

    public PupilName(String first, @Nullable String last) {
        this(first, last, null);
    }

    PupilName in(String named) {
        return named.isEmpty() ? this : new PupilName(first, last, Text.shorten(named, ListLimits.WORD_LENGTH));
    }

    static PupilName of(String first, String last) {
        return first.isEmpty() ? new PupilName(last, null) : new PupilName(first, last.isEmpty() ? null : last);
    }

    /** Splits a whole name: "Last, First", "LAST First" or "First Last". A middle word goes with the last name, which
     * is never kept whole, unless it is a usual second given name. */
    static PupilName parse(String name) {
        int comma = name.lastIndexOf(',');
        if (comma >= 0) {
            String before = name.substring(0, comma).strip();
            String after = name.substring(comma + 1).strip();
            boolean suffix = SUFFIX.matcher(after).matches() && name.indexOf(',') == comma;
            return suffix ? parse(before + " " + after) : of(after, before);
        }
        List<String> parts = List.of(name.split(" ", -1));
        int capitals = (int) parts.stream()
                .takeWhile(part -> isAllCapitals(part) || part.matches("LE|LA|DE|DU|DA|DI|EL"))
                .count();
        if (capitals > 0
                && capitals < parts.size()
                && parts.get(capitals).length() > 2
                && !isAllCapitals(parts.get(capitals))) {
            return of(join(parts, capitals, parts.size()), join(parts, 0, capitals));
        }
        boolean suffix = SUFFIX.matcher(parts.get(parts.size() - 1)).matches();
        int last = parts.size() - (parts.size() > 2 && suffix ? 2 : 1);
        int start = 1;
        while (start < last && isSecondName(parts.get(start))) {
            start++;
        }
        return of(join(parts, 0, start), join(parts, start, parts.size()));
    }

    /** Puts the comma into a name that is known to start with its family names, as "García López Ana María" does. */
    static String withComma(String name) {
        List<String> parts = List.of(name.split(" ", -1));
        int given = parts.size() - 1;
        if (given == 0 || name.contains(",") || (isAllCapitals(parts.get(0)) && !isAllCapitals(name) && given > 1)) {
            return name;
        }
        // Of three words the middle one is taken for a family name, unless it looks like a given one.
        while (given > 1
                && !PARTICLE.matcher(parts.get(given - 2)).matches()
                && (isSecondName(parts.get(given - 1)) || parts.get(given).matches("\\p{L}\\.?"))) {
            given--;
        }
        return join(parts, 0, given) + ", " + join(parts, given, parts.size());
    }

    /** A middle initial counts too, so that it is not taken for the last name's. */
    private static boolean isSecondName(String part) {
        String plain = Normalizer.normalize(part, Normalizer.Form.NFD).replaceAll("[\\p{M}.]", "");
        String key = plain.toLowerCase(Locale.ROOT);
        return (key.length() == 1 || SECOND_NAMES.contains(key))
                && !isAllCapitals(part)
                && !PARTICLE.matcher(part).matches();
    }

    /** French lists write the family name in capitals. Two capitals are more often initials, as in "TJ". */
    private static boolean isAllCapitals(String part) {
        return part.chars().filter(Character::isUpperCase).count() > 2
                && part.chars().noneMatch(Character::isLowerCase);
    }

    private static String join(List<String> parts, int from, int to) {
        return String.join(" ", parts.subList(from, to));
    }
}
