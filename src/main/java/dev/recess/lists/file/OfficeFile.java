package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Opens a zip file as a workbook or a Word document, or says what else it is. */
final class OfficeFile {

    private static final int MOST_PARTS = 2_000;
    private static final String WORKBOOK = "xl/workbook.xml";
    private static final String STRICT = "http://purl.oclc.org/ooxml/officeDocument/relationships";
    private static final String USUAL = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final Pattern DIRECTORY_ENTRY = Pattern.compile("PK\1\2");

    private OfficeFile() {}

    static List<Sheet> sheets(byte[] file, ReadContext context) {
        // Counted by their signature, since opening the file already builds an object for each.
        String bytes = new String(file, StandardCharsets.ISO_8859_1);
        ListLimits.requireCells(DIRECTORY_ENTRY.matcher(bytes).results().count() <= MOST_PARTS);
        ZipFile.Builder builder = ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(file));
        try (ZipFile zip = builder.setIgnoreLocalFileHeader(true).get()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            Series<String> names = Series.of(parts.stream().map(ZipArchiveEntry::getName));
            ListFile.refuseIf(names.any(name -> name.startsWith("ppt/")), "document");
            ListFile.refuseIf(names.any(name -> name.matches("Index(?:/.*|\\.zip)")), "apple");
            ListFile.refuseIf(names.any(name -> name.matches("content.xml|xl/workbook.bin")), "other-office");
            ListFile.refuseIf(names.any(name -> name.startsWith("collection.anki")), "anki");
            ListFile.refuseIf(!names.parts().contains("[Content_Types].xml"), "zip");
            List<String> document = names.where(name -> name.matches("word/document\\d*\\.xml"));
            new ZipCheck(document.isEmpty()).check(zip, parts, file.length);
            if (document.isEmpty()) {
                Optional<byte[]> strict = withoutStrictNames(zip);
                return Workbook.sheets(strict.orElse(file), strict.isPresent() ? "strict" : "damaged", context);
            }
            try (InputStream part = zip.getInputStream(zip.getEntry(document.get(0)))) {
                return List.of(PlainText.sheet(WordDocument.lines(ZipCheck.parse(part)), context));
            }
        } catch (IOException | XMLStreamException e) {
            throw ListFile.unreadable("damaged");
        }
    }

    /** A Strict OOXML workbook names its sheets in a namespace that the library does not know. */
    private static Optional<byte[]> withoutStrictNames(ZipFile zip) throws IOException {
        ZipArchiveEntry index = zip.getEntry(WORKBOOK);
        String xml;
        try (InputStream part = index == null ? InputStream.nullInputStream() : zip.getInputStream(index)) {
            xml = new String(part.readNBytes(ListLimits.BYTES / 2), StandardCharsets.ISO_8859_1);
        }
        if (!xml.contains(STRICT)) {
            return Optional.empty();
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream copy = new ZipArchiveOutputStream(bytes)) {
            zip.copyRawEntries(copy, part -> !part.getName().equals(WORKBOOK));
            copy.putArchiveEntry(new ZipArchiveEntry(WORKBOOK));
            copy.write(xml.replace(STRICT, USUAL).getBytes(StandardCharsets.ISO_8859_1));
            copy.closeArchiveEntry();
        }
        return Optional.of(bytes.toByteArray());
    }
}
