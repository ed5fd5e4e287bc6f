package dev.recess.lists.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The filled cells of one column, and what they look like. */
public record Column(int index, List<Cell> cells) {

    private static final Pattern ADDRESS = Pattern.compile("https?://|www\\.|[^@ ]++@[^@. ]++\\.");

    /** Only the columns that have something in them. */
    public static List<Column> of(List<Row> rows) {
        Map<Integer, List<Cell>> columns = new TreeMap<>();
        for (Row row : rows) {
            for (int index = 0; index < row.cells().size(); index++) {
                if (!row.cell(index).isEmpty()) {
                    columns.computeIfAbsent(index, unused -> new ArrayList<>()).add(row.cell(index));
                }
            }
        }
        return columns.entrySet().stream()
                .map(column -> new Column(column.getKey(), column.getValue()))
                .toList();
    }

    public static boolean isAddress(String text) {
        return ADDRESS.matcher(text).lookingAt();
    }

    /** Of the first cells, and without their notes. */
    public double meanWords() {
        return first().mapToInt(text -> Text.words(Text.withoutBrackets(text)))
                .average()
                .orElse(0);
    }

    /** The share of the first cells that pass the test. */
    public double share(Predicate<String> test) {
        return first().mapToInt(text -> test.test(text) ? 1 : 0).average().orElse(0);
    }

    private Stream<String> first() {
        return cells.stream().limit(200).map(Cell::item);
    }

    public boolean isPictures() {
        return Text.most(cells, cell -> Text.afterPictures(cell.item()) > 0 && !Text.hasLetter(cell.item()));
    }

    /** Numbers, dates, links, parts of speech or one label over and over: neither words nor clues. */
    public boolean isBookkeeping() {
        return !isPictures()
                && (Text.most(cells, Cell::isDetail)
                        || (cells.size() > 2
                                && cells.stream()
                                        .allMatch(cell ->
                                                cell.item().equals(cells.get(0).item()))));
    }

    public int script() {
        return Text.script(cells.get(0).item());
    }

    public String sample() {
        return Text.shorten(cells.stream().limit(3).map(Cell::item).collect(Collectors.joining(", ")), 60);
    }

    static boolean isDetail(String text) {
        return (!Text.hasLetter(text) && !LostLetters.in(text) && !Mojibake.in(text))
                || (Text.hasDigit(text) && (Text.words(text) == 1 || Heading.of(text) == Heading.GROUP))
                || isAddress(text)
                || Definitions.isGrammar(text);
    }
}
