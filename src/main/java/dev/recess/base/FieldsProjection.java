package dev.recess.base;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Proxy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Implements {@link Fields#as}: each method of a request's interface reads the field of its name. */
final class FieldsProjection implements InvocationHandler {

    private final Class<?> type;
    private final Fields fields;

    private FieldsProjection(Class<?> type, Fields fields) {
        this.type = type;
        this.fields = fields;
    }

    static <T> T of(Class<T> type, Fields fields) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, new FieldsProjection(type, fields)));
    }

    @Override
    public @Nullable Object invoke(Object proxy, Method method, Object[] arguments) {
        return switch (method.getName()) {
            case "equals" -> Maps.same(proxy, arguments[0]);
            case "hashCode" -> System.identityHashCode(proxy);
            // Without the values, which may be names or secrets, since a debug log prints a request's body.
            case "toString" -> type.getSimpleName();
            default -> read(method);
        };
    }

    private @Nullable Object read(Method accessor) {
        String name = accessor.getName();
        Class<?> kind = accessor.getReturnType();
        if (!fields.has(name) && accessor.getAnnotatedReturnType().isAnnotationPresent(Nullable.class)) {
            return null;
        }
        if (kind == String.class) {
            return fields.text(name);
        }
        if (kind == Integer.class || kind == int.class) {
            return fields.integer(name, Integer.MIN_VALUE, Integer.MAX_VALUE);
        }
        if (kind == Boolean.class || kind == boolean.class) {
            return fields.flag(name);
        }
        if (kind.isEnum()) {
            return choice(name, kind);
        }
        if (kind == List.class
                && accessor.getGenericReturnType() instanceof ParameterizedType list
                && list.getActualTypeArguments()[0] instanceof Class<?> item) {
            return item == String.class
                    ? fields.texts(name)
                    : fields.objects(name).stream().map(each -> of(item, each)).toList();
        }
        throw new IllegalArgumentException("No field can be read as " + accessor);
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    private Object choice(String name, Class kind) {
        return fields.choice(name, kind);
    }
}
