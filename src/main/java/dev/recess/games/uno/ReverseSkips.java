package dev.recess.games.uno;

/** Official: with two players, Reverse skips. */
final class ReverseSkips extends Amendment {

    ReverseSkips(Rulebook beneath) {
        super(beneath);
    }

    @Override
    public void act(MutableTable table, UnoMove play) {
        super.act(table, play);
        if (play.plays(Value.REVERSE) && table.seats() == 2) {
            table.skip();
        }
    }
}
