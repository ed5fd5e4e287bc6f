package dev.recess.lists.words;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Dates;
import dev.recess.lists.sheet.Grid;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Pick;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Skipped;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Titles;
import dev.recess.lists.sheet.Weeks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the heading that each entry stands under, so that a term can become a list for each week. */
public final class Sections {

    /** @param entries indexes into the preview's entries */
    public record Section(String name, List<Integer> entries) {}

    /** @param weekly the headings are weeks, dates, units or numbered lists, and not just titles such as "Animals" */
    public record Term(boolean weekly, List<Section> sections) {}

    /**
     * One occurrence of a heading.
     *
     * @param parent the title or sheet above it, which tells the spring's "Week 1" from the autumn's
     */
    private record Label(
            String text, String parent, @Nullable String sheet, int line) {}

    /** What can divide a file, in the order in which it is looked for. */
    private enum Divider {
        WEEKS,
        DATES,
        TITLES;

        boolean accepts(String text) {
            return this == TITLES || (this == WEEKS ? Weeks.isHeading(text) : Dates.couldBeDate(text));
        }
    }

    private static final Pattern DECORATION =
            Pattern.compile("^[\\s#*=_~\\-–—•]++|(?<![\\s#*=_~:\\-–—])[\\s#*=_~:\\-–—]++$");
    private static final Pattern NUMBERED = Pattern.compile("(\\p{L}*+) ?(\\d{1,3}+)(?: .*)?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,3}+(?:[.,]\\d++)?(?:[eE]\\+?0?[0-2])?");
    private static final Pattern DATE = Pattern.compile("w[cb]");

    /** From here on, numbers are weeks of the calendar, and a school year goes on from 52 to 1. */
    private static final int LAST_WEEKS_OF_A_YEAR = 48;

    /** Labels that a pick has from its grid: its row's cell in a column of weeks, or else its column's heading. */
    private final IdentityHashMap<Pick, Label> inGrid = new IdentityHashMap<>();

    private final List<Pick> pickOfEntry = new ArrayList<>();

    private final Map<Label, String> termsAbove = new HashMap<>();

    Sections() {}

    void addGrid(Grid grid, List<Pick> picks) {
        Set<Integer> picked = Set.copyOf(Series.of(picks).map(Pick::main));
        Map<Integer, Label> byLine = weekColumn(grid, picked);
        boolean sideBySide = picked.size() > 1
                && Series.of(grid.columns())
                        .all(column -> Heading.of(column.top().text().replaceAll("\\p{N}", "")) != Heading.WORD);
        for (Pick pick : picks) {
            Cell top = grid.top().cell(pick.main());
            Label label = byLine.get(pick.line());
            if (label != null) {
                inGrid.put(pick, label);
            } else if (!top.isEmpty() && (sideBySide || Weeks.isHeading(top.text()))) {
                inGrid.put(
                        pick,
                        new Label(top.text(), "", grid.top().sheet(), grid.top().line()));
            }
        }
    }

    void addEntries(Pick pick, int count) {
        pickOfEntry.addAll(Collections.nCopies(count, pick));
    }

    /** Null unless there are at least two sections. Entries above the first heading are in none. */
    @Nullable
    Term term(List<Skipped> skipped) {
        for (Divider divider : Divider.values()) {
            Map<Label, List<Integer>> found = group(skipped, divider);
            if (found.size() > 1 && found.size() <= ListLimits.SECTIONS) {
                return new Term(
                        divider != Divider.TITLES, divider == Divider.DATES ? named(found) : inOrder(named(found)));
            }
        }
        return null;
    }

