package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import dev.recess.lists.words.ColumnLayout.Pair;
import dev.recess.lists.words.ColumnQuestions.Second;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the words under a row of headings, down each column. */
final class HeadedTable {

    private static final Pattern TOTAL = Pattern.compile("(?:grand )?total(?: words)?|sum|summe|gesamt");

    private static final Pattern BRACKETED = Pattern.compile("\\(.*\\)|\\[.*]");

    private final Sheet sheet;
    private final Row top;
    private final List<Heading> headings;
    private final EntryCollector entries;
    private final ReadContext context;

    HeadedTable(Sheet sheet, Row top, EntryCollector entries, ReadContext context) {
        this.sheet = sheet;
        this.top = top;
        this.headings = Heading.of(top);
        this.entries = entries;
        this.context = context;
    }

    void read(List<Row> all) {
        List<Row> rows = new ArrayList<>();
        for (Row row : all) {
            if (isAside(row)) {
                context.skip(row, Reason.TITLE);
            } else {
                rows.add(row);
            }
        }
        List<Column> columns = Column.of(rows);
        ColumnLayout layout = layout(columns);
        if ((long) layout.pairs().size() * rows.size() > ListLimits.CELLS) {
            throw ListLimits.tooManyCells();
        }
        boolean overflows = false;
        for (Pair pair : layout.pairs()) {
            Column clues = pair.clues();
            boolean last = clues != null
                    && clues.index() == headings.size() - 1
                    && sheet.separator().matches("[,;]");
            overflows |= last;
            for (Row row : rows) {
                String clue = clues == null
                        ? ""
                        : last
                                ? EntryCollector.rest(row, clues.index(), sheet.separator())
                                : row.cell(clues.index()).text();
                entries.add(row, numbered(row, pair.words().index()), clue);
            }
        }
        entries.endTable();
        for (Column column : layout.unused(columns)) {
            if (heading(column) != Heading.NUMBER && !(overflows && column.index() >= headings.size())) {
                entries.skipColumn(sheet, column, top.cell(column.index()).text());
            }
        }
    }

    /** A heading between the rows, a line of units, or a sum at the foot. */
    private boolean isAside(Row row) {
        List<Cell> cells = row.filled();
        String first = row.first().text();
        if (cells.size() == 1 && (Text.hasDigit(first) || first.endsWith(":")) && Titles.isTitle(row.first())) {
            return true;
        }
        boolean sum =
                (cells.size() > 1 && !(headings.size() == 2 && headings.get(1).isClue()))
                        || (headings.get(0) == Heading.NUMBER && !row.cell(0).isEmpty());
        return cells.stream().allMatch(cell -> BRACKETED.matcher(cell.text()).matches())
                || (sum
                        && !Text.startsLowerCase(first)
                        && TOTAL.matcher(Text.key(first)).matches()
                        && cells.stream().skip(1).noneMatch(cell -> Text.hasLetter(cell.text())));
    }

    private Cell numbered(Row row, int column) {
        boolean numbers = column > 0 && column <= headings.size() && headings.get(column - 1) == Heading.NUMBER;
        return numbers ? row.cell(column).numbered(row.cell(column - 1).marker()) : row.cell(column);
    }

    private ColumnLayout layout(List<Column> columns) {
        List<Column> words = having(columns, heading -> heading == Heading.WORD || heading == Heading.GROUP);
        List<Column> clues = having(columns, Heading::isClue).stream()
                .filter(column -> !Text.most(column.cells(), cell -> Column.isAddress(cell.text())))
                .toList();
        List<Column> open = having(
                        columns,
                        heading -> heading == Heading.UNKNOWN || heading == Heading.LANGUAGE || heading == Heading.NAME)
                .stream()
                .filter(column -> !column.isBookkeeping())
                .toList();
        if (words.isEmpty() && (open.isEmpty() || headings.contains(Heading.WORD))) {
            return new ColumnLayout(List.of());
        }
        if (!clues.isEmpty()) {
            return words.isEmpty()
                    ? ColumnLayout.of(ColumnQuestions.whichIsTheWord(open, context), best(clues))
                    : paired(words, clues);
        }
        if (headings.stream().anyMatch(Heading::isClue) || open.isEmpty()) {
            return ColumnLayout.allWords(words.isEmpty() ? open : words);
        }
        return withoutClueHeading(words, open);
    }

    private ColumnLayout withoutClueHeading(List<Column> words, List<Column> open) {
        List<Column> all = Stream.concat(words.stream(), open.stream())
                .sorted(Comparator.comparingInt(Column::index))
                .toList();
        Optional<Column> phrases = open.stream()
                .filter(column -> column.meanWords() >= 2.5 || column.isPictures())
                .findFirst();
        boolean oneNamed = words.size() == 1 && heading(words.get(0)) == Heading.WORD;
        if (oneNamed) {
            Column other = phrases.orElse(open.get(0));
            return phrases.isPresent() || heading(other) == Heading.LANGUAGE
                    ? ColumnLayout.of(words.get(0), other)
                    : ColumnLayout.asked(words.get(0), other, Second.HINTS, context);
        }
        if (all.size() > 1
                && (phrases.isPresent()
                        || having(all, heading -> heading == Heading.LANGUAGE).size() > 1)) {
            List<Column> others = all.stream()
                    .filter(column -> phrases.filter(found -> found.index() == column.index())
                            .isEmpty())
                    .toList();
            Column chosen = ColumnQuestions.whichIsTheWord(others, context);
            return ColumnLayout.of(
                    chosen, phrases.orElseGet(() -> all.get(all.get(0).index() == chosen.index() ? 1 : 0)));
        }
        return words.isEmpty() && all.size() == 2
                ? ColumnLayout.asked(all.get(0), all.get(1), Second.WORDS, context)
                : ColumnLayout.allWords(all);
    }

    /** Tables side by side each have their own clues, on the same side of their words. */
    private ColumnLayout paired(List<Column> words, List<Column> clues) {
        if (words.size() == 1) {
            return ColumnLayout.of(words.get(0), best(clues));
        }
        TreeMap<Integer, Column> byIndex = new TreeMap<>();
        clues.forEach(column -> byIndex.put(column.index(), column));
        boolean cluesFirst = clues.get(0).index() < words.get(0).index();
        List<Pair> pairs = new ArrayList<>();
        for (int at = 0; at < words.size(); at++) {
            int before = at == 0 ? -1 : words.get(at - 1).index();
            int after = at + 1 == words.size()
                    ? Integer.MAX_VALUE
                    : words.get(at + 1).index();
            int own = words.get(at).index();
            Map<Integer, Column> beside = cluesFirst ? byIndex.subMap(before, own) : byIndex.subMap(own, after);
            pairs.add(new Pair(words.get(at), beside.isEmpty() ? null : best(List.copyOf(beside.values()))));
        }
        return new ColumnLayout(pairs);
    }

    private Column best(List<Column> clues) {
        return Collections.min(clues, Comparator.comparing(this::heading));
    }

    private List<Column> having(List<Column> columns, Predicate<Heading> test) {
        return columns.stream().filter(column -> test.test(heading(column))).toList();
    }

    private Heading heading(Column column) {
        return column.index() < headings.size() ? headings.get(column.index()) : Heading.UNKNOWN;
    }
}
