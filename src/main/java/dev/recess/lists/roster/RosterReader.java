package dev.recess.lists.roster;

import dev.recess.lists.file.ListFile;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Reading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads the pupils' names from a roster. No other column becomes an item or a skipped part of the preview. */
public final class RosterReader {

    private static final int HEADINGS_WITHIN = 15;
    private static final int MOST_SIDE_BY_SIDE = 12;
    /** What Canvas and Google Classroom put among the pupils. */
    private static final Pattern NOT_A_PUPIL = Pattern.compile("points(?: possible)?|student test|test student|date"
            + "|(?:class )?average|totals?(?: students| pupils)?(?: \\d+)?|muted|manual posting|teachers?|students"
            + "|classmates|boys|girls|puntos(?: posibles)?|fecha|points possibles|punkte|datum"
            + "|(?:mr|mrs|ms|miss|mx|dr|sra|mme|frau|herr) .*");

    private static final Pattern GROWN_UP =
            Pattern.compile("teacher|instructor|ta|observer|designer|parent|guardian|owner"
                    + "|profesora?|docente|enseignante?|lehrer(?:in)?|lehrkraft");
    private static final String NOT_THE_PUPILS = ".*(?:parent|guardian|mother|father|contact|teacher|tutor|school|site"
            + "|course|class|room|pass|middle|gender).*";
    private static final String GROUP = "(?:spelling |reading |ability )?group|gruppe|groupe|grupo";
    /** An address, a login, a remark, an id or a class. The digits of "Noor2" and "Liam 2" tell two pupils apart. */
    private static final Pattern NOT_THE_NAME = Pattern.compile("<[^<>]*+>|\\([^()]*+\\)| [-–—](?= |$)"
            + "|^[a-z]++[._][a-z]{2,}+\\d*+$"
            + "|(?<!\\S)(?:[^\\s@]*+@\\S*+|\\S*\\d{4}\\S*+|(?!\\p{L}\\p{Ll}|(?<=\\p{L} )\\d$)"
            + "\\p{L}{0,2}+[^\\s\\p{L}]*?\\d[^\\s\\p{L}]*+\\p{L}{0,2}+(?!\\S))");

    private final Grid grid;
    private final ReadContext context;
    private final Row top;
    private final int group;
    private final int lastFirst;
    private final boolean onlyLastNamesHeaded;

    private RosterReader(Sheet sheet, ReadContext context) {
        this.context = context;
        int index = headingRow(sheet);
        List<Row> rows = sheet.rows();
        rows.subList(0, Math.max(0, index)).forEach(row -> context.skip(row, Reason.TITLE));
        // One heading over a plain list of names says nothing about its columns.
        Row found = index < 0 ? Grid.NO_HEADINGS : rows.get(index);
        top = found.isSingle() && found.first().heading().isName() ? Grid.NO_HEADINGS : found;
        Predicate<Row> repeated = row -> row.cells().equals(top.cells());
        Sheet body = sheet.with(rows.subList(index + 1, rows.size()));
        grid = Grid.of(body, top, all -> top.isEmpty() ? withoutTitles(all) : all.with(all.where(repeated.negate())));
        lastFirst = found.columnOf(Heading.LAST_FIRST);
        onlyLastNamesHeaded = found.has(Heading.LAST_NAME)
                && !grid.parts().isEmpty()
                && grid.having(Heading::isName).stream().allMatch(column -> column.heading() == Heading.LAST_NAME);
        // A group that all are in is the class itself.
        List<Column> groups = Series.of(grid.columns())
                .where(column -> Text.key(column.top().text()).matches(GROUP));
        group = groups.isEmpty() || Set.copyOf(groups.get(0).cells()).size() == 1
                ? Pick.NONE
                : groups.get(0).index();
    }

    /** Reads the file with the teacher's answers, which are by id, or refuses it with the cause. */
    public static Preview<PupilName> read(byte[] file, Map<String, String> answers) {
        ReadContext context = new ReadContext(answers, true);
        ListFile source = new ListFile(file, context);
        Map<String, RosterReader> readers = new HashMap<>();
        List<Pick> picks = new ArrayList<>();
        boolean logins = false;
        for (Sheet sheet : source.choose(RosterReader::likely, "word-list")) {
            RosterReader reader = new RosterReader(sheet, context);
            readers.put(sheet.name(), reader);
            logins |= reader.top.columnOf(Heading.CONTACT) >= 0
                    && !reader.grid.parts().isEmpty();
            picks.addAll(context.read(reader.grid, reader::likeliest));
        }
        Function<Pick, RosterReader> readerOf =
                pick -> Objects.requireNonNull(readers.get(pick.row().sheet()));
        Preview<PupilName> preview =
                source.preview(picks, pick -> readerOf.apply(pick).name(pick));
        source.refuseUnlessOverruled(preview.items().isEmpty(), logins ? "usernames" : "no-names");
        // Taken for first names, they would be kept whole.
        source.refuseUnlessOverruled(
                readers.values().stream().anyMatch(reader -> reader.onlyLastNamesHeaded)
                        && Series.of(preview.items()).most(name -> name.last() == null),
                "last-names");
        return preview;
    }

