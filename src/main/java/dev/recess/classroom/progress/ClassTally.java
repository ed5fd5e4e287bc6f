package dev.recess.classroom.progress;

import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.game.Attempt;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Adds up results by pupil and word. Add the newest first: once it is full, further words are left out. */
public final class ClassTally {

    /** Pupils times words: 1,000 words for each of 30 pupils, and about 8 MB of heap. */
    private static final int MOST_ON_ROSTER = 30_000;

    /** The same for the rest, who are new people in every lesson and would crowd out the roster's older words. */
    private static final int MOST_OFF_ROSTER = 5_000;

    /** @param name as in their latest report */
    public record Person(String name, Map<String, WordTally> words) {}

    private final Predicate<String> isOnRoster;
    private final Map<String, Person> people = new LinkedHashMap<>();
    private final Map<String, Practised> practice = new HashMap<>();

    private int onRoster;
    private int offRoster;
    private boolean complete = true;

    public ClassTally(Roster roster) {
        this(roster.everyone().map(Roster.Pupil::id).collect(Collectors.toSet())::contains);
    }

    private ClassTally(Predicate<String> isOnRoster) {
        this.isOnRoster = isOnRoster;
    }

    /** For sums that are saved, and so must not depend on the roster. */
    public static ClassTally ofAnyone() {
        return new ClassTally(id -> true);
    }

    public ClassTally add(Report report) {
        report.rows().forEach(row -> add(row.pupil(), row.name(), row.history(), report.openedAt()));
        return this;
    }

    public ClassTally addPractice(String pupil, History history) {
        if (!history.blank()) {
            add(pupil, "", history, 0);
            addPractised(pupil, Practised.of(history));
        }
        return this;
    }

    public ClassTally add(ClassTally other) {
        other.people.forEach((id, person) -> add(id, person.name(), person.words()));
        other.practice.forEach(this::addPractised);
        complete &= other.complete;
        return this;
    }

    /** By id, everyone who has tried a word. */
    public Map<String, Person> people() {
        return Collections.unmodifiableMap(people);
    }

    public Practised practiceOf(String pupil) {
        return practice.getOrDefault(pupil, Practised.NEVER);
    }

    /** Whether nothing was left out. */
    public boolean complete() {
        return complete;
    }

    public void markIncomplete() {
        complete = false;
    }

    Map<String, Practised> practice() {
        return practice;
    }

    void addPractised(String pupil, Practised more) {
        if (isOnRoster.test(pupil)) {
            practice.merge(pupil, more, Practised::plus);
        }
    }

    void add(String id, String name, Map<String, WordTally> words) {
        boolean listed = isOnRoster.test(id);
        Person person = people.getOrDefault(id, new Person(name, new HashMap<>()));
        words.forEach((word, tally) -> person.words()
                .compute(word, (same, known) -> known != null ? known.plus(tally) : takeSpace(listed) ? tally : null));
        if (!person.words().isEmpty()) {
            people.putIfAbsent(id, person);
        }
    }

    private void add(String id, String name, History history, long undated) {
        Map<String, WordTally> words = new HashMap<>();
        BiConsumer<String, WordTally> later = (word, tally) -> words.merge(word, tally, (old, next) -> next.plus(old));
        history.summed()
                .solved()
                .forEach((word, times) -> later.accept(word, WordTally.ofCount(times, LatestResult.SOLVED, undated)));
        history.summed()
                .missed()
                .forEach((word, times) -> later.accept(word, WordTally.ofCount(times, LatestResult.MISSED, undated)));
        for (PlayedGame game : history.games()) {
            for (int index = 0; index < game.words().size(); index++) {
                Attempt attempt = game.words().get(index);
                later.accept(attempt.word(), WordTally.of(attempt, game.copied(index), undated));
            }
        }
        add(id, name, words);
    }

    private boolean takeSpace(boolean listed) {
        boolean space = listed ? ++onRoster <= MOST_ON_ROSTER : ++offRoster <= MOST_OFF_ROSTER;
        complete &= space;
        return space;
    }
}
