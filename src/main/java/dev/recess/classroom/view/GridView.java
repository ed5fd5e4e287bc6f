package dev.recess.classroom.view;

import dev.recess.classroom.Roster;
import dev.recess.classroom.progress.ClassTally;
import dev.recess.classroom.progress.LatestResult;
import dev.recess.classroom.progress.Practised;
import dev.recess.classroom.progress.WordTally;
import dev.recess.game.Attempt;
import java.time.Instant;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How each word went for each pupil the last time, for the teacher alone. It names each word once, and so stays small.
 *
 * @param words every word that anyone has tried, in alphabetical order
 * @param complete as in {@link ProgressView}
 */
public record GridView(List<GridWord> words, List<GridPupil> pupils, boolean complete) {

    /**
     * @param list the one in which the class first met it, or null if it was only ever typed
     * @param firstAt when that was, if known
     */
    public record GridWord(
            String word,
            Attempt.@Nullable Source list,
            @Nullable Instant firstAt) {}

    /**
     * @param latest by result, the indexes in {@code words} of the words that they have tried
     * @param wrote by word, their last misspelling of each that they did not get right the last time
     */
    public record GridPupil(
            String id,
            String name,
            @Nullable String group,
            Practised practice,
            Map<String, List<Integer>> latest,
            Map<String, String> wrote) {}

    public static GridView of(Roster roster, ClassTally tally) {
        TalliedClass all = new TalliedClass(roster, tally);
        WordTally.First[] firsts = new WordTally.First[all.words().size()];
        List<GridPupil> pupils =
                all.pupils().stream().map(pupil -> row(all, pupil, firsts)).toList();
        return new GridView(
                IntStream.range(0, firsts.length)
                        .mapToObj(place -> new GridWord(
                                all.words().get(place), firsts[place].list(), PupilView.instant(firsts[place].at())))
                        .toList(),
                pupils,
                tally.complete());
    }

    /** @param firsts gets this pupil's first attempt at a word, if nobody's so far was earlier */
    private static GridPupil row(TalliedClass all, TalliedClass.Pupil pupil, WordTally.First[] firsts) {
        Map<LatestResult, BitSet> places = new EnumMap<>(LatestResult.class);
        Map<String, String> wrote = new HashMap<>();
        pupil.words().forEach((word, tally) -> {
            int place = all.placeOf(word);
            places.computeIfAbsent(tally.last().result(), result -> new BitSet())
                    .set(place);
            tally.lastWritten().ifPresent(text -> wrote.put(word, text));
            if (firsts[place] == null || tally.first().precedes(firsts[place])) {
                firsts[place] = tally.first();
            }
        });
        Map<String, List<Integer>> latest = new LinkedHashMap<>();
        places.forEach(
                (result, some) -> latest.put(result.id(), some.stream().boxed().toList()));
        return new GridPupil(pupil.id(), pupil.name(), pupil.group(), pupil.practice(), latest, wrote);
    }
}
