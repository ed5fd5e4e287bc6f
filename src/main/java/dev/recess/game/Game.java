package dev.recess.game;

import dev.recess.base.Fields;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one game, as pure functions. Times are milliseconds on the table's own clock.
 *
 * @param <O> the host's options: an immutable record that survives JSON, and that every viewer may see
 * @param <S> the whole state, secrets included: an immutable record that survives JSON
 * @param <M> a move, whose JSON is what {@link #move} reads
 */
public interface Game<O, S, M> {

    /** The name in the interface, the browser folder and the message keys. */
    String id();

    /** The name in saved data, which tells a game from its {@link #paced} form. */
    default String savedId() {
        return id();
    }

    /** This game as a warm-up or a test, if it has that form. Always the same instance. */
    default @Nullable PacedGame<?, ?, ?> paced() {
        return null;
    }

    Class<O> optionsType();

    Class<S> stateType();

    /**
     * One step for each change to the saved options, state or notes since the game's first release, oldest first. Only
     * ever append: the game's version is one more than their number. See {@code docs/saved-data.md}.
     */
    default List<Upgrade> upgrades() {
        return List.of();
    }

    /** Reads the host's options and fills in the defaults. */
    O options(Fields fields, GameContext context);

    /** The bounds of the numbers that the host's form steps through, by option name, so that the page repeats none. */
    default Map<String, OptionRange> optionRanges() {
        return Map.of();
    }

    /** The pages offer table sizes by the seats of the default options. */
    Seats seats(O options);

    /** The id of the word list that these options deal from, if any. */
    default @Nullable String wordList(O options) {
        return null;
    }

    /** The options to go on with once these cannot be dealt any more, say because their word list has been deleted. */
    default O fallback(O options) {
        return options;
    }

    /** Options that were chosen earlier, with their word list as it is now. Refuses if it cannot be played any more. */
    default O refreshed(O options, GameContext context) {
        return options;
    }

    /** Whether {@link #start} needs {@link Player#words}, which take a while to list. */
    default boolean usesMetWords() {
        return false;
    }

    /** Deals a round, with one player for each seat. */
    S start(O options, List<Player> players, GameContext context, Moment at);

    /** Reads a move. Whether it is legal is for {@link #play} to say. */
    M move(Fields fields);

    /**
     * Makes a move, or throws a {@link Refusal}. Called only while the game runs, for a seat that is waited for or has
     * a move on offer.
     */
    S play(S state, int seat, M move, Moment at);

    /**
     * Whether {@link #play} or {@link #timeUp} can take more than a millisecond or so. They are then run outside the room's
     * queue, as {@link #start} always is. It is asked before each, so it can be true only until some data is loaded.
     */
    default boolean slow(O options) {
        return false;
    }

    /** Counts from 0, and rises whenever the game starts to wait for a new decision. */
    int turn(S state);

    /** The seats that must act before the game can go on. Empty once it has finished. */
    List<Integer> waitingFor(S state);

    /** The legal moves of a seat. Empty once the game has finished. */
    List<M> moves(S state, int seat);

    /** When the countdown that players see reaches zero. */
    default OptionalLong deadline(S state) {
        return OptionalLong.empty();
    }

    /** When {@link #timeUp} is next due. A game overrides this if it also keeps time out of sight. */
    default OptionalLong alarm(S state) {
        return deadline(state);
    }

    /** What happens when the {@link #alarm} is due. The new state has a later alarm, or none. */
    default S timeUp(S state, Moment at) {
        return state;
    }

    /** Finishes a running game as it stands. Before any move, it is {@linkplain Result#undecided undecided}. */
    S stop(S state);

    /** A record of its own, built from what that seat may know. A spectator has no seat. */
    Object view(S state, @Nullable Integer seat);

    /** The list of past events in {@link #view}, if it has one that partial views should cut down. */
    default @Nullable EventList eventList() {
        return null;
    }

    /** Null until the game has finished. */
    @Nullable
    Result result(S state);

    /** What the player in a seat takes into their next round, once this one has finished. */
    default Standing standing(S state, int seat) {
        return new Standing(Objects.requireNonNull(result(state)).scores().get(seat), List.of());
    }

    /** What has been done in a seat this round, counted by name, for the awards at the end of an evening. */
    default Map<String, Integer> feats(S state, int seat) {
        return Map.of();
    }

    /**
     * How many pieces of the projector's picture a person has uncovered in this round: by default one for each word that
     * they solved. It must be cheap, never fall, and depend on no secret.
     *
     * @param seat null if they have been swapped away
     */
    default int goalPieces(S state, @Nullable Integer seat, OwnPlay own) {
        return (int) own.words().stream()
                .filter(word -> word.outcome() == Attempt.Outcome.SOLVED)
                .count();
    }

    /** For the teacher's record: the try at a word that this accepted move was, if it was one. */
    default @Nullable WordTry tried(S before, M move, S after) {
        return null;
    }

    /** What the round so far means for the person in a seat, who has made a move of their own. */
    default Facts facts(S state, int seat, OwnPlay own) {
        return Facts.plain(own);
    }

    /**
     * Adds a later {@link Facts#note} to what this game knows of a person. They get the sum at their next deal. A sum
     * can also be the later note, when two pupils turn out to be one.
     */
    default String remember(@Nullable String earlier, String later) {
        return later;
    }

    /**
     * A player for any seat, also one dealt to a person, holding only what that seat may know. Never null for a seat
     * that is waited for, except in a {@link PacedGame}; otherwise null unless the seat wants to act out of turn. Making it must be cheap.
     */
    @Nullable
    Bot<M> bot(S state, int seat);

    /**
     * The time before which this seat's {@link #bot} does not act, so that people can win a race against it. Everyone
     * can see how long a bot takes, so while it is waited for, this must not depend on a secret.
     *
     * @param pause how long a bot usually waits after the game's last step
     */
    default long botWaitsUntil(S state, int seat, long pause) {
        return 0;
    }

    /**
     * Whether a name that this seat's member types would tell the others a secret. The member learns the answer, so it
     * must depend only on what that seat may know.
     */
    default boolean givesAway(S state, int seat, String name) {
        return false;
    }

    /** Help that a seat may ask for. It changes nothing. */
    default @Nullable Object hint(S state, int seat) {
        return null;
    }
}
