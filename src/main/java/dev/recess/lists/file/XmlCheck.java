package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamReader;
import org.jspecify.annotations.Nullable;

/** Counts, event by event, all that the XML parser and the spreadsheet library would keep of a file's parts. */
final class XmlCheck {

    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[0-9]{1,7}");
    private static final int LONGEST_NUMBER = 100;
    private static final int DEEPEST = 64;
    private static final int MOST_NAME_CHARACTERS = 100_000;

    /** Shared strings, merged ranges, shared formulas, sheets and links. */
    private static final int MOST_RECORDS = 100_000;

    /** The library copies a shared formula into each cell that uses it, and tries every array formula on each cell. */
    private static final long FORMULA_WORK = 50_000_000;

    private final boolean workbook;
    private final Set<String> names = new HashSet<>();
    private final List<String> links = new ArrayList<>();
    private final Map<String, Long> parsed = new HashMap<>();
    private long nameCharacters;
    private long records;
    private long text;
    private long cells;
    private long formulas;
    private long arrayFormulas;
    private long longestFormula;

    private int depth;
    private int cellsInRow;
    private int formulasInRow;
    private boolean inSheet;
    private boolean numberCell;

    /** The element whose text is being read, or null. */
    private @Nullable Value value;

    private int valueDepth;
    private long valueLength;

    XmlCheck(boolean workbook) {
        this.workbook = workbook;
    }

    private enum Value {
        NUMBER,
        TEXT,
        FORMULA,
        SHARED_FORMULA
    }

    /** What every spelling of a path to the same part has in common. */
    private static String fileName(String path) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        return name.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
    }

    void endPart(String path, long parsedBytes) {
        parsed.merge(fileName(path), parsedBytes, Math::max);
        depth = 0;
        inSheet = false;
        value = null;
    }

    /** Many sheets can point to one part, which is then parsed once for each. */
    long bytesToParse() {
        return links.stream().mapToLong(name -> parsed.getOrDefault(name, 0L)).sum();
    }

    void check(XMLStreamReader xml) {
        switch (xml.getEventType()) {
            case XMLStreamConstants.DTD -> throw ListFile.unreadable("damaged");
            case XMLStreamConstants.PROCESSING_INSTRUCTION -> name(xml.getPITarget());
            case XMLStreamConstants.START_ELEMENT -> start(xml);
            case XMLStreamConstants.END_ELEMENT -> end(xml.getLocalName());
            default -> characters(xml.hasText() ? xml.getTextLength() : 0);
        }
        ListLimits.requireCells(
                cells <= ListLimits.CELLS && cellsInRow <= ListLimits.COLUMNS && records <= MOST_RECORDS);
        ListLimits.requireCells(formulasInRow * longestFormula <= ListLimits.BYTES);
        ListLimits.requireCells(formulas * longestFormula + arrayFormulas * cells <= FORMULA_WORK);
        ListLimits.requireUnpacked(text <= ListLimits.WORKBOOK_TEXT);
    }

    private void start(XMLStreamReader xml) {
        ListFile.refuseIf(++depth > DEEPEST || (value != null && value != Value.TEXT), "damaged");
        names(xml);
        switch (workbook ? xml.getLocalName() : "") {
            case "sheetData", "row" -> inSheet = true;
            case "c" -> cell(xml);
            case "v" -> open(numberCell ? Value.NUMBER : Value.TEXT);
            case "is" -> open(Value.TEXT);
            case "si" -> {
                records++;
                open(Value.TEXT);
            }
            case "f" -> formula(xml);
            case "mergeCell" -> records++;
            case "sheet", "Relationship" -> link(xml);
            default -> {}
        }
    }

    private void end(String element) {
        if (depth-- == valueDepth) {
            value = null;
        }
        if (element.equals("row")) {
            cellsInRow = 0;
            formulasInRow = 0;
        }
    }

    private void open(Value kind) {
        if (value == null) {
            value = kind;
            valueDepth = depth;
            valueLength = 0;
        }
    }

    private void characters(int length) {
        if (value == null) {
            return;
        }
        valueLength += length;
        ListFile.refuseIf(value == Value.NUMBER && valueLength > LONGEST_NUMBER, "damaged");
        ListLimits.requireUnpacked(valueLength <= ListLimits.CELL_LENGTH);
        boolean formula = value == Value.FORMULA || value == Value.SHARED_FORMULA;
        longestFormula = Math.max(longestFormula, formula ? valueLength : 0);
        text += value == Value.TEXT || value == Value.SHARED_FORMULA ? length : 0;
    }

    private void cell(XMLStreamReader xml) {
        String address = xml.getAttributeValue(null, "r");
        ListFile.refuseIf(address != null && !ADDRESS.matcher(address).matches(), "damaged");
        numberCell = !"str".equals(xml.getAttributeValue(null, "t"));
        cells++;
        // The calculation chain lists cells too, outside any row.
        cellsInRow += inSheet ? 1 : 0;
    }

    private void formula(XMLStreamReader xml) {
        boolean kept = xml.getAttributeValue(null, "ref") != null;
        formulas++;
        formulasInRow += inSheet ? 1 : 0;
        arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
        records += kept ? 1 : 0;
        open(kept ? Value.SHARED_FORMULA : Value.FORMULA);
    }

    private void link(XMLStreamReader xml) {
        // Each takes several times the memory of a shared string.
        records += 4;
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            text += xml.getAttributeValue(index).length();
        }
        String target = xml.getAttributeValue(null, "Target");
        if (target != null) {
            links.add(fileName(target));
        }
    }

    /** The parser keeps every different name that it meets. */
    private void names(XMLStreamReader xml) {
        name(xml.getPrefix(), xml.getLocalName());
        for (int index = 0; index < xml.getAttributeCount(); index++) {
            name(xml.getAttributePrefix(index), xml.getAttributeLocalName(index));
        }
        for (int index = 0; index < xml.getNamespaceCount(); index++) {
            name("xmlns", xml.getNamespacePrefix(index));
            name(String.valueOf(xml.getNamespaceURI(index)));
        }
    }

    private void name(@Nullable String prefix, @Nullable String local) {
        name(prefix == null || prefix.isEmpty() ? String.valueOf(local) : prefix + ":" + local);
    }

    private void name(String name) {
        nameCharacters += names.add(name) ? name.length() : 0;
        ListFile.refuseIf(nameCharacters > MOST_NAME_CHARACTERS, "damaged");
    }
}
