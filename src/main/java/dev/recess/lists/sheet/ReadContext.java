package dev.recess.lists.sheet;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.lists.sheet.Preview.ColumnSample;
import dev.recess.lists.sheet.Preview.Layout;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.Skipped.Reason;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of reading one file: the teacher's answers, and the cells, questions and skipped parts so far. */
public final class ReadContext {

    private static final Pattern OWN_COLUMNS = Pattern.compile("all|([1-9]\\d{0,4})(?:,([1-9]\\d{0,4}))?");
    private static final Pattern ADDRESS_OR_ID = Pattern.compile("(?<![^ ,])[^ ,@]*+@[^ ,]*+|\\d{3,}+");
    private static final int MOST_COLUMNS_OFFERED = 50;

    /** A roster's own numbering and its titles stand further left than this. */
    private static final int FIRST_SCORE_COLUMN = 4;

    private static final Pattern SCORE_TEXT = Pattern.compile("\\d[ -:]{4,}+");
    private static final Cell SCORE = Cell.of("0.5");

    private final Map<String, String> answers;
    private final boolean roster;
    private final Map<String, Cell> cells = new HashMap<>();
    private final Map<String, Question> questions = new LinkedHashMap<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<ColumnSample> columns = new ArrayList<>();
    private @Nullable String separator;
    private int picked;

    /** In a roster, scores are not kept, and no address or id is shown back. */
    public ReadContext(Map<String, String> answers, boolean roster) {
        this.answers = answers;
        this.roster = roster;
    }

    public Row row(@Nullable String sheet, int line, List<String> fields) {
        int width = fields.size();
        while (width > 0 && fields.get(width - 1).isBlank()) {
            width--;
        }
        Cell[] row = new Cell[width];
        Arrays.setAll(row, at -> isScore(at, fields.get(at)) ? SCORE : cell(fields.get(at)));
        return new Row(sheet, line, List.of(row));
    }

    /** A gradebook repeats a few marks many thousands of times, so each text is tidied and classified once. */
    public Cell cell(String raw) {
        ListLimits.requireCells(cells.size() <= ListLimits.DIFFERENT_CELLS);
        return cells.computeIfAbsent(raw, Cell::of);
    }

    /**
     * All that matters about a roster's score, date or id is that it is no name, so it need not be kept. Up to four digits
     * could be the number of the name in the next cell.
     */
    private boolean isScore(int column, String field) {
        return roster
                && column >= FIRST_SCORE_COLUMN
                && SCORE_TEXT.matcher(field).matches();
    }

    public @Nullable String answer(String id) {
        return answers.get(id);
    }

    /**
     * Gives the teacher's answer, or else the first choice. A question is put once a file, so that a workbook with a
     * sheet for every week does not ask it thirty times.
     */
    public String ask(String id, List<Choice> choices, Object... arguments) {
        List<String> values = Series.of(choices).map(Choice::value);
        Phrase text = Phrase.of("lists.question." + id, arguments);
        String answer = answers.get(id);
        if (answer != null && !values.contains(answer) && !questions.containsKey(id)) {
            throw Fields.notOneOf(id, values);
        }
        String chosen = answer != null && values.contains(answer) ? answer : values.get(0);
        questions.putIfAbsent(id, new Question(id, text, choices, chosen, answer != null));
        return chosen;
    }

    /** Asks a question with two choices. */
    public boolean isFirst(String id, String first, String second, String subject) {
        List<Choice> choices = Series.of(List.of(first, second)).map(each -> Choice.of(each, "lists.choice." + each));
        return ask(id, choices, subject).equals(first);
    }

    /** Asks which reading is meant, and shows each with its first entries. The likeliest comes first. */
    public Stream<Pick> choose(String id, String likeliest, List<Reading> readings, Object... arguments) {
        List<Choice> choices = new ArrayList<>();
        for (Reading reading : readings) {
            Choice choice = new Choice(
                    reading.value(), reading.label(), sample(reading.picks().get()));
            choices.add(reading.value().equals(likeliest) ? 0 : choices.size(), choice);
        }
        int chosen = Series.of(readings).map(Reading::value).indexOf(ask(id, choices, arguments));
        return readings.get(chosen).picks().get();
    }

