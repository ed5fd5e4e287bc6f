package dev.recess.lists;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.recess.base.Refusal;
import dev.recess.game.WordList.Entry;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.words.WordReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.springframework.web.util.HtmlUtils;

/** Makes files for the readers, and writes their readings in a short form. */
public final class Uploads {

    private static final String RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

    private Uploads() {}

    public static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    public static Preview<Entry> words(byte[] file) {
        return WordReader.read(file, Map.of());
    }

    /** "cat|dog=it barks". */
    public static String brief(Preview<Entry> preview) {
        return preview.items().stream()
                .map(entry -> entry.word() + (entry.hint() == null ? "" : "=" + entry.hint()))
                .collect(Collectors.joining("|"));
    }

    public static Refusal refusal(byte[] file) {
        return catchThrowableOfType(Refusal.class, () -> words(file));
    }

    /** A workbook from names and contents in turn. A name that starts with a dot is hidden. */
    public static byte[] workbook(String... sheets) {
        Map<String, String> parts = new LinkedHashMap<>();
        StringBuilder tabs = new StringBuilder();
        StringBuilder relations = new StringBuilder();
        for (int at = 0; at < sheets.length; at += 2) {
            String state = sheets[at].startsWith(".") ? "hidden" : "visible";
            tabs.append("<sheet name='%s' sheetId='%d' state='%s' r:id='r%<s%d'/>"
                    .formatted(sheets[at], at + 1, state, at));
            relations.append("<Relationship Id='r%s%d' Type='%s/worksheet' Target='worksheets/s%d.xml'/>"
                    .formatted(state, at, RELATIONS, at));
            String content = sheets[at + 1].startsWith("<") ? sheets[at + 1] : sheetOf(rows(sheets[at + 1]));
            parts.put("xl/worksheets/s" + at + ".xml", content);
        }
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType="
                        + "'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet.main+xml'/></Types>");
        parts.put("xl/workbook.xml", "<workbook xmlns:r='" + RELATIONS + "'><sheets>" + tabs + "</sheets></workbook>");
        parts.put("xl/_rels/workbook.xml.rels", "<Relationships>" + relations + "</Relationships>");
        return zip(parts);
    }

    /** A Word document with this body, whose elements need no prefix. */
    public static byte[] document(String body) {
        return zip(Map.of(
                "[Content_Types].xml",
                "<Types/>",
                "word/document.xml",
                "<document><body>" + body + "</body></document>"));
    }

    public static String sheetOf(String rows) {
        return "<worksheet><sheetData>" + rows + "</sheetData></worksheet>";
    }

    public static byte[] zip(Map<String, String> parts) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(utf8(part.getValue()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static String rows(String tabbed) {
        StringBuilder xml = new StringBuilder();
        List<String> lines = tabbed.lines().toList();
        for (int row = 1; row <= lines.size(); row++) {
            xml.append("<row r='").append(row).append("'>");
            char column = 'A';
            for (String cell : lines.get(row - 1).split("\t", -1)) {
                xml.append("<c r='%c%d' t='inlineStr'><is><t>%s</t></is></c>"
                        .formatted(column++, row, HtmlUtils.htmlEscape(cell, "UTF-8")));
            }
            xml.append("</row>");
        }
        return xml.toString();
    }
}
