package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Sheet;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;

/** Turns a file into sheets. It goes by the content, since pasted text has no name and a file's name can be wrong. */
public final class ListFile {

    private static final String ZIP = "PK\u0003\u0004";
    private static final String OLD_OFFICE = "\u00D0\u00CF\u0011\u00E0";
    private static final Pattern PICTURE = Pattern.compile(
            "\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a|RIFF.{4}WEBP|\\x00.{3}ftyp(?:hei|mif|avi)|II\\*\\x00|MM\\x00\\*",
            Pattern.DOTALL);
    private static final Pattern MARKUP = Pattern.compile("(?i)\\s*+<(?:\\?xml|!doctype|html|table|meta|head|svg)");
    private static final Pattern JSON = Pattern.compile("\\s*+(?:\\{\\s*+\"|\\[\\s*+[{\"])");

    private ListFile() {}

    public static List<Sheet> sheets(byte[] file, ReadContext reading) {
        if (file.length > ListLimits.BYTES) {
            throw ListLimits.tooManyBytes();
        }
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        if (bytes.startsWith(ZIP)) {
            ZipCheck.requireWorkbook(file);
            return Workbook.sheets(file, reading);
        }
        refuseOtherFiles(bytes);
        String text = Encodings.decode(file, reading);
        refuseOtherText(text);
        return List.of(PlainText.sheet(text, reading));
    }

    private static void refuseOtherFiles(String bytes) {
        if (bytes.startsWith(OLD_OFFICE)) {
            if (hasStream(bytes, "EncryptedPackage")) {
                throw ReadContext.unreadable("lists.refusal.password");
            }
            throw ReadContext.unreadable(
                    hasStream(bytes, "WordDocument") ? "lists.refusal.document" : "lists.refusal.xls");
        }
        if (bytes.startsWith("%PDF-")) {
            throw ReadContext.unreadable("lists.refusal.pdf");
        }
        if (bytes.startsWith("{\\rtf")) {
            throw ReadContext.unreadable("lists.refusal.document");
        }
        if (PICTURE.matcher(bytes).lookingAt()) {
            throw ReadContext.unreadable("lists.refusal.picture");
        }
    }

    private static boolean hasStream(String bytes, String name) {
        return bytes.contains(new String(name.getBytes(StandardCharsets.UTF_16LE), StandardCharsets.ISO_8859_1));
    }

    private static void refuseOtherText(String text) {
        long controls = text.chars()
                .filter(c -> c < ' ' && !Character.isWhitespace(c) && c != 0x1B)
                .count();
        if (controls > 3 && controls * 20 > text.length()) {
            throw ReadContext.unreadable("lists.refusal.binary");
        }
        if (MARKUP.matcher(text).lookingAt()) {
            throw ReadContext.unreadable("lists.refusal.web-page");
        }
        if (JSON.matcher(text).lookingAt()) {
            throw ReadContext.unreadable(text.contains("\"doc_id\"") ? "lists.refusal.shortcut" : "lists.refusal.json");
        }
    }
}
