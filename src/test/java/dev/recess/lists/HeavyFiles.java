package dev.recess.lists;

import static dev.recess.lists.Uploads.sheetOf;
import static dev.recess.lists.Uploads.utf8;
import static dev.recess.lists.Uploads.workbook;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Files within the upload limit that ask the most time or memory of the readers. */
public final class HeavyFiles {

    private static final int LETTERS = 20_000_000;
    private static final String OFFICE = "application/vnd.openxmlformats-officedocument.spreadsheetml.";

    /** @param outcome of reading it as words: the number of entries, or the refusal's cause */
    public record Case(String name, String outcome, Supplier<byte[]> file) {
        @Override
        public String toString() {
            return name;
        }
    }

    private HeavyFiles() {}

    public static List<Case> texts() {
        return List.of(
                text("one row of 499,000 cells", "cells", () -> "a,".repeat(499_000)),
                text("one row over many lines", "cells", () -> ("a,".repeat(9_000) + "\"b\nb\",").repeat(55)),
                text("wide rows", "entries", () -> ("a,".repeat(16_000) + "\n").repeat(31)),
                text("wide rows of numbered words", "entries", () -> ("1,a,".repeat(8_000) + "\n").repeat(31)),
                text(
                        "rows of headings",
                        "only-headings",
                        () -> ("Word,Hint" + ",Set 1".repeat(14) + "\n").repeat(20_000)),
                text("different cells", "cells", () -> each(390_000, n -> word(n) + (n % 20 == 19 ? "\n" : ","))),
                text(
                        "the most different cells",
                        "entries",
                        () -> each(39_000, n -> " 1. ő" + word(n).repeat(11) + (n % 2 == 1 ? "\n" : ","))),
                text("a line of dots", "1", () -> "a" + ".".repeat(2_000_000)),
                text(
                        "a long row over headings",
                        "only-headings",
                        () -> "a".repeat(1_500_000) + "\n" + "Word,Hint\n".repeat(19_000)),
                text("stray quotes", "entries", () -> ("\"a\"b," + "c,".repeat(23) + "\n").repeat(20_000)),
                text("Anki markup", "5000", () -> "#html:true\n" + ("a\t" + "&b\t".repeat(98) + "\n").repeat(5_000)),
                text(
                        "brackets and commas",
                        "entries",
                        () -> ("(a" + ",a".repeat(39) + ")a,")
                                .repeat(400)
                                .concat("\n")
                                .repeat(30)),
                text("endings", "entries", () -> each(4_000, n -> word(n) + "(a,b,c)(d)".repeat(19) + "\n")),
                text("marks", "4000", () -> each(4_000, n -> word(n) + "*".repeat(190) + "a\n")),
                text("one line of signs", "1", () -> "a" + "@@".repeat(900_000)),
                text("accents", "1", () -> "a" + "\u0301\u0316".repeat(500_000)),
                text(
                        "the longest clues",
                        "5000",
                        () -> each(5_000, n -> word(n) + "\t" + word(n) + " ő b".repeat(80) + "\n")),
                text("words with no clean order", "5000", () -> each(5_000, n -> unscramblable(n) + "\n")),
                new Case("a gradebook", "roster", () -> gradebook(1_500, 300)));
    }

    public static List<Case> workbooks() {
        return List.of(
                new Case("one huge cell", "unpacked", HeavyFiles::hugeCell),
                new Case(
                        "a size that is false",
                        "unpacked",
                        () -> withFalseSizes(workbook("S", sheetOf("<a/>".repeat(6_000_000))))),
                sheet(
                        "a cell of many runs",
                        "unpacked",
                        () -> "<row><c t='inlineStr'><is>" + ("<t>" + "a".repeat(1_000) + "</t>").repeat(19_000)
                                + "</is></c></row>"),
                sheet("a huge attribute", "unpacked", () -> "<row x='" + "a".repeat(LETTERS) + "'/>"),
                sheet("a huge comment", "unpacked", () -> "<!--" + "a".repeat(LETTERS) + "-->"),
                sheet("deep nesting", "damaged", () -> "<a>".repeat(6_000_000)),
                sheet("different names", "damaged", () -> each(450_000, n -> "<" + word(n) + "/>")),
                sheet("one row of all cells", "cells", () -> "<row>" + "<c><v>1</v></c>".repeat(499_000) + "</row>"),
                sheet("far cells", "cells", () -> "<row><c r='XFD1'><v>1</v></c></row>".repeat(120)),
                sheet(
                        "empty rows after a wide one",
                        "cells",
                        () -> "<row><c r='XFD1'/></row>" + "<row/>".repeat(1_900_000)),
                sheet(
                        "cells of many lines",
                        "entries",
                        () -> ("<row><c t='str'><v>" + "a\n".repeat(16_000) + "</v></c></row>").repeat(90)),
                sheet(
                        "the most text",
                        "5000",
                        () -> each(
                                5_000,
                                n -> "<row><c t='str'><v>" + word(n) + "</v></c><c t='str'><v>" + word(n)
                                        + " ő b".repeat(145) + "</v></c></row>")),
                new Case(
                        "a huge shared string",
                        "unpacked",
                        () -> book(1, "<si><t>" + "a".repeat(LETTERS) + "</t></si>", 0, "")),
                new Case(
                        "many shared strings",
                        "cells",
                        () -> book(1, "<si><t>a</t></si>".repeat(1_000_000), 999_999, "")),
                new Case(
                        "the most shared strings",
                        "1",
                        () -> book(1, each(99_000, n -> "<si><t>ő" + word(n).repeat(7) + "</t></si>"), 98_999, "")),
                new Case(
                        "many sheets in one part",
                        "unpacked",
                        () -> book(200, "<si><t>a</t></si>", 0, "<a/>".repeat(4_000_000))),
                new Case(
                        "many styles",
                        "1",
                        () -> book(1, "<si><t>a</t></si>", 0, "<xf numFmtId='1'/>".repeat(1_000_000))),
                new Case(
                        "many parts",
                        "cells",
                        () -> Uploads.zip(IntStream.range(0, 20_000)
                                .boxed()
                                .collect(Collectors.toMap(HeavyFiles::word, n -> "")))));
    }

