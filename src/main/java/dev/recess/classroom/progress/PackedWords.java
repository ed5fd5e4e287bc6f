package dev.recess.classroom.progress;

import dev.recess.game.Attempt;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * One pupil's {@link WordTally}s as one string, which is read much faster than JSON objects and takes less heap. A number
 * is in base 36 and ends with a space. A text, or a list, follows its length.
 */
final class PackedWords {

    private static final LatestResult[] RESULTS = LatestResult.values();

    private final String packed;
    private int position;

    private PackedWords(String packed) {
        this.packed = packed;
    }

    /** @param lists those that the string refers to by their place. New ones are added. */
    static String pack(Map<String, WordTally> words, List<Attempt.Source> lists) {
        StringBuilder out = new StringBuilder();
        words.forEach((word, tally) -> {
            Attempt.Source list = tally.first().list();
            if (list != null && !lists.contains(list)) {
                lists.add(list);
            }
            write(out, word);
            write(out, tally.attempts(), tally.firstTry(), tally.unrecorded());
            write(out, tally.first().at(), lists.indexOf(list));
            write(out, tally.last().at(), tally.last().result().ordinal());
            write(out, tally.last().overruled());
            write(out, tally.lastWrong(), tally.rightAt().size());
            tally.rightAt().forEach(time -> write(out, time));
            write(out, tally.misspellings().size());
            for (WordTally.Misspelling wrong : tally.misspellings()) {
                write(out, wrong.text());
                write(out, wrong.at());
            }
        });
        return out.toString();
    }

    /** Throws {@link IllegalArgumentException} or {@link IndexOutOfBoundsException} if the string is damaged. */
    static Map<String, WordTally> unpack(String packed, List<Attempt.Source> lists) {
        PackedWords in = new PackedWords(packed);
        Map<String, WordTally> words = new HashMap<>();
        while (in.position < packed.length()) {
            words.put(in.text(), in.tally(lists));
        }
        return words;
    }

    private static void write(StringBuilder out, String text) {
        write(out, text.length());
        out.append(text);
    }

    private static void write(StringBuilder out, long... numbers) {
        for (long number : numbers) {
            out.append(Long.toString(number, Character.MAX_RADIX)).append(' ');
        }
    }

    private WordTally tally(List<Attempt.Source> lists) {
        return new WordTally(
                integer(),
                integer(),
                integer(),
                new WordTally.First(number(), source(lists)),
                new WordTally.Last(number(), RESULTS[integer()], text()),
                number(),
                list(this::number),
                list(() -> new WordTally.Misspelling(text(), number())));
    }

    private Attempt.@Nullable Source source(List<Attempt.Source> lists) {
        int place = integer();
        return place < 0 ? null : lists.get(place);
    }

    private <T> List<T> list(Supplier<T> item) {
        int size = integer();
        List<T> items = size == 0 ? List.of() : new ArrayList<>();
        while (items.size() < size) {
            items.add(item.get());
        }
        return items;
    }

    private String text() {
        int length = integer();
        position += length;
        return packed.substring(position - length, position);
    }

    private int integer() {
        return (int) number();
    }

    private long number() {
        int start = position;
        position = packed.indexOf(' ', start) + 1;
        return Long.parseLong(packed, start, position - 1, Character.MAX_RADIX);
    }
}
