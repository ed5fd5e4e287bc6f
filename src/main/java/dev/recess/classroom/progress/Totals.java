package dev.recess.classroom.progress;

import dev.recess.game.Attempt;
import dev.recess.room.ColdKind;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The saved sums of a block of ten lessons' reports, or of one pupil's practice log. They are derived data: where they are
 * missing or damaged, the reports and logs are read instead. {@link TotalsUpkeep} sees that they are never out of date.
 *
 * @param lessons the reports that they cover, which need not be all of the block's
 * @param complete false if words were left out, to keep within {@link ClassTally}'s bound
 * @param lists the lists that the rows refer to
 */
public record Totals(List<Integer> lessons, boolean complete, List<Attempt.Source> lists, List<Row> rows) {

    /** By the first lesson of the block. */
    public static final ColdKind<Totals> OF_LESSONS = new ColdKind<>("totals/", Totals.class);

    /** By roster id. */
    public static final ColdKind<Totals> OF_PRACTICE = new ColdKind<>("practice-totals/", Totals.class);

    /** A correction has one block summed again, and every request reads all blocks. */
    private static final int BLOCK = 10;

    /** @param words as {@link PackedWords} writes them */
    public record Row(
            String pupil,
            String name,
            String words,
            int sittings,
            @Nullable Long practisedAt) {}

    public static String blockOf(int lesson) {
        return String.valueOf((lesson - 1) / BLOCK * BLOCK + 1);
    }

    public static Totals of(ClassTally tally, List<Integer> lessons) {
        List<Attempt.Source> lists = new ArrayList<>();
        List<Row> rows = new ArrayList<>();
        Set<String> ids = new LinkedHashSet<>(tally.people().keySet());
        ids.addAll(tally.practice().keySet());
        for (String id : ids) {
            ClassTally.Person person = tally.people().getOrDefault(id, new ClassTally.Person("", Map.of()));
            Practised practice = tally.practiceOf(id);
            rows.add(new Row(
                    id,
                    person.name(),
                    PackedWords.pack(person.words(), lists),
                    practice.sittings(),
                    practice.lastAt() == null ? null : practice.lastAt().toEpochMilli()));
        }
        return new Totals(List.copyOf(lessons), tally.complete(), List.copyOf(lists), List.copyOf(rows));
    }

    /** Adds them to a tally. If a row turns out to be damaged, this adds nothing and returns false. */
    public boolean addTo(ClassTally tally) {
        List<Map<String, WordTally>> words;
        try {
            words = rows.stream()
                    .map(row -> PackedWords.unpack(row.words(), lists))
                    .toList();
        } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
            return false;
        }
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            tally.add(row.pupil(), row.name(), words.get(index));
            if (row.sittings() > 0) {
                Instant at = row.practisedAt() == null ? null : Instant.ofEpochMilli(row.practisedAt());
                tally.addPractised(row.pupil(), new Practised(row.sittings(), at));
            }
        }
        if (!complete) {
            tally.markIncomplete();
        }
        return true;
    }

    /** The characters of their rows, which is most of their size. */
    public int size() {
        return rows.stream().mapToInt(row -> row.words().length()).sum();
    }
}
