package dev.recess.games.uno.table;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import java.util.Arrays;
import java.util.List;

/** One of the 54 kinds of card. A set of kinds is a {@code long} with each one's {@link #bit}; see {@link Kinds}. */
public record Card(Color color, Value value) {

    private static final int PER_COLOR = 13;

    /** Every kind, in the order of {@link #kind}. */
    public static final List<Card> ALL = Arrays.stream(Color.values())
            .flatMap(color -> Arrays.stream(Value.values()).map(value -> new Card(color, value)))
            .filter(Card::exists)
            .toList();

    private static final Card[] BY_KIND = ALL.toArray(Card[]::new);

    static Card ofKind(int kind) {
        return BY_KIND[kind];
    }

    static Card read(Fields fields) {
        Card card = new Card(fields.choice("color", Color.class), fields.choice("value", Value.class));
        if (!card.exists()) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "uno.refusal.no-such-card");
        }
        return card;
    }

    public int kind() {
        return color.ordinal() * PER_COLOR + value.ordinal() % PER_COLOR;
    }

    public long bit() {
        return 1L << kind();
    }

    public boolean among(long kinds) {
        return (kinds & bit()) != 0;
    }

    public boolean wild() {
        return color == Color.WILD;
    }

    private boolean exists() {
        return wild() == value.wild();
    }
}
