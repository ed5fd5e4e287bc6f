package dev.recess.classroom.view;

import dev.recess.classroom.Roster;
import dev.recess.classroom.progress.ClassTally;
import dev.recess.classroom.progress.Practised;
import dev.recess.classroom.progress.WordTally;
import java.text.CollationKey;
import java.text.Collator;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** A tally with the roster's names and groups, and with its pupils and words in alphabetical order. */
final class TalliedClass {

    record Pupil(String id, String name, @Nullable String group, Practised practice, Map<String, WordTally> words) {}

    private final List<Pupil> pupils;
    private final List<String> words;

    /** Comparing words by the alphabet is slow, so it is done once for all pupils. */
    private final Map<String, Integer> places = new HashMap<>();

    TalliedClass(Roster roster, ClassTally tally) {
        Map<String, Pupil> all = new HashMap<>();
        Set<String> met = new HashSet<>();
        tally.people().forEach((id, person) -> {
            all.put(id, new Pupil(id, person.name(), null, tally.practiceOf(id), person.words()));
            met.addAll(person.words().keySet());
        });
        roster.everyone().forEach(pupil -> {
            Pupil played = all.get(pupil.id());
            Practised practice = tally.practiceOf(pupil.id());
            if (played != null || practice.sittings() > 0 || roster.pupils().contains(pupil)) {
                Map<String, WordTally> theirs = played == null ? Map.of() : played.words();
                all.put(pupil.id(), new Pupil(pupil.id(), pupil.name(), pupil.group(), practice, theirs));
            }
        });
        Collator alphabet = Collator.getInstance(Locale.ROOT);
        pupils = all.values().stream()
                .sorted(Comparator.comparing(Pupil::name, alphabet).thenComparing(Pupil::id))
                .toList();
        words = met.stream()
                .map(alphabet::getCollationKey)
                .sorted()
                .map(CollationKey::getSourceString)
                .toList();
        words.forEach(word -> places.put(word, places.size()));
    }

    /** Everyone on the roster, and anyone else who has tried a word or practised. */
    List<Pupil> pupils() {
        return pupils;
    }

    /** Every word that anyone has tried. */
    List<String> words() {
        return words;
    }

    <W> List<W> words(Pupil pupil, BiFunction<String, WordTally, W> view) {
        BitSet theirs = new BitSet(words.size());
        pupil.words().keySet().forEach(word -> theirs.set(placeOf(word)));
        return theirs.stream()
                .mapToObj(words::get)
                .map(word ->
                        view.apply(word, Objects.requireNonNull(pupil.words().get(word))))
                .toList();
    }

    int placeOf(String word) {
        return Objects.requireNonNull(places.get(word));
    }
}
