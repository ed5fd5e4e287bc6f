package dev.recess.game;

import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One dealt game with its dice. Through this a table runs any game without knowing its types. */
public record Round<S, M>(Game<?, S, M> game, S state, String seed, long rolls) {

    /** A move that has been read or chosen, waiting to be made. */
    @FunctionalInterface
    public interface Move {
        Made makeIn(Round<?, ?> round, int seat, long now);
    }

    /** The round after a move, and the try at a word that the move was. */
    public record Made(Round<?, ?> round, @Nullable WordTry tried) {}

    /** A bot's decision, to be run outside the write path. */
    @FunctionalInterface
    public interface BotDecision {
        Move finish(boolean hurry);
    }

    public Move read(Fields fields) {
        return waiting(game.move(fields));
    }

    public Round<S, M> play(int seat, M move, long now) {
        if (!waitingFor().contains(seat) && moves(seat).isEmpty()) {
            throw new Refusal(ErrorCode.NOT_YOUR_TURN);
        }
        return step(now, at -> game.play(state, seat, move, at));
    }

    public Round<S, M> timeUp(long now) {
        return step(now, at -> game.timeUp(state, at));
    }

    public Round<S, M> stop() {
        return finished() ? this : new Round<>(game, game.stop(state), seed, rolls);
    }

    /** What a bot in that seat would think about now, if anything. */
    public @Nullable BotDecision think(int seat) {
        Bot<M> bot = game.bot(state, seat);
        if (bot == null) {
            return null;
        }
        // A stream of its own, so that thinking neither uses nor reveals the rolls that deal the cards.
        return hurry -> waiting(bot.choose(new Dice(seed + "/bot/" + seat + "/" + turn() + "/" + rolls), hurry));
    }

    public long botWaitsUntil(int seat, long pause) {
        return game.botWaitsUntil(state, seat, pause);
    }

    public int turn() {
        return game.turn(state);
    }

    public List<Integer> waitingFor() {
        return game.waitingFor(state);
    }

    public List<M> moves(int seat) {
        return game.moves(state, seat);
    }

    public OptionalLong deadline() {
        return game.deadline(state);
    }

    public OptionalLong alarm() {
        return game.alarm(state);
    }

    public Object view(@Nullable Integer seat) {
        return game.view(state, seat);
    }

    public boolean givesAway(int seat, String name) {
        return game.givesAway(state, seat, name);
    }

    public @Nullable Object hint(int seat) {
        return game.hint(state, seat);
    }

    public @Nullable Result result() {
        return game.result(state);
    }

    public boolean finished() {
        return result() != null;
    }

    public Standing standing(int seat) {
        return game.standing(state, seat);
    }

    public Map<String, Integer> feats(int seat) {
        return game.feats(state, seat);
    }

    public int goalPieces(@Nullable Integer seat, OwnPlay own) {
        return game.goalPieces(state, seat, own);
    }

    public Facts facts(int seat, OwnPlay own) {
        return game.facts(state, seat, own);
    }

    /** The state and the seed are secrets, and must not reach a log by accident. */
    @Override
    public String toString() {
        return "Round of " + game.id();
    }

    private Round<S, M> step(long now, Function<Moment, S> rule) {
        Dice dice = new Dice(seed, rolls);
        S next = rule.apply(new Moment(now, dice));
        return new Round<>(game, next, seed, dice.rolls());
    }

    private Move waiting(M move) {
        return (round, seat, now) -> {
            S before = game.stateType().cast(round.state);
            Round<S, M> after = new Round<>(game, before, round.seed, round.rolls).play(seat, move, now);
            return new Made(after, game.tried(before, move, after.state));
        };
    }
}
