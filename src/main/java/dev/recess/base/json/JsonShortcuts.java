package dev.recess.base.json;

import java.io.StringWriter;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JacksonModule;
import tools.jackson.databind.SerializationConfig;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.ser.BeanPropertyWriter;
import tools.jackson.databind.ser.ValueSerializerModifier;
import tools.jackson.module.blackbird.BlackbirdModule;

/** Makes a mapper write the same text sooner. Writing JSON is the largest part of what a move costs. */
public final class JsonShortcuts extends ValueSerializerModifier {

    private static final long serialVersionUID = 1;

    private JsonShortcuts() {}

    public static List<JacksonModule> modules() {
        return List.of(new BlackbirdModule(), new SimpleModule().setSerializerModifier(new JsonShortcuts()));
    }

    @Override
    public List<BeanPropertyWriter> changeProperties(
            SerializationConfig config, BeanDescription.Supplier type, List<BeanPropertyWriter> properties) {
        properties.stream()
                .filter(property -> property.getAnnotation(SameForAll.class) != null)
                .forEach(property -> property.assignSerializer(new Last()));
        return properties;
    }

    @Override
    @SuppressWarnings("unchecked")
    public ValueSerializer<?> modifySerializer(
            SerializationConfig config, BeanDescription.Supplier type, ValueSerializer<?> usual) {
        return type.getBeanClass().isAnnotationPresent(FewValues.class)
                ? new Kept((ValueSerializer<Object>) usual)
                : usual;
    }

    private static String apart(ValueSerializer<Object> usual, Object value, SerializationContext context) {
        StringWriter text = new StringWriter();
        try (JsonGenerator out = context.createGenerator(text)) {
            usual.serialize(value, out, context);
        }
        return text.toString();
    }

    /** A table's views are written one after another on one thread, so remembering the last value is enough. */
    private static final class Last extends ValueSerializer<Object> {

        private record Written(Object value, String json) {}

        @SuppressWarnings("ThreadLocalUsage")
        private final ThreadLocal<@Nullable Written> last = new ThreadLocal<>();

        @Override
        public void serialize(Object value, JsonGenerator out, SerializationContext context) {
            Written written = last.get();
            if (written == null || written.value() != value) {
                written = new Written(value, apart(context.findValueSerializer(value.getClass()), value, context));
                last.set(written);
            }
            out.writeRawValue(written.json());
        }
    }

    private static final class Kept extends ValueSerializer<Object> {

        private static final int MOST = 4_096;

        private final ValueSerializer<Object> usual;
        private final Map<Object, SerializedString> kept = new ConcurrentHashMap<>();

        Kept(ValueSerializer<Object> usual) {
            this.usual = usual;
        }

        @Override
        public void resolve(SerializationContext context) {
            usual.resolve(context);
        }

        @Override
        public void serialize(Object value, JsonGenerator out, SerializationContext context) {
            SerializedString json = kept.get(value);
            if (json == null) {
                json = new SerializedString(apart(usual, value, context));
                if (kept.size() < MOST) {
                    kept.put(value, json);
                }
            }
            out.writeRawValue(json);
        }
    }
}
