package dev.recess.store;

import dev.recess.game.Game;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.util.ClassUtils;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.introspect.AnnotatedMember;
import tools.jackson.databind.introspect.BeanPropertyDefinition;
import tools.jackson.databind.introspect.ClassIntrospector;
import tools.jackson.databind.json.JsonMapper;

/** Describes the JSON that a mapper writes for a type: a line for each value, with its path and no Java name. */
final class JsonSchema {

    private static final Map<Class<?>, String> SCALARS = Map.of(
            String.class, "text",
            Boolean.class, "boolean",
            Integer.class, "int32",
            Long.class, "int64",
            Double.class, "number",
            Game.class, "game id",
            Object.class, "as its game saves it");

    private final JsonMapper json;
    private final List<String> lines = new ArrayList<>();

    /** The records that enclose the one being described, with their paths. */
    private final Map<JavaType, String> enclosing = new HashMap<>();

    private JsonSchema(JsonMapper json) {
        this.json = json;
    }

    static List<String> of(JsonMapper json, String root, Class<?> type) {
        JsonSchema schema = new JsonSchema(json);
        schema.describe(root, json.constructType(type));
        return schema.lines;
    }

    private void describe(String path, JavaType declared) {
        JavaType type = json.deserializationConfig().mapAbstractType(declared);
        String scalar = scalar(type);
        if (scalar != null) {
            lines.add(path + ": " + scalar);
        } else if (type.isMapLikeType()) {
            describe(path + "{" + scalar(type.getKeyType()) + "}", type.getContentType());
        } else if (type.isContainerType()) {
            describe(path + "[]", type.getContentType());
        } else if (enclosing.containsKey(type)) {
            lines.add(path + ": as " + enclosing.get(type));
        } else if (type.isRecordType()) {
            enclosing.put(type, path);
            describeRecord(path, type);
            enclosing.remove(type);
        } else {
            throw new AssertionError(path + " is a " + type + ". Save a record, or teach JsonSchema this type.");
        }
    }

    private void describeRecord(String path, JavaType type) {
        ClassIntrospector classes = json.serializationConfig().classIntrospectorInstance();
        BeanDescription record = classes.introspectForSerialization(type, classes.introspectClassAnnotations(type));
        AnnotatedMember value = record.findJsonValueAccessor();
        if (value != null) {
            describe(path, value.getType());
            return;
        }
        record.findProperties().stream()
                .filter(BeanPropertyDefinition::couldSerialize)
                .sorted(Comparator.comparing(BeanPropertyDefinition::getName))
                .forEach(field -> describe(
                        path + "." + field.getName() + (nullable(type, field) ? "?" : ""), field.getPrimaryType()));
    }

    /** An enum's values are in their declared order, because games also pack them into text by ordinal. */
    private String scalar(JavaType type) {
        return type.isEnumType()
                ? Arrays.stream(type.getRawClass().getEnumConstants())
                        .map(json::writeValueAsString)
                        .collect(Collectors.joining(" | "))
                : SCALARS.get(ClassUtils.resolvePrimitiveIfNecessary(type.getRawClass()));
    }

    private static boolean nullable(JavaType record, BeanPropertyDefinition field) {
        return Arrays.stream(record.getRawClass().getRecordComponents())
                .filter(component -> component.getName().equals(field.getInternalName()))
                .anyMatch(component -> component.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }
}