    /** Whether a sheet is surely about people. A list of words can well begin with "name" or "first, last". */
    public static boolean recognises(Sheet sheet) {
        int index = headingRow(sheet);
        Row top =
                index < 0 || isWordList(sheet) ? Grid.NO_HEADINGS : sheet.rows().get(index);
        Predicate<Cell> spelledOut = cell -> cell.isCapitalised() || cell.text().length() > 7;
        boolean headed = top.any(cell -> cell.heading().isPersonal() && spelledOut.test(cell))
                && !top.any(cell -> cell.heading().isClue())
                && (top.isSingle() ? top.first().words() > 1 : Heading.isRowOf(top));
        return (headed && !sheet.most(row -> row.all(Cell::isLowerCase)))
                || sheet.most(row -> row.any(cell -> cell.text().contains("@") && Column.isAddress(cell.text())));
    }

    private static List<Sheet> likely(Series<Sheet> sheets) {
        List<Sheet> headed = sheets.where(sheet -> !isWordList(sheet) && headingRow(sheet) >= 0);
        return headed.isEmpty() ? sheets.where(sheet -> !isWordList(sheet)) : headed;
    }

    private static boolean isWordList(Sheet sheet) {
        Predicate<Row> overWords =
                row -> row.has(Heading.WORD) && !row.any(cell -> cell.heading().isName());
        return sheet.cards() || sheet.rows().stream().limit(HEADINGS_WITHIN).anyMatch(overWords);
    }

    /** The row with the most headings of names: one above it may say "Student" across several columns. */
    private static int headingRow(Sheet sheet) {
        List<Integer> scores = new ArrayList<>(List.of(0));
        boolean underTitles = true;
        for (Row row : sheet.rows().stream().limit(HEADINGS_WITHIN).toList()) {
            int names = row.where(cell -> cell.heading().isName()).size();
            boolean ids =
                    row.has(Heading.CONTACT) || (!row.isSingle() && row.first().heading() == Heading.NUMBER);
            int score = names > 0 ? 2 * names + (row.isSingle() ? 0 : 1) : ids && scores.size() < 4 ? 1 : 0;
            boolean fits = !row.isSingle() || (names > 0 ? underTitles : scores.size() == 1);
            scores.add(fits && !Text.key(row.item()).startsWith("student test") ? score : 0);
            underTitles &= Text.words(row.text()) > 1;
        }
        return scores.indexOf(Collections.max(scores)) - 1;
    }

    private Sheet withoutTitles(Sheet sheet) {
        boolean marked = sheet.most(row -> row.first().isMarked());
        Predicate<Row> isTitle = row -> {
            Cell first = row.first();
            boolean top = row.equals(sheet.rows().get(0)) && row.isSingle() && !first.isMarked();
            boolean names =
                    row.rest().any(cell -> Text.hasLetter(cell.item()) && !cell.hasDigit() && !Titles.isTitle(cell));
            return (top && (marked || (Titles.standsApart(sheet.rows()) && first.words() > 1)))
                    || Titles.isFiller(row)
                    || (Titles.isTitle(first) && (row.isSingle() || first.hasDigit()) && !names);
        };
        return context.withoutTitles(sheet, isTitle);
    }

    /** "Name" is the family name beside "Vorname", and "Nombre" is the given name beside "Apellidos". */
    private Stream<Pick> likeliest() {
        List<Column> whole = grid.having(heading -> heading == Heading.NAME || heading == Heading.LAST_FIRST);
        Comparator<Column> byLength = Comparator.comparing(column -> column.meanWords() > 1.5);
        int name =
                whole.isEmpty() ? Pick.NONE : Collections.max(whole, byLength).index();
        int first = top.columnOf(Heading.FIRST_NAME);
        int last = top.columnOf(Heading.LAST_NAME);
        boolean named = Series.of(top.cells()).any(cell -> cell.heading().isName());
        return named ? sideBySide(first >= 0 ? first : name, last >= 0 || first < 0 ? last : name) : byLook();
    }

