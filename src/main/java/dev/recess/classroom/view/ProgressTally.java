package dev.recess.classroom.view;

import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.game.Attempt;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import java.text.Collator;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Adds up a class's reports and practice, one record at a time, into its {@link ProgressView}. */
public final class ProgressTally {

    /** Pupils times words: 1,000 words for each of 30 pupils, and about 6 MB of heap. */
    private static final int MOST_ON_ROSTER = 30_000;

    /** The same for the rest, who are new people in every lesson and would crowd out the roster's older words. */
    private static final int MOST_OFF_ROSTER = 5_000;

    private record Pupil(String name, @Nullable String group, Map<String, WordTally> words) {}

    private final Map<String, Roster.Pupil> known;
    private final Map<String, Pupil> pupils = new HashMap<>();

    private final Map<String, ProgressView.Practised> practice = new HashMap<>();

    /** So that all pupils share one copy of a word. */
    private final Map<String, String> words = new HashMap<>();

    private int onRoster;
    private int offRoster;
    private boolean complete = true;

    public ProgressTally(Roster roster) {
        known = roster.everyone().collect(Collectors.toMap(Roster.Pupil::id, pupil -> pupil));
        roster.pupils().forEach(pupil -> pupils.put(pupil.id(), blank(pupil)));
    }

    public void add(Report report) {
        report.rows().forEach(row -> add(row.pupil(), row.name(), row.history()));
    }

    public void addPractice(String pupil, History history) {
        Roster.Pupil entry = known.get(pupil);
        if (entry == null || history.blank()) {
            return;
        }
        add(pupil, entry.name(), history);
        pupils.putIfAbsent(pupil, blank(entry));
        Instant last = history.games().stream()
                .map(PlayedGame::at)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .map(Instant::ofEpochMilli)
                .orElse(null);
        int sittings = history.summed().played() + history.games().size();
        practice.merge(pupil, new ProgressView.Practised(sittings, last), ProgressView.Practised::plus);
    }

    private void add(String pupil, String name, History history) {
        List<Attempt> attempts = history.words();
        for (int index = attempts.size() - 1; index >= 0; index--) {
            Attempt attempt = attempts.get(index);
            tally(pupil, name, attempt.word()).ifPresent(tally -> tally.add(attempt));
        }
        for (Map<String, Integer> counts :
                List.of(history.summed().solved(), history.summed().missed())) {
            counts.forEach((word, times) -> tally(pupil, name, word).ifPresent(tally -> tally.addUnrecorded(times)));
        }
    }

    /** Pupils and words are in alphabetical order. */
    public ProgressView view(boolean allReadable) {
        Collator alphabet = Collator.getInstance(Locale.ROOT);
        List<String> order = words.keySet().stream().sorted(alphabet).toList();
        Map<String, Integer> places = new HashMap<>();
        order.forEach(word -> places.put(word, places.size()));
        return new ProgressView(
                pupils.entrySet().stream()
                        .map(pupil -> view(pupil.getKey(), pupil.getValue(), places))
                        .sorted(Comparator.comparing(ProgressView.PupilProgress::name, alphabet)
                                .thenComparing(ProgressView.PupilProgress::id))
                        .toList(),
                complete && allReadable);
    }

    private ProgressView.PupilProgress view(String id, Pupil pupil, Map<String, Integer> places) {
        return new ProgressView.PupilProgress(
                id,
                pupil.name(),
                pupil.group(),
                practice.getOrDefault(id, ProgressView.Practised.NEVER),
                pupil.words().entrySet().stream()
                        .sorted(Comparator.comparingInt(word -> places.getOrDefault(word.getKey(), 0)))
                        .map(word -> word.getValue().view(word.getKey()))
                        .toList());
    }

    /** Empty for a word that is new to this pupil when there is no space left. */
    private Optional<WordTally> tally(String id, String name, String word) {
        Pupil pupil = pupils.get(id);
        if (pupil != null && pupil.words().containsKey(word)) {
            return Optional.of(pupil.words().get(word));
        }
        Roster.Pupil entry = known.get(id);
        if (entry != null ? ++onRoster > MOST_ON_ROSTER : ++offRoster > MOST_OFF_ROSTER) {
            complete = false;
            return Optional.empty();
        }
        WordTally tally = new WordTally();
        pupils.computeIfAbsent(id, same -> entry != null ? blank(entry) : new Pupil(name, null, new HashMap<>()))
                .words()
                .put(words.computeIfAbsent(word, same -> same), tally);
        return Optional.of(tally);
    }

    private static Pupil blank(Roster.Pupil pupil) {
        return new Pupil(pupil.name(), pupil.group(), new HashMap<>());
    }
}
