package dev.recess.lists.file;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.recess.base.Fields;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.Text;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The text of a file, in the encoding that the teacher chose or else the one that ICU detects. Entries that look wrongly
 * decoded are only marked: she changes the encoding, by how a few words look in each.
 */
final class Decoding {

    private static final String NAMES = "UTF-8 windows-1252 x-MacRoman IBM850 windows-1250 windows-1251 windows-1253 "
            + "windows-1254 windows-1255 windows-1256 x-windows-874 windows-31j GBK x-windows-949 UTF-16LE UTF-16BE";
    private static final List<String> OFFERED = supported(NAMES);
    /** Whatever was detected is a choice too, so it must be a valid answer. */
    private static final List<String> ACCEPTED =
            supported(NAMES + " " + String.join(" ", CharsetDetector.getAllDetectableCharsets()));

    private static final Pattern WORD = Pattern.compile("[a-zA-Z\\P{ASCII}]++");
    private static final int SAMPLE_LENGTH = 32;

    /** One code page read as another: "KŠse", "ñëîâî", "t‰che", "Ÿber". */
    private static final Pattern WRONG_CODE_PAGE = Pattern.compile("\\p{Ll}[\\p{Lu}&&\\P{ASCII}]|[À-ÿ]{4}|\\bŸ\\p{Ll}"
            + "|\\p{Lu}[\\p{Lu}&&\\P{ASCII}]\\p{Ll}{2}|\\p{L}[‚„‹›”\\p{S}¡-¿&&\\P{ASCII}&&[^´·]]\\p{L}|[ƒ†‡ˆ‰˜]");

    /**
     * The detector often confuses code pages on a few words, so a character beyond those of English, French, German
     * and Spanish stays in doubt until the teacher has confirmed the encoding.
     */
    private static final Pattern NOT_WESTERN = Pattern.compile("[^\\p{ASCII}À-ÿŒœ¡¿«»°ºª·´£‘’‚“”„…–—•€]|[ÐÞÕðþ×÷]");

    /** The detector does not know MacRoman, whose letters Windows-1252 shows as punctuation: "Garc’a", "na•ve". */
    private static final Pattern MISPLACED = Pattern.compile(String.join(
            "|",
            "[€£…]\\p{L}{2}|\\p{L}[•¿‘]|(?:^| )[‚”’]\\p{Ll}{2}|\\b(?:ç[^aou]|ò\\p{Ll})|œ(?![uiídt])",
            // An apostrophe, unless it is a French elision, an English contraction or a name such as O’Neill.
            "(?i)(?<=\\p{L})(?<!\\b[cdjlmnost]|qu)’(?!(?:s|t|d|m|re|ve|ll|hui|am)\\b)(?-i)\\p{Ll}"));

    /** MacRoman's ñ and ó are dashes in Windows-1252, and a dash splits "cami—n" into a word and a clue. */
    private static final Pattern DASH_IN_A_WORD =
            Pattern.compile("\\p{L}[–—]\\p{Ll}++(?! \\p{Ll})|\\p{Ll}—(?! ?\\p{L})|^—\\p{Ll}");

    private static final Pattern BEYOND_LATIN = Pattern.compile("[\\u0900-\\u7FFF]{2,}+");

    private final byte[] file;
    private final boolean chosen;
    private final String charset;
    private final String text;
    /** The same bytes could well be another text: in a code page, or in UTF-16 without even a line end. */
    private final boolean ambiguous;

    private final BitSet linesWithADash = new BitSet();

    Decoding(byte[] file, @Nullable String answer) {
        if (answer != null && !ACCEPTED.contains(answer)) {
            throw Fields.notOneOf("encoding", ACCEPTED);
        }
        this.file = file;
        chosen = answer != null;
        charset = Charset.forName(answer == null ? detect(file) : answer).name();
        text = decode(file, charset);
        ambiguous = charset.startsWith("UTF-")
                ? charset.startsWith("UTF-16") && text.chars().allMatch(c -> c >= 0x80)
                : text.chars().anyMatch(c -> c >= 0x80);
    }

