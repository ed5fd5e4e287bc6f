package dev.recess.classroom;

import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.seating.Grouping;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What the teacher last chose, so that her picker opens on it on any device and in any later lesson.
 *
 * @param choices one for each game that she has chosen, the latest first
 */
public record LastChoices(List<GameChoice> choices) {

    /** A class has one, so its id is empty. */
    public static final RecordKind<LastChoices> RECORD = new RecordKind<>("last-choices", LastChoices.class);

    private static final LastChoices NONE = new LastChoices(List.of());

    public static LastChoices of(Room room) {
        return room.records().all(RECORD).getOrDefault("", NONE);
    }

    /** Tournaments and small groups are seated in order without her asking, so that leaves her seating as it was. */
    public static Room remember(Room room, GameChoice choice) {
        LastChoices known = of(room);
        GameChoice latest =
                choice.seating() == Grouping.IN_ORDER ? new GameChoice(choice.plan(), known.seating()) : choice;
        Stream<GameChoice> others = known.choices.stream()
                .filter(other -> !other.plan().game().equals(choice.plan().game()));
        LastChoices next =
                new LastChoices(Stream.concat(Stream.of(latest), others).toList());
        return next.equals(known) ? room : room.changing(RECORD, all -> Map.of("", next));
    }

    private Grouping seating() {
        return choices.isEmpty() ? Grouping.RANDOM : choices.get(0).seating();
    }
}
