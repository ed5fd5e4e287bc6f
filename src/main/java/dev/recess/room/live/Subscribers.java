package dev.recess.room.live;

import dev.recess.base.Refusal;
import dev.recess.room.Member;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.Viewer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A room's open connections, and what each has been shown. Used only from the room's line, but for leaving. */
final class Subscribers {

    /** The teacher and the projector hear of a busy class at most this often. */
    static final long SUMMARY_MILLIS = 250;

    private final Map<Subscriber, Screen> screens = new ConcurrentHashMap<>();

    private static final class Screen {
        final MemberSession session;
        final Subscriber subscriber;
        boolean subscribed;
        long roomVersion;
        long lessonVersion;
        long summaryAt;

        @Nullable
        RoomView pupilView;

        @Nullable
        String tableId;

        long tableVersion;

        Screen(MemberSession session, Subscriber subscriber) {
            this.session = session;
            this.subscriber = subscriber;
        }
    }

    void add(MemberSession session, Subscriber subscriber) {
        screens.put(subscriber, new Screen(session, subscriber));
    }

    /** Starts afresh, so that the next {@link #show} sends everything. */
    void subscribe(Subscriber subscriber) {
        screens.computeIfPresent(subscriber, (same, old) -> {
            Screen fresh = new Screen(old.session, subscriber);
            fresh.subscribed = true;
            return fresh;
        });
    }

    void remove(Subscriber subscriber) {
        screens.remove(subscriber);
    }

    void dismissAll(Refusal reason) {
        screens.keySet().forEach(subscriber -> subscriber.dismiss(reason));
        screens.clear();
    }

    /** Sends each connection what is new to it. True if a summary was held back, and this must be called again. */
    boolean show(Room room, long now) {
        boolean heldBack = false;
        Map<String, List<TableView.SeatRow>> seats = new HashMap<>();
        for (Screen screen : screens.values()) {
            Member member = screen.session.find(room);
            if (member == null) {
                remove(screen.subscriber);
                screen.subscriber.dismiss(screen.session.shutOutOf(room));
            } else if (screen.subscribed) {
                if (Viewer.oversees(room, member)) {
                    heldBack |= !showSummary(room, member, screen, now);
                } else {
                    showRoom(room, member, screen);
                }
                showTable(room, member, screen, seats);
            }
        }
        return heldBack;
    }

    private static boolean showSummary(Room room, Member member, Screen screen, long now) {
        if (now - screen.summaryAt < SUMMARY_MILLIS) {
            return false;
        }
        if (Viewer.lessonVersion(room) != screen.lessonVersion) {
            showRoom(room, member, screen);
            LessonView summary = Viewer.lesson(room);
            screen.lessonVersion = summary.version();
            screen.summaryAt = now;
            screen.subscriber.show(summary);
        }
        return true;
    }

    private static void showRoom(Room room, Member member, Screen screen) {
        if (screen.roomVersion == room.header().version()) {
            return;
        }
        screen.roomVersion = room.header().version();
        RoomView view = Viewer.room(room, member, member.commands().last());
        if (room.pupil(member)) {
            // Most of what happens in a class is nothing to this pupil.
            RoomView last = screen.pupilView;
            screen.pupilView = view;
            if (last != null && last.withVersion(view.version()).equals(view)) {
                return;
            }
        }
        screen.subscriber.show(view);
    }

    private static void showTable(Room room, Member member, Screen screen, Map<String, List<TableView.SeatRow>> seats) {
        String id = Viewer.watchedBy(room, member);
        Table table = id == null ? null : room.table(id);
        if (table != null && !(table.id().equals(screen.tableId) && table.version() == screen.tableVersion)) {
            screen.tableVersion = table.version();
            List<TableView.SeatRow> rows = seats.computeIfAbsent(table.id(), same -> Viewer.seatRows(table));
            screen.subscriber.show(Viewer.table(
                    table, rows, member.id(), table.movesOf(member.id()).last()));
        }
        screen.tableId = id;
    }
}
