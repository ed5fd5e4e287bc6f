package dev.recess.classroom;

import dev.recess.base.Maps;
import dev.recess.base.Named;
import dev.recess.game.PacedGame;
import dev.recess.game.PacedRound;
import dev.recess.game.PacedWords;
import dev.recess.room.Member;
import dev.recess.room.Plan;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.Seat;
import dev.recess.room.Table;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The warm-up or test that a class is doing, or did last in this lesson. An answer does not change it, but stays at its
 * pupil's table.
 *
 * @param number the current word's, from 1
 * @param said how often the teacher has asked the projector to say a word
 * @param counts one for each word that has been closed
 * @param departed those who answered the current word and then left their table, as on a shared device: by {@link
 *     Member#person}, whether they were right
 */
public record Together(
        Plan plan,
        PacedWords words,
        Audience audience,
        int number,
        Phase phase,
        int said,
        List<Count> counts,
        Map<String, Boolean> departed) {

    /** A class has one, so its id is empty. */
    public static final RecordKind<Together> RECORD = new RecordKind<>("together", Together.class);

    public enum Phase implements Named {
        OPEN,
        /** The current word is closed, and the next is not open yet. */
        REVEALED,
        /** The last word is closed, and the outcome is on the screens. */
        FINISHED,
        /** Nothing is left of it but pupils at finished tables. */
        DISMISSED
    }

    /** How the class stands with one word. */
    public record Count(int pupils, int answered, int right) {}

    /**
     * Whom the round is for, by {@link Member#person}.
     *
     * @param chosen null for the whole class
     * @param excused those whom the teacher has since given another game
     * @param lacking in a make-up, the places of the words that each is asked; otherwise null
     */
    public record Audience(
            @Nullable List<String> chosen,
            List<String> excused,
            @Nullable Map<String, List<Integer>> lacking) {

        public boolean everyone() {
            return chosen == null;
        }

        public boolean includes(Member pupil) {
            return (chosen == null || chosen.contains(pupil.person())) && !excused.contains(pupil.person());
        }

        public boolean asks(Member pupil, PacedWords.Cue cue) {
            return lacking == null
                    || lacking.getOrDefault(pupil.person(), List.of()).contains(cue.place());
        }

        /** Two pupils who become one lack only the words that both did. */
        private Audience replacing(String from, @Nullable String into) {
            BinaryOperator<List<Integer>> both =
                    (some, others) -> some.stream().filter(others::contains).toList();
            return new Audience(
                    chosen == null ? null : replaced(chosen, from, into),
                    replaced(excused, from, into),
                    lacking == null ? null : rekeyed(lacking, from, into, both));
        }
    }

    public static @Nullable Together of(Room room) {
        return room.records().all(RECORD).get("");
    }

    public static Together beginning(Plan plan, PacedWords words, Audience audience) {
        return new Together(plan, words, audience, 1, Phase.OPEN, 0, List.of(), Map.of());
    }

    public static Room dropped(Room room) {
        return of(room) == null ? room : room.changing(RECORD, all -> Map.of());
    }

    /** @param into the pupil into whom this one is merged, or null if they are forgotten */
    public static Room replacing(Room room, String from, @Nullable String into) {
        Together was = of(room);
        if (was == null) {
            return room;
        }
        Audience audience = was.audience.replacing(from, into);
        Map<String, Boolean> departed = rekeyed(was.departed, from, into, (one, other) -> one);
        return new Together(was.plan, was.words, audience, was.number, was.phase, was.said, was.counts, departed)
                .savedIn(room);
    }

    /** @param into null to leave the pupil out */
    static List<String> replaced(List<String> pupils, String from, @Nullable String into) {
        return pupils.stream()
                .flatMap(id -> Stream.ofNullable(id.equals(from) ? into : id))
                .distinct()
                .toList();
    }

    private static <V> Map<String, V> rekeyed(
            Map<String, V> byPupil, String from, @Nullable String into, BinaryOperator<V> both) {
        Map<String, V> next = new LinkedHashMap<>(byPupil);
        V moved = next.remove(from);
        if (moved != null && into != null) {
            next.merge(into, moved, both);
        }
        return Collections.unmodifiableMap(next);
    }

    /** How the class stands with the open word. A pupil who is away is not waited for. */
    public Count count(Room room) {
        int awaited = 0;
        int answered = departed.size();
        int right = Collections.frequency(departed.values(), true);
        for (Table table : room.tables().values()) {
            if (table.paced() && !table.finished() && !table.closed()) {
                PacedGame.Response response = PacedRound.of(table.round()).response();
                boolean present = table.seats().get(0).sitter() == Seat.Sitter.PRESENT;
                awaited += response == PacedGame.Response.AWAITED && present ? 1 : 0;
                answered += response.given() ? 1 : 0;
                right += response == PacedGame.Response.RIGHT ? 1 : 0;
            }
        }
        return new Count(awaited + answered, answered, right);
    }

    public boolean running() {
        return phase == Phase.OPEN || phase == Phase.REVEALED;
    }

    public PacedWords.Cue cue() {
        return words.cue(number);
    }

    public boolean atLastWord() {
        return number == words.cues().size();
    }

    public Together revealed(Count count) {
        List<Count> next = Stream.concat(counts.stream(), Stream.of(count)).toList();
        return new Together(plan, words, audience, number, Phase.REVEALED, said, next, Map.of());
    }

    public Together atNextWord() {
        return new Together(plan, words, audience, number + 1, Phase.OPEN, said, counts, Map.of());
    }

    public Together in(Phase next) {
        return new Together(plan, words, audience, number, next, said, counts, departed);
    }

    public Together afterDeparture(String person, boolean right) {
        return new Together(plan, words, audience, number, phase, said, counts, Maps.with(departed, person, right));
    }

    public Together saidAgain() {
        return new Together(plan, words, audience, number, phase, said + 1, counts, departed);
    }

    /** Those who have left the room are dropped, which bounds the list. */
    public Together excusing(Room room, List<Member> pupils) {
        List<String> excused = room.players()
                .filter(pupil -> pupils.stream().anyMatch(each -> each.id().equals(pupil.id()))
                        || audience.excused().contains(pupil.person()))
                .map(Member::person)
                .toList();
        Audience next = new Audience(audience.chosen(), excused, audience.lacking());
        return new Together(plan, words, next, number, phase, said, counts, departed);
    }

    public Room savedIn(Room room) {
        return room.changing(RECORD, all -> Map.of("", this));
    }
}
