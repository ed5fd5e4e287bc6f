package dev.recess.games.uno.rules;

import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * What has been done in one seat this round.
 *
 * @param drawn cards, by choice or as a penalty
 * @param penalties the +2s and +4s that it has played
 */
public record Feats(int drawn, int wilds, int penalties, int catches, int jumpIns) {

    public static final Feats NONE = new Feats(0, 0, 0, 0, 0);

    /** Every seat's counts, with these events added. */
    static List<Feats> after(List<Feats> before, List<Event> events) {
        List<Feats> all = new ArrayList<>(before);
        for (Event event : events) {
            Integer seat = event.seat();
            if (seat != null) {
                all.set(seat, all.get(seat).plus(event));
            }
        }
        return List.copyOf(all);
    }

    public Map<String, Integer> byName() {
        return Map.of(
                "cards-drawn", drawn,
                "wilds-played", wilds,
                "penalties-played", penalties,
                "catches", catches,
                "jump-ins", jumpIns);
    }

    private Feats plus(Event event) {
        return switch (event.type()) {
            case DRAW -> new Feats(drawn + Objects.requireNonNull(event.count()), wilds, penalties, catches, jumpIns);
            case PLAY -> playing(Objects.requireNonNull(event.card()));
            case CATCH -> new Feats(drawn, wilds, penalties, catches + 1, jumpIns);
            case JUMP_IN -> new Feats(drawn, wilds, penalties, catches, jumpIns + 1);
            default -> this;
        };
    }

    private Feats playing(Card card) {
        int penalty = card.value().penalty() > 0 ? 1 : 0;
        return new Feats(drawn, wilds + (card.wild() ? 1 : 0), penalties + penalty, catches, jumpIns);
    }
}
