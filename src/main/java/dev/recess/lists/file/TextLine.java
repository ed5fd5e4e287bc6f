package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A line of text with its number in the file. The sheet is null outside a workbook. */
record TextLine(@Nullable String sheet, int number, String text) {

    private static final Pattern LINE_END = Pattern.compile("\\R");
    private static final Pattern BARE_SEPARATORS = Pattern.compile("[\\h,;|]*+");

    /** The lines that have something in them. */
    static List<TextLine> of(String text) {
        List<TextLine> lines = new ArrayList<>();
        Iterator<String> source = LINE_END.splitAsStream(text).iterator();
        for (int number = 1; source.hasNext(); number++) {
            String line = source.next();
            if (!BARE_SEPARATORS.matcher(line).matches()) {
                lines.add(new TextLine(null, number, line));
            }
            ListLimits.requireEntries(lines.size() <= ListLimits.ROWS);
        }
        return lines;
    }

    TextLine with(String other) {
        return new TextLine(sheet, number, other);
    }
}
