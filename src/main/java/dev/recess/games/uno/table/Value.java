package dev.recess.games.uno.table;

import dev.recess.base.Named;

/** What is printed on a card. */
public enum Value implements Named {
    ZERO(0),
    ONE(1),
    TWO(2),
    THREE(3),
    FOUR(4),
    FIVE(5),
    SIX(6),
    SEVEN(7),
    EIGHT(8),
    NINE(9),
    SKIP("skip", 'S', 20),
    REVERSE("reverse", 'R', 20),
    DRAW2("draw2", 'D', 20),
    CHANGE("change", 'C', 50),
    DRAW4("draw4", 'F', 50);

    private final String id;
    private final char letter;
    private final int points;

    Value(int number) {
        this(String.valueOf(number), Character.forDigit(number, 10), number);
    }

    Value(String id, char letter, int points) {
        this.id = id;
        this.letter = letter;
        this.points = points;
    }

    @Override
    public String id() {
        return id;
    }

    /** How a saved game spells it. */
    char letter() {
        return letter;
    }

    public int points() {
        return points;
    }

    public boolean wild() {
        return this == CHANGE || this == DRAW4;
    }

    /** How many cards it makes the next player draw. */
    public int penalty() {
        return this == DRAW2 ? 2 : this == DRAW4 ? 4 : 0;
    }
}
