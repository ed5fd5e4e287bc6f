package dev.recess.classroom;

import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * The pupils of a class, by first name and initial. No more of a name is ever kept.
 *
 * @param issued how many ids have been given out, so that a new pupil never inherits results
 */
public record Roster(List<Pupil> pupils, int issued) {

    /** A class has one roster, so its id is empty. */
    public static final RecordKind<Roster> RECORD = new RecordKind<>("roster", Roster.class);

    private static final Roster EMPTY = new Roster(List.of(), 0);

    public record Pupil(String id, String name) {}

    public static Roster of(Room room) {
        return room.records().all(RECORD).getOrDefault("", EMPTY);
    }

    public Room savedIn(Room room) {
        return room.with(room.records().with(RECORD, Map.of("", this)));
    }

    public Optional<Pupil> find(String id) {
        return pupils.stream().filter(pupil -> pupil.id().equals(id)).findFirst();
    }

    /** A roster of these distinct names. One that was here before keeps its id, and so its results. */
    public Roster replacedBy(List<String> names) {
        Map<String, Pupil> known = pupils.stream().collect(Collectors.toMap(Pupil::name, pupil -> pupil));
        List<Pupil> next = new ArrayList<>();
        int count = issued;
        for (String name : names) {
            Pupil pupil = known.get(name);
            next.add(pupil != null ? pupil : new Pupil("p" + ++count, name));
        }
        return new Roster(List.copyOf(next), count);
    }

    public Roster without(String id) {
        return new Roster(
                pupils.stream().filter(pupil -> !pupil.id().equals(id)).toList(), issued);
    }
}
