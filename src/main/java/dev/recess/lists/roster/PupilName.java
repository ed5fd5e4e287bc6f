package dev.recess.lists.roster;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Text;
import java.util.List;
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

    private static boolean isSecondName(String part) {
        return SecondNames.contains(part)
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
