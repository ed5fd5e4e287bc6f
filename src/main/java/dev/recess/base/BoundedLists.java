package dev.recess.base;

import java.util.ArrayList;
import java.util.List;

/** Lists that keep only their newest items. */
public final class BoundedLists {

    private BoundedLists() {}

    public static <T> List<T> add(List<T> items, T item, int most) {
        List<T> next = new ArrayList<>(items.subList(Math.max(0, items.size() - most + 1), items.size()));
        next.add(item);
        return List.copyOf(next);
    }
}
