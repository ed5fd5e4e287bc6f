package dev.recess.classroom.roster;

import com.ibm.icu.text.Normalizer2;
import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.Sha256;
import dev.recess.room.Names;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One name of a class list, as the teacher sent it. It is never saved.
 *
 * @param id the pupil that this is, if the sender knows
 * @param last empty if there is none
 * @param group empty for none, and null if the sender did not say
 * @param isNew the sender knows that this is none of the class's pupils
 */
public record RosterEntry(
        @Nullable String id,
        String first,
        String last,
        @Nullable String group,
        boolean isNew) {

    private static final int LONGEST = 200;
    private static final int FINGERPRINT_DIGITS = 32;

    /** Not a Chinese or Korean character, which is a whole surname. */
    private static final Pattern INITIAL = Pattern.compile("[\\p{L}&&[^\\p{IsHan}\\p{IsHangul}]]\\p{M}*");

    /** The end of a label, such as "Br." or "G. L. 2". */
    private static final Pattern SHORTENED = Pattern.compile("(?:[^ .]+\\. ?)+\\d*|\\d+");

    private static final Pattern LONG_WORD = Pattern.compile("[^ .]{3}");
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}\\p{So}]+");

    public static List<RosterEntry> allOf(RosterRequest request, int most) {
        List<RosterRequest.ListedPupil> entries = request.students();
        if (entries.size() > most) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.roster-size", most);
        }
        return entries.stream().map(RosterEntry::of).toList();
    }

    private static RosterEntry of(RosterRequest.ListedPupil entry) {
        String group = entry.group();
        return new RosterEntry(
                entry.id(),
                tidied(entry.first()),
                tidied(Objects.requireNonNullElse(entry.last(), "")),
                group == null ? null : tidied(group),
                Objects.requireNonNullElse(entry.newPupil(), false));
    }

    /** Lower-case words with one space between them, so that case and punctuation make no difference. */
    static String folded(String text) {
        return BETWEEN_WORDS
                .matcher(Normalizer2.getNFKCCasefoldInstance().normalize(text))
                .replaceAll(" ")
                .strip();
    }

    /**
     * Whether {@code last} is a surname, and not already short. "Brown." is the teacher's own label for a known pupil,
     * but in a new list its dot may be stray.
     */
    boolean hasSurname() {
        boolean shortened = SHORTENED.matcher(last).matches()
                && (id != null || !LONG_WORD.matcher(last).find());
        return !folded(last).isEmpty() && !shortened && !INITIAL.matcher(last).matches();
    }

    /** The last name as written, with a dot if it is one letter. */
    String ending() {
        return Names.letters(last).size() == 1 && Character.isLetter(last.codePointAt(0)) ? last + "." : last;
    }

    /** The entry read as a label, since a client may send back the labels that it was given. */
    String asLabel() {
        return (first + " " + ending()).strip();
    }

    /** The same wherever the name is split into first and last. Null without a surname, which identifies nobody. */
    @Nullable
    String fingerprint(String salt) {
        String name = folded(first + last).replace(" ", "");
        return hasSurname() ? Sha256.hex(salt + ":" + name).substring(0, FINGERPRINT_DIGITS) : null;
    }

    private static String tidied(String text) {
        if (text.length() > LONGEST) {
            throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.length", LONGEST);
        }
        return Names.spaced(text);
    }
}
