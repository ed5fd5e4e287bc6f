package dev.recess.games.uno.table;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.Named;
import org.jspecify.annotations.Nullable;

/** Something that the whole table saw happen. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Event(
        Type type,
        @Nullable Integer seat,
        @Nullable Card card,
        @Nullable Color color,
        @Nullable Integer count,
        @Nullable Integer target) {

    public enum Type implements Named {
        START,
        PLAY,
        DRAW,
        KEEP,
        SKIP,
        COLOR,
        RESHUFFLE,
        SWAP,
        PASS_HANDS,
        CHALLENGE_WON,
        CHALLENGE_LOST,
        UNO,
        CATCH,
        TIMEOUT,
        JUMP_IN;

        private final String id = Named.super.id();

        @Override
        public String id() {
            return id;
        }

        public Event by(int seat) {
            return new Event(this, seat, null, null, null, null);
        }

        public Event by(int seat, int target) {
            return new Event(this, seat, null, null, null, target);
        }

        public Event showing(Card top) {
            return new Event(this, null, top, null, null, null);
        }
    }

    public static Event play(int seat, UnoMove move) {
        return new Event(Type.PLAY, seat, move.card(), move.color(), null, null);
    }

    public static Event draw(int seat, int count) {
        return new Event(Type.DRAW, seat, null, null, count, null);
    }

    public static Event color(int seat, Color color) {
        return new Event(Type.COLOR, seat, null, color, null, null);
    }
}
