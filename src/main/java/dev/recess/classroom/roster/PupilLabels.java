package dev.recess.classroom.roster;

import dev.recess.classroom.Roster;
import dev.recess.room.Names;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Decides what each pupil of a class list is called. A label changes only if it must, since it is on printed cards. */
final class PupilLabels {

    /** @param known null for a new pupil */
    record Row(
            RosterEntry entry,
            Roster.@Nullable Pupil known,
            @Nullable String fingerprint) {

        /** The entry is the pupil's label, sent back as it was. */
        boolean repeatsLabel() {
            return known != null && known.name().equals(entry.asLabel());
        }

        boolean hasNewName() {
            return known == null || (known.fingerprint() != null && !sameFullName());
        }

        boolean sameFullName() {
            return known != null && fingerprint != null && fingerprint.equals(known.fingerprint());
        }
    }

    private PupilLabels() {}

    /**
     * A distinct label for each row.
     *
     * @param former a new or corrected name is told apart from these too, whose names are still in reports
     */
    static List<String> of(List<Row> rows, List<Roster.Pupil> former, Names names) {
        List<SplitName> listed = rows.stream()
                .map(row -> row.repeatsLabel() ? SplitName.ofLabel(row.entry().asLabel()) : SplitName.of(row.entry()))
                .toList();
        List<SplitName> everyone = Stream.concat(
                        listed.stream(), former.stream().map(pupil -> SplitName.ofLabel(pupil.name())))
                .toList();
        List<String> labels = new ArrayList<>();
        rows.forEach(row -> labels.add(wanted(row, row.hasNewName() ? everyone : listed, names)));

        // Whoever has a label already keeps it, and the newcomer gets the number.
        List<Integer> order = IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparing(index -> !isCurrent(rows.get(index), labels.get(index))))
                .toList();
        List<String> distinct = names.distinct(order.stream().map(labels::get).toList());
        for (int place = 0; place < order.size(); place++) {
            labels.set(order.get(place), distinct.get(place));
        }
        return labels;
    }

    private static boolean isCurrent(Row row, String label) {
        return row.known() != null && row.known().name().equals(label);
    }

    private static String wanted(Row row, List<SplitName> others, Names names) {
        RosterEntry entry = row.entry();
        Roster.Pupil known = row.known();
        if (known != null && (row.repeatsLabel() || (row.sameFullName() && known.ownLabel()))) {
            return known.name();
        }
        if (!entry.hasSurname()) {
            return names.ofPupil(entry.first(), entry.ending());
        }
        String label = names.ofPupil(entry.first(), SplitName.of(entry).shortenedAmong(others));
        return known != null && row.sameFullName() && saysAsMuch(known.name(), label) ? known.name() : label;
    }

    /** "Emma Br." stays when Emma Baker has left. */
    private static boolean saysAsMuch(String current, String needed) {
        return SplitName.ofLabel(current)
                        .first()
                        .equals(SplitName.ofLabel(needed).first())
                && current.startsWith(needed.endsWith(".") ? needed.substring(0, needed.length() - 1) : needed);
    }
}
