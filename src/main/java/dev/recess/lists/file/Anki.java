package dev.recess.lists.file;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Heading;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Row;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import dev.recess.lists.sheet.Skipped.Reason;
import dev.recess.lists.sheet.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.unbescape.html.HtmlEscape;

/** Anki's "Notes in Plain Text": lines of settings, then notes whose fields can hold HTML. */
final class Anki {

    private static final Pattern SETTING = Pattern.compile(
            "\"?#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column):(.*+)");
    private static final Map<String, String> SEPARATORS =
            Map.of("tab", "\t", "comma", ",", "semicolon", ";", "pipe", "|", "colon", ":", "space", " ");
    private static final Pattern SIGN = Pattern.compile("&nbsp;|\\[sound:|<(?:br ?/?|/div|/span)>|<img src=\"");
    private static final Pattern BREAK = Pattern.compile("(?i)</?(?:br|div|p|li)\\b[^<>]*+>");
    private static final Pattern TAG = Pattern.compile("</?[a-zA-Z][^<>]*+>|\\[sound:[^\\[\\]]*+]");
    private static final Pattern CLOZE = Pattern.compile("\\{\\{c\\d++::([^{}:]++)[^{}]*+}}");

    private Anki() {}

    static boolean wrote(List<TextLine> lines) {
        return !lines.isEmpty() && SETTING.matcher(lines.get(0).text()).matches();
    }

    /** Older versions write no settings, and are known only by what they leave in the fields. */
    static boolean leftMarkup(Sheet sheet) {
        return !sheet.any(Heading::isRowOf)
                && sheet.any(row -> SIGN.matcher(row.text()).find());
    }

    static Sheet sheet(List<TextLine> lines, ReadContext context) {
        Map<String, String> settings = new HashMap<>();
        List<TextLine> notes = new ArrayList<>();
        for (TextLine line : lines) {
            Matcher setting = SETTING.matcher(line.text());
            if (setting.matches()) {
                settings.put(setting.group(1), Text.key(setting.group(2)));
            } else {
                notes.add(line);
            }
        }
        String stated = SEPARATORS.getOrDefault(settings.getOrDefault("separator", ""), "\t");
        boolean holds = Series.of(notes).most(note -> note.text().contains(stated));
        String separator = holds ? stated : Separators.choose(notes);
        Set<String> own = new HashSet<>();
        settings.forEach((setting, value) -> own.add(setting.endsWith(" column") ? value : ""));
        List<Row> rows = new ArrayList<>();
        for (Row note : Separators.split(notes, separator, context).rows()) {
            IntStream kept =
                    IntStream.range(0, note.cells().size()).filter(at -> !own.contains(String.valueOf(at + 1)));
            Row fields = note.with(kept.mapToObj(note::cell).toList());
            Row card = fromCloze("false".equals(settings.get("html")) ? fields : withoutMarkup(fields, context));
            if (card.isEmpty()) {
                context.skip(note, Reason.NO_WORD);
            }
            rows.add(card);
        }
        return new Sheet(rows, "\t", true);
    }

    static Row withoutMarkup(Row row, ReadContext context) {
        return row.with(Series.of(row.cells()).map(cell -> {
            String text = TAG.matcher(BREAK.matcher(cell.raw()).replaceAll(" ")).replaceAll("");
            return context.cell(HtmlEscape.unescapeHtml(text));
        }));
    }

    /** A cloze note hides a word in a sentence, which makes a good clue for it. */
    private static Row fromCloze(Row note) {
        Matcher cloze = CLOZE.matcher(note.cell(0).text());
        if (!cloze.find()) {
            return note;
        }
        List<Cell> cells = new ArrayList<>(note.cells());
        cells.add(0, Cell.of(cloze.group(1)));
        cells.set(1, Cell.of(cloze.replaceAll("$1")));
        return note.with(cells);
    }
}
