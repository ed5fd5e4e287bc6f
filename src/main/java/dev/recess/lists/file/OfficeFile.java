package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import dev.recess.lists.sheet.Sheet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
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
    /** The refusal for a file with a part whose name starts so. */
    private static final Map<String, String> OTHER_KINDS = Map.of(
            "ppt/",
            "document",
            "Index/",
            "apple",
            "Index.zip",
            "apple",
            "content.xml",
            "other-office",
            "xl/workbook.bin",
            "other-office",
            "collection.anki",
            "anki");

    private OfficeFile() {}

    static List<Sheet> sheets(byte[] file, ReadContext context) {
        // Counted by their signature, since opening the file already builds an object for each.
        if (IntStream.range(0, file.length - 3)
                        .filter(at -> file[at] == 'P' && file[at + 1] == 'K' && file[at + 2] == 1 && file[at + 3] == 2)
                        .count()
                > MOST_PARTS) {
            throw ListLimits.tooManyCells();
        }
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .setIgnoreLocalFileHeader(true)
                .get()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            parts.forEach(part -> OTHER_KINDS.forEach((start, kind) -> {
                if (part.getName().startsWith(start)) {
                    throw ReadContext.unreadable("lists.refusal." + kind);
                }
            }));
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw ReadContext.unreadable("lists.refusal.zip");
            }
            Optional<ZipArchiveEntry> document = parts.stream()
                    .filter(part -> part.getName().matches("word/document\\d*\\.xml"))
                    .findFirst();
            new ZipCheck(document.isEmpty()).check(zip, parts, file.length);
            if (document.isEmpty()) {
                Optional<byte[]> strict = withoutStrictNames(zip);
                return Workbook.sheets(strict.orElse(file), strict.isPresent() ? "strict" : "damaged", context);
            }
            try (InputStream part = zip.getInputStream(document.get())) {
                return List.of(PlainText.sheet(WordDocument.text(ZipCheck.parse(part)), context));
            }
        } catch (IOException | XMLStreamException e) {
            throw ZipCheck.damaged();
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
