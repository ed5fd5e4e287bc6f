package dev.recess.lists.file;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.lists.sheet.CellPool;
import dev.recess.lists.sheet.Definitions;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.TextLine;
import dev.recess.lists.sheet.Titles;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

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

    static String name(String separator) {
        return NAMES.keySet().stream()
                .filter(name -> separator.equals(NAMES.get(name)))
                .findFirst()
                .orElse(separator);
    }

    /**
     * A row of headings settles it. Otherwise the lines vote for whichever separator they have first, since a
     * definition is full of commas and a word is not.
     */
    static String choose(List<TextLine> lines) {
        for (TextLine line : lines.subList(0, Math.min(lines.size(), 15))) {
            Optional<String> separator = betweenHeadings(line);
            if (separator.isPresent()) {
                return separator.get();
            }
        }
        List<String> sample = lines.stream()
                .filter(line -> !Titles.isTitle(line))
                .limit(SAMPLE)
                .map(line -> outline(line.text()))
                .toList();
        Map<String, Integer> votes = new LinkedHashMap<>();
        sample.forEach(text -> first(text).ifPresent(separator -> votes.merge(separator, 1, Integer::sum)));
        String winner = votes.entrySet().stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("\t");
        for (String sure : List.of("\t", "|")) {
            if (!(winner.length() > 1 && winner.contains(sure)) && Text.most(sample, text -> text.contains(sure))) {
                return sure;
            }
        }
        // A word can have other forms after commas, as in "go, went, gone - gehen".
        for (String stronger :
                winner.equals(",") && sample.size() > 1 ? List.of(";", " - ", " – ", " = ") : List.<String>of()) {
            if (sample.stream()
                    .allMatch(text ->
                            text.contains(stronger) && (stronger.equals(";") || !text.matches("[^,]*,\\S.*")))) {
                return stronger.equals(";") ? ";" : NONE;
            }
        }
        boolean loose = (winner.length() > 1 || !KNOWN.contains(winner)) && !winner.equals(NONE);
        if (votes.isEmpty()
                || (loose
                        && (2 * votes.getOrDefault(winner, 0) <= sample.size()
                                || (winner.matches("[-/]") && sample.size() < 2)))) {
            return lines.stream().anyMatch(line -> line.text().matches(".*,\\h*+|\".*"))
                    ? ","
                    : Text.most(lines, line -> line.text().contains(";")) ? ";" : "\t";
        }
        return winner;
    }

    static boolean splitsHeadings(TextLine line) {
        return betweenHeadings(line).isPresent();
    }

    static List<Row> split(@Nullable String sheet, List<TextLine> lines, String separator, CellPool cells) {
        if (separator.equals(NONE)) {
            return lines.stream()
                    .map(line -> cells.row(sheet, line.number(), List.of(line.text())))
                    .toList();
        }
        if (separator.equals(GAP) || separator.equals(" ")) {
            List<TextLine> tabbed = lines.stream()
                    .map(line -> line.with(
                            separator.equals(GAP)
                                    ? GAPS.matcher(line.text().strip()).replaceAll("\t")
                                    : String.join("\t", Text.split(Text.tidy(line.text()), " ", ListLimits.COLUMNS))))
                    .toList();
            return split(sheet, tabbed, "\t", cells);
        }
        LongSummaryStatistics marks = lines.stream()
                .mapToLong(line ->
                        line.text().chars().filter(c -> c == mark(separator)).count())
                .summaryStatistics();
        if (marks.getSum() > ListLimits.CELLS || marks.getMax() > ListLimits.COLUMNS) {
            throw ListLimits.tooManyCells();
        }
        return quoted(sheet, lines, separator, cells)
                .orElseGet(() -> lines.stream()
                        .flatMap(line -> quoted(sheet, List.of(line), separator, cells)
                                .orElseGet(() -> List.of(plain(sheet, line, separator, cells)))
                                .stream())
                        .toList());
    }

    /** Quoted line breaks can join many lines into one record, which the parser would build whole. */
    private static final class RecordLimit extends StringReader {
        /** Leaves room for what the parser reads ahead. */
        private static final int MOST_MARKS = 2 * ListLimits.COLUMNS;

        private final char mark;
        private int marks;

        RecordLimit(String text, char mark) {
            super(text);
            this.mark = mark;
        }

        void nextRecord() {
            marks = 0;
        }

        @Override
        public int read(char[] buffer, int offset, int length) throws IOException {
            int read = super.read(buffer, offset, length);
            for (int place = offset; place < offset + read; place++) {
                if (buffer[place] == mark && ++marks > MOST_MARKS) {
                    throw ListLimits.tooManyCells();
                }
            }
            return read;
        }
    }

    private static char mark(String separator) {
        return separator.charAt(separator.length() / 2);
    }

    /** Reads the lines as CSV, unless their quotation marks turn out to be ordinary punctuation. */
    private static Optional<List<Row>> quoted(
            @Nullable String sheet, List<TextLine> lines, String separator, CellPool cells) {
        if (lines.stream().allMatch(line -> line.text().indexOf('"') < 0)) {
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
                rows.add(cells.row(
                        sheet, lines.get(Math.min(index, lines.size() - 1)).number(), fields.toList()));
                source.nextRecord();
                index = (int) parser.getCurrentLineNumber();
            }
            return Optional.of(rows);
        } catch (IOException | UncheckedIOException strayQuote) {
            return Optional.empty();
        }
    }

    private static Row plain(@Nullable String sheet, TextLine line, String separator, CellPool cells) {
        return cells.row(sheet, line.number(), Text.split(line.text(), separator, -1));
    }

    private static Optional<String> betweenHeadings(TextLine line) {
        TextLine start = line.with(Text.shorten(line.text(), 400));
        return KNOWN.stream()
                .filter(separator -> start.text().contains(separator))
                .filter(separator -> Heading.isRowOf(plain(null, start, separator, new CellPool(true))))
                .findFirst();
    }

    /** The start of a line, without its bullet or anything that it has in quotes or brackets. */
    private static String outline(String line) {
        String start = LEADING_MARKER.matcher(Text.shorten(line, 1_000)).replaceFirst("");
        return Text.BRACKETS
                .matcher(QUOTED.matcher(start).replaceAll("x"))
                .replaceAll("x")
                .strip();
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
        Optional<String> found =
                KNOWN.stream().filter(outline::contains).min(Comparator.comparingInt(outline::indexOf));
        return definition >= 0 && definition <= found.map(outline::indexOf).orElse(definition) + 1
                ? Optional.of(NONE)
                : found;
    }
}
