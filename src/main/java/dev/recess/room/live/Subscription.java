package dev.recess.room.live;

import dev.recess.base.Timers;
import dev.recess.room.Table;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.TableViews;
import dev.recess.room.view.View;
import dev.recess.room.view.Viewer;
import dev.recess.room.view.Visibility;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One connection's subscription: what it was last sent, and so what is new to it. */
final class Subscription {

    /** Whoever follows a whole busy class hears of it at most this often. */
    static final long OVERVIEW_MILLIS = 250;

    /** With more members than this, a room view is large and goes to many, so it is sent no more often than an overview. */
    static final int CROWDED = 40;

    private final Subscriber subscriber;
    private long roomVersion;
    private long overviewVersion;
    private long overviewSentAt = Timers.LONG_AGO;
    private @Nullable RoomView narrowView;
    private @Nullable String tableId;
    private long tableVersion;

    Subscription(Subscriber subscriber) {
        this.subscriber = subscriber;
    }

    /**
     * Sends the views that have changed.
     *
     * @param answer to this connection's own action: sent in any case, and in place of the view that it is
     * @param seatRows by table, shared with the other subscriptions
     * @return true if a view may have been held back, and this must be called again
     */
    boolean update(
            Viewer viewer, @Nullable View answer, Map<String, List<TableView.SeatRow>> seatRows, long monotonic) {
        if (answer instanceof RoomView view) {
            sendRoom(viewer, view);
        }
        Visibility.Overview overview = viewer.overview();
        boolean crowded = viewer.room().members().all().size() > CROWDED && !viewer.ownTableOnly();
        boolean heldBack = (overview != null || crowded) && monotonic - overviewSentAt < OVERVIEW_MILLIS;
        if (overview == null) {
            if (!heldBack && updateRoom(viewer) && crowded) {
                overviewSentAt = monotonic;
            }
        } else if (!heldBack && overview.version() != overviewVersion) {
            updateRoom(viewer);
            overviewVersion = overview.version();
            overviewSentAt = monotonic;
            subscriber.send(overview.view().get());
        }
        String watched = viewer.watching();
        if (answer instanceof TableView view) {
            sendTable(view, watched);
        }
        updateTable(viewer, watched, seatRows);
        return heldBack;
    }

    /** True if the room had changed. */
    private boolean updateRoom(Viewer viewer) {
        long version = viewer.room().header().version();
        if (version == roomVersion) {
            return false;
        }
        RoomView view = viewer.roomView();
        // Most of what happens in a room is nothing to someone who sees only their own table.
        if (narrowView != null && narrowView.withVersion(version).equals(view)) {
            roomVersion = version;
        } else {
            sendRoom(viewer, view);
        }
        return true;
    }

    private void sendRoom(Viewer viewer, RoomView view) {
        roomVersion = view.version();
        narrowView = viewer.ownTableOnly() ? view : null;
        subscriber.send(view);
    }

    private void updateTable(Viewer viewer, @Nullable String watched, Map<String, List<TableView.SeatRow>> seatRows) {
        if (watched == null) {
            tableId = null;
            return;
        }
        Table table = viewer.room().table(watched);
        if (!watched.equals(tableId) || table.version() != tableVersion) {
            String member = viewer.member().id();
            List<TableView.SeatRow> seats = seatRows.computeIfAbsent(watched, id -> TableViews.seatRows(table));
            sendTable(TableViews.of(table, seats, member, table.movesOf(member).last()), watched);
        }
    }

    /** A resent move is answered from the table that it was made at, which its sender may have left. */
    private void sendTable(TableView view, @Nullable String watched) {
        if (view.id().equals(watched)) {
            tableId = watched;
            tableVersion = view.version();
        }
        subscriber.send(view);
    }
}
