package dev.recess.web.socket;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.PropertyWriter;

/**
 * The fields in which two records of one type differ. The values are compared, and Jackson's own writers say which
 * fields there are, so a field has the same JSON here as in the whole record.
 *
 * @param removesField a field that was in the earlier JSON is left out of the later, which no partial view can say
 */
record FieldChanges(
        Object before, Object after, ValueSerializer<?> type, List<BeanPropertyWriter> fields, boolean removesField) {

    /** @param always the names of fields that count as changed in any case */
    static FieldChanges between(Object before, Object after, Set<String> always, SerializationContext context) {
        ValueSerializer<?> type = context.findValueSerializer(after.getClass());
        List<BeanPropertyWriter> changed = new ArrayList<>();
        boolean removesField = false;
        for (Iterator<PropertyWriter> all = type.properties(); all.hasNext(); ) {
            BeanPropertyWriter field = (BeanPropertyWriter) all.next();
            Object value = valueOf(field, after);
            if (!Objects.equals(valueOf(field, before), value)) {
                changed.add(field);
                removesField |= value == null && field.willSuppressNulls();
            } else if (always.contains(field.getName())) {
                changed.add(field);
            }
        }
        return new FieldChanges(before, after, type, changed, removesField);
    }

    <T> T before(String name, Class<T> type) {
        return type.cast(Objects.requireNonNull(valueOf(named(name), before)));
    }

    <T> T after(String name, Class<T> type) {
        return type.cast(Objects.requireNonNull(valueOf(named(name), after)));
    }

    void write(BeanPropertyWriter field, JsonGenerator out, SerializationContext context) {
        try {
            field.serializeAsProperty(after, out, context);
        } catch (Exception failure) {
            throw new IllegalStateException("Cannot write " + field.getName(), failure);
        }
    }

    private BeanPropertyWriter named(String name) {
        for (Iterator<PropertyWriter> all = type.properties(); all.hasNext(); ) {
            BeanPropertyWriter field = (BeanPropertyWriter) all.next();
            if (field.getName().equals(name)) {
                return field;
            }
        }
        throw new IllegalArgumentException("The view has no field " + name);
    }

    private static @Nullable Object valueOf(BeanPropertyWriter field, Object owner) {
        try {
            return field.get(owner);
        } catch (Exception failure) {
            throw new IllegalStateException("Cannot read " + field.getName(), failure);
        }
    }
}
