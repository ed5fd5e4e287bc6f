package dev.recess.game;

import java.util.Set;

/**
 * How a game seats its players. People take the first seats of a new table, and bots the rest.
 *
 * @param mostPeople how many of the seats may go to people
 */
public record Seats(int fewest, int most, int mostPeople, Set<Trait> traits) {

    /** What a game needs of its seats. Shared code asks for one of these, and never which game it has. */
    public enum Trait {
        /**
         * Bots are players whom the host adds, and they stay from round to round. Without this, a bot only fills a seat
         * that would be empty.
         */
        OPTIONAL_BOTS,
        /** A seat can change hands during a round: in a swap, or to a bot while its member is away. */
        TRANSFERABLE,
        /** Everyone moves on by one seat each round, so that each gets to go first. */
        ROTATING,
        /** A class's finished tables exchange players before they deal again. */
        NEW_PARTNERS,
        /** The teacher moves the round on, for many tables at once. Nobody swaps into it, plays for its pupil or ends it alone. */
        PACED
    }

    /** Two people, or one and a bot. */
    public static final Seats DUEL = new Seats(2, 2, 2, Set.of(Trait.NEW_PARTNERS));

    /** One person in seat 0, and the computer in seat 1. */
    public static final Seats AGAINST_COMPUTER = new Seats(2, 2, 1, Set.of());

    /** One person, and nobody else. */
    public static final Seats ALONE = new Seats(1, 1, 1, Set.of());

    /** One person, in a {@link PacedGame}. */
    public static final Seats PACED = new Seats(1, 1, 1, Set.of(Trait.PACED));

    private static final Set<Trait> PARTY = Set.of(Trait.OPTIONAL_BOTS, Trait.TRANSFERABLE, Trait.ROTATING);

    /** People and bots around a table, in any mix. */
    public static Seats party(int fewest, int most) {
        return new Seats(fewest, most, most, PARTY);
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
