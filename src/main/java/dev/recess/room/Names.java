package dev.recess.room;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UProperty;
import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.SpoofChecker;
import com.ibm.icu.util.ULocale;
import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Decides what may be a name: visible, kind, and not to be mistaken for someone else's, in any script. */
public final class Names {

    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
    private static final Pattern UNWANTED = Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Co}\\p{Zl}\\p{Zp}\\u2800]|\\p{M}{5}");
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{So}]");

    /** Joiners and selectors, which Persian, Indic scripts and emoji need, but only after a character of theirs. */
    private static final Pattern JOINERS =
            Pattern.compile("(?<=[^\\x00-\\u058f\\p{Cf}\\p{InLatinExtendedAdditional}])[\\u200c\\u200d\\ufe0f]");

    private static final int MOST_CHARS_IN_A_LETTER = 16;

    private final int longest;
    private final Predicate<String> rude;
    private final Predicate<String> rudeFromHost;
    private final SpoofChecker lookalikes = new SpoofChecker.Builder().build();

    public Names(int longest, Predicate<String> rude, Predicate<String> rudeFromHost) {
        this.longest = longest;
        this.rude = rude;
        this.rudeFromHost = rudeFromHost;
    }

    /** A name that a player typed, tidied and screened. */
    public String typed(String text) {
        String name = tidy(text);
        if (rude.test(name)) {
            throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.rude");
        }
        return name;
    }

    /** A name that a host gives. No screen is always right, so she can overrule it; the other rules still hold. */
    public String givenByHost(String text, boolean overrule) {
        String name = tidy(text);
        if (!overrule && rudeFromHost.test(name)) {
            throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.rude").with("overrulable", true);
        }
        return name;
    }

    /** The name of whoever makes a room, and so is its host. There is no room yet in which to overrule the screen. */
    public String ofCreator(String text) {
        return rudeFromHost.test(tidy(text)) ? typed(text) : tidy(text);
    }

    /**
     * A label from the teacher, who knows better than any screen what is a real name. If it is too long, the first name is cut.
     *
     * @param ending what is shown of the last name, which may be nothing
     */
    public String ofPupil(String first, String ending) {
        String given = spaced(first);
        return tidy(given.isEmpty() ? "" : fitted(given, ending.isEmpty() ? "" : " " + ending));
    }

    /** The name of a group of pupils, which only the teacher sees. */
    public String ofGroup(String text) {
        return tidy(text);
    }

    /** The name itself, or a refusal that suggests a free one. */
    public String requireFree(String name, Collection<String> taken) {
        String free = free(name, taken);
        if (!free.equals(name)) {
            throw new Refusal(ErrorCode.NAME_TAKEN).with("suggestion", free);
        }
        return name;
    }

    /** The name, with a number after it if it is taken or looks as if it were. */
    public String free(String name, Collection<String> taken) {
        return unlike(name, taken.stream().flatMap(this::shapes).collect(Collectors.toSet()));
    }

    /** Each name made {@link #free} of those before it. */
    public List<String> distinct(List<String> names) {
        Set<String> shapes = new HashSet<>();
        List<String> distinct = new ArrayList<>();
        for (String name : names) {
            String free = unlike(name, shapes);
            shapes(free).forEach(shapes::add);
            distinct.add(free);
        }
        return distinct;
    }

    private String unlike(String name, Set<String> shapes) {
        String candidate = name;
        for (int number = 2; shapes(candidate).anyMatch(shapes::contains); number++) {
            candidate = fitted(name, " " + number);
        }
        return candidate;
    }

    private String tidy(String text) {
        String name = text.length() > longest * MOST_CHARS_IN_A_LETTER ? "" : spaced(text);
        if (name.isEmpty() || letters(name).size() > longest) {
            throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.length", longest);
        }
        boolean hidden = JOINERS.matcher(name).replaceAll("").codePoints().anyMatch(Names::invisible);
        if (hidden || UNWANTED.matcher(name).find() || !visible(name)) {
            throw new Refusal(ErrorCode.INVALID_NAME, "refusal.name.characters");
        }
        return name;
    }

    private static boolean visible(String name) {
        // ICU knows emoji that are newer than the JDK.
        return VISIBLE.matcher(name).find()
                || name.codePoints()
                        .anyMatch(point -> UCharacter.hasBinaryProperty(point, UProperty.EMOJI_PRESENTATION));
    }

    private static boolean invisible(int point) {
        return UCharacter.hasBinaryProperty(point, UProperty.DEFAULT_IGNORABLE_CODE_POINT)
                || UCharacter.getType(point) == UCharacter.FORMAT
                || !UCharacter.isDefined(point);
    }

    /** How a name looks as typed, and with its case ignored. */
    private Stream<String> shapes(String name) {
        // Unicode counts "rn" as a look-alike of "m", which would keep Arnie out of Amie's room.
        String letters = name.replace(" ", "").replace("rn", "r\tn");
        String folded = Normalizer2.getNFKCCasefoldInstance()
                .normalize(name)
                .replace(" ", "")
                .replace("rn", "r\tn");
        return Stream.of(
                "=" + lookalikes.getSkeleton(letters),
                "~" + lookalikes.getSkeleton(folded).toLowerCase(Locale.ROOT));
    }

    private String fitted(String name, String ending) {
        List<String> letters = letters(name);
        int kept =
                Math.min(letters.size(), Math.max(1, longest - letters(ending).size()));
        return String.join("", letters.subList(0, kept)).strip() + ending;
    }

    /** Composed, with single plain spaces. */
    public static String spaced(String text) {
        return SPACES.matcher(Normalizer2.getNFCInstance().normalize(text))
                .replaceAll(" ")
                .strip();
    }

    /** The grapheme clusters. */
    public static List<String> letters(String text) {
        BreakIterator breaks = BreakIterator.getCharacterInstance(ULocale.ROOT);
        breaks.setText(text);
        List<String> letters = new ArrayList<>();
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            letters.add(text.substring(start, end));
        }
        return letters;
    }
}
