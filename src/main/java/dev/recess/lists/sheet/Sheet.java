package dev.recess.lists.sheet;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A text file, or one sheet of a workbook.
 *
 * @param separator what stood between the cells; a tab for a workbook
 * @param cards the file says that its rows are flash cards, front first
 */
public record Sheet(List<Row> rows, String separator, boolean cards) implements Series<Row> {

    private static final Pattern NOTES =
            Pattern.compile("notes?|read ?me|instructions?|directions|info|about|help|cover"
                    + "|notas|instrucciones|consignes|hinweise|anleitung");

    public Sheet {
        rows = rows.stream().filter(row -> !row.isEmpty()).toList();
    }

    @Override
    public List<Row> parts() {
        return rows;
    }

    public Sheet with(List<Row> others) {
        return new Sheet(others, separator, cards);
    }

    /** Null outside a workbook. */
    public @Nullable String name() {
        return rows.isEmpty() ? null : rows.get(0).sheet();
    }

    /** Whether its name is such as "Week 2", and not the "Sheet2" that a program gives. */
    public boolean isPart() {
        String name = name();
        return name != null && Heading.of(name) == Heading.GROUP && !name.startsWith("Sheet");
    }

    /** Whether this sheet of a workbook holds instructions rather than a list. */
    public boolean isNotes() {
        String name = name();
        boolean prose = most(row -> row.isSingle() && row.first().isCapitalised() && isStatement(row.item()));
        return name != null
                && !any(Heading::isRowOf)
                && (prose || NOTES.matcher(Text.key(name)).matches());
    }

    private static boolean isStatement(String text) {
        return text.endsWith(".") && Text.isSentence(text) && Definitions.start(text) < 0;
    }
}
