package dev.recess.games.uno.amendments;

import dev.recess.games.uno.table.Event;
import dev.recess.games.uno.table.MutableTable;
import dev.recess.games.uno.table.Rulebook;
import dev.recess.games.uno.table.UnoMove;
import dev.recess.games.uno.table.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** House rule: a 7 swaps hands with a chosen player, and a 0 passes every hand on. A last card simply wins. */
public final class SevenZero extends Amendment {

    public SevenZero(Rulebook delegate) {
        super(delegate);
    }

    @Override
    public void offer(MutableTable table, List<UnoMove> moves) {
        List<UnoMove> plain = new ArrayList<>();
        super.offer(table, plain);
        for (UnoMove move : plain) {
            if (move.plays(Value.SEVEN) && table.hand().size() > 1) {
                IntStream.range(0, table.seats())
                        .filter(seat -> seat != table.seat())
                        .forEach(seat -> moves.add(move.aimedAt(seat)));
            } else {
                moves.add(move);
            }
        }
    }

    @Override
    public void act(MutableTable table, UnoMove play) {
        if (play.plays(Value.SEVEN)) {
            int target = Objects.requireNonNull(play.target());
            table.swapHands(table.seat(), target);
            table.emit(Event.Type.SWAP.by(table.seat(), target));
        } else if (play.plays(Value.ZERO)) {
            for (int seat = table.after(table.seat()); seat != table.seat(); seat = table.after(seat)) {
                table.swapHands(table.seat(), seat);
            }
            table.emit(Event.Type.PASS_HANDS.by(table.seat()));
        }
        super.act(table, play);
    }
}