    String text() {
        return text;
    }

    /** The file's lines, of which those with a suspect dash are noted before a split there can hide it. */
    List<TextLine> lines() {
        List<TextLine> lines = TextLine.of(text);
        for (TextLine line : ambiguous ? lines : List.<TextLine>of()) {
            linesWithADash.set(
                    line.number(), DASH_IN_A_WORD.matcher(line.text()).find());
        }
        return lines;
    }

    boolean garbled(String entry, int line) {
        if (!ambiguous) {
            return charset.startsWith("UTF-16") && hasNarrowText(entry);
        }
        boolean doubtful = linesWithADash.get(line)
                || NOT_WESTERN.matcher(entry).find()
                || MISPLACED.matcher(entry).find();
        return WRONG_CODE_PAGE.matcher(entry).find() || (doubtful && !chosen);
    }

    /** Offers the encoding in use, and each other one that gives a different text. Null where it cannot matter. */
    @Nullable
    Question question(boolean garbled) {
        if (!chosen && !ambiguous && !garbled) {
            return null;
        }
        boolean hasZero = IntStream.range(0, file.length).anyMatch(at -> file[at] == 0);
        Set<Integer> seen = new HashSet<>(List.of(text.hashCode()));
        List<Choice> choices = new ArrayList<>(OFFERED.contains(charset) ? List.of() : List.of(choice(charset, text)));
        for (String name : OFFERED) {
            String other = decode(file, name);
            // New zero characters mean that UTF-16 is being read a byte at a time.
            boolean valid = !other.contains("\uFFFD") && (!other.contains("\0") || text.contains("\0"));
            if (name.equals(charset)
                    || (valid && (hasZero || !name.startsWith("UTF-16")) && seen.add(other.hashCode()))) {
                choices.add(choice(name, other));
            }
        }
        return new Question("encoding", Phrase.of("lists.question.encoding"), List.copyOf(choices), charset, chosen);
    }

    private static List<String> supported(String names) {
        return Stream.of(names.split(" "))
                .filter(Charset::isSupported)
                .distinct()
                .toList();
    }

    private static String detect(byte[] file) {
        CharsetMatch match = new CharsetDetector().setText(file).detect();
        // Bytes that fit no encoding show as replacement characters. Java knows ISO-8859-8-I without its suffix.
        return match == null ? "UTF-8" : match.getName().replaceFirst("-I$", "");
    }

    private static String decode(byte[] file, String charset) {
        return new String(file, Charset.forName(charset)).replace("\uFEFF", "");
    }

    private static Choice choice(String charset, String text) {
        return Choice.of(charset, "lists.choice.encoding", sample(text), charset.replaceFirst("^x-", ""));
    }

    /** Words that each show another letter outside ASCII, since encodings differ only in those. */
    private static String sample(String text) {
        BitSet shown = new BitSet();
        shown.set(0, 0x80);
        List<String> words = new ArrayList<>();
        for (Matcher word = WORD.matcher(text); words.size() < 3 && word.find(); ) {
            if (word.group().chars().anyMatch(c -> !shown.get(c))) {
                words.add(word.group());
                word.group().chars().forEach(shown::set);
            }
        }
        return Text.tidy(Text.shorten(words.isEmpty() ? text : String.join(", ", words), SAMPLE_LENGTH));
    }

    /** One-byte text in a UTF-16 file shows as Chinese, with two Latin letters in each character. */
    private static boolean hasNarrowText(String entry) {
        return BEYOND_LATIN.matcher(entry).results().anyMatch(run -> {
            String bytes = new String(run.group().getBytes(StandardCharsets.UTF_16LE), StandardCharsets.ISO_8859_1);
            long letters = bytes.chars().filter(b -> b >= 'a' && b <= 'z').count();
            return (3 * letters > 2L * bytes.length() && bytes.length() > 4) || bytes.contains("\r\n");
        });
    }
}
