package dev.recess.games.uno.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The mutable working copy of a round while a move is made, with the steps that rules are written in. */
public final class MutableTable {
    public static final int MOST_SEATS = 5;

    private final Rulebook rules;
    private final RandomGenerator random;
    private final Pile deck;
    private final Pile discard;

    // The fields of a Turn, and TableSnapshot's bluff.
    private int seat;
    private int direction;
    private Color color;
    private Phase phase;
    private int owed;
    private boolean bluff;

    // A bot's simulation has no calls and no clock.
    private Calls calls = Calls.NONE;
    private long now;

    private final Pile[] hands;
    private final HandInference[] inferences;
    /** Null in a bot's simulation, which records no events. */
    private @Nullable List<Event> events;

    public MutableTable(
            Rulebook rules,
            RandomGenerator random,
            Pile[] hands,
            HandInference[] inferences,
            Pile deck,
            Pile discard,
            Turn turn) {
        this.rules = rules;
        this.random = random;
        this.hands = hands;
        this.inferences = inferences;
        this.deck = deck;
        this.discard = discard;
        seat = turn.seat();
        direction = turn.direction();
        color = turn.color();
        phase = turn.phase();
        owed = turn.owed();
    }

    public static MutableTable dealt(Rulebook rules, Pile deck, int seats, int handSize, RandomGenerator random) {
        deck.shuffle(random);
        Pile[] hands = new Pile[seats];
        HandInference[] inferences = new HandInference[seats];
        for (int seat = 0; seat < seats; seat++) {
            hands[seat] = new Pile();
            inferences[seat] = new HandInference();
            while (hands[seat].size() < handSize) {
                hands[seat].add(deck.take());
            }
        }
        MutableTable table = new MutableTable(rules, random, hands, inferences, deck, new Pile(), Turn.FIRST);
        table.events = new ArrayList<>();
        table.rules.open(table);
        return table;
    }

    public static MutableTable restore(
            TableSnapshot layout, Calls calls, long now, Rulebook rules, RandomGenerator random) {
        Pile[] hands = new Pile[layout.seats()];
        HandInference[] inferences = new HandInference[layout.seats()];
        Arrays.setAll(hands, seat -> new Pile(layout.hands().get(seat)));
        Arrays.setAll(inferences, seat -> new HandInference(layout.clues().get(seat)));
        MutableTable table = new MutableTable(
                rules, random, hands, inferences, new Pile(layout.deck()), new Pile(layout.discard()), layout.turn());
        table.bluff = layout.bluff();
        table.calls = calls;
        table.now = now;
        table.events = new ArrayList<>();
        return table;
    }

    /** A copy for a bot's simulation. It records no events and makes no further inferences. */
    public MutableTable copy() {
        Pile[] copies = new Pile[seats()];
        Arrays.setAll(copies, owner -> new Pile(hands[owner]));
        HandInference[] none = new HandInference[seats()];
        Arrays.setAll(none, owner -> new HandInference());
        MutableTable table = new MutableTable(rules, random, copies, none, new Pile(deck), new Pile(discard), turn());
        table.bluff = bluff;
        return table;
    }

    public TableSnapshot snapshot() {
        return new TableSnapshot(
                Arrays.stream(hands).map(Pile::saved).toList(),
                Arrays.stream(inferences).map(HandInference::saved).toList(),
                deck.saved(),
                discard.saved(),
                turn(),
                bluff);
    }

    public Rulebook rules() {
        return rules;
    }

    public RandomGenerator random() {
        return random;
    }

    public Pile deck() {
        return deck;
    }

    public Pile discard() {
        return discard;
    }

    public int seat() {
        return seat;
    }

    public Color color() {
        return color;
    }

    public void setColor(Color color) {
        this.color = color;
    }

    public Phase phase() {
        return phase;
    }

    public void setPhase(Phase phase) {
        this.phase = phase;
    }

    public boolean bluff() {
        return bluff;
    }

    public void setBluff(boolean bluff) {
        this.bluff = bluff;
    }

    public Calls calls() {
        return calls;
    }

    public void setCalls(Calls calls) {
        this.calls = calls;
    }

    public long now() {
        return now;
    }

    public boolean simulated() {
        return events == null;
    }

    /** Adds to the cards that the next penalty costs. */
    public void owe(int cards) {
        owed += cards;
    }

    public void reverse() {
        direction = -direction;
    }

    public int seats() {
        return hands.length;
    }

    /** The hand of the seat on turn. */
    public Pile hand() {
        return hands[seat];
    }

    public Pile hand(int owner) {
        return hands[owner];
    }

    public HandInference inferences(int owner) {
        return inferences[owner];
    }

    public Card top() {
        return discard.top();
    }

    public boolean canPlay() {
        return hand().holds(rules.playable(this));
    }

    public int after(int other) {
        return around(other + direction);
    }

    public int before(int other) {
        return around(other - direction);
    }

    /** Hands the turn to the next seat. */
    public void pass() {
        seat = after(seat);
        phase = Phase.PLAY;
    }

    /** Puts any seat on turn, with the decision that is open. */
    public void giveTurnTo(int other) {
        seat = other;
    }

    /** Passes over the seat on turn. */
    public void skip() {
        emit(Event.Type.SKIP.by(seat));
        pass();
    }

    public void lay(UnoMove play) {
        Card card = hand().take(play.played().bit());
        inferences[seat].played(card, hand().size());
        discard.add(card);
        color = play.colorAfter();
        emit(Event.play(seat, play));
    }

    /** Notes that the seat on turn is drawing, and so seems to hold nothing that fits. */
    public void noteCannotPlay() {
        if (!simulated()) {
            inferences[seat].holdsNone(rules.playable(this), hand().size());
        }
    }

    /** Turns a card of the deck to start the discard pile: one of those kinds, if it has any. */
    public void turnUp(long wanted) {
        discard.add(deck.take(wanted));
        // Otherwise the cards that were passed over would be the next to be drawn.
        deck.shuffle(random);
        color = top().wild() ? color : top().color();
    }

    /** Moves one card from the deck to a hand, unless none is to be had. */
    public boolean dealOne(int owner) {
        if (deck.empty() && discard.size() > 1) {
            rules.reshuffle(this);
            emit(Event.Type.RESHUFFLE.showing(top()));
        }
        if (deck.empty()) {
            return false;
        }
        hands[owner].add(deck.take());
        return true;
    }

    /** Makes a seat draw that many cards, or what there is. */
    public void give(int owner, int count) {
        int given = 0;
        while (given < count && dealOne(owner)) {
            given++;
        }
        emit(Event.draw(owner, given));
    }

    /** Makes a seat draw all that is owed. */
    public void collect(int debtor) {
        give(debtor, owed);
        owed = 0;
        phase = Phase.PLAY;
    }

    public void swapHands(int one, int other) {
        Collections.swap(Arrays.asList(hands), one, other);
        Collections.swap(Arrays.asList(inferences), one, other);
    }

    public void emit(Event event) {
        if (events != null) {
            events.add(event);
        }
    }

    public List<Event> events() {
        return events == null ? List.of() : events;
    }

    private Turn turn() {
        return new Turn(seat, direction, color, phase, owed);
    }

    private int around(int place) {
        return place < 0 ? seats() - 1 : place == seats() ? 0 : place;
    }
}
