package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The heading and filled cells of one column. What it looks like is judged by its first cells. */
public record Column(int index, Cell top, List<Cell> cells) implements Series<Cell> {

    private static final Pattern ADDRESS = Pattern.compile("https?://|www\\.|[^@ ]++@[^@. ]++\\.");

    /** Only the columns that have something in them. */
    public static List<Column> of(Row top, List<Row> rows) {
        Map<Integer, Column> columns = new TreeMap<>();
        rows.stream().flatMap(Row::picks).forEach(pick -> {
            Column column = columns.computeIfAbsent(pick.main(), at -> new Column(at, top.cell(at), new ArrayList<>()));
            column.cells.add(pick.first());
        });
        return List.copyOf(columns.values());
    }

    public static boolean isAddress(String text) {
        return ADDRESS.matcher(text).lookingAt();
    }

    @Override
    public List<Cell> parts() {
        return cells.subList(0, Math.min(cells.size(), 200));
    }

    public Heading heading() {
        return top.heading();
    }

    public double meanWords() {
        return parts().stream().mapToInt(Cell::words).average().orElse(0);
    }

    public double share(Predicate<String> test) {
        return where(cell -> test.test(cell.item())).size() / (double) parts().size();
    }

    public boolean isPictures() {
        return share(text -> Text.afterPictures(text) > 0 && !Text.hasLetter(text)) > 0.5;
    }

    /** Numbers, dates, links, parts of speech or one label over and over: neither words nor clues. */
    public boolean isBookkeeping() {
        return !isPictures()
                && (most(Column::isDetail)
                        || (cells.size() > 2 && share(cells.get(0).item()::equals) == 1));
    }

    public int script() {
        return Text.script(cells.get(0).item());
    }

    public String sample() {
        return Text.shorten(cells.stream().limit(3).map(Cell::item).collect(Collectors.joining(", ")), 60);
    }

    private static boolean isDetail(Cell cell) {
        String text = cell.item();
        return !Mojibake.hadLetters(text)
                || (cell.hasDigit() && (Text.words(text) == 1 || cell.heading() == Heading.GROUP))
                || isAddress(text)
                || Definitions.isGrammar(text);
    }
}
