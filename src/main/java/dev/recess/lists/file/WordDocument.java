package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Series;
import java.util.List;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * Reads the text of a docx file as a stream, in the form that copying it out of Word gives: a line for each paragraph,
 * and tabs between the cells of a table. Apache POI builds the whole document, which the heap has no room for.
 */
final class WordDocument {

    /** Word names its styles in the language of its menus, without accented letters. */
    private static final Pattern HEADING_STYLE =
            Pattern.compile("(?i)(?:heading|(?:sub|unter|sous-)?tit(?:le|el|re)|.?berschrift|(?:sub)?t.?tulo)\\d?");
    /** XML cannot hold this character, so no text does. */
    private static final String CELL_END = "\0";

    private final XMLStreamReader xml;
    private int characters;

    private WordDocument(XMLStreamReader xml) {
        this.xml = xml;
    }

    /** The lines of a document's main part, which {@link ZipCheck} has passed. */
    static List<TextLine> lines(XMLStreamReader xml) throws XMLStreamException {
        xml.nextTag();
        return TextLine.of(new WordDocument(xml).content());
    }

    private String content() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            text.append(xml.isStartElement() ? element() : "");
        }
        return text.toString();
    }

    private String element() throws XMLStreamException {
        String name = xml.getLocalName();
        String value = String.valueOf(xml.getAttributeValue(null, "val"));
        boolean list = value.startsWith("ListBullet") || value.startsWith("ListNumber");
        String inside = name.equals("t") ? counted(xml.getElementText()) : content();
        return switch (name) {
            case "p", "br", "cr" -> inside + counted("\n");
            case "tab" -> counted("\t");
            case "noBreakHyphen" -> counted("-");
            case "numPr" -> counted("• ");
            case "pStyle" -> counted(HEADING_STYLE.matcher(value).matches() ? "# " : list ? "• " : "");
            case "tc" -> inside.strip().replaceAll("(?m)^# ", "") + counted(CELL_END);
            case "tr" -> row(Series.of(List.of(inside.split(CELL_END, ListLimits.COLUMNS + 2)))) + counted("\n");
            // Tab stops, tracked changes, the second copy of a text box, and reading aids over a word.
            case "tabs", "del", "moveFrom", "pPrChange", "Fallback", "rt" -> "";
            default -> inside;
        };
    }

    /** Cells that all have several paragraphs are lists side by side. Otherwise a cell's paragraphs are one text. */
    private String row(Series<String> cells) {
        boolean lists = cells.all(cell -> cell.isEmpty() || cell.contains("\n"));
        return String.join(lists ? "\n" : "\t", cells.map(cell -> lists ? cell : cell.replaceAll("\\s+", " ")));
    }

    private String counted(String text) {
        characters += text.length();
        ListLimits.requireUnpacked(characters <= ListLimits.DOCUMENT_TEXT);
        return text;
    }
}
