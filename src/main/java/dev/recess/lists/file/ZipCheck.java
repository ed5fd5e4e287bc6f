package dev.recess.lists.file;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.Series;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.zip.ZipEntry;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;

/**
 * Checks a zip file against the limits before it is read. The spreadsheet library trusts the sizes that a
 * file states, so a zip bomb could otherwise cost it gigabytes or hours. Each part is read as a stream.
 */
final class ZipCheck {

    /** The XML parser holds a whole tag, comment or text. The longest cell fits, even when it is all escaped. */
    private static final int LONGEST_TOKEN = 10 * ListLimits.CELL_LENGTH;

    private final XmlCheck content;

    private long unpacked;
    private long allowed;

    ZipCheck(boolean workbook) {
        content = new XmlCheck(workbook);
    }

    static XMLStreamReader parse(InputStream part) throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        // Otherwise the parser reports broken text late, and with an unchecked exception.
        factory.setProperty("com.ctc.wstx.lazyParsing", false);
        return factory.createXMLStreamReader(part);
    }

    void check(ZipFile zip, List<ZipArchiveEntry> parts, int fileSize) throws IOException {
        long packed = 0;
        ListLimits.requireUnpacked(Series.of(parts).all(part -> part.getSize() <= ListLimits.UNPACKED_BYTES));
        for (ZipArchiveEntry part : parts) {
            ListFile.refuseIf(part.getMethod() != ZipEntry.STORED && part.getMethod() != ZipEntry.DEFLATED, "damaged");
            try (InputStream stream = zip.getInputStream(part)) {
                // Entries that overlap would have the same bytes read many times.
                packed += part.getDataOffset() - part.getLocalHeaderOffset() + part.getCompressedSize();
                ListFile.refuseIf(packed > fileSize, "damaged");
                var metered = BoundedInputStream.builder().setAfterRead(this::count);
                check(part.getName(), metered.setInputStream(stream).get());
            }
        }
        ListLimits.requireUnpacked(content.bytesToParse() <= 2L * ListLimits.UNPACKED_BYTES);
    }

    private void check(String name, InputStream part) throws IOException {
        long before = unpacked;
        allowed = LONGEST_TOKEN;
        try {
            XMLStreamReader xml = parse(part);
            while (xml.hasNext()) {
                xml.next();
                content.check(xml);
                allowed = LONGEST_TOKEN;
            }
        } catch (XMLStreamException notXml) {
            // Pictures and printer settings are parts too. If this one is needed, the library stops at the same place.
        }
        content.endPart(name, unpacked - before);
        allowed = ListLimits.UNPACKED_BYTES;
        part.transferTo(OutputStream.nullOutputStream());
    }

    /** Counts what really comes out, since the sizes that a zip file states can be false. */
    private void count(int bytes) {
        unpacked += Math.max(0, bytes);
        allowed -= Math.max(0, bytes);
        ListLimits.requireUnpacked(unpacked <= ListLimits.UNPACKED_BYTES && allowed >= 0);
    }
}
