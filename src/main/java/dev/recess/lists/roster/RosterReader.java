package dev.recess.lists.roster;

import dev.recess.lists.file.ListFile;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Found;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.LostLetters;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Reading;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the pupils' names from a roster. No other column becomes an item or a skipped part of the preview. */
public final class RosterReader {

    private static final int HEADINGS_WITHIN = 15;
    /** What Canvas and Google Classroom put among the pupils. */
    private static final Pattern NOT_A_PUPIL = Pattern.compile("points(?: possible)?|student test|test student|date"
            + "|(?:class )?average|totals?(?: students| pupils)?(?: \\d+)?|muted|manual posting|teachers?|students"
            + "|classmates|boys|girls|puntos(?: posibles)?|fecha|points possibles|punkte|datum");

    private static final Pattern GROWN_UP =
            Pattern.compile("teacher|instructor|ta|observer|designer|parent|guardian|owner"
                    + "|profesora?|docente|enseignante?|lehrer(?:in)?|lehrkraft");
    private static final Pattern HONORIFIC = Pattern.compile("(?:mr|mrs|ms|miss|mx|dr|sra|mme|frau|herr) .*");
    private static final Pattern NOT_THE_PUPILS = Pattern.compile(
            ".*(?:parent|guardian|mother|father|contact|teacher|tutor|school|site|course|class|room|pass|middle|gender).*");
    private static final Pattern GROUP = Pattern.compile("(?:spelling |reading |ability )?group|gruppe|groupe|grupo");
    /** An address, a remark or a number. Digits after a name, as in "Noor2", tell two pupils apart. */
    private static final Pattern NOT_THE_NAME = Pattern.compile(
            "<[^<>]*+>|\\([^()]*+\\)|(?<!\\S)[^\\s@]*+@\\S*+"
                    + "|(?<!\\S)(?:\\S*\\d{4}\\S*+|(?!\\p{L}\\p{Ll}|(?<=\\p{L} )\\d$)\\p{L}{0,2}+[^\\s\\p{L}]*?\\d[^\\s\\p{L}]*+\\p{L}{0,2}+(?!\\S))| [-–—](?= |$)");

    private final ReadContext context;
    private final List<Found<PupilName>> found = new ArrayList<>();

    private RosterReader(ReadContext context) {
        this.context = context;
    }

    /**
     * Reads the file, or refuses it with the cause.
     *
     * @param answers by id, the answers to an earlier preview's questions, and the teacher's own layout
     */
    public static Preview<PupilName> read(byte[] file, Map<String, String> answers) {
        ReadContext context = new ReadContext(answers, true);
        ListFile source = new ListFile(file, context);
        List<Sheet> lists =
                source.sheets().stream().filter(sheet -> !isWordList(sheet)).toList();
        if (lists.isEmpty() && !source.sheets().isEmpty() && !context.hasOwnColumns()) {
            throw ReadContext.unreadable("lists.refusal.word-list");
        }
        List<Sheet> headed =
                lists.stream().filter(sheet -> headingRow(sheet) >= 0).toList();
        RosterReader reader = new RosterReader(context);
        List<Grid> grids = source.choose(headed.isEmpty() ? lists : headed).stream()
                .map(reader::grid)
                .toList();
        grids.forEach(reader::read);
        Preview<PupilName> preview = source.preview(reader.found);
        if (preview.items().isEmpty() && !context.hasOwnColumns()) {
            boolean logins = grids.stream()
                    .anyMatch(grid ->
                            !grid.having(heading -> heading == Heading.CONTACT).isEmpty());
            throw ReadContext.unreadable(logins ? "lists.refusal.usernames" : "lists.refusal.no-names");
        }
        return preview;
    }

    /** Whether a sheet is surely about people. A list of words can well begin with "name" or "first, last". */
    public static boolean recognises(Sheet sheet) {
        int index = headingRow(sheet);
        if (index >= 0 && !isWordList(sheet)) {
            Row row = sheet.rows().get(index);
            List<Heading> headings = Heading.of(row);
            boolean spelledOut = row.filled().stream()
                    .anyMatch(cell -> cell.heading().isPersonal()
                            && (Text.capitalised(cell.text()) || cell.text().length() > 7));
            boolean single = row.isSingle() && Text.words(row.text()) == 1;
            boolean small = Text.most(
                    sheet.rows(), other -> other.filled().stream().allMatch(cell -> Text.startsLowerCase(cell.item())));
            if (spelledOut
                    && !single
                    && !small
                    && headings.stream().noneMatch(Heading::isClue)
                    && (row.isSingle() || Heading.isRowOf(row))) {
                return true;
            }
        }
        return Text.most(
                sheet.rows(),
                row -> row.cells().stream()
                        .anyMatch(cell -> cell.text().contains("@") && Column.isAddress(cell.text())));
    }

