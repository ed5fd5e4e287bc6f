package dev.recess.classroom;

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
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The warm-up or test that a class is doing, or did last in this lesson. It changes only when the teacher acts: an answer
 * stays at its pupil's table.
 *
 * @param number the current word's, from 1
 * @param said how often the teacher has asked the projector to say a word
 * @param counts one for each word that has been closed
 */
public record Together(
        Plan plan, PacedWords words, Audience audience, int number, Phase phase, int said, List<Count> counts) {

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
    }

    public static @Nullable Together of(Room room) {
        return room.records().all(RECORD).get("");
    }

    public static Together beginning(Plan plan, PacedWords words, Audience audience) {
        return new Together(plan, words, audience, 1, Phase.OPEN, 0, List.of());
    }

    public static Room dropped(Room room) {
        return of(room) == null ? room : room.changing(RECORD, all -> Map.of());
    }

    /** How the class stands with the current word, by its tables. A pupil who is away is not waited for. */
    public static Count count(Room room) {
        int awaited = 0;
        int answered = 0;
        int right = 0;
        for (Table table : room.tables().values()) {
            if (table.paced() && !table.finished() && !table.closed()) {
                PacedGame.Response response = PacedRound.of(table.round()).response();
                boolean present = table.seats().get(0).sitter() == Seat.Sitter.PRESENT;
                awaited += response == PacedGame.Response.AWAITED && present ? 1 : 0;
                answered += response == PacedGame.Response.RIGHT || response == PacedGame.Response.WRONG ? 1 : 0;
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
        return new Together(plan, words, audience, number, Phase.REVEALED, said, next);
    }

    public Together atNextWord() {
        return new Together(plan, words, audience, number + 1, Phase.OPEN, said, counts);
    }

    public Together in(Phase next) {
        return new Together(plan, words, audience, number, next, said, counts);
    }

    public Together saidAgain() {
        return new Together(plan, words, audience, number, phase, said + 1, counts);
    }

    /** Those who have left the room are dropped, which bounds the list. */
    public Together excusing(Room room, List<Member> pupils) {
        List<String> excused = room.players()
                .filter(pupil -> pupils.stream().anyMatch(each -> each.id().equals(pupil.id()))
                        || audience.excused().contains(pupil.person()))
                .map(Member::person)
                .toList();
        Audience next = new Audience(audience.chosen(), excused, audience.lacking());
        return new Together(plan, words, next, number, phase, said, counts);
    }

    public Room savedIn(Room room) {
        return room.changing(RECORD, all -> Map.of("", this));
    }
}
