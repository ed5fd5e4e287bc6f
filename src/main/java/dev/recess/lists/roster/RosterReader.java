package dev.recess.lists.roster;

import dev.recess.lists.file.ListFile;
import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.CellPool;
import dev.recess.lists.sheet.Column;
import dev.recess.lists.sheet.Found;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.LostLetters;
import dev.recess.lists.sheet.Mojibake;
import dev.recess.lists.sheet.Phrase;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import java.util.ArrayList;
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
    private static final Pattern NOT_THE_NAME = Pattern.compile(
            "<[^<>]*+>|\\([^()]*+\\)|(?<!\\S)[^\\s@]*+@\\S*+|(?<!\\S)[^\\s\\d]*+\\d\\S*+| [-–—](?= |$)");

    private final ReadContext context;
    private final List<Found<PupilName>> found = new ArrayList<>();

    private RosterReader(ReadContext context) {
        this.context = context;
    }

    /**
     * Reads the file, or refuses it with the cause.
     *
     * @param answers the chosen value for each question of an earlier preview, by its id
     */
    public static Preview<PupilName> read(byte[] file, Map<String, String> answers) {
        ReadContext context = new ReadContext(answers, CellPool.withoutScores());
        ListFile source = new ListFile(file, context);
        List<Sheet> sheets = source.sheets();
        if (!sheets.isEmpty() && sheets.stream().allMatch(RosterReader::isWordList)) {
            throw ReadContext.unreadable("lists.refusal.word-list");
        }
        boolean anyHeaded = sheets.stream().anyMatch(sheet -> headingRow(sheet) >= 0);
        RosterReader reader = new RosterReader(context);
        for (Sheet sheet : sheets) {
            int headings = headingRow(sheet);
            if (headings >= 0) {
                reader.readHeaded(sheet, headings);
            } else if (anyHeaded || isWordList(sheet) || (sheets.size() > 1 && sheet.isNotes())) {
                context.skip(sheet.name(), null, String.valueOf(sheet.name()), Reason.SHEET);
            } else {
                reader.readBare(sheet);
            }
        }
        Preview<PupilName> preview = source.preview(Found.byNumber(reader.found), PupilName::first, PupilName::last);
        if (preview.items().isEmpty()) {
            throw ReadContext.unreadable("lists.refusal.no-names");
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
            long score = names == 0 || isCanvasTestPupil(row) ? 0 : 2 * names + (row.isSingle() ? 0 : 1);
            if (score > most
                    && (index == 0
                            || !row.isSingle()
                            || sheet.rows().subList(0, index).stream()
                                    .allMatch(above -> Text.words(above.text()) > 1))) {
                best = index;
                most = score;
            }
        }
        return best;
    }

    private static boolean isCanvasTestPupil(Row row) {
        return Text.key(row.text()).startsWith("student test");
    }

    private void readHeaded(Sheet sheet, int index) {
        Row top = sheet.rows().get(index);
        sheet.rows().subList(0, index).forEach(row -> skip(row, row.first().item(), Reason.TITLE));
        List<Row> rows = sheet.rows().subList(index + 1, sheet.rows().size());
        if (top.isSingle()) {
            readBare(new Sheet(sheet.name(), rows, sheet.separator(), false));
            return;
        }
        List<Heading> headings = Heading.of(top);
        int name = headings.indexOf(Heading.NAME);
        int first = headings.indexOf(Heading.FIRST_NAME);
        int last = headings.indexOf(Heading.LAST_NAME);
        int role = headings.indexOf(Heading.ROLE);
        // "Name" is the family name beside "Vorname", and "Nombre" is the given name beside "Apellidos".
        int given = first >= 0 ? first : name;
        int family = last >= 0 || first < 0 ? last : name;
        for (Row row : rows) {
            String givenName = row.cell(given).item();
            String familyName = row.cell(family).item();
            if (Heading.of(givenName).isName() && Heading.isRowOf(row)) {
                continue;
            }
            if (GROWN_UP.matcher(Text.key(row.cell(role).text())).matches()) {
                skip(row, givenName + " " + familyName, Reason.NOT_A_PUPIL);
            } else if (family < 0
                    || (givenName.length() <= ListLimits.WORD_LENGTH && familyName.contains(givenName + " "))
                    || (!givenName.isEmpty() && familyName.endsWith(", " + givenName))) {
                add(
                        row,
                        row.cell(family < 0 || (givenName.isEmpty() && familyName.isEmpty()) ? given : family),
                        Cell.EMPTY,
                        true);
            } else {
                add(row, row.cell(given), row.cell(family), false);
            }
        }
    }

    private void readBare(Sheet sheet) {
        List<Row> rows = new ArrayList<>();
        boolean marked =
                Text.most(sheet.rows(), row -> row.withoutMarkers().first().isMarked());
        for (Row source : sheet.rows()) {
            Row row = source.withoutMarkers();
            boolean top = source.line() == sheet.rows().get(0).line()
                    && row.isSingle()
                    && !row.first().isMarked()
                    && (marked || (Titles.standsApart(sheet.rows()) && Text.words(row.text()) > 1));
            if (top
                    || (Titles.isTitle(row.first())
                            && (row.isSingle() || Text.hasDigit(row.first().item()))
                            && !hasNames(row))) {
                skip(row, row.first().item(), Reason.TITLE);
            } else {
                rows.add(row);
            }
        }
        List<Column> columns = Column.of(rows).stream()
                .filter(column -> !column.isBookkeeping() && !isInitials(column))
                .toList();
        List<Column> names =
                columns.isEmpty() ? Column.of(rows).stream().limit(1).toList() : columns;
        boolean flowing = names.size() > 2
                && (rows.size() == 1 || rows.get(0).cell(1).raw().startsWith(" "));
        if (flowing || rows.stream().allMatch(Row::isSingle)) {
            rows.forEach(row -> row.filled().forEach(cell -> add(row, cell, Cell.EMPTY, true)));
        } else if (names.size() == 1) {
            rows.forEach(row -> add(row, row.cell(names.get(0).index()), Cell.EMPTY, true));
        } else if (!names.isEmpty()) {
            readTwoColumns(sheet, rows, names.get(0), names.get(1));
        }
    }

    private static boolean hasNames(Row row) {
        return row.filled().stream()
                .skip(1)
                .anyMatch(cell -> Text.hasLetter(cell.item()) && !Text.hasDigit(cell.item()) && !Titles.isTitle(cell));
    }

    /** Letters such as M and F. An initial has its full stop. */
    private static boolean isInitials(Column column) {
        return column.cells().stream().allMatch(cell -> cell.item().length() == 1 && "mfwxMFWX".contains(cell.item()));
    }

    private void readTwoColumns(Sheet sheet, List<Row> rows, Column left, Column right) {
        boolean whole = left.meanWords() > 1.7
                && (right.meanWords() > 1.7
                        || Text.most(left.cells(), cell -> cell.item().contains(",")));
        String order;
        if (whole && Text.most(right.cells(), Cell::isMarked)) {
            order = "both";
        } else if (Text.most(right.cells(), cell -> cell.item().matches("\\p{L}\\.?"))) {
            order = "first-last";
        } else if (!whole
                && sheet.separator().equals(",")
                && Text.most(right.cells(), cell -> cell.raw().startsWith(" "))) {
            order = "last-first";
        } else {
            String one = Text.shorten(left.cells().get(0).item(), 40);
            Stream<String> orders = whole
                    ? Stream.of("left", "both", "first-last", "last-first")
                    : Stream.of("first-last", "last-first", "both", "left");
            order = context.ask(
                    "names",
                    Phrase.of("lists.question.names", one),
                    orders.map(value -> Choice.of(value, "lists.choice.names." + value))
                            .toList());
        }
        for (Row row : rows) {
            Cell one = row.cell(left.index());
            Cell other = row.cell(right.index());
            switch (other.isEmpty() ? "left" : order) {
                case "first-last" -> add(row, one, other, false);
                case "last-first" -> add(row, other.numbered(one.number()), one, false);
                case "both" -> Stream.of(one, other).forEach(cell -> add(row, cell, Cell.EMPTY, true));
                default -> add(row, one, Cell.EMPTY, true);
            }
        }
    }

    private void add(Row row, Cell given, Cell family, boolean whole) {
        String first = nameIn(given.item());
        String last = nameIn(family.item());
        String name = (first + " " + last).strip();
        String key = Text.key(name);
        if (given.isEmpty() && family.isEmpty()) {
            skip(row, "", Reason.NOT_A_PUPIL);
        } else if (NOT_A_PUPIL.matcher(key).matches()
                || HONORIFIC.matcher(key).matches()
                || name.length() > ListLimits.WORD_LENGTH
                || (!Text.hasLetter(name) && !LostLetters.in(name) && !Mojibake.in(name))
                || (family.isEmpty() && Titles.isTitle(given) && Text.hasDigit(given.item()))) {
            skip(row, name, Reason.NOT_A_PUPIL);
        } else if (found.size() == ListLimits.ENTRIES) {
            throw ListLimits.tooManyEntries();
        } else {
            found.add(new Found<>(whole ? PupilName.parse(first) : PupilName.of(first, last), row, given.number()));
        }
    }

    /** Without the address, number or remark that may be written beside it. */
    private static String nameIn(String text) {
        return Text.tidy(NOT_THE_NAME.matcher(text).replaceAll(" "));
    }

    private void skip(Row row, String text, Reason reason) {
        context.skip(row, text.contains("@") ? nameIn(text) : text.strip(), reason);
    }
}
