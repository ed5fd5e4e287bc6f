package dev.recess.games.uno.table;

import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** A hand or a pile while a move is being made. The top, or the newest card of a hand, comes last. */
public final class Pile {

    private byte[] kinds;
    private int size;
    /** A byte for each colour's number of cards, which a search asks for more than anything else. */
    private long byColor;

    public Pile() {
        kinds = new byte[16];
    }

    public Pile(PackedCards cards) {
        kinds = new byte[cards.size() + 8];
        cards.list().forEach(this::add);
    }

    public Pile(Pile other) {
        kinds = other.kinds.clone();
        size = other.size;
        byColor = other.byColor;
    }

    public int size() {
        return size;
    }

    public boolean empty() {
        return size == 0;
    }

    Card at(int place) {
        return Card.ofKind(kinds[place]);
    }

    public Card top() {
        return at(size - 1);
    }

    /** How many of the cards are of those kinds. */
    public int count(long wanted) {
        int count = 0;
        for (int place = 0; place < size; place++) {
            count += (int) (wanted >>> kinds[place]) & 1;
        }
        return count;
    }

    public int count(Color color) {
        return (int) (byColor >>> (Byte.SIZE * color.ordinal())) & 0xFF;
    }

    /** The {@link Kinds} that are here. */
    public long kinds() {
        long present = Kinds.NONE;
        for (int place = 0; place < size; place++) {
            present |= 1L << kinds[place];
        }
        return present;
    }

    public boolean holds(long wanted) {
        return find(wanted) >= 0;
    }

    public void add(Card card) {
        if (size == kinds.length) {
            kinds = Arrays.copyOf(kinds, size * 2);
        }
        kinds[size++] = (byte) card.kind();
        byColor += one(card);
    }

    public Card take() {
        Card card = at(--size);
        byColor -= one(card);
        return card;
    }

    /** Takes the topmost card of those kinds, or the top card if there is none. */
    public Card take(long wanted) {
        int place = find(wanted);
        if (place < 0) {
            return take();
        }
        Card card = at(place);
        byColor -= one(card);
        size--;
        for (; place < size; place++) {
            kinds[place] = kinds[place + 1];
        }
        return card;
    }

    public void moveAllTo(Pile other) {
        while (!empty()) {
            other.add(take());
        }
    }

    public void shuffle(RandomGenerator random) {
        for (int last = size - 1; last > 0; last--) {
            int place = random.nextInt(last + 1);
            byte kind = kinds[last];
            kinds[last] = kinds[place];
            kinds[place] = kind;
        }
    }

    public List<Card> list() {
        Card[] cards = new Card[size];
        Arrays.setAll(cards, this::at);
        return Arrays.asList(cards);
    }

    PackedCards saved() {
        return PackedCards.of(list());
    }

    private static long one(Card card) {
        return 1L << (Byte.SIZE * card.color().ordinal());
    }

    private int find(long wanted) {
        int place = size - 1;
        while (place >= 0 && (wanted >>> kinds[place] & 1) == 0) {
            place--;
        }
        return place;
    }
}
