package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Reading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Weeks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Proposes which columns hold words and which hold clues. Where several readings are plausible, it asks. */
final class Readings {

    private static final int MOST_CHOICES = 12;
    /** Three or more single words with commas between them, or four or more short ones without. */
    private static final Pattern WORD_RUN =
            Pattern.compile("\\p{L}++(?:, ?\\p{L}++){2,}+|\\p{Ll}{2,5}+(?: \\p{Ll}{2,5}+){3,}+");

    private final Grid grid;
    private final ReadContext context;
    private final String separator;
    /** The rows with more than one cell. */
    private final Series<Row> split;
    /** A person puts a space after a comma, and a program does not. */
    private final boolean typed;

    Readings(Grid grid, ReadContext context) {
        this.grid = grid;
        this.context = context;
        separator = grid.sheet().separator();
        split = Series.of(grid.where(row -> !row.isSingle()));
        typed = separator.matches(" .*|[、，；]")
                || split.most(row -> row.cell(1).raw().startsWith(" "));
    }

    Stream<Pick> likeliest() {
        List<Column> all = grid.columns();
        if (!grid.top().isEmpty()) {
            return byHeadings();
        }
        if (grid.sheet().cards()) {
            return all.size() > 1 ? card(all.get(0), all.get(1)) : grid.each(all);
        }
        if (split.parts().isEmpty()) {
            return Lines.read(grid.sheet(), context);
        }
        boolean oneLine = grid.parts().size() == 1
                && (all.size() > 2 || !separator.equals("\t"))
                && all.get(1).share(Text::isSentence) == 0
                && Series.of(all).most(column -> column.meanWords() < 3 && !column.isPictures());
        List<Column> useful = Series.of(all)
                .where(each -> !each.isBookkeeping() || (typed && each.cells().size() < 2));
        return oneLine || useful.size() < 2 ? grid.each(oneLine || useful.isEmpty() ? all : useful) : byLook(useful);
    }

    private Stream<Pick> byHeadings() {
        List<Column> words = Series.of(grid.having(Heading::isWords)).where(column -> !isSchoolTerm(column));
        List<Column> clues =
                Series.of(grid.having(Heading::isClue)).where(each -> each.share(Column::isAddress) <= 0.5);
        List<Column> open = Series.of(grid.having(Heading::canBeWords))
                .where(column -> !isSchoolTerm(column) && (column.heading().isWords() || !column.isBookkeeping()));
        if (open.isEmpty() || (words.isEmpty() && grid.top().has(Heading.WORD))) {
            return Stream.empty();
        }
        boolean named = words.size() == 1 && words.get(0).heading() != Heading.GROUP;
        List<Column> languages = grid.having(Heading.LANGUAGE::equals);
        if (open.size() > 1 && words.isEmpty() && (!clues.isEmpty() || languages.size() > 1)) {
            return askWordColumn(open, clues.isEmpty() ? null : best(clues), open, open.get(0));
        }
        if (open.size() <= Math.max(1, words.size())
                || grid.top().any(cell -> cell.heading().isClue())) {
            return sideBySide(words.isEmpty() ? open : words, clues);
        }
        if (!named) {
            return byLook(open);
        }
        List<Column> others = Series.of(open).where(column -> !column.heading().isWords());
        List<Column> phrases = Series.of(others).where(column -> column.meanWords() >= 2.5 || column.isPictures());
        return phrases.isEmpty() && languages.isEmpty()
                ? askSecondColumn(words.get(0), others.get(0), open, "hints")
                : pair(words.get(0), (phrases.isEmpty() ? languages : phrases).get(0));
    }

    /** "Term" means a part of the year in "Term, Week, Word". */
    private boolean isSchoolTerm(Column column) {
        return Weeks.isTerm(column.top().text())
                && column.heading() == Heading.WORD
                && grid.top().any(cell -> Weeks.isColumn(cell.text()))
                && grid.top().any(cell -> cell.heading().isWords() && !Weeks.isTerm(cell.text()));
    }

