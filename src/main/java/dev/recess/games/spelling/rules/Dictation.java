package dev.recess.games.spelling.rules;

import dev.recess.base.Refusal;
import dev.recess.game.Attempt;
import dev.recess.game.PacedWords;
import dev.recess.words.Letters;
import dev.recess.words.Playable;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One pupil's state in a warm-up or a test, and its rules: one answer to each word, while the teacher keeps it open.
 *
 * @param length how many words the round has
 * @param cue the latest word
 * @param slots one for each word since the pupil joined, so the last is the cue's
 * @param open the teacher has not closed the latest word. That stays so if this table is stopped before she does.
 */
public record Dictation(
        PacedWords.Heading heading,
        int length,
        PacedWords.Cue cue,
        List<Slot> slots,
        boolean asked,
        boolean open,
        boolean finished,
        int turn) {

    /**
     * @param number in this round, where {@code place} is in the whole test
     * @param answer null for none
     */
    public record Slot(
            int number,
            int place,
            String word,
            @Nullable String picture,
            @Nullable String answer,
            boolean right) {

        Slot with(@Nullable String text, boolean mark) {
            return new Slot(number, place, word, picture, text, mark);
        }
    }

    /** @param before null for a pupil who joins at this word */
    public static Dictation opening(@Nullable Dictation before, PacedWords words, int number, boolean asked) {
        PacedWords.Cue cue = words.cue(number);
        Slot slot = new Slot(number, cue.place(), cue.word(), cue.picture(), null, false);
        List<Slot> slots = before == null
                ? List.of(slot)
                : Stream.concat(before.slots.stream(), Stream.of(slot)).toList();
        int turn = before == null ? 0 : before.turn + 1;
        return new Dictation(words.heading(), words.cues().size(), cue, slots, asked, true, false, turn);
    }

    public Slot latest() {
        return slots.get(slots.size() - 1);
    }

    public List<Slot> closed() {
        return open ? slots.subList(0, slots.size() - 1) : slots;
    }

    public boolean awaitsAnswer() {
        return asked && open && !finished && latest().answer() == null;
    }

    public Dictation spell(String text) {
        Refusal notLetters = Playable.notLetters(text);
        if (notLetters != null) {
            throw notLetters;
        }
        boolean right = Prompt.spells(text, cue.word(), Locale.forLanguageTag(heading.language()));
        List<Slot> next = withSlot(cue.place(), slot -> slot.with(Attempt.shortened(Letters.tidy(text)), right));
        return new Dictation(heading, length, cue, next, asked, open, finished, turn + 1);
    }

    public Dictation close() {
        return open ? new Dictation(heading, length, cue, slots, asked, false, finished, turn + 1) : this;
    }

    public Dictation withdraw() {
        return awaitsAnswer() ? new Dictation(heading, length, cue, slots, false, open, finished, turn + 1) : this;
    }

    public Dictation stop() {
        return new Dictation(heading, length, cue, slots, asked, open, true, turn);
    }

    public Dictation marked(int test, int place, boolean right) {
        boolean answered = slots.stream().anyMatch(slot -> slot.place() == place && slot.answer() != null);
        if (!answered || !Objects.equals(heading.test(), test)) {
            return this;
        }
        List<Slot> next = withSlot(place, slot -> slot.with(slot.answer(), right));
        return new Dictation(heading, length, cue, next, asked, open, finished, turn);
    }

    private List<Slot> withSlot(int place, UnaryOperator<Slot> change) {
        return slots.stream()
                .map(slot -> slot.place() == place ? change.apply(slot) : slot)
                .toList();
    }
}
