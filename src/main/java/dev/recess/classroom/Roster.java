package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.room.Animal;
import dev.recess.room.Profile;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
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

    /** Stands for the class among the names of its groups, none of which is empty. */
    public static final String WHOLE_CLASS = "";

    public static final int MOST_FORMER = 250;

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

    /** The room's id is random, so one name has another fingerprint in each class. */
    public static String saltOf(Room room) {
        return room.id();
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

    public boolean hasGroup(String group) {
        return pupils.stream().anyMatch(pupil -> group.equals(pupil.group()));
    }

    /** Without the entries of groups that nobody is in any more. */
    public <V> Map<String, V> keepingGroups(Map<String, V> byGroup) {
        return Maps.keeping(byGroup, (group, value) -> group.equals(WHOLE_CLASS) || hasGroup(group));
    }

    /** A pupil who is on the list, or once was. */
    public Optional<Pupil> findAny(String id) {
        return everyone().filter(pupil -> pupil.id().equals(id)).findFirst();
    }

    /** Without {@code from}, whose group and fingerprint go to the other pupil if that one has none. */
    public Roster merging(String from, Pupil into) {
        Pupil other = findAny(from).orElse(into);
        Pupil merged = new Pupil(
                into.id(),
                into.name(),
                into.animal(),
                into.group() == null ? other.group() : into.group(),
                into.fingerprint() == null ? other.fingerprint() : into.fingerprint(),
                into.ownLabel());
        return new Roster(
                        pupils.stream()
                                .map(pupil -> pupil.equals(into) ? merged : pupil)
                                .toList(),
                        former,
                        issued)
                .without(from);
    }

    /** With no trace of that pupil, not even as a former one. */
    public Roster without(String id) {
        return new Roster(without(pupils, id), without(former, id), issued);
    }

    private static List<Pupil> without(List<Pupil> pupils, String id) {
        return pupils.stream().filter(pupil -> !pupil.id().equals(id)).toList();
    }
}
