package dev.recess.games.rps.rules;

import dev.recess.base.Fields;
import dev.recess.base.Named;
import java.util.List;

/** The only move: throwing a hand. */
public record RpsMove(Type type, Hand hand) {

    public static final List<RpsMove> ALL = Hand.ALL.stream().map(RpsMove::of).toList();

    public enum Type implements Named {
        THROW
    }

    public static RpsMove of(Hand hand) {
        return new RpsMove(Type.THROW, hand);
    }

    public static RpsMove read(Fields fields) {
        return new RpsMove(fields.choice("type", Type.class), fields.choice("hand", Hand.class));
    }
}
