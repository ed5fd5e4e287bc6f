package dev.recess.web.openapi;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyDescription;
import io.swagger.v3.core.converter.AnnotatedType;
import io.swagger.v3.core.converter.ModelConverter;
import io.swagger.v3.core.converter.ModelConverterContext;
import io.swagger.v3.core.util.Json31;
import io.swagger.v3.core.util.RefUtils;
import io.swagger.v3.oas.models.media.JsonSchema;
import io.swagger.v3.oas.models.media.Schema;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.Iterator;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.Nullness;
import org.springframework.stereotype.Component;

/** Carries JSpecify into the schemas: a field is required, unless it is {@code @Nullable} and may then be null. */
@Component
@Lazy
class NullnessConverter implements ModelConverter {

    private static final String NULL = "null";

    @Override
    public @Nullable Schema<?> resolve(
            AnnotatedType type, ModelConverterContext context, Iterator<ModelConverter> chain) {
        Schema<?> resolved = chain.next().resolve(type, context, chain);
        Schema<?> model = resolved == null || resolved.get$ref() == null
                ? resolved
                : context.getDefinedModels()
                        .get(RefUtils.extractSimpleName(resolved.get$ref()).getLeft());
        if (model != null && model.getProperties() != null) {
            accessors(Json31.mapper().constructType(type.getType()).getRawClass())
                    .forEach(accessor -> describe(model, accessor));
        }
        return resolved;
    }

    /** Those of a record, or of a request's interface. */
    private static Stream<Method> accessors(Class<?> type) {
        return type.isRecord()
                ? Arrays.stream(type.getRecordComponents()).map(RecordComponent::getAccessor)
                : Arrays.stream(type.getMethods()).filter(method -> method.isAnnotationPresent(JsonProperty.class));
    }

    /** A type is resolved once for each use, so this must be idempotent. */
    private static void describe(Schema<?> model, Method accessor) {
        String name = accessor.getName();
        @SuppressWarnings("unchecked")
        Schema<Object> field = model.getProperties().get(name);
        if (field == null) {
            return;
        }
        // Types outside web are documented with this, so that they need not know of OpenAPI.
        JsonPropertyDescription description = accessor.getAnnotation(JsonPropertyDescription.class);
        if (description != null) {
            field.setDescription(description.value());
        }
        Schema<?> item = field.getItems();
        if (item != null && item.get$ref() != null && hasNullableItems(accessor)) {
            field.setItems(orNull(item));
        }
        if (Nullness.forMethodReturnType(accessor) != Nullness.NULLABLE) {
            if (model.getRequired() == null || !model.getRequired().contains(name)) {
                model.addRequiredItem(name);
            }
        } else if (field.get$ref() != null) {
            model.addProperty(name, orNull(field));
        } else if (field.getTypes() != null && !field.getTypes().contains(NULL)) {
            field.addType(NULL);
            if (field.getEnum() != null) {
                field.setEnum(Stream.concat(field.getEnum().stream(), Stream.of((Object) null))
                        .toList());
            }
        }
    }

    private static boolean hasNullableItems(Method accessor) {
        return accessor.getAnnotatedReturnType() instanceof AnnotatedParameterizedType list
                && list.getAnnotatedActualTypeArguments()[0].isAnnotationPresent(Nullable.class);
    }

    private static Schema<?> orNull(Schema<?> reference) {
        return new JsonSchema().addOneOfItem(reference).addOneOfItem(new JsonSchema().types(Set.of(NULL)));
    }
}
