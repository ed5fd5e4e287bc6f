package dev.recess.games.uno.table;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.List;

/** Cards as they are saved: two letters each, bottom or oldest first. {@code r5gSwF} is red 5, green Skip and +4. */
public record PackedCards(@JsonValue String letters) {

    private static final Card[][] BY_LETTERS = new Card[128][];

    static {
        for (Color color : Color.values()) {
            BY_LETTERS[letter(color)] = new Card[128];
        }
        for (Card card : Card.ALL) {
            BY_LETTERS[letter(card.color())][card.value().letter()] = card;
        }
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public PackedCards {}

    static PackedCards of(List<Card> cards) {
        StringBuilder letters = new StringBuilder(cards.size() * 2);
        for (Card card : cards) {
            letters.append(letter(card.color())).append(card.value().letter());
        }
        return new PackedCards(letters.toString());
    }

    public int size() {
        return letters.length() / 2;
    }

    public Card top() {
        return at(size() - 1);
    }

    public List<Card> list() {
        Card[] cards = new Card[size()];
        Arrays.setAll(cards, this::at);
        return Arrays.asList(cards);
    }

    private Card at(int place) {
        return BY_LETTERS[letters.charAt(2 * place)][letters.charAt(2 * place + 1)];
    }

    private static char letter(Color color) {
        return color.id().charAt(0);
    }
}
