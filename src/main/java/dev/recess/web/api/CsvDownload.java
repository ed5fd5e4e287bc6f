package dev.recess.web.api;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.FastByteArrayOutputStream;

/** A CSV download that Excel opens with its accents intact, and in which no text can become a formula. */
final class CsvDownload {

    static final String DESCRIPTION = "UTF-8 with a byte-order mark";

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** A sign at the start of a cell, or after a separator that another country's Excel would split the cell at. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])");

    private CsvDownload() {}

    static ResponseEntity<byte[]> download(String fileName, List<? extends List<?>> rows) {
        FastByteArrayOutputStream csv = new FastByteArrayOutputStream();
        try (CSVPrinter printer =
                new CSVPrinter(new OutputStreamWriter(csv, StandardCharsets.UTF_8), CSVFormat.EXCEL)) {
            printer.getOut().append(BYTE_ORDER_MARK);
            for (List<?> row : rows) {
                printer.printRecord(row.stream().map(CsvDownload::cell));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", StandardCharsets.UTF_8))
                .headers(headers -> headers.setContentDisposition(ContentDisposition.attachment()
                        .filename(fileName, StandardCharsets.UTF_8)
                        .build()))
                .body(csv.toByteArrayUnsafe());
    }

    private static Object cell(Object value) {
        return value instanceof String text ? FORMULA.matcher(text).replaceAll("$1'") : value;
    }
}
