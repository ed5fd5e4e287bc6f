package dev.recess.games.rps.mind;

/** Says when the player is reading the forecasts, so that random play, which nobody can beat, is the better choice. */
final class Caution {

    private static final double FORM_KEPT = 0.97;
    private static final double WORST_FORM = -5;
    private static final double LOSSES_ALLOWED = 6;

    /** The allowance grows as luck does, with the root of the throws, but more slowly. */
    private static final double LOSSES_ALLOWED_PER_ROOT = 0.6;

    /** The recent score of the forecasts, followed or not. */
    private double form;

    /** The whole score of those that were followed. It stops a player who lets only the unused ones come true. */
    private int ledger;

    private int seen;

    /** Notes what the best hand by the forecast scored, or would have: 1, 0 or -1. */
    void note(int score) {
        if (!outguessed()) {
            ledger += score;
        }
        form = form * FORM_KEPT + score;
        seen++;
    }

    boolean outguessed() {
        return form < WORST_FORM || ledger < -LOSSES_ALLOWED - LOSSES_ALLOWED_PER_ROOT * Math.sqrt(seen);
    }
}
