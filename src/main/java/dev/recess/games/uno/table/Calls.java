package dev.recess.games.uno.table;

import java.util.List;
import java.util.OptionalLong;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * The seats that have gone down to one card without calling UNO.
 *
 * @param owing earliest first
 */
public record Calls(List<Owing> owing) {

    public static final Calls NONE = new Calls(List.of());

    /** How long nobody can be caught, so that a slow connection is no handicap. */
    private static final long GRACE_MILLIS = 2_000;

    /** A seat that owes a call, and is {@code catchable} once the time {@code from} has come. */
    public record Owing(int seat, long from, boolean catchable) {}

    public Calls owedBy(int seat, long now) {
        return new Calls(Stream.concat(owing.stream(), Stream.of(new Owing(seat, now + GRACE_MILLIS, false)))
                .toList());
    }

    public Calls keeping(IntPredicate stillOwes) {
        return owing.isEmpty()
                ? this
                : new Calls(
                        owing.stream().filter(each -> stillOwes.test(each.seat)).toList());
    }

    /** When the next seat becomes catchable. */
    public OptionalLong alarm() {
        return owing.isEmpty()
                ? OptionalLong.empty()
                : owing.stream()
                        .filter(each -> !each.catchable)
                        .mapToLong(Owing::from)
                        .min();
    }

    public Calls at(long now) {
        return owing.isEmpty()
                ? this
                : new Calls(owing.stream()
                        .map(each -> new Owing(each.seat, each.from, each.from <= now))
                        .toList());
    }
}
