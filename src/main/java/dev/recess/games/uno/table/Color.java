package dev.recess.games.uno.table;

import dev.recess.base.Named;
import java.util.List;

/** A card's colour. A wild stays {@code WILD} once it is played. */
public enum Color implements Named {
    RED,
    GREEN,
    BLUE,
    YELLOW,
    WILD;

    /** The colours that a wild can ask for. */
    public static final List<Color> PLAIN = List.of(RED, GREEN, BLUE, YELLOW);

    // Every card in every view is written with this, so it is worked out once.
    private final String id = Named.super.id();

    @Override
    public String id() {
        return id;
    }
}