    /** Headings that come again further right are over more pupils, or over their parents. */
    private Stream<Pick> sideBySide(int given, int family) {
        int main = given < 0 ? family : given;
        List<Integer> shifts = IntStream.range(0, top.cells().size())
                .filter(shift -> main >= 0 && top.cell(main + shift).equals(top.cell(main)))
                .limit(MOST_SIDE_BY_SIDE)
                .boxed()
                .toList();
        if (shifts.size() < 2 || grid.parts().isEmpty()) {
            return parted(given, family);
        }
        Supplier<Stream<Pick>> all = () -> shifts.stream()
                .flatMap(shift -> grid.parts().stream().map(row -> row.from(shift)))
                .map(row -> parted(new Pick(row, given, family)));
        List<Reading> readings =
                List.of(Reading.of("names", "left", () -> parted(given, family)), Reading.of("names", "all", all));
        String example = Text.shorten(nameIn(grid.parts().get(0).cell(main)), 40);
        return context.choose("names", "left", readings, example, shifts.size());
    }

    private Stream<Pick> byLook() {
        List<Column> names = Series.of(grid.having(Heading.UNKNOWN::equals)).where(RosterReader::canBeNames);
        boolean oneLine = grid.parts().size() == 1;
        boolean typed = names.size() > 1 && names.get(1).most(cell -> cell.raw().startsWith(" "));
        if (top.isEmpty() && (grid.all(Row::isSingle) || (names.size() > 2 && (oneLine || typed)))) {
            return grid.each(grid.columns());
        }
        if (names.size() < 2) {
            return names.isEmpty() && top.isEmpty() ? grid.pair(0, Pick.NONE) : grid.each(names);
        }
        Column left = names.get(0);
        Column right = names.get(1);
        boolean whole =
                left.meanWords() > 1.7 && (right.meanWords() > 1.7 || left.share(name -> name.contains(",")) > 0.5);
        if (whole && (oneLine || right.most(Cell::isMarked))) {
            return grid.each(names);
        }
        boolean initials = right.share(text -> text.matches("\\p{L}\\.?")) > 0.5;
        if (initials || (!whole && typed && grid.sheet().separator().equals(","))) {
            return initials ? parted(left.index(), right.index()) : parted(right.index(), left.index());
        }
        List<Reading> readings = new ArrayList<>(List.of(
                Reading.of("names", "first-last", () -> parted(left.index(), right.index())),
                Reading.of("names", "last-first", () -> parted(right.index(), left.index())),
                Reading.of("names", "both", () -> grid.each(List.of(left, right))),
                Reading.of("names", "left", () -> grid.each(List.of(left)))));
        if (names.size() > 2) {
            readings.add(Reading.of("names", "all", () -> grid.each(names)));
        }
        String example = Text.shorten(nameIn(left.cells().get(0)), 40);
        return context.choose("names", whole ? "left" : "first-last", readings, example, names.size());
    }

    /** Not the letters M and F either. An initial has its full stop. */
    private static boolean canBeNames(Column column) {
        boolean others = Text.key(column.top().text()).matches(NOT_THE_PUPILS);
        return !others && !column.isBookkeeping() && column.share(text -> text.matches("[mfwxMFWX]")) < 1;
    }

    private Stream<Pick> parted(int given, int family) {
        return grid.pair(given, family).map(this::parted);
    }

    /** First and last names, though in any row either column can hold the whole name. */
    private Pick parted(Pick pick) {
        String one = nameIn(pick.first());
        String other = nameIn(pick.second());
        boolean alone = top.isEmpty() || pick.extra() < 0;
        if (other.isEmpty() ? alone : one.startsWith(other + ", ") || one.endsWith(" " + other)) {
            return new Pick(pick.row(), pick.main(), Pick.NONE);
        }
        boolean whole = one.isEmpty() ? alone : other.contains(one + " ") || other.endsWith(", " + one);
        return whole ? new Pick(pick.row(), pick.extra(), Pick.NONE) : pick;
    }

    private List<PupilName> name(Pick pick) {
        String first = nameIn(pick.first());
        String last = nameIn(pick.second());
        String name = (first + " " + last).strip();
        Cell role = pick.row().cell(top.columnOf(Heading.ROLE));
        if (GROWN_UP.matcher(Text.key(role.text())).matches()
                || NOT_A_PUPIL.matcher(Text.key(name)).matches()
                || first.endsWith(":")
                || name.length() > ListLimits.WORD_LENGTH
                || !Mojibake.hadLetters(name)
                || (last.isEmpty() && pick.first().hasDigit() && Titles.isTitle(pick.first()))) {
            context.skip(pick.row(), name, Reason.NOT_A_PUPIL);
            return List.of();
        }
        String whole = pick.main() == lastFirst ? PupilName.withComma(first) : first;
        List<PupilName> pupils = pick.extra() == Pick.NONE
                ? Series.of(pick.items(whole)).map(PupilName::parse)
                : List.of(PupilName.of(first, last));
        return Series.of(pupils).map(pupil -> pupil.in(pick.row().cell(group).item()));
    }

    private static String nameIn(Cell cell) {
        String text = Text.shorten(cell.item(), 2 * ListLimits.WORD_LENGTH);
        return Text.tidy(NOT_THE_NAME.matcher(text).replaceAll(" "));
    }
}