    /** Reads a grid by the teacher's own columns, or else as the reader proposes. */
    public List<Pick> read(Grid grid, Supplier<Stream<Pick>> proposal) {
        ListLimits.requireCells((long) grid.top().cells().size() * grid.parts().size() <= 4L * ListLimits.CELLS);
        if (columns.isEmpty()) {
            grid.columns().stream().limit(MOST_COLUMNS_OFFERED).forEach(column -> offer(grid, column));
        }
        String own = answers.get("columns");
        Stream<Pick> all = own == null ? proposal.get() : ownColumns(grid, own);
        Predicate<Pick> filled =
                pick -> !pick.first().isEmpty() || !pick.second().isEmpty();
        List<Pick> picks = all.filter(filled).limit(ListLimits.ROWS + 1).toList();
        picked += picks.size();
        ListLimits.requireEntries(picked <= ListLimits.ROWS);
        return Pick.byNumber(picks);
    }

    private static Stream<Pick> ownColumns(Grid grid, String answer) {
        Matcher own = OWN_COLUMNS.matcher(answer);
        if (!own.matches()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "lists.refusal.columns");
        }
        int first = 1 + grid.shift();
        int extra = own.group(2) == null ? Pick.NONE : Integer.parseInt(own.group(2)) - first;
        return own.group(1) == null
                ? grid.each(grid.columns())
                : grid.pair(Integer.parseInt(own.group(1)) - first, extra);
    }

    /** A roster's columns show only their headings, where they have any, since most hold private data. */
    private void offer(Grid grid, Column column) {
        String heading = column.top().text();
        boolean hidden = roster && (!heading.isEmpty() || column.isBookkeeping());
        String sample = hidden ? heading : (heading.isEmpty() ? "" : heading + ": ") + column.sample();
        columns.add(new ColumnSample(column.index() + 1 + grid.shift(), shown(sample)));
    }

    public List<String> sample(Stream<Pick> picks) {
        Stream<Pick> first = picks.filter(pick -> !pick.first().isEmpty()).limit(4);
        return Series.of(first).map(pick -> shown(pick.first().item()) + inBrackets(pick.second()));
    }

    private String inBrackets(Cell cell) {
        return cell.isEmpty() ? "" : " (" + shown(cell.text()) + ")";
    }

    private String shown(String text) {
        String start = Text.shorten(text, ListLimits.WORD_LENGTH);
        return roster ? Text.tidy(ADDRESS_OR_ID.matcher(start).replaceAll("")) : start;
    }

    /** The sheet without these rows, which are listed as titles. */
    public Sheet withoutTitles(Sheet sheet, Predicate<Row> isTitle) {
        sheet.where(isTitle).forEach(row -> skip(row, Reason.TITLE));
        return sheet.with(sheet.where(isTitle.negate()));
    }

    public void skip(Row row, Reason reason) {
        skip(row, roster ? row.item() : row.text(), reason);
    }

    public void skip(Row row, String text, Reason reason) {
        skip(row.sheet(), row.line(), text, reason);
    }

    public void skip(@Nullable String sheet, @Nullable Integer line, String text, Reason reason) {
        ListLimits.requireEntries(skipped.size() < ListLimits.SKIPPED);
        skipped.add(new Skipped(sheet, line, shown(text), reason));
    }

    public void splitAt(String separator) {
        this.separator = separator;
    }

    /** The preview of these items, with all that was asked and left out on the way. */
    public <T> Preview<T> preview(List<T> items, List<Integer> garbled, @Nullable Question encoding) {
        List<Question> all = new ArrayList<>(questions.values());
        if (encoding != null && (encoding.answered() || !garbled.isEmpty())) {
            all.add(0, encoding);
        }
        skipped.sort(Comparator.comparing(part -> part.reason() == Reason.COLUMN));
        Layout layout = new Layout(separator, List.copyOf(columns));
        return new Preview<>(items, List.copyOf(all), List.copyOf(skipped), garbled, encoding, layout);
    }
}
