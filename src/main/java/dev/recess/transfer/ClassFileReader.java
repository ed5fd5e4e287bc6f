package dev.recess.transfer;

import dev.recess.base.UnreadableData;
import dev.recess.room.saving.Part;
import dev.recess.store.PartCodec;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads a class file part by part, through the upgrade steps of saved data. */
final class ClassFileReader {

    private static final int MOST_HEADING_BYTES = 1_024;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    private ClassFileReader(InputStream in) {
        this.in = in;
    }

    /** The checksum is at the end, so a part that was handed over may still turn out to be of a damaged file. */
    static void read(byte[] file, PartCodec codec, Predicate<Part> hot, Consumer<Part> each) {
        try (InputStream in = unzip(file)) {
            ClassFileReader lines = new ClassFileReader(in);
            requireHeading(lines.next(MOST_HEADING_BYTES));
            ClassFileFormat.Meter meter = new ClassFileFormat.Meter();
            for (byte[] line = lines.nextPart(); line != null; line = lines.nextPart()) {
                long tokens = meter.count(line);
                Part part = decode(codec, line);
                if (hot.test(part)) {
                    meter.countHot(line, tokens);
                }
                if (!PortableClass.derived(part.name())) {
                    each.accept(part);
                }
            }
        } catch (IOException corrupt) {
            throw ClassFileFormat.damaged();
        }
    }

    private static InputStream unzip(byte[] file) {
        try {
            return new GZIPInputStream(new ByteArrayInputStream(file));
        } catch (IOException notGzip) {
            throw ClassFileFormat.notAClassFile();
        }
    }

    private static void requireHeading(byte @Nullable [] line) {
        JsonNode heading;
        try {
            heading = JsonMapper.shared().readTree(line == null ? new byte[0] : line);
        } catch (JacksonException notJson) {
            throw ClassFileFormat.notAClassFile();
        }
        if (!ClassFileFormat.TYPE.equals(heading.path("type").stringValue(""))) {
            throw ClassFileFormat.notAClassFile();
        }
        int format = heading.path("format").intValue(0);
        if (format != ClassFileFormat.VERSION) {
            throw format > ClassFileFormat.VERSION ? ClassFileFormat.newer() : ClassFileFormat.damaged();
        }
    }

    private static Part decode(PartCodec codec, byte[] line) {
        try {
            return codec.readStandalone(line);
        } catch (UnreadableData unreadable) {
            throw UnreadableData.isDamage(unreadable) ? ClassFileFormat.damaged() : ClassFileFormat.newer();
        }
    }

    private byte @Nullable [] nextPart() throws IOException {
        return next(ClassFileFormat.MOST_LINE_BYTES);
    }

    /** Null at the end of the file. A line that is too long is cut soon after the limit. */
    private byte @Nullable [] next(int most) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() <= most) {
            if (start == end) {
                start = 0;
                end = in.readNBytes(buffer, 0, buffer.length);
                if (end == 0) {
                    return line.size() == 0 ? null : line.toByteArray();
                }
            }
            int stop = start;
            while (stop < end && buffer[stop] != '\n') {
                stop++;
            }
            line.write(buffer, start, stop - start);
            start = Math.min(stop + 1, end);
            if (stop < end) {
                break;
            }
        }
        return line.toByteArray();
    }
}
