package dev.recess.transfer;

import dev.recess.store.PartCodec;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.zip.GZIPOutputStream;

/** Writes a class file into memory, part by part. */
final class ClassFileWriter {

    private final PartCodec codec;
    private final ClassFileFormat.Meter meter = new ClassFileFormat.Meter();
    private final ByteArrayOutputStream file = new ByteArrayOutputStream();
    private final GZIPOutputStream gzip;

    ClassFileWriter(PartCodec codec) {
        this.codec = codec;
        try {
            gzip = new GZIPOutputStream(file);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        writeLine(ClassFileFormat.HEADING.getBytes(StandardCharsets.UTF_8));
    }

    void write(String name, Object value, boolean hot) {
        byte[] line = codec.writeStandalone(name, value);
        long tokens = meter.count(line);
        if (hot) {
            meter.countHot(line, tokens);
        }
        writeLine(line);
    }

    byte[] finish() {
        close();
        ClassFileFormat.requireSmall(file.size() <= ClassFileFormat.MOST_BYTES);
        return file.toByteArray();
    }

    /** Frees the compressor's native memory. */
    void close() {
        try {
            gzip.close();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private void writeLine(byte[] line) {
        try {
            gzip.write(line);
            gzip.write('\n');
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        ClassFileFormat.requireSmall(file.size() <= ClassFileFormat.MOST_BYTES);
    }
}
