package dev.recess.operator;

import dev.recess.base.ErrorCode;
import dev.recess.base.Named;
import dev.recess.base.Refusal;
import dev.recess.classroom.Roster;
import dev.recess.room.Room;
import dev.recess.words.Letters;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Which rooms the operator is looking for.
 *
 * @param text what a teacher remembers: words of the class's name, pupils' names, the code, or an address with the id or code
 */
public record RoomQuery(String text, Only only) {

    private static final int LONGEST_TEXT = 200;
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[\\p{P}\\p{IsWhite_Space}]+");
    private static final Pattern UP_TO_CODE = Pattern.compile("^.*/r/");

    public enum Only implements Named {
        ALL,
        CLASSES,
        FAMILIES,
        FRIENDS,
        UNREADABLE
    }

    public RoomQuery {
        if (text.length() > LONGEST_TEXT) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.search-length", LONGEST_TEXT);
        }
    }

    /** The code, if that is what the text is. One is shown in two groups, and is the end of a link for joining. */
    String asCode() {
        return String.join("", words(UP_TO_CODE.matcher(text).replaceFirst("")));
    }

    /** Whether this class or room may be wanted, as far as its header can tell. */
    boolean mayWant(boolean isClass) {
        return switch (only) {
            case ALL, UNREADABLE -> true;
            case CLASSES, FAMILIES -> isClass;
            case FRIENDS -> !isClass;
        };
    }

    /** A damaged class cannot tell whether it is a family, so it is listed among both. */
    boolean wants(RoomSummary room) {
        boolean unreadable = room.condition() != RoomSummary.Condition.OK;
        return switch (only) {
            case ALL, FRIENDS -> true;
            case CLASSES -> !room.family();
            case FAMILIES -> room.family() || unreadable;
            case UNREADABLE -> unreadable;
        };
    }

    boolean names(String id) {
        return text.isBlank() || text.contains(id);
    }

    /** Each word must be in the room's name, or fit a pupil's label. Case and accents do not count. */
    boolean describes(Room room, String name) {
        String title = String.join("", words(name));
        List<List<String>> labels =
                Roster.of(room).everyone().map(pupil -> words(pupil.name())).toList();
        List<String> asked = words(text);
        return asked.stream()
                .allMatch(word -> title.contains(word) || labels.stream().anyMatch(label -> fits(label, word, asked)));
    }

    /** A parent gives the child's full name, of which a label has only the start: "Brown" fits "Emma B." beside "Emma". */
    private static boolean fits(List<String> label, String word, List<String> asked) {
        return label.stream().anyMatch(part -> part.startsWith(word))
                || (label.size() > 1
                        && asked.contains(label.get(0))
                        && label.stream().skip(1).anyMatch(word::startsWith));
    }

    private static List<String> words(String phrase) {
        return BETWEEN_WORDS
                .splitAsStream(Letters.bare(phrase.toLowerCase(Locale.ROOT)))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
