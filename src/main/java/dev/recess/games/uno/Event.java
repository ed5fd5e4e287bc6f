package dev.recess.games.uno;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.Named;
import dev.recess.base.json.FewValues;
import org.jspecify.annotations.Nullable;

/** Something that the whole table saw happen. */
@JsonInclude(JsonInclude.Include.NON_NULL)
@FewValues
record Event(
        Type type,
        @Nullable Integer seat,
        @Nullable Card card,
        @Nullable Color color,
        @Nullable Integer count,
        @Nullable Integer target) {

    enum Type implements Named {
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
        TIMEOUT;

        private final String id = Named.super.id();

        @Override
        public String id() {
            return id;
        }

        Event by(int seat) {
            return new Event(this, seat, null, null, null, null);
        }

        Event by(int seat, int target) {
            return new Event(this, seat, null, null, null, target);
        }

        Event showing(Card top) {
            return new Event(this, null, top, null, null, null);
        }
    }

    static Event play(int seat, UnoMove move) {
        return new Event(Type.PLAY, seat, move.card(), move.color(), null, null);
    }

    static Event draw(int seat, int count) {
        return new Event(Type.DRAW, seat, null, null, count, null);
    }

    static Event color(int seat, Color color) {
        return new Event(Type.COLOR, seat, null, color, null, null);
    }
}
