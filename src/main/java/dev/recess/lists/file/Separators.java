package dev.recess.lists.file;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Chooses what stands between the cells of a text, and splits its lines there. */
final class Separators {

    /** Each line is one cell. No line can hold this. */
    static final String NONE = "\n";

    private static final String GAP = "  ";
    private static final List<String> KNOWN =
            List.of("\t", ";", "|", ",", "、", "，", "；", "،", " • ", " · ", " / ", GAP);
    private static final Pattern QUOTED = Pattern.compile("\"[^\"]*+\"");
    private static final Pattern GAPS = Pattern.compile("\\h{2,}+|\\t");
    private static final Pattern LEADING_MARKER =
            Pattern.compile("^\\h*+(?:\\d{1,4}[.)]|[^\\p{L}\\p{N}\",;|\\h])\\h++");
    /** A word, then signs of the user's own: several, or one that no word has, or one before a phrase. */
    private static final Pattern INVENTED =
            Pattern.compile("(?:[\\p{L}\\p{M}\\p{N} '’.!?]|-(?=\\p{L}++(?! \\p{L}++ \\p{L})))++(?!(?:--|[-=]>)[^-=>])"
                    + "([-/\\\\|@#$%^&*_+=<>~:§¦]{2,10}+|[\\\\#$^~§¦]|(?<= )[@*_%](?= )|/(?=\\p{L}{3})"
                    + "|(?<= )>(?= )|(?<! )[-/@*_>+&%•](?=\\p{L}++ \\p{L}++ \\p{L}))\\h*+[\\p{L}\\p{N}(¿¡]");

