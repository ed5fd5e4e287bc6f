package dev.recess.game;

/** Through this the teacher's steps reach a {@link PacedGame} without knowing its types. They need no dice. */
public record PacedRound<S, M>(PacedGame<?, S, M> game, S state) {

    /** For a round whose seats are {@link Seats.Trait#PACED}. */
    public static <S, M> PacedRound<S, M> of(Round<S, M> round) {
        return new PacedRound<>((PacedGame<?, S, M>) round.game(), round.state());
    }

    public static <O, S, M> PacedWords words(
            Rules<O, S, M> rules, TogetherKind kind, GameContext context, String seed) {
        return ((PacedGame<O, S, M>) rules.game()).words(rules.options(), kind, context, new Dice(seed));
    }

    /** The round of a player who joins at this word. */
    public static <O, S, M> Round<S, M> joining(Rules<O, S, M> rules, PacedWords words, int number, boolean asked) {
        PacedGame<O, S, M> game = (PacedGame<O, S, M>) rules.game();
        return new Round<>(game, game.open(null, words, number, asked), "", 0);
    }

    public Round<S, M> open(PacedWords words, int number, boolean asked) {
        return round(game.open(state, words, number, asked));
    }

    public Round<S, M> close() {
        return round(game.close(state));
    }

    public Round<S, M> withdraw() {
        return round(game.withdraw(state));
    }

    public Round<S, M> marked(int test, int place, boolean right) {
        return round(game.marked(state, test, place, right));
    }

    public PacedGame.Response response() {
        return game.response(state);
    }

    /** The state is a secret, and must not reach a log by accident. */
    @Override
    public String toString() {
        return "Paced round of " + game.id();
    }

    private Round<S, M> round(S next) {
        return new Round<>(game, next, "", 0);
    }
}