    private Stream<Pick> byLook(List<Column> columns) {
        Column first = columns.get(0);
        Column second = columns.get(1);
        boolean joined = columns.size() > 2 && !typed && overflows(second);
        if (columns.size() > 2 && !joined && split.most(row -> row.count() > 2)) {
            return wide(columns);
        }
        boolean defined = second.meanWords() >= Math.max(1.7, first.meanWords() + 0.5) || isClueFor(first, second);
        if (joined || defined || second.isPictures() || first.script() != second.script()) {
            return card(first, second);
        }
        if (second.most(Cell::isMarked) || !grid.having(Heading::isWords).isEmpty()) {
            return grid.each(columns);
        }
        boolean ragged = 2 * second.cells().size() < first.cells().size() || (typed && columns.size() > 3);
        boolean alike = (!grid.top().isEmpty() || separator.equals("/")) && !Looks.differ(first, second);
        return askSecondColumn(first, second, columns, ragged || alike ? "words" : "hints");
    }

    /** Three cells or more to a row: words that run on, a block of words, translations, or words with clues. */
    private Stream<Pick> wide(List<Column> columns) {
        List<Integer> widths = split.map(Row::count).stream().sorted().toList();
        boolean regular = Series.of(widths).most(widths.get(widths.size() / 2)::equals);
        Predicate<Column> isClue = column -> 2 * column.cells().size() >= widths.size()
                && (column.isPictures() || column.most(cell -> cell.words() >= 3));
        List<Column> clues = Series.of(columns).where(isClue);
        List<Column> words = Series.of(columns).where(isClue.negate());
        Series<Column> start = Series.of(columns.subList(0, 3));
        if (clues.isEmpty() || words.isEmpty() || (typed && !start.any(isClue))) {
            boolean translated = start.any(column -> Looks.differ(columns.get(0), column));
            boolean english = (typed || widths.size() < 3) && start.all(Looks::isEnglish);
            boolean plain =
                    !translated && !words.isEmpty() && (english || !grid.top().isEmpty() || (typed && !regular));
            return plain || columns.get(1).most(Cell::isMarked)
                    ? grid.each(columns)
                    : askWordColumn(columns, null, columns, regular && translated ? columns.get(0) : null);
        }
        if (!typed
                && Series.of(words)
                        .map(word -> word.index() + 1)
                        .equals(Series.of(clues).map(Column::index))) {
            return sideBySide(words, clues);
        }
        Column clue = clues.get(0);
        List<Column> before = Series.of(words).where(column -> column.index() < clue.index());
        List<Column> likely = before.isEmpty() ? words : before;
        return likely.size() == 1 && words.size() <= 2 && !typed
                ? pair(likely.get(0), clue)
                : askWordColumn(likely, clue, columns, typed && words.size() > 3 ? null : likely.get(0));
    }

    private Stream<Pick> askSecondColumn(Column first, Column second, List<Column> all, String likeliest) {
        List<Reading> readings = List.of(
                Reading.of("second", "hints", () -> pair(first, second)),
                Reading.of("second", "words", () -> grid.each(all)),
                Reading.of("second", "swapped", () -> pair(second, first)),
                Reading.of("second", "ignore", () -> grid.pair(first.index(), Pick.NONE)));
        return context.choose("second-column", likeliest, readings, first.sample(), second.sample());
    }

    /** With no column of clues, the first other column gives them. With no likeliest column, all are likeliest. */
    private Stream<Pick> askWordColumn(
            List<Column> words, @Nullable Column clues, List<Column> all, @Nullable Column likeliest) {
        List<Reading> readings = new ArrayList<>();
        for (Column word : words.subList(0, Math.min(words.size(), likeliest == null ? 3 : MOST_CHOICES))) {
            Column clue = clues == null ? words.get(readings.isEmpty() ? 1 : 0) : clues;
            Phrase label = Phrase.of("lists.choice.quoted", word.sample());
            readings.add(new Reading(String.valueOf(word.index() + 1), label, () -> withRepeats(word, clue)));
        }
        readings.add(Reading.of("columns", "all", () -> grid.each(all)));
        String assumed = likeliest == null ? "all" : String.valueOf(likeliest.index() + 1);
        return context.choose("word-column", assumed, readings);
    }

