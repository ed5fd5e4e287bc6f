package dev.recess.web.socket;

import dev.recess.game.Games;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import org.jspecify.annotations.Nullable;

/** The last views that a subscription to partial views was sent. Only its room's queue calls it. */
final class SentViews {

    /** A longer room view is not kept, since every subscriber would hold a copy that no budget counts. */
    private static final int MOST_MEMBERS = 40;

    private final Games games;
    private @Nullable RoomView room;
    private @Nullable TableView table;

    SentViews(Games games) {
        this.games = games;
    }

    /** What to send for this view. A lesson view is all tables, one of which has always changed, so it goes whole. */
    Object next(View view) {
        if (view instanceof TableView next) {
            TableView held = table;
            table = next;
            return held != null
                            && held.id().equals(next.id())
                            && next.state() instanceof Record
                            && held.state().getClass() == next.state().getClass()
                    ? new ViewUpdate(held, next, games.named(next.game()).eventList())
                    : next;
        }
        if (view instanceof RoomView next) {
            RoomView held = room;
            room = next.members().size() <= MOST_MEMBERS ? next : null;
            return held == null ? next : new ViewUpdate(held, next, null);
        }
        return view;
    }
}
