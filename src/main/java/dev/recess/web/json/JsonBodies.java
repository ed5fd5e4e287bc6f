package dev.recess.web.json;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.web.limits.Limits;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.databind.json.JsonMapper;

/** Turns a client's bytes into {@link Fields}, over REST and STOMP alike. */
@Component
public final class JsonBodies {

    /** The largest list has 30,000. Each token becomes an object, so 2 MB of "{}," would take 40 MB of heap. */
    private static final int MOST_TOKENS = 100_000;

    private final JsonMapper json;
    private final int largest;

    JsonBodies(Limits limits) {
        largest = Math.toIntExact(limits.requestSize().toBytes());
        json = JsonMapper.builder(JsonFactory.builder()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxNestingDepth(limits.jsonDepth())
                                .maxTokenCount(MOST_TOKENS)
                                .build())
                        .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                        .build())
                .build();
    }

    /** @param declaredLength negative if the client did not say */
    public Fields read(InputStream body, long declaredLength) throws IOException {
        return parse(bytes(body, declaredLength, largest));
    }

    public Fields read(byte[] body) {
        if (body.length > largest) {
            throw new Refusal(ErrorCode.TOO_LARGE);
        }
        return parse(body);
    }

    /** For a route with a size limit of its own. */
    public Fields parse(byte[] body) {
        try (JsonParser parser = json.createParser(body)) {
            if (tree(parser) instanceof Map<?, ?> object) {
                return new Fields(object);
            }
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-json");
        } catch (JacksonException malformed) {

            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.not-json");
        }
    }

    private @Nullable Object tree(JsonParser parser) {
        try {
            return json.readValue(parser, Object.class);
        } catch (StreamConstraintsException limit) {
            throw parser.currentTokenCount() > MOST_TOKENS ? new Refusal(ErrorCode.TOO_LARGE) : limit;
        }
    }

    public static byte[] bytes(HttpServletRequest request, int most) {
        try {
            return bytes(request.getInputStream(), request.getContentLengthLong(), most);
        } catch (IOException | IllegalStateException cutShort) {
            throw new Refusal(ErrorCode.INVALID_REQUEST);
        }
    }

    private static byte[] bytes(InputStream in, long declaredLength, int most) throws IOException {
        if (declaredLength <= most) {
            byte[] body = in.readNBytes(most + 1);
            if (body.length <= most) {
                return body;
            }
        }
        throw new Refusal(ErrorCode.TOO_LARGE);
    }
}
