package dev.recess.lists.file;

import dev.recess.base.Refusal;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.lists.sheet.ReadContext;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/**
 * Checks a zip file against the limits before the spreadsheet library opens it. The library trusts the sizes that a
 * file states, so a zip bomb could otherwise cost it gigabytes or hours.
 */
final class ZipCheck {

    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[0-9]{1,7}");
    private static final int LONGEST_NUMBER = 100;
    /** The library copies a shared formula into each cell that uses it, and tries every array formula on each cell. */
    private static final long FORMULA_WORK = 50_000_000;

    private int unpacked;
    private long cells;
    private long formulas;
    private long arrayFormulas;
    private long longestFormula;

    private ZipCheck() {}

    static void requireWorkbook(byte[] file) {
        try (ZipFile zip = ZipFile.builder()
                .setSeekableByteChannel(new SeekableInMemoryByteChannel(file))
                .get()) {
            List<ZipArchiveEntry> parts = Collections.list(zip.getEntries());
            refuseOtherKinds(parts.stream().map(ZipArchiveEntry::getName).toList());
            if (parts.stream().anyMatch(part -> part.getSize() > ListLimits.UNPACKED_BYTES)) {
                throw ListLimits.tooBigUnpacked();
            }
            ZipCheck archive = new ZipCheck();
            for (ZipArchiveEntry part : parts) {
                try (InputStream content = zip.getInputStream(part)) {
                    archive.check(content);
                }
            }
        } catch (IOException e) {
            throw damaged();
        }
    }

    static Refusal damaged() {
        return ReadContext.unreadable("lists.refusal.damaged");
    }

    private static void refuseOtherKinds(List<String> names) {
        Predicate<String> has = start -> names.stream().anyMatch(name -> name.startsWith(start));
        if (has.test("word/") || has.test("ppt/")) {
            throw ReadContext.unreadable("lists.refusal.document");
        }
        if (has.test("Index/") || has.test("Index.zip")) {
            throw ReadContext.unreadable("lists.refusal.apple");
        }
        if (has.test("content.xml") || has.test("xl/workbook.bin")) {
            throw ReadContext.unreadable("lists.refusal.other-office");
        }
        if (has.test("collection.anki")) {
            throw ReadContext.unreadable("lists.refusal.anki");
        }
        if (!has.test("[Content_Types].xml")) {
            throw ReadContext.unreadable("lists.refusal.zip");
        }
    }

    /** Counts what really comes out, since the sizes that a zip file states can be false. */
    private void check(InputStream content) throws IOException {
        byte[] part = content.readNBytes(ListLimits.UNPACKED_BYTES - unpacked + 1);
        unpacked += part.length;
        if (unpacked > ListLimits.UNPACKED_BYTES) {
            throw ListLimits.tooBigUnpacked();
        }
        XMLInputFactory factory = XMLInputFactory.newFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        try {
            checkCells(factory.createXMLStreamReader(new ByteArrayInputStream(part)));
        } catch (XMLStreamException notXml) {
            // Pictures and printer settings are parts too. If this one is needed, the library stops at the same place.
        }
    }

    private void checkCells(XMLStreamReader xml) throws XMLStreamException {
        boolean number = false;
        while (xml.hasNext()) {
            int event = xml.next();
            if (event == XMLStreamConstants.DTD) {
                throw damaged();
            }
            String element = event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
            if (element.equals("c")) {
                String address = xml.getAttributeValue(null, "r");
                if (address != null && !ADDRESS.matcher(address).matches()) {
                    throw damaged();
                }
                number = !"str".equals(xml.getAttributeValue(null, "t"));
                cells++;
            } else if (element.equals("f")) {
                formulas++;
                arrayFormulas += "array".equals(xml.getAttributeValue(null, "t")) ? 1 : 0;
                longestFormula = Math.max(longestFormula, textLength(xml));
            } else if (element.equals("v") && number && textLength(xml) > LONGEST_NUMBER) {
                throw damaged();
            }
            if (cells > ListLimits.CELLS || formulas * longestFormula + arrayFormulas * cells > FORMULA_WORK) {
                throw ListLimits.tooManyCells();
            }
        }
    }

    private static long textLength(XMLStreamReader xml) throws XMLStreamException {
        long length = 0;
        while (xml.next() != XMLStreamConstants.END_ELEMENT) {
            if (xml.isStartElement()) {
                throw damaged();
            }
            length += xml.hasText() ? xml.getTextLength() : 0;
        }
        return length;
    }
}
