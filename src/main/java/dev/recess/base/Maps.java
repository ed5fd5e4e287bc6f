package dev.recess.base;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Changed copies of maps that keep their order. */
public final class Maps {

    private Maps() {}

    public static <V> Map<String, V> with(Map<String, V> map, String key, V value) {
        Map<String, V> copy = new LinkedHashMap<>(map);
        copy.put(key, value);
        return Collections.unmodifiableMap(copy);
    }

    public static <V> Map<String, V> without(Map<String, V> map, String key) {
        return keeping(map, (each, value) -> !each.equals(key));
    }

    /** The same instance if nothing is dropped. */
    public static <V> Map<String, V> keeping(Map<String, V> map, BiPredicate<String, V> kept) {
        Map<String, V> copy = new LinkedHashMap<>(map);
        boolean dropped = copy.entrySet().removeIf(entry -> !kept.test(entry.getKey(), entry.getValue()));
        return dropped ? Collections.unmodifiableMap(copy) : map;
    }

    /** The same instance if every value is. */
    public static <V> Map<String, V> changing(Map<String, V> map, UnaryOperator<V> change) {
        Map<String, V> copy = null;
        for (Map.Entry<String, V> entry : map.entrySet()) {
            V value = change.apply(entry.getValue());
            if (!same(value, entry.getValue())) {
                copy = copy == null ? new LinkedHashMap<>(map) : copy;
                copy.put(entry.getKey(), value);
            }
        }
        return copy == null ? map : Collections.unmodifiableMap(copy);
    }

    /** State is immutable, so what a change left alone is the very same object, and needs no deep comparison. */
    public static boolean same(@Nullable Object one, @Nullable Object other) {
        return one == other;
    }
}
