package dev.recess.transfer;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;

/**
 * A class file is gzipped JSON Lines: {@link #HEADING}, and then one saved part on each line. So only one part is in memory
 * at a time, and gzip's checksum shows damage. docs/class-file.md describes it.
 */
public final class ClassFileFormat {

    /** Of the file. */
    public static final int MOST_BYTES = 4 << 20;

    static final int VERSION = 1;
    static final String TYPE = "recess-class";
    static final String HEADING = "{\"type\":\"" + TYPE + "\",\"format\":" + VERSION + "}";

    static final int MOST_LINE_BYTES = 4 << 20;
    private static final int MOST_UNPACKED_BYTES = 40 << 20;
    private static final int MOST_PARTS = 2_000;
    /** Each token becomes an object, so this keeps a line's tree under about 20 MB of heap. */
    private static final int MOST_TOKENS = 300_000;

    private static final JsonFactory STRICT = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(32).build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private ClassFileFormat() {}

    /** Holds one file to the limits. It is used for writing too, so that no file is given out that is too large to load. */
    static final class Meter {

        private int parts;
        private long bytes;
        private long hotBytes;
        private long hotTokens;

        /** Call this before the line is parsed. */
        long count(byte[] line) {
            bytes += line.length;
            requireSmall(++parts <= MOST_PARTS && line.length <= MOST_LINE_BYTES && bytes <= MOST_UNPACKED_BYTES);
            long tokens = 0;
            try (JsonParser parser = STRICT.createParser(ObjectReadContext.empty(), line)) {
                while (parser.nextToken() != null) {
                    requireSmall(++tokens <= MOST_TOKENS);
                }
            } catch (JacksonException malformed) {
                throw damaged();
            }
            return tokens;
        }

        /** The hot parts are all in memory at once, so together they have the limits of one line. */
        void countHot(byte[] line, long tokens) {
            hotBytes += line.length;
            hotTokens += tokens;
            requireSmall(hotBytes <= MOST_LINE_BYTES && hotTokens <= MOST_TOKENS);
        }
    }

    public static void requireSmall(boolean small) {
        if (!small) {
            throw new Refusal(ErrorCode.TOO_LARGE, "refusal.class-file.too-large");
        }
    }

    static void requireSound(boolean sound) {
        if (!sound) {
            throw damaged();
        }
    }

    static Refusal notAClassFile() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.class-file.other").with("reason", "not-a-class-file");
    }

    static Refusal damaged() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.class-file.damaged").with("reason", "damaged");
    }

    static Refusal newer() {
        return new Refusal(ErrorCode.INVALID_REQUEST, "refusal.class-file.newer").with("reason", "newer-version");
    }
}
