package dev.recess.web.api.request;

import dev.recess.base.Fields;
import dev.recess.web.json.JsonBodies;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.HttpOutputMessage;
import org.springframework.http.MediaType;
import org.springframework.http.converter.HttpMessageConverter;

/**
 * Reads every {@code @RequestBody}, within the size limit: as a request's interface (see {@link Fields#as}), or as
 * {@link Fields} where the JSON is open.
 */
final class StrictJsonConverter implements HttpMessageConverter<Object> {

    private final JsonBodies bodies;

    StrictJsonConverter(JsonBodies bodies) {
        this.bodies = bodies;
    }

    @Override
    public boolean canRead(Class<?> type, @Nullable MediaType ignored) {
        return type == Fields.class || (type.isInterface() && type.getName().startsWith("dev.recess."));
    }

    /** Jetty has received the body before the request gets a thread, so this never waits for a slow client. */
    @Override
    public Object read(Class<?> type, HttpInputMessage message) throws IOException {
        Fields fields = bodies.read(message.getBody(), message.getHeaders().getContentLength());
        return type == Fields.class ? fields : fields.as(type);
    }

    @Override
    public List<MediaType> getSupportedMediaTypes() {
        return List.of(MediaType.APPLICATION_JSON);
    }

    @Override
    public boolean canWrite(Class<?> type, @Nullable MediaType mediaType) {
        return false;
    }

    @Override
    public void write(Object value, @Nullable MediaType mediaType, HttpOutputMessage message) {
        throw new UnsupportedOperationException("Jackson's own converter writes the answers");
    }
}
