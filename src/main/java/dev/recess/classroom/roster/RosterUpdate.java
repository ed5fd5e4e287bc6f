package dev.recess.classroom.roster;

import dev.recess.classroom.Roster;
import dev.recess.room.Animal;
import dev.recess.room.Names;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Replaces a roster's list. An entry that is not surely a known pupil becomes a new one, and whoever is missing becomes a
 * former pupil.
 *
 * @param salt for fingerprints
 * @param inUse the animals of the room's members, which a new pupil gets only if no other is free
 */
public record RosterUpdate(Roster before, List<RosterEntry> entries, String salt, Set<Animal> inUse) {

    public Roster apply(Names names) {
        List<PupilLabels.Row> rows = rows(names);
        List<Roster.Pupil> staying =
                rows.stream().flatMap(row -> Stream.ofNullable(row.known())).toList();
        List<Roster.Pupil> former = Stream.concat(before.former().stream(), before.pupils().stream())
                .filter(pupil -> !staying.contains(pupil))
                .toList();
        List<String> labels = PupilLabels.of(rows, former, names);

        // Those who never left come first, so that one who returns cannot take an animal from them.
        List<Roster.Pupil> holders = new ArrayList<>(
                before.pupils().stream().filter(staying::contains).toList());
        Set<Animal> wanted = before.everyone().map(Roster.Pupil::animal).collect(Collectors.toSet());
        List<Roster.Pupil> pupils = new ArrayList<>();
        Map<String, String> groups = new HashMap<>();
        int issued = before.issued();
        for (PupilLabels.Row row : rows) {
            Roster.Pupil known = row.known();
            String label = labels.get(pupils.size());
            boolean listed = known != null && holders.contains(known);
            Roster.Pupil pupil = new Roster.Pupil(
                    known == null ? "p" + ++issued : known.id(),
                    label,
                    known != null && listed ? known.animal() : animalFor(known, label, holders, wanted),
                    groupOf(row, groups, names),
                    known != null && (row.fingerprint() == null || row.repeatsLabel())
                            ? known.fingerprint()
                            : row.fingerprint(),
                    isOwnLabel(row));
            pupils.add(pupil);
            if (!listed) {
                holders.add(pupil);
            }
        }
        return new Roster(List.copyOf(pupils), former, issued);
    }

    private List<PupilLabels.Row> rows(Names names) {
        List<PupilLabels.Row> rows = new ArrayList<>();
        for (RosterMatch match : RosterMatcher.match(before, entries, names, salt)) {
            RosterEntry entry = entries.get(rows.size());
            String id = match.pupil();
            rows.add(new PupilLabels.Row(
                    entry, id == null ? null : before.findAny(id).orElseThrow(), entry.fingerprint(salt)));
        }
        return rows;
    }

    private static boolean isOwnLabel(PupilLabels.Row row) {
        Roster.Pupil known = row.known();
        if (known == null) {
            return false;
        }
        return (row.repeatsLabel() || row.sameFullName())
                ? known.ownLabel()
                : !row.entry().hasSurname();
    }

    /**
     * A list that says nothing of groups leaves them alone.
     *
     * @param spellings so that "Blue" and "blue" are one group
     */
    private @Nullable String groupOf(PupilLabels.Row row, Map<String, String> spellings, Names names) {
        if (entries.stream().allMatch(entry -> entry.group() == null)) {
            return row.known() == null ? null : row.known().group();
        }
        String group = row.entry().group();
        if (group == null || group.isEmpty()) {
            return null;
        }
        String name = names.ofGroup(group);
        return spellings.computeIfAbsent(name.toLowerCase(Locale.ROOT), key -> name);
    }

    /**
     * The animal that the fewest pupils have. In a class with more pupils than animals, namesakes still get different ones.
     *
     * @param returning keeps their old animal, unless it has gone to somebody else
     * @param wanted those of former pupils too, who may return
     */
    private Animal animalFor(
            Roster.@Nullable Pupil returning, String label, List<Roster.Pupil> holders, Set<Animal> wanted) {
        String first = SplitName.ofLabel(label).first();
        Map<Animal, Long> held =
                holders.stream().collect(Collectors.groupingBy(Roster.Pupil::animal, Collectors.counting()));
        Set<Animal> ofNamesakes = holders.size() < Roster.ANIMALS.size()
                ? Set.of()
                : holders.stream()
                        .filter(pupil -> SplitName.ofLabel(pupil.name()).first().equals(first))
                        .map(Roster.Pupil::animal)
                        .collect(Collectors.toSet());
        return Collections.min(
                Roster.ANIMALS,
                Comparator.<Animal, Boolean>comparing(ofNamesakes::contains)
                        .thenComparing(animal -> held.getOrDefault(animal, 0L))
                        .thenComparing(animal -> returning == null || returning.animal() != animal)
                        .thenComparing(inUse::contains)
                        .thenComparing(wanted::contains));
    }
}
