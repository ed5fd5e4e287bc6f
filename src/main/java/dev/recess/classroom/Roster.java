package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Animal;
import dev.recess.room.Profile;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The pupils of a class. A pupil is their id; the name is only a label.
 *
 * @param former those who were taken off the list, the latest last. Their record stays until the teacher deletes it.
 * @param issued how many ids have been given out, so that none is used twice
 */
public record Roster(List<Pupil> pupils, List<Pupil> former, int issued) {

    /** A class has one roster, so its id is empty. */
    public static final RecordKind<Roster> RECORD = new RecordKind<>("roster", Roster.class);

    /** What pupils can be: all but the teacher's usual animal. */
    public static final List<Animal> ANIMALS = Arrays.stream(Animal.values())
            .filter(animal -> animal != Animal.OWL)
            .toList();

    private static final Roster EMPTY = new Roster(List.of(), List.of(), 0);

    /**
     * @param name the label that everyone sees, such as "Emma Br."
     * @param group a name that the teacher made up
     * @param fingerprint a salted hash of the full name, or null if no last name was ever given
     * @param ownLabel the teacher wrote the label, so uploading the list again leaves it alone
     */
    public record Pupil(
            String id,
            String name,
            Animal animal,
            @Nullable String group,
            @Nullable String fingerprint,
            boolean ownLabel) {

        public Profile profile() {
            return new Profile(name, animal, id);
        }
    }

    public static Roster of(Room room) {
        return room.records().all(RECORD).getOrDefault("", EMPTY);
    }

    public Room savedIn(Room room) {
        return room.with(room.records().with(RECORD, Map.of("", this)));
    }

    /** A pupil who is on the list now. */
    public Optional<Pupil> find(String id) {
        return pupils.stream().filter(pupil -> pupil.id().equals(id)).findFirst();
    }

    /** The pupil on the list whom a request names. */
    public Pupil require(String id) {
        return find(id).orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member"));
    }

    /** Those on the list, and then the former pupils. */
    public Stream<Pupil> everyone() {
        return Stream.concat(pupils.stream(), former.stream());
    }

    /** A pupil who is on the list, or once was. */
    public Optional<Pupil> findAny(String id) {
        return everyone().filter(pupil -> pupil.id().equals(id)).findFirst();
    }

    /** A roster of these distinct names. One that was here before keeps its id, and so its results. */
    public Roster replacedBy(List<String> names) {
        List<Pupil> next = new ArrayList<>();
        int count = issued;
        for (String name : names) {
            Optional<Pupil> known =
                    pupils.stream().filter(pupil -> pupil.name().equals(name)).findFirst();
            Animal animal = ANIMALS.get(count % ANIMALS.size());
            next.add(known.isPresent() ? known.get() : new Pupil("p" + ++count, name, animal, null, null, false));
        }
        return new Roster(List.copyOf(next), former, count);
    }

    /** With no trace of that pupil, not even as a former one. */
    public Roster without(String id) {
        return new Roster(without(pupils, id), without(former, id), issued);
    }

    private static List<Pupil> without(List<Pupil> pupils, String id) {
        return pupils.stream().filter(pupil -> !pupil.id().equals(id)).toList();
    }
}
