package dev.recess.web.api;

import dev.recess.base.Fields;
import dev.recess.base.Named;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.util.FastByteArrayOutputStream;

/** A CSV download that Excel opens with its accents intact, and in which no text can become a formula. */
final class CsvDownload {

    static final String DESCRIPTION = "UTF-8 with a byte-order mark";

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Excel splits at commas where the decimal sign is a point, and at semicolons where it is a comma. */
    enum Separator implements Named {
        COMMA(',', ';'),
        SEMICOLON(';', ',');

        static final String DESCRIPTION = "`comma`, the default, or `semicolon` for German, French and Spanish Excel";

        private final char sign;

        /** A sign at the start of a cell, or after a separator that another country's Excel would split the cell at. */
        private final Pattern formula;

        Separator(char sign, char other) {
            this.sign = sign;
            this.formula = Pattern.compile("(^|[" + other + "\\t\\r\\n])(?=[\\s\"]*[=+\\-@＝＋－＠])");
        }

        static Separator read(@Nullable String parameter) {
            return parameter == null ? COMMA : new Fields(Map.of("separator", parameter)).choice("separator", COMMA);
        }

        private Object cell(Object value) {
            return value instanceof String text ? formula.matcher(text).replaceAll("$1'") : value;
        }
    }

    private CsvDownload() {}

    static ResponseEntity<byte[]> download(String fileName, Separator separator, Stream<? extends List<?>> rows) {
        FastByteArrayOutputStream csv = new FastByteArrayOutputStream();
        try (CSVPrinter printer = new CSVPrinter(
                new OutputStreamWriter(csv, StandardCharsets.UTF_8),
                CSVFormat.EXCEL.builder().setDelimiter(separator.sign).get())) {
            printer.getOut().append(BYTE_ORDER_MARK);
            printer.printRecords(
                    rows.map(row -> row.stream().map(separator::cell).toList()));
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
}
