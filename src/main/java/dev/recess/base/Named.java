package dev.recess.base;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/** An enum that is written in JSON as {@code lower-case-words}. */
@JsonSerialize(using = Named.Writer.class)
public interface Named {

    String name();

    @JsonValue
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Views are full of these, and {@link JsonValue} alone would fetch each by reflection. */
    final class Writer extends ValueSerializer<Named> {
        @Override
        public void serialize(Named named, JsonGenerator out, SerializationContext context) {
            out.writeString(named.id());
        }
    }
}