    private static final Pattern DASHED = Pattern.compile("\\S++( [-–] )\\S++\\1\\S");
    private static final Map<String, String> NAMES =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "space", " ", "spaces", GAP, "none", NONE);
    private static final int SAMPLE = 200;

    private Separators() {}

    /** The separator that the teacher has chosen, by its name or as it is written. */
    static Optional<String> own(ReadContext context) {
        String answer = context.answer("separator");
        if (answer != null && !NAMES.containsKey(answer) && !answer.matches("[^\"\\v]{1,10}")) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "lists.refusal.separator");
        }
        return Optional.ofNullable(answer).map(given -> NAMES.getOrDefault(given, given));
    }

    /**
     * A row of headings settles it. Otherwise the lines vote for whichever separator they have first, since a
     * definition is full of commas and a word is not.
     */
    static String choose(List<TextLine> lines) {
        Stream<String> headed = lines.stream().limit(15).flatMap(line -> betweenHeadings(line).stream());
        return headed.findFirst().orElseGet(() -> vote(lines));
    }

    private static String vote(List<TextLine> lines) {
        Series<String> texts = Series.of(lines.stream().map(TextLine::text));
        Stream<String> entries = texts.parts().stream().filter(text -> !Titles.isTitle(text));
        Series<String> sample = Series.of(entries.limit(SAMPLE).map(Separators::outline));
        int size = sample.parts().size();
        List<String> votes =
                sample.parts().stream().flatMap(text -> first(text).stream()).toList();
        Comparator<String> byVotes = Comparator.comparing(vote -> Collections.frequency(votes, vote));
        String winner = votes.isEmpty() ? GAP : Collections.max(votes, byVotes);
        for (String sure : List.of("\t", "|")) {
            if (!(winner.length() > 1 && winner.contains(sure)) && sample.most(text -> text.contains(sure))) {
                return sure;
            }
        }
        // A word can have other forms after commas, as in "go, went, gone - gehen".
        if (winner.equals(",") && size > 1 && sample.all(text -> text.matches(".*;.*|[^,]*(?:, .*)? [-–=] .*"))) {
            return sample.all(text -> text.contains(";")) ? ";" : NONE;
        }
        boolean usual = winner.equals(NONE) || (winner.length() == 1 && KNOWN.contains(winner));
        if (usual || (2 * Collections.frequency(votes, winner) > size && (size > 1 || !winner.matches("[-/]")))) {
            return winner;
        }
        boolean commas = texts.any(text -> text.matches(".*,\\h*+|\".*"));
        return commas ? "," : texts.most(text -> text.contains(";")) ? ";" : "\t";
    }

    /** Splits the lines, and notes the separator for the preview. */
    static Sheet split(List<TextLine> lines, String separator, ReadContext context) {
        Stream<String> names = NAMES.keySet().stream().filter(name -> separator.equals(NAMES.get(name)));
        context.splitAt(names.findFirst().orElse(separator));
        boolean spaces = separator.equals(GAP) || separator.equals(" ");
        List<TextLine> marked =
                spaces ? Series.of(lines).map(line -> line.with(tabbed(line.text(), separator))) : lines;
        return new Sheet(rows(marked, spaces ? "\t" : separator, context), separator, false);
    }

    private static List<Row> rows(List<TextLine> lines, String separator, ReadContext context) {
        long all = 0;
        for (TextLine line : lines) {
            long marks = line.text().chars().filter(c -> c == mark(separator)).count();
            all += marks;
            ListLimits.requireCells(all <= ListLimits.CELLS && marks <= ListLimits.COLUMNS);
        }
        Function<TextLine, Row> alone = line -> quoted(List.of(line), separator, context)
                .map(rows -> rows.get(0))
                .orElseGet(() -> context.row(line.sheet(), line.number(), Text.split(line.text(), separator, -1)));
        return quoted(lines, separator, context)
                .orElseGet(() -> Series.of(lines).map(alone));
    }

    private static String tabbed(String text, String separator) {
        return separator.equals(GAP)
                ? GAPS.matcher(text.strip()).replaceAll("\t")
                : String.join("\t", Text.split(Text.tidy(text), " ", ListLimits.COLUMNS + 2));
    }

    /** Quoted line breaks can join many lines into one record, which the parser would build whole. */
    private static final class RecordLimit extends StringReader {
        private final char mark;
        private int marks;

        RecordLimit(String text, char mark) {
            super(text);
            this.mark = mark;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            for (int place = offset; place < offset + read; place++) {
                marks += buffer[place] == mark ? 1 : 0;
            }
            // Leaves room for what the parser reads ahead.
            ListLimits.requireCells(marks <= 2 * ListLimits.COLUMNS);
            return read;
        }
    }

    private static char mark(String separator) {
        return separator.charAt(separator.length() / 2);
    }

    /** Reads the lines as CSV, unless their quotation marks turn out to be ordinary punctuation. */
    private static Optional<List<Row>> quoted(List<TextLine> lines, String separator, ReadContext context) {
        if (separator.equals(NONE) || Series.of(lines).all(line -> line.text().indexOf('"') < 0)) {
            return Optional.empty();
        }
        String text = lines.stream().map(TextLine::text).collect(Collectors.joining("\n"));
        RecordLimit source = new RecordLimit(text, mark(separator));
        CSVFormat format = CSVFormat.DEFAULT
                .builder()
                .setDelimiter(separator)
                .setIgnoreEmptyLines(false)
                .setIgnoreSurroundingSpaces(text.contains(separator + " \""))
                .get();
        List<Row> rows = new ArrayList<>();
        try (CSVParser parser = CSVParser.parse(source, format)) {
            int index = 0;
            for (CSVRecord fields : parser) {
                TextLine line = lines.get(Math.min(index, lines.size() - 1));
                rows.add(context.row(line.sheet(), line.number(), fields.toList()));
                source.marks = 0;
                index = (int) parser.getCurrentLineNumber();
            }
            return Optional.of(rows);
        } catch (IOException | UncheckedIOException strayQuote) {
            return Optional.empty();
        }
    }

    static Optional<String> betweenHeadings(TextLine line) {
        String start = Text.shorten(line.text(), 400);
        Function<String, List<Cell>> cells =
                separator -> Series.of(Text.split(start, separator, -1)).map(Cell::of);
        Predicate<String> headed = separator -> Heading.isRowOf(new Row(null, 0, cells.apply(separator)));
        return KNOWN.stream().filter(start::contains).filter(headed).findFirst();
    }

    /** The start of a line, without its bullet or anything that it has in quotes or brackets. */
    private static String outline(String line) {
        String start = LEADING_MARKER.matcher(Text.shorten(line, 1_000)).replaceFirst("");
        String unquoted = QUOTED.matcher(start).replaceAll("x");
        return Text.BRACKETS.matcher(unquoted).replaceAll("x").strip();
    }

    /** The first separator in a line, which is {@link #NONE} where a dash or colon brings in a definition. */
    static Optional<String> first(String line) {
        String outline = outline(line);
        for (Pattern unusual : List.of(INVENTED, DASHED)) {
            Matcher signs = unusual.matcher(outline);
            if (signs.lookingAt()) {
                return Optional.of(signs.group(1));
            }
        }
        int definition = Definitions.start(outline);
        Optional<String> found = KNOWN.stream().filter(outline::contains).min(Comparator.comparing(outline::indexOf));
        int first = found.map(outline::indexOf).orElse(definition);
        return definition >= 0 && definition <= first + 1 ? Optional.of(NONE) : found;
    }
}