    /** An empty cell belongs to the week above it, as it does in merged cells. */
    private static Map<Integer, Label> weekColumn(Grid grid, Set<Integer> picked) {
        List<Cell> tops = grid.top().cells();
        int weeks = Series.of(tops).map(top -> Weeks.isColumn(top.text())).lastIndexOf(true);
        int terms = Series.of(tops).map(top -> Weeks.isTerm(top.text())).indexOf(true);
        // "Term" also heads a column of words.
        terms = picked.contains(terms) ? Pick.NONE : terms;
        Map<Integer, Label> byLine = new HashMap<>();
        String week = "";
        String term = "";
        for (Row row : weeks < 0 || !isLabels(grid, weeks) ? List.<Row>of() : grid.parts()) {
            week = row.cell(weeks).isEmpty() ? week : withHeading(tops.get(weeks), row.cell(weeks));
            term = row.cell(terms).isEmpty() ? term : withHeading(tops.get(terms), row.cell(terms));
            if (!week.isEmpty()) {
                byLine.put(
                        row.line(),
                        new Label(week, term, row.sheet(), grid.top().line()));
            }
        }
        return byLine;
    }

    /** A column headed "Spellings" or "Lernwörter" holds the words themselves. */
    private static boolean isLabels(Grid grid, int column) {
        return !grid.top().cell(column).heading().isWords();
    }

    private static String withHeading(Cell top, Cell cell) {
        String text = asWholeNumber(Text.plainDigits(cell.text()));
        return Text.hasLetter(text) ? text : top.text().split("[ #]", 2)[0] + " " + text;
    }

    /** A spreadsheet can export 10 as "10.0" or "1.0E+01". "1.2" may be a unit and its week, so it stays. */
    private static String asWholeNumber(String text) {
        double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        return value == (int) value ? String.valueOf((int) value) : text;
    }

    private Map<Label, List<Integer>> group(List<Skipped> skipped, Divider divider) {
        Map<Optional<String>, NavigableMap<Integer, Label>> titles = titles(skipped, divider);
        Map<Label, List<Integer>> groups = new LinkedHashMap<>();
        Map<String, Boolean> known = new HashMap<>();
        Predicate<String> counts = text -> known.computeIfAbsent(text, divider::accepts);
        for (int index = 0; index < pickOfEntry.size() && groups.size() <= ListLimits.SECTIONS; index++) {
            Pick pick = pickOfEntry.get(index);
            String sheet = pick.row().sheet();
            Map.Entry<Integer, Label> above = titles.getOrDefault(
                            Optional.ofNullable(sheet), Collections.emptyNavigableMap())
                    .floorEntry(pick.line());
            Label label = inGrid.get(pick);
            if (label == null || !counts.test(label.text())) {
                label = above == null ? null : above.getValue();
            } else if (label.parent().isEmpty()) {
                label = new Label(label.text(), termAbove(skipped, label), sheet, label.line());
            }
            if (label == null && sheet != null && counts.test(sheet)) {
                label = new Label(sheet, "", sheet, 0);
            }
            if (label != null) {
                groups.computeIfAbsent(label, each -> new ArrayList<>()).add(index);
            }
        }
        return groups;
    }

    /** The title directly over a row of headings, or else the sheet's name. */
    private String termAbove(List<Skipped> skipped, Label label) {
        return termsAbove.computeIfAbsent(
                new Label("", "", label.sheet(), label.line()),
                row -> skipped.stream()
                        .filter(part -> part.reason() == Reason.TITLE && Objects.equals(part.sheet(), row.sheet()))
                        .filter(part ->
                                part.line() != null && part.line() < row.line() && part.line() >= row.line() - 2)
                        .map(Skipped::text)
                        .findFirst()
                        .orElse(Objects.requireNonNullElse(row.sheet(), "")));
    }

    /** The titles that start a section, by sheet and line. */
    private Map<Optional<String>, NavigableMap<Integer, Label>> titles(List<Skipped> skipped, Divider divider) {
        Map<Optional<String>, NavigableMap<Integer, String>> all = new HashMap<>();
        for (Skipped part : skipped) {
            if (part.reason() == Reason.TITLE && part.line() != null) {
                all.computeIfAbsent(Optional.ofNullable(part.sheet()), sheet -> new TreeMap<>())
                        .putIfAbsent(part.line(), clean(part.text()));
            }
        }
        Map<Optional<String>, NavigableMap<Integer, Label>> titles = new HashMap<>();
        all.forEach((sheet, texts) -> titles.put(sheet, labels(sheet.orElse(null), texts, divider)));
        return titles;
    }

