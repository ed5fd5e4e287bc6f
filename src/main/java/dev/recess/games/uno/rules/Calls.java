package dev.recess.games.uno.rules;

import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.UnoMove;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Official: whoever goes down to one card calls UNO, or draws two if caught. Calls and catches happen out of turn and by
 * the clock, so this rule stands beside the {@link Rulebook}.
 *
 * @param owing those who have not called yet, earliest first
 */
public record Calls(List<Owing> owing) {

    public static final Calls NONE = new Calls(List.of());
    static final int FINE = 2;

    /** How long nobody can be caught, so that a slow connection is no handicap. */
    private static final long GRACE_MILLIS = 2_000;

    /** A seat that owes a call, and is {@code catchable} once the time {@code from} has come. */
    public record Owing(int seat, long from, boolean catchable) {}

    /** Whether a play from this layout should come with a call. */
    static boolean due(UnoOptions options, TableSnapshot layout) {
        return options.rules() == Preset.OFFICIAL && layout.count(layout.turn().seat()) == 2;
    }

    /** The moves, and each play once more with the call. */
    static List<UnoMove> alsoCalling(List<UnoMove> moves) {
        return moves.stream()
                .flatMap(move -> move.card() == null ? Stream.of(move) : Stream.of(move.callingUno(), move))
                .toList();
    }

    /** The call or the catches that a seat can make. */
    public List<UnoMove> moves(int seat) {
        if (owing.isEmpty()) {
            return List.of();
        }
        return owing.stream()
                .filter(each -> each.seat == seat || each.catchable)
                .map(each -> each.seat == seat ? UnoMove.UNO : UnoMove.catching(each.seat))
                .toList();
    }

    Calls owedBy(int seat, long now) {
        return new Calls(Stream.concat(owing.stream(), Stream.of(new Owing(seat, now + GRACE_MILLIS, false)))
                .toList());
    }

    Calls without(int seat) {
        return keeping(each -> each.seat != seat);
    }

    /** Lets off whoever's turn has come, and whoever no longer holds just the card that they went down to. */
    Calls after(TableSnapshot before, TableSnapshot after) {
        return keeping(each -> each.seat != after.turn().seat()
                && after.hands().get(each.seat).equals(before.hands().get(each.seat)));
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
        return new Calls(owing.stream()
                .map(each -> new Owing(each.seat, each.from, each.from <= now))
                .toList());
    }

    private Calls keeping(Predicate<Owing> stillOwes) {
        return owing.isEmpty()
                ? this
                : new Calls(owing.stream().filter(stillOwes).toList());
    }
}