    /** Where the headings repeat across the sheet, the choice of a column holds for each list. */
    private Stream<Pick> withRepeats(Column word, Column clue) {
        Series<Column> all = Series.of(grid.columns());
        List<Column> words = all.where(column -> column.top().equals(word.top()));
        return word.top().isEmpty() || word.top().equals(clue.top()) || words.size() < 2
                ? pair(word, clue)
                : sideBySide(words, all.where(column -> column.top().equals(clue.top())));
    }

    /** Lists side by side each have their own clues, on the same side of their words. */
    private Stream<Pick> sideBySide(List<Column> words, List<Column> clues) {
        if (words.size() == 1 && !clues.isEmpty()) {
            return grid.top().has(Heading.ANSWER) ? card(words.get(0), best(clues)) : pair(words.get(0), best(clues));
        }
        TreeSet<Integer> places = new TreeSet<>(Series.of(words).map(Column::index));
        boolean cluesFirst = !clues.isEmpty() && clues.get(0).index() < places.first();
        Map<Integer, Integer> beside = new HashMap<>();
        for (Column clue :
                clues.stream().sorted(Comparator.comparing(Column::heading)).toList()) {
            beside.putIfAbsent(cluesFirst ? places.higher(clue.index()) : places.lower(clue.index()), clue.index());
        }
        return places.stream().flatMap(place -> grid.pair(place, beside.getOrDefault(place, Pick.NONE)));
    }

    private static Column best(List<Column> clues) {
        return Collections.min(clues, Comparator.comparing(Column::heading));
    }

    /** Front first, unless the fronts are plainly the definitions. */
    private Stream<Pick> card(Column front, Column back) {
        boolean onMostRows = 2 * back.cells().size() > front.cells().size();
        if (onMostRows && back.share(WORD_RUN.asMatchPredicate()) > 0.5 && !back.most(Lines::readsAsPhrase)) {
            return askAboutRuns(front, back);
        }
        return isClueFor(front, back) ? pair(back, front) : pair(front, back);
    }

    /** "happy: glad, merry, jolly" is a word with its clue, but in "-at: cat, hat, mat" the words are on the right. */
    private Stream<Pick> askAboutRuns(Column front, Column back) {
        Function<Row, Stream<Pick>> words = row -> {
            String run = row.cell(back.index()).item();
            List<String> parts = Text.split(run, run.contains(",") ? "," : " ", ListLimits.ENTRIES + 1);
            return run.isEmpty()
                    ? row.picks()
                    : row.with(Series.of(parts).map(Cell::of)).picks();
        };
        List<Reading> readings = List.of(
                Reading.of("second", "hints", () -> pair(front, back)),
                Reading.of("second", "only", () -> grid.parts().stream().flatMap(words)));
        return context.choose("second-column", "hints", readings, front.sample(), back.sample());
    }

    private static boolean isClueFor(Column clues, Column words) {
        return clues.isPictures() || (clues.meanWords() >= 3 && words.meanWords() < 1.5);
    }

    private Stream<Pick> pair(Column words, Column clues) {
        boolean joined = clues.index() > words.index() && overflows(clues);
        Stream<Row> rows = grid.parts().stream().map(row -> joined ? row.joinedFrom(clues.index(), separator) : row);
        return rows.map(row -> new Pick(row, words.index(), clues.index()));
    }

    /** Whether the cells after the clues are the rest of definitions that had commas and no quotes around them. */
    private boolean overflows(Column clues) {
        int next = clues.index() + 1;
        List<Row> longer = grid.where(row -> row.cells().size() > next);
        boolean spaced = Series.of(longer).most(row -> row.cell(next).raw().matches("(?s)[ \\d].*"));
        boolean likely = !typed
                || clues.meanWords() >= 2
                || 2 * longer.size() < grid.parts().size();
        return !separator.isBlank()
                && (grid.top().isEmpty()
                        ? spaced && likely
                        : next == grid.top().cells().size());
    }
}