    public static List<Case> documents() {
        String clue = "<tc><p><t>" + " ő b".repeat(47) + "</t></p></tc>";
        String text = ("<t>" + "ő".repeat(90_000) + "</t>").repeat(10);
        return List.of(
                document(
                        "the longest document",
                        "5000",
                        () -> each(5_000, n -> "<tr><tc><t>" + word(n) + "</t></tc>" + clue + "</tr>")),
                document("empty paragraphs", "unpacked", () -> "<p/>".repeat(4_000_000)),
                document("a row of cells", "cells", () -> "<tr>" + "<tc/>".repeat(900_000) + "<tc><t>a</t></tc></tr>"),
                document("deep cells", "1", () -> "<tr><tc>".repeat(29) + text + "</tc></tr>".repeat(29)));
    }

    public static byte[] hugeCell() {
        return workbook("Sheet1", "a".repeat(LETTERS));
    }

    /** Names, then marks of one digit. */
    public static byte[] gradebook(int pupils, int marks) {
        return utf8("First name,Last name" + each(marks, n -> ",Quiz " + n) + "\n"
                + each(
                        pupils,
                        pupil -> "Mia" + word(pupil) + ",Park" + each(marks, n -> "," + (pupil + n) % 10) + "\n"));
    }

    /** Every order of these letters has "kkk" in it. */
    public static String unscramblable(int number) {
        return "k".repeat(20) + word(number);
    }

    /** Four letters, which are different for each number. */
    public static String word(int number) {
        StringBuilder word = new StringBuilder();
        for (int rest = number; word.length() < 4; rest /= 26) {
            word.append((char) ('a' + rest % 26));
        }
        return word.toString();
    }

    public static String each(int count, IntFunction<String> part) {
        return IntStream.range(0, count).mapToObj(part).collect(Collectors.joining());
    }

    private static Case text(String name, String outcome, Supplier<String> text) {
        return new Case(name, outcome, () -> utf8(text.get()));
    }

    private static Case document(String name, String outcome, Supplier<String> body) {
        return new Case(name, outcome, () -> Uploads.document(body.get()));
    }

    private static Case sheet(String name, String outcome, Supplier<String> rows) {
        return new Case(name, outcome, () -> workbook("Sheet1", sheetOf(rows.get())));
    }

    /** Every sheet is the same part, whose one cell is a shared string. */
    private static byte[] book(int sheets, String strings, int used, String filler) {
        Map<String, String> parts = new HashMap<>();
        parts.put(
                "[Content_Types].xml",
                "<Types><Override PartName='/xl/workbook.xml' ContentType='" + OFFICE + "sheet.main+xml'/>"
                        + "<Override PartName='/xl/strings.xml' ContentType='" + OFFICE
                        + "sharedStrings+xml'/></Types>");
        parts.put(
                "xl/workbook.xml",
                "<workbook xmlns:r='http://schemas.openxmlformats.org/officeDocument/2006/relationships'><sheets>"
                        + each(sheets, n -> "<sheet name='S%d' sheetId='%<d' r:id='r%<d'/>".formatted(n))
                        + "</sheets></workbook>");
        parts.put(
                "xl/_rels/workbook.xml.rels",
                "<Relationships>" + each(sheets, n -> "<Relationship Id='r" + n + "' Target='s.xml'/>")
                        + "</Relationships>");
        parts.put("xl/strings.xml", "<sst>" + strings + "</sst>");
        parts.put(
                "xl/s.xml",
                "<worksheet>" + filler + "<sheetData><row r='1'><c t='s'><v>" + used
                        + "</v></c></row></sheetData></worksheet>");
        return Uploads.zip(parts);
    }

    /** Makes the directory say that every part unpacks to 100 bytes. */
    private static byte[] withFalseSizes(byte[] zip) {
        String bytes = new String(zip, StandardCharsets.ISO_8859_1);
        for (int at = bytes.indexOf("PK\1\2"); at >= 0; at = bytes.indexOf("PK\1\2", at + 1)) {
            ByteBuffer.wrap(zip).order(ByteOrder.LITTLE_ENDIAN).putInt(at + 24, 100);
        }
        return zip;
    }
}
