package dev.recess.games.uno;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.recess.game.EventList;
import dev.recess.games.uno.rules.EventLog;
import dev.recess.games.uno.rules.Preset;
import dev.recess.games.uno.rules.Scoring;
import dev.recess.games.uno.rules.UnoState;
import dev.recess.games.uno.table.Card;
import dev.recess.games.uno.table.Color;
import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.PackedCards;
import dev.recess.games.uno.table.Phase;
import dev.recess.games.uno.table.TableSnapshot;
import dev.recess.games.uno.table.Turn;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What one viewer sees.
 *
 * @param hand oldest card first; empty for a spectator
 * @param scores each seat's score before this round
 * @param events the last few, oldest first
 * @param eventCount how many events this round has had
 * @param target the points that win the match, where the rules have such a thing
 * @param hands every seat's cards; null until the round has finished, as is {@code scoring}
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
        List<Event> events,
        int eventCount,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer target,
        @Nullable List<List<Card>> hands,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable RoundScoring scoring) {

    static final EventList EVENTS = new EventList("events", "eventCount", EventLog.KEPT);

    /**
     * How a finished round was scored, by seat.
     *
     * @param points what each card in {@code hands} is worth; empty for a hand that does not count
     * @param sheet the points of each round that the player was in, oldest first
     * @param champions the seats that have won the match
     */
    public record RoundScoring(List<List<Integer>> points, List<List<Integer>> sheet, List<Integer> champions) {

        static RoundScoring of(UnoState state) {
            int seats = state.layout().seats();
            return new RoundScoring(
                    IntStream.range(0, seats)
                            .mapToObj(seat -> Scoring.points(state, seat))
                            .toList(),
                    IntStream.range(0, seats)
                            .mapToObj(seat -> Scoring.sheet(state, seat))
                            .toList(),
                    Scoring.champions(state));
        }
    }

    public static UnoView of(UnoState state, @Nullable Integer seat) {
        TableSnapshot layout = state.layout();
        Turn turn = layout.turn();
        boolean finished = state.result() != null;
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
                state.options().rules() == Preset.OFFICIAL ? state.options().target() : null,
                finished ? layout.hands().stream().map(PackedCards::list).toList() : null,
                finished ? RoundScoring.of(state) : null);
    }
}
