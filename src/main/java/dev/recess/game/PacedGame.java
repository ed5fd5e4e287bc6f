package dev.recess.game;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game in which the teacher opens and closes each word for everyone at once. Each player has a table of their own, so
 * an answer changes no other. A table is handed its words one at a time, and never holds a later one.
 */
public interface PacedGame<O, S, M> extends Game<O, S, M> {

    /** Where a player stands with the latest word. */
    enum Response {
        NOT_ASKED,
        AWAITED,
        RIGHT,
        WRONG;

        public boolean given() {
            return this == RIGHT || this == WRONG;
        }
    }

    /** Chooses the words, once for all tables. */
    PacedWords words(O options, TogetherKind kind, GameContext context, Dice dice);

    /**
     * Opens a word.
     *
     * @param state null for a player who joins at this word
     * @param asked false if the player has answered it before
     */
    S open(@Nullable S state, PacedWords words, int number, boolean asked);

    /** Takes no more answers to the open word. Only now may a view tell the word, or whether an answer was right. */
    S close(S state);

    /** Stops asking for the open word, which the player has answered at another table. */
    S withdraw(S state);

    Response response(S state);

    /** The same instance unless the state holds an answer to the word at that place of that test. */
    S marked(S state, int test, int place, boolean right);

    @Override
    default Seats seats(O options) {
        return Seats.PACED;
    }

    /** A table that was dealt by itself would have other words than the class. */
    @Override
    default S start(O options, List<Player> players, GameContext context, Moment at) {
        throw new Refusal(ErrorCode.FORBIDDEN, "refusal.teacher-sets-pace");
    }

    /** Nobody answers in a pupil's place. */
    @Override
    default @Nullable Bot<M> bot(S state, int seat) {
        return null;
    }
}
