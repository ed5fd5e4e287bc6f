package dev.recess.base;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A client's JSON object, read strictly: nothing is coerced, and a wrong field is refused by name. A null counts as
 * absent, and fields that nobody asks for are ignored.
 */
public final class Fields {

    public static final Fields NONE = new Fields(Map.of());

    private final Map<?, ?> values;

    public Fields(Map<?, ?> values) {
        this.values = values;
    }

    /**
     * These fields as a typed request: an interface whose methods are named after them. A method may return text, a
     * boolean, an integer, a {@link Named} enum or a list of such interfaces, and is required unless it is {@code @Nullable}.
     *
     * <p>It is not a record, because a field is checked only when it is read. So a wrong passcode or an unknown room is
     * refused before a wrong field, and a field that the request turns out not to need is ignored.
     */
    public <T> T as(Class<T> request) {
        return FieldsProjection.of(request, this);
    }

    public boolean has(String name) {
        return values.get(name) != null;
    }

    public String text(String name) {
        if (required(name) instanceof String text && wellFormed(text)) {
            return text;
        }
        throw invalid("refusal.field.text", name);
    }

    public @Nullable String optionalText(String name) {
        return has(name) ? text(name) : null;
    }

    public int integer(String name, int least, int most) {
        if (required(name) instanceof Integer number && number >= least && number <= most) {
            return number;
        }
        throw invalid("refusal.field.integer", name, least, most);
    }

    public int integer(String name, int least, int most, int otherwise) {
        return has(name) ? integer(name, least, most) : otherwise;
    }

    public boolean flag(String name, boolean otherwise) {
        return has(name) ? flag(name) : otherwise;
    }

    public boolean flag(String name) {
        if (required(name) instanceof Boolean flag) {
            return flag;
        }
        throw invalid("refusal.field.flag", name);
    }

    public <E extends Enum<E> & Named> E choice(String name, Class<E> type) {
        Object given = required(name);
        E[] choices = type.getEnumConstants();
        for (E choice : choices) {
            if (choice.id().equals(given)) {
                return choice;
            }
        }
        throw notOneOf(name, Arrays.stream(choices).map(choice -> choice.id()).toList());
    }

    public <E extends Enum<E> & Named> E choice(String name, E otherwise) {
        return has(name) ? choice(name, otherwise.getDeclaringClass()) : otherwise;
    }

    /** What the field's value stands for among these choices. */
    public <T> T choice(String name, Map<String, T> choices) {
        T choice = required(name) instanceof String given ? choices.get(given) : null;
        if (choice == null) {
            throw notOneOf(name, List.copyOf(choices.keySet()));
        }
        return choice;
    }

    /** A nested object, which is empty when absent. */
    public Fields object(String name) {
        return has(name) ? asObject(name, required(name)) : NONE;
    }

    public List<Fields> objects(String name) {
        return list(name).stream().map(item -> asObject(name, item)).toList();
    }

    public List<String> texts(String name) {
        List<?> items = list(name);
        if (!items.stream().allMatch(item -> item instanceof String text && wellFormed(text))) {
            throw invalid("refusal.field.text", name);
        }
        return items.stream().map(String.class::cast).toList();
    }

    public static Refusal notOneOf(String name, List<String> choices) {
        return invalid("refusal.field.choice", name, String.join(", ", choices));
    }

    /** JSON can spell half of a surrogate pair, which no store or socket could carry. */
    private static boolean wellFormed(String text) {
        return text.codePoints().noneMatch(point -> Character.getType(point) == Character.SURROGATE);
    }

    private List<?> list(String name) {
        if (required(name) instanceof List<?> items) {
            return items;
        }
        throw invalid("refusal.field.list", name);
    }

    private static Fields asObject(String name, @Nullable Object value) {
        if (value instanceof Map<?, ?> object) {
            return new Fields(object);
        }
        throw invalid("refusal.field.object", name);
    }

    private Object required(String name) {
        Object value = values.get(name);
        if (value == null) {
            throw invalid("refusal.field.missing", name);
        }
        return value;
    }

    private static Refusal invalid(String key, Object... arguments) {
        return new Refusal(ErrorCode.INVALID_REQUEST, key, arguments);
    }
}
