package dev.recess.games.uno;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.base.json.SameForAll;
import dev.recess.games.uno.rules.Preset;
import dev.recess.games.uno.rules.Scoring;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.Turn;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer sees.
 *
 * @param hand oldest card first; empty for a spectator
 * @param scores each seat's score before this round
 * @param events the last few, oldest first
 * @param eventCount how many events this round has had
 * @param target the points that win the match, where the rules have such a thing
 */
public record UnoView(
        List<Card> hand,
        Card top,
        Color color,
        int direction,
        List<Integer> counts,
        int drawPile,
        int discardPile,
        Phase phase,
        int owed,
        List<Integer> scores,
        @SameForAll List<Event> events,
        int eventCount,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer target) {

    public static UnoView of(UnoState state, @Nullable Integer seat) {
        TableSnapshot layout = state.layout();
        Turn turn = layout.turn();
        return new UnoView(
                seat == null ? List.of() : layout.hands().get(seat).list(),
                layout.discard().top(),
                turn.color(),
                turn.direction(),
                layout.counts(),
                layout.deck().size(),
                layout.discard().size(),
                turn.phase(),
                turn.owed(),
                state.scores(),
                state.history().recent(),
                state.history().count(),
                state.options().rules() == Preset.OFFICIAL ? Scoring.TARGET : null);
    }
}
