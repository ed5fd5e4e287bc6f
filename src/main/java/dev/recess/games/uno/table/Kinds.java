package dev.recess.games.uno.table;

/** Sets of kinds of card, as bits, so that a search can ask "what fits?" millions of times a second. */
public final class Kinds {

    public static final long NONE = 0;

    private static final long[] BY_COLOR = new long[Color.values().length];
    private static final long[] BY_VALUE = new long[Value.values().length];

    static {
        for (Card card : Card.ALL) {
            BY_COLOR[card.color().ordinal()] |= card.bit();
            BY_VALUE[card.value().ordinal()] |= card.bit();
        }
    }

    private Kinds() {}

    public static Card first(long kinds) {
        return Card.ofKind(Long.numberOfTrailingZeros(kinds));
    }

    public static long of(Color color) {
        return BY_COLOR[color.ordinal()];
    }

    public static long of(Value value) {
        return BY_VALUE[value.ordinal()];
    }
}
