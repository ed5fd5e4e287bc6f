package dev.recess.web.socket;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ser.BeanPropertyWriter;

/**
 * The fields in which two records of one type differ. The values are compared, and Jackson's own writers say which
 * fields there are, so a field has the same JSON here as in the whole record.
 *
 * @param removesField a field that was in the earlier JSON is left out of the later, which no partial view can say
 */
record FieldChanges(
        Object before,
        Object after,
        List<BeanPropertyWriter> all,
        List<BeanPropertyWriter> fields,
        boolean removesField) {

    /** @param always the names of fields that count as changed in any case */
    static FieldChanges between(Object before, Object after, Set<String> always, SerializationContext context) {
        List<BeanPropertyWriter> all = new ArrayList<>();
        context.findValueSerializer(after.getClass())
                .properties()
                .forEachRemaining(field -> all.add((BeanPropertyWriter) field));
        List<BeanPropertyWriter> changed = new ArrayList<>();
        boolean removesField = false;
        for (BeanPropertyWriter field : all) {
            Object value = valueOf(field, after);
            if (!Objects.equals(valueOf(field, before), value)) {
                changed.add(field);
                removesField |= value == null && field.willSuppressNulls();
            } else if (always.contains(field.getName())) {
                changed.add(field);
            }
        }
        return new FieldChanges(before, after, all, changed, removesField);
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
        for (BeanPropertyWriter field : all) {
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
