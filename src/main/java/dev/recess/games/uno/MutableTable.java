package dev.recess.games.uno;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The cards on the table while a move is being made, and the motions that rules are written in. It knows no rule. */
final class MutableTable {

    final Rulebook rules;
    final RandomGenerator random;
    final Pile deck;
    final Pile discard;

    // The fields of a Turn, and Layout's bluff.
    int seat;
    int direction;
    Color color;
    Phase phase;
    int owed;
    boolean bluff;

    private final Pile[] hands;
    private final Clues[] clues;
    /** Null in an imagined round, which nobody watches. */
    private @Nullable List<Event> events;

    MutableTable(
            Rulebook rules, RandomGenerator random, Pile[] hands, Clues[] clues, Pile deck, Pile discard, Turn turn) {
        this.rules = rules;
        this.random = random;
        this.hands = hands;
        this.clues = clues;
        this.deck = deck;
        this.discard = discard;
        seat = turn.seat();
        direction = turn.direction();
        color = turn.color();
        phase = turn.phase();
        owed = turn.owed();
    }

    static MutableTable dealt(UnoOptions options, int seats, RandomGenerator random) {
        Pile deck = options.rules().deck();
        deck.shuffle(random);
        Pile[] hands = new Pile[seats];
        Clues[] clues = new Clues[seats];
        for (int seat = 0; seat < seats; seat++) {
            hands[seat] = new Pile();
            clues[seat] = new Clues();
            while (hands[seat].size() < options.rules().handSize()) {
                hands[seat].add(deck.take());
            }
        }
        MutableTable table = new MutableTable(options.rulebook(), random, hands, clues, deck, new Pile(), Turn.FIRST);
        table.events = new ArrayList<>();
        table.rules.open(table);
        return table;
    }

    static MutableTable thawed(Layout layout, Rulebook rules, RandomGenerator random) {
        Pile[] hands = new Pile[layout.seats()];
        Clues[] clues = new Clues[layout.seats()];
        Arrays.setAll(hands, seat -> new Pile(layout.hands().get(seat)));
        Arrays.setAll(clues, seat -> new Clues(layout.clues().get(seat)));
        MutableTable table = new MutableTable(
                rules, random, hands, clues, new Pile(layout.deck()), new Pile(layout.discard()), layout.turn());
        table.bluff = layout.bluff();
        table.events = new ArrayList<>();
        return table;
    }

    /** The same table to imagine a move on. Nobody watches it, and it gathers no further clues. */
    MutableTable copy() {
        Pile[] copies = new Pile[seats()];
        Arrays.setAll(copies, owner -> new Pile(hands[owner]));
        Clues[] none = new Clues[seats()];
        Arrays.setAll(none, owner -> new Clues());
        MutableTable table = new MutableTable(rules, random, copies, none, new Pile(deck), new Pile(discard), turn());
        table.bluff = bluff;
        return table;
    }

    Layout frozen() {
        return new Layout(
                Arrays.stream(hands).map(Pile::saved).toList(),
                Arrays.stream(clues).map(Clues::saved).toList(),
                deck.saved(),
                discard.saved(),
                turn(),
                bluff);
    }

    int seats() {
        return hands.length;
    }

    /** The hand of the seat on turn. */
    Pile hand() {
        return hands[seat];
    }

    Pile hand(int owner) {
        return hands[owner];
    }

    Clues clues(int owner) {
        return clues[owner];
    }

    Card top() {
        return discard.top();
    }

    boolean canPlay() {
        return hand().holds(rules.playable(this));
    }

    int after(int other) {
        return around(other + direction);
    }

    int before(int other) {
        return around(other - direction);
    }

    /** Hands the turn to the next seat. */
    void pass() {
        seat = after(seat);
        phase = Phase.PLAY;
    }

    /** Passes over the seat on turn. */
    void skip() {
        tell(Event.Type.SKIP.by(seat));
        pass();
    }

    void lay(UnoMove play) {
        Card card = hand().take(play.played().bit());
        clues[seat].played(card, hand().size());
        discard.add(card);
        color = play.colorAfter();
        tell(Event.play(seat, play));
    }

    /** Notes that the seat on turn is drawing, and so seems to hold nothing that fits. */
    void noteStuck() {
        if (events != null) {
            clues[seat].holdsNone(rules.playable(this), hand().size());
        }
    }

    /** Turns a card of the deck to start the discard pile: one of those kinds, if it has any. */
    void turnUp(long wanted) {
        discard.add(deck.take(wanted));
        // Otherwise the cards that were passed over would be the next to be drawn.
        deck.shuffle(random);
        color = top().wild() ? color : top().color();
    }

    /** Moves one card from the deck to a hand, unless none is to be had. */
    boolean dealOne(int owner) {
        if (deck.empty() && discard.size() > 1) {
            rules.reshuffle(this);
            tell(Event.Type.RESHUFFLE.showing(top()));
        }
        if (deck.empty()) {
            return false;
        }
        hands[owner].add(deck.take());
        return true;
    }

    /** Makes a seat draw that many cards, or what there is. */
    void give(int owner, int count) {
        int given = 0;
        while (given < count && dealOne(owner)) {
            given++;
        }
        tell(Event.draw(owner, given));
    }

    void swapHands(int one, int other) {
        Collections.swap(Arrays.asList(hands), one, other);
        Collections.swap(Arrays.asList(clues), one, other);
    }

    void tell(Event event) {
        if (events != null) {
            events.add(event);
        }
    }

    List<Event> events() {
        return events == null ? List.of() : events;
    }

    private Turn turn() {
        return new Turn(seat, direction, color, phase, owed);
    }

    private int around(int place) {
        return place < 0 ? seats() - 1 : place == seats() ? 0 : place;
    }
}
