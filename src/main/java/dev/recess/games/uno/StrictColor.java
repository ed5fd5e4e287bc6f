package dev.recess.games.uno;

/** House rule: Skip, Reverse and +2 must match the colour. */
final class StrictColor extends Amendment {

    private static final long ACTIONS = Kinds.of(Value.SKIP) | Kinds.of(Value.REVERSE) | Kinds.of(Value.DRAW2);

    StrictColor(Rulebook beneath) {
        super(beneath);
    }

    @Override
    public long playable(MutableTable table) {
        return super.playable(table) & (~ACTIONS | Kinds.of(table.color));
    }
}
