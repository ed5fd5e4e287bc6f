package dev.recess.web.socket;

import org.springframework.stereotype.Component;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.databind.json.JsonMapper;

/** Writes the same JSON as the REST routes do, tuned for the several views that follow every move. */
@Component
final class ViewJson {

    private final JsonMapper json;

    ViewJson(JsonMapper usual) {
        json = usual.rebuild()
                // One avatar would make the whole frame a string of two bytes a character, which is slow to encode.
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .build();
    }

    byte[] write(Object body) {
        return json.writeValueAsBytes(body);
    }
}
