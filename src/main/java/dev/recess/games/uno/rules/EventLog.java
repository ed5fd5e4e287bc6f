package dev.recess.games.uno.rules;

import dev.recess.games.uno.table.Event;
import java.util.ArrayList;
import java.util.List;

/**
 * The last few events of a round, oldest first.
 *
 * @param count how many there have been in all, by which a page knows the new ones
 */
public record EventLog(List<Event> recent, int count) {

    public static final EventLog EMPTY = new EventLog(List.of(), 0);

    /** As many as one move can cause. Every save carries them, so no more are kept. */
    public static final int KEPT = 6;

    public EventLog plus(List<Event> events) {
        List<Event> all = new ArrayList<>(recent);
        all.addAll(events);
        return new EventLog(
                List.copyOf(all.subList(Math.max(0, all.size() - KEPT), all.size())), count + events.size());
    }
}
