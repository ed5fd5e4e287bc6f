package dev.recess.lists.file;

import com.ibm.icu.text.CharsetDetector;
import dev.recess.base.Fields;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Question;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.Text;
import java.nio.charset.Charset;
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

/** Lets the teacher choose the encoding by how a few words of her file look in each. */
final class EncodingQuestion {
    static final String ID = "encoding";

    private static final String NAMES = "UTF-8 windows-1252 x-MacRoman IBM850 windows-1250 windows-1251 windows-1253 "
            + "windows-1254 windows-1255 windows-1256 x-windows-874 windows-31j GBK x-windows-949 UTF-16LE UTF-16BE";
    private static final List<String> OFFERED = supported(NAMES);
    /** Whatever was detected is a choice too, so it must be a valid answer. */
    private static final List<String> ACCEPTED =
            supported(NAMES + " " + String.join(" ", CharsetDetector.getAllDetectableCharsets()));

    private static final Pattern WORD = Pattern.compile("[a-zA-Z\\P{ASCII}]++");
    private static final int SAMPLE_LENGTH = 32;

    private EncodingQuestion() {}

    private static List<String> supported(String names) {
        return Stream.of(names.split(" "))
                .filter(Charset::isSupported)
                .distinct()
                .toList();
    }

    static @Nullable Charset answer(@Nullable String value) {
        if (value != null && !ACCEPTED.contains(value)) {
            throw Fields.notOneOf(ID, ACCEPTED);
        }
        return value == null ? null : Charset.forName(value);
    }

    /** The encoding in use, and each other one that gives a different text with no invalid bytes. */
    static Question about(byte[] file, DecodedText current) {
        String inUse = current.charset().name();
        boolean hasZero = IntStream.range(0, file.length).anyMatch(at -> file[at] == 0);
        Set<Integer> seen = new HashSet<>(List.of(current.text().hashCode()));
        List<Choice> choices = new ArrayList<>(OFFERED.contains(inUse) ? List.of() : List.of(choice(current)));
        for (String name : OFFERED) {
            if (name.equals(inUse)) {
                choices.add(choice(current));
            } else if (hasZero || !name.startsWith("UTF-16")) {
                DecodedText other = DecodedText.of(file, Charset.forName(name));
                if (isValid(other, current) && seen.add(other.text().hashCode())) {
                    choices.add(choice(other));
                }
            }
        }
        return new Question(ID, Phrase.of("lists.question.encoding"), List.copyOf(choices), inUse, current.chosen());
    }

    /** New zero characters mean that UTF-16 is being read a byte at a time. */
    private static boolean isValid(DecodedText other, DecodedText current) {
        return !other.text().contains("\uFFFD")
                && (!other.text().contains("\0") || current.text().contains("\0"));
    }

    private static Choice choice(DecodedText decoded) {
        String name = decoded.charset().name();
        return Choice.of(name, "lists.choice.encoding", sample(decoded.text()), name.replaceFirst("^x-", ""));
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
}