    private static boolean isWordList(Sheet sheet) {
        return sheet.cards()
                || sheet.rows().stream()
                        .limit(HEADINGS_WITHIN)
                        .map(Heading::of)
                        .anyMatch(headings -> headings.contains(Heading.WORD)
                                && headings.stream().noneMatch(Heading::isName));
    }

    /** The row with the most headings of names: one above it may say "Student" across several columns. */
    private static int headingRow(Sheet sheet) {
        int best = -1;
        long most = 0;
        for (int index = 0; index < Math.min(HEADINGS_WITHIN, sheet.rows().size()); index++) {
            Row row = sheet.rows().get(index);
            long names = Heading.of(row).stream().filter(Heading::isName).count();
            boolean logins = index < (row.isSingle() ? 1 : 3)
                    && (Heading.of(row).contains(Heading.CONTACT)
                            || (!row.isSingle() && row.first().heading() == Heading.NUMBER));
            long score = names == 0 ? (logins ? 1 : 0) : 2 * names + (row.isSingle() ? 0 : 1);
            if (score > most
                    && !Text.key(row.text()).startsWith("student test")
                    && (!row.isSingle()
                            || sheet.rows().subList(0, index).stream()
                                    .allMatch(above -> Text.words(above.text()) > 1))) {
                best = index;
                most = score;
            }
        }
        return best;
    }

    private Grid grid(Sheet sheet) {
        int index = headingRow(sheet);
        List<Row> rows = sheet.rows().subList(index + 1, sheet.rows().size());
        sheet.rows().subList(0, Math.max(0, index)).forEach(row -> context.skip(row, Reason.TITLE));
        Row top = sheet.rows().get(Math.max(0, index));
        return index < 0 || (top.isSingle() && top.first().heading().isName())
                ? Grid.bare(sheet, rows, this::withoutTitles)
                : Grid.headed(
                        sheet,
                        top,
                        rows.stream()
                                .filter(row ->
                                        !(Heading.isRowOf(row) && row.text().equals(top.text())))
                                .toList());
    }

    private List<Row> withoutTitles(List<Row> all) {
        boolean marked = Text.most(all, row -> row.first().isMarked());
        List<Row> rows = new ArrayList<>();
        for (Row row : all) {
            boolean top = row.line() == all.get(0).line()
                    && row.isSingle()
                    && !row.first().isMarked()
                    && (marked || (Titles.standsApart(all) && Text.words(row.text()) > 1));
            boolean names = row.filled().stream()
                    .skip(1)
                    .anyMatch(cell ->
                            Text.hasLetter(cell.item()) && !Text.hasDigit(cell.item()) && !Titles.isTitle(cell));
            if (top
                    || Titles.isFiller(row)
                    || (Titles.isTitle(row.first())
                            && (row.isSingle() || Text.hasDigit(row.first().item()))
                            && !names)) {
                context.skip(row, Reason.TITLE);
            } else {
                rows.add(row);
            }
        }
        return rows;
    }

    private void read(Grid grid) {
        List<Heading> headings = grid.top().stream().map(Cell::heading).toList();
        int role = headings.indexOf(Heading.ROLE);
        // A group that all are in is the class itself.
        int group = grid.columns().stream()
                .filter(column ->
                        GROUP.matcher(Text.key(grid.top(column).text())).matches())
                .filter(column ->
                        column.cells().stream().map(Cell::item).distinct().count() > 1)
                .mapToInt(Column::index)
                .findFirst()
                .orElse(Pick.NONE);
        for (Pick pick : context.read(
                grid, () -> headings.stream().anyMatch(Heading::isName) ? byHeadings(grid, headings) : byLook(grid))) {
            String first = nameIn(pick.first().item());
            String last = nameIn(pick.second().item());
            String name = (first + " " + last).strip();
            String key = Text.key(name);
            if (GROWN_UP.matcher(Text.key(pick.row().cell(role).text())).matches()
                    || NOT_A_PUPIL.matcher(key).matches()
                    || HONORIFIC.matcher(key).matches()
                    || name.length() > ListLimits.WORD_LENGTH
                    || (!Text.hasLetter(name) && !LostLetters.in(name) && !Mojibake.in(name))
                    || (last.isEmpty()
                            && Titles.isTitle(pick.first())
                            && Text.hasDigit(pick.first().item()))) {
                context.skip(pick.row(), name, Reason.NOT_A_PUPIL);
            } else if (found.size() == ListLimits.ENTRIES) {
                throw ListLimits.tooManyEntries();
            } else {
                boolean turned = pick.main() == headings.indexOf(Heading.LAST_FIRST) && first.matches("[^ ,]+ [^ ,]+");
                PupilName pupil = pick.extra() == Pick.NONE
                        ? PupilName.parse(turned ? first.replace(" ", ", ") : first)
                        : PupilName.of(first, last);
                found.add(new Found<>(pupil.in(pick.row().cell(group).item()), pick));
            }
        }
    }

