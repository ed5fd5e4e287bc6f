package dev.recess.classroom.simulation;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What each child did, by the rules under "What counts" in {@code docs/class-api.md}. It knows only what clients sent and
 * saw, and shares no code with the server's record.
 */
final class Account {
    private final List<Play> plays = new ArrayList<>();

    /** By member id, for those who are in the room or can be restored. */
    private final Map<String, String> persons = new LinkedHashMap<>();

    private final Set<String> everOnRoster = new HashSet<>();
    private final Set<String> erased = new HashSet<>();
    private Set<String> removed = Set.of();
    private int lesson = 1;

    int lesson() {
        return lesson;
    }

    String personOf(String member) {
        return persons.get(member);
    }

    /** Forgotten, or merged into somebody else. */
    Set<String> erased() {
        return erased;
    }

    /** All but those of removed members who are not on the roster. */
    Stream<Play> reported() {
        return plays.stream()
                .filter(play -> !(removed.contains(play.person) && play.person.equals(persons.get(play.person))));
    }

    /** @return false if this id has been anyone's before */
    boolean enrolled(String pupil) {
        return everOnRoster.add(pupil);
    }

    /** @param pupil null for an animal */
    void joined(String member, String pupil) {
        persons.put(member, pupil == null ? member : pupil);
    }

    Play moved(String member, WatchedRound round, long now) {
        Play play = running()
                .filter(each -> each.round.equals(round) && each.member.equals(member))
                .findFirst()
                .orElse(null);
        if (play == null) {
            play = new Play(lesson, member, persons.get(member), round);
            plays.add(play);
        }
        play.lastMoveAt = now;
        return play;
    }

    void ended(WatchedRound round) {
        running().filter(play -> play.round.equals(round)).toList().forEach(play -> settle(play, round.wonBy(play)));
    }

    void gaveUp(String member, WatchedRound round) {
        running()
                .filter(play -> play.round.equals(round) && play.member.equals(member))
                .toList()
                .forEach(play -> settle(play, false));
    }

    /** Whoever is neither in the room nor among the removed has gone for good. */
    void sawMembers(Set<String> inRoom, Set<String> nowRemoved, int lessonNumber) {
        for (String member : List.copyOf(persons.keySet())) {
            if (!inRoom.contains(member) && !nowRemoved.contains(member)) {
                running().filter(play -> play.member.equals(member)).toList().forEach(play -> settle(play, false));
                if (member.equals(persons.remove(member)) && removed.contains(member)) {
                    plays.removeIf(play -> play.person.equals(member));
                }
            }
        }
        removed = nowRemoved;
        lesson = lessonNumber;
    }

    /** A removal was undone after the lesson, which keeps the results and brings nobody back. */
    void restoredTooLate(String member) {
        persons.remove(member);
    }

    void merged(String from, String into) {
        if (!from.equals(into)) {
            plays.stream().filter(play -> play.person.equals(from)).forEach(play -> play.person = into);
            persons.replaceAll((member, person) -> person.equals(from) ? into : person);
            erased.add(from);
        }
    }

    /** Only what this member did moves, and not the record of a pupil whose name they took. */
    void identified(String member, String person) {
        erased.remove(person);
        if (member.equals(persons.getOrDefault(member, member))) {
            merged(member, person);
        } else {
            plays.stream().filter(play -> play.member.equals(member)).forEach(play -> play.person = person);
            persons.put(member, person);
        }
    }

    void forgot(String person) {
        plays.removeIf(play -> play.person.equals(person));
        erased.add(person);
    }

    private Stream<Play> running() {
        return plays.stream().filter(play -> play.outcome == Play.Outcome.RUNNING);
    }

    private void settle(Play play, boolean won) {
        play.outcome = won ? Play.Outcome.WON : Play.Outcome.PLAYED;
        if (!play.round.countsFor(play)) {
            plays.remove(play);
        }
    }
}
