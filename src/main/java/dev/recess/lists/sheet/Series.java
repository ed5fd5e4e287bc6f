package dev.recess.lists.sheet;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The cells of a row or a column, or the rows of a sheet. Much is decided by what most of them look like. */
public interface Series<T> {

    List<T> parts();

    static <T> Series<T> of(List<T> parts) {
        return () -> parts;
    }

    static <T> Series<T> of(Stream<T> parts) {
        return of(parts.toList());
    }

    default boolean any(Predicate<T> test) {
        return parts().stream().anyMatch(test);
    }

    default boolean all(Predicate<T> test) {
        return parts().stream().allMatch(test);
    }

    default boolean most(Predicate<T> test) {
        return 2 * where(test).size() > parts().size();
    }

    default List<T> where(Predicate<T> test) {
        return parts().stream().filter(test).toList();
    }

    default <R> List<R> map(Function<T, R> change) {
        return parts().stream().map(change).toList();
    }
}