    /** "Name" is the family name beside "Vorname", and "Nombre" is the given name beside "Apellidos". */
    private static Stream<Pick> byHeadings(Grid grid, List<Heading> headings) {
        int name = grid.having(heading -> heading == Heading.NAME || heading == Heading.LAST_FIRST).stream()
                .max(Comparator.comparing(column -> column.meanWords() > 1.5))
                .map(Column::index)
                .orElse(Pick.NONE);
        int first = headings.indexOf(Heading.FIRST_NAME);
        int last = headings.indexOf(Heading.LAST_NAME);
        int given = first >= 0 ? first : name;
        int family = last >= 0 || first < 0 ? last : name;
        return grid.pair(given, family).map(pick -> {
            String one = Text.shorten(pick.first().item(), ListLimits.WORD_LENGTH);
            String other = Text.shorten(pick.second().item(), ListLimits.WORD_LENGTH);
            // Either column can hold the whole name.
            if (!other.isEmpty() && (one.startsWith(other + ", ") || one.endsWith(" " + other))) {
                return new Pick(pick.row(), given, Pick.NONE);
            }
            return other.contains(one + " ") || other.endsWith(", " + one)
                    ? new Pick(pick.row(), family, Pick.NONE)
                    : pick;
        });
    }

    private Stream<Pick> byLook(Grid grid) {
        List<Row> rows = grid.rows();
        List<Column> names = grid.having(heading -> heading == Heading.UNKNOWN).stream()
                .filter(column -> !NOT_THE_PUPILS
                        .matcher(Text.key(grid.top(column).text()))
                        .matches())
                .filter(column -> !column.isBookkeeping() && column.share(text -> text.matches("[mfwxMFWX]")) < 1)
                .toList();
        if (grid.top().isEmpty()
                && (rows.stream().allMatch(Row::isSingle)
                        || (names.size() > 2
                                && (rows.size() == 1
                                        || rows.get(0).cell(1).raw().startsWith(" "))))) {
            return grid.each(grid.columns());
        }
        if (names.size() < 2) {
            return grid.each(
                    names.isEmpty() && grid.top().isEmpty() ? grid.columns().subList(0, 1) : names);
        }
        Column left = names.get(0);
        Column right = names.get(1);
        boolean whole =
                left.meanWords() > 1.7 && (right.meanWords() > 1.7 || left.share(text -> text.contains(",")) > 0.5);
        Reading firstLast = Reading.of("names", "first-last", () -> parted(grid, left, right));
        Reading lastFirst = Reading.of("names", "last-first", () -> parted(grid, right, left));
        Reading both = Reading.of(
                "names",
                "both",
                () -> grid.each(Text.most(right.cells(), Cell::isMarked) ? names : List.of(left, right)));
        Reading onlyLeft = Reading.of("names", "left", () -> grid.each(List.of(left)));
        if (whole && (rows.size() == 1 || Text.most(right.cells(), Cell::isMarked))) {
            return both.picks().get();
        }
        if (right.share(text -> text.matches("\\p{L}\\.?")) > 0.5) {
            return firstLast.picks().get();
        }
        if (!whole
                && grid.sheet().separator().equals(",")
                && Text.most(right.cells(), cell -> cell.raw().startsWith(" "))) {
            return lastFirst.picks().get();
        }
        return context.choose(
                "names",
                whole ? "left" : "first-last",
                List.of(firstLast, lastFirst, both, onlyLeft),
                Text.shorten(nameIn(left.cells().get(0).item()), 40));
    }

    /** A row with one cell holds a whole name. */
    private static Stream<Pick> parted(Grid grid, Column given, Column family) {
        return grid.pair(given.index(), family.index())
                .map(pick -> pick.first().isEmpty()
                        ? new Pick(pick.row(), pick.extra(), Pick.NONE)
                        : pick.second().isEmpty() ? new Pick(pick.row(), pick.main(), Pick.NONE) : pick);
    }

    private static String nameIn(String text) {
        return Text.tidy(NOT_THE_NAME
                .matcher(Text.shorten(text, 2 * ListLimits.WORD_LENGTH))
                .replaceAll(" "));
    }
}