    private NavigableMap<Integer, Label> labels(
            @Nullable String sheet, NavigableMap<Integer, String> texts, Divider divider) {
        TreeSet<Integer> words = new TreeSet<>();
        pickOfEntry.stream()
                .filter(pick -> Objects.equals(pick.row().sheet(), sheet))
                .forEach(pick -> words.add(pick.line()));
        NavigableMap<Integer, Label> labels = new TreeMap<>();
        String parent = Objects.requireNonNullElse(sheet, "");
        Label last = null;
        for (Map.Entry<Integer, String> title : texts.entrySet()) {
            String text = title.getValue();
            Integer next = texts.higherKey(title.getKey());
            boolean overWords = !words.subSet(title.getKey(), next == null ? Integer.MAX_VALUE : next)
                    .isEmpty();
            boolean starts = divider == Divider.TITLES
                    ? overWords && Text.hasLetter(text) && !Titles.isBonus(text)
                    : divider.accepts(text);
            boolean term = Weeks.isTerm(text) && !Weeks.isHeading(text);
            if (!overWords && (term || (next != null && outranks(text, texts.get(next))))) {
                parent = text;
            } else if (starts) {
                // Each row of a table can repeat its week.
                boolean same = last != null
                        && last.text().equals(text)
                        && last.parent().equals(parent);
                last = same ? last : new Label(text, parent, sheet, title.getKey());
                labels.put(title.getKey(), last);
            }
        }
        return labels;
    }

    /** As "Unit 2" does over "Week 1", but not a week of holidays over the next week. */
    private static boolean outranks(String title, @Nullable String next) {
        return next != null && Weeks.isHeading(next) && !firstWord(title).equals(firstWord(next));
    }

    private static String firstWord(String text) {
        return Text.key(text).replaceAll("\\d", "").strip().split(" ", 2)[0];
    }

    /** Each name is different, and short enough for a list. */
    private static List<Section> named(Map<Label, List<Integer>> groups) {
        boolean repeats = groups.keySet().stream().map(Label::text).distinct().count() < groups.size();
        Map<String, Integer> uses = new HashMap<>();
        List<Section> sections = new ArrayList<>();
        groups.forEach((label, entries) -> {
            String parent = repeats && !label.parent().isEmpty() ? Text.shorten(clean(label.parent()), 24) + " · " : "";
            String name = Text.shorten(parent + clean(label.text()), Draft.NAME_LENGTH - 7);
            int use = uses.merge(name, 1, Integer::sum);
            sections.add(new Section(use == 1 ? name : name + " (" + use + ")", List.copyOf(entries)));
        });
        return sections;
    }

    /** By number where each is the same word with a number of its own, since a spreadsheet sorts 10 before 2. */
    private static List<Section> inOrder(List<Section> sections) {
        TreeMap<Integer, Section> byNumber = new TreeMap<>();
        Set<String> words = new HashSet<>();
        for (Section section : sections) {
            Matcher numbered = NUMBERED.matcher(Text.key(section.name()));
            if (numbered.matches()
                    && !DATE.matcher(numbered.group(1)).matches()
                    && !section.name().matches(".*\\d[./]\\d.*")) {
                words.add(numbered.group(1));
                byNumber.put(Integer.parseInt(numbered.group(2)), section);
            }
        }
        boolean sortable =
                words.size() == 1 && byNumber.size() == sections.size() && byNumber.lastKey() < LAST_WEEKS_OF_A_YEAR;
        return List.copyOf(sortable ? byNumber.values() : sections);
    }

    private static String clean(String text) {
        return DECORATION.matcher(Text.plainDigits(text)).replaceAll("");
    }
}
