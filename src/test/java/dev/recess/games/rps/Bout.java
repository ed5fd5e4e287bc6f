package dev.recess.games.rps;

import dev.recess.base.Fields;
import dev.recess.game.Facts;
import dev.recess.game.GameContext;
import dev.recess.game.OwnPlay;
import dev.recess.game.Player;
import dev.recess.game.Round;
import dev.recess.game.Rules;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.RpsMove;
import dev.recess.games.rps.rules.Throw;
import dev.recess.games.rps.rules.ThrowHistory;
import java.util.List;
import java.util.Map;

/** A match for tests to play, in which seat 0 can peek at the computer's hand. */
public final class Bout {

    private static final Rps RPS = new Rps();

    public Round<RpsState, RpsMove> round;
    public long now;
    private final String brought;

    public Bout(Map<String, Object> options) {
        this(options, "seed", null);
    }

    public Bout(Map<String, Object> options, String seed, String note) {
        brought = note;
        round = Rules.read(RPS, new Fields(options), GameContext.FRIENDS)
                .deal(List.of(new Player(false, 0, note), Player.BOT), GameContext.FRIENDS, seed, now);
    }

    /** Two letters for each throw, such as {@code "RP -S"}, where a dash is a miss. */
    public static ThrowHistory history(String spelled) {
        ThrowHistory history = ThrowHistory.EMPTY;
        for (String pair : spelled.trim().split(" ")) {
            history = history.plus(new Throw(hand(pair.charAt(0)), hand(pair.charAt(1))));
        }
        return history;
    }

    private static Hand hand(char letter) {
        return letter == '-' ? null : Hand.ALL.get("RPS".indexOf(letter));
    }

    public Bout play(int seat, Hand hand) {
        round = round.play(seat, RpsMove.of(hand), now);
        return this;
    }

    /** Plays a throw for each letter: W wins, T ties, L loses, and a dash lets the countdown run out. */
    public Bout go(String outcomes) {
        for (char outcome : outcomes.toCharArray()) {
            if (outcome == '-') {
                now = round.alarm().orElseThrow();
                round = round.timeUp(now);
            } else {
                play(0, computersPick().up("TWL".indexOf(outcome)));
            }
        }
        return this;
    }

    /** What the game remembers of seat 0 after this match, in which others threw for them at these turns. */
    public String note(Integer... playedFor) {
        String learnt = facts(playedFor).note();
        return learnt == null ? brought : RPS.remember(brought, learnt);
    }

    public Facts facts(Integer... playedFor) {
        return round.facts(0, new OwnPlay(true, true, List.of(playedFor), List.of()));
    }

    public Hand computersPick() {
        return round.state().hidden().second();
    }

    public RpsView view() {
        return view(0);
    }

    RpsView view(Integer seat) {
        return (RpsView) round.view(seat);
    }

    public RpsView.Reveal last() {
        List<RpsView.Reveal> history = view().history();
        return history.get(history.size() - 1);
    }
}
