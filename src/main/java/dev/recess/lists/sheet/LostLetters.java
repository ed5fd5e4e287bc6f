package dev.recess.lists.sheet;

import dev.recess.lists.sheet.Question.Choice;
import dev.recess.lists.sheet.Skipped.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Notices where a program wrote question marks for the letters that its encoding lacked. */
public final class LostLetters {

    private static final Pattern LOST = Pattern.compile("^\\?\\?|\\?\\p{Ll}");

    private LostLetters() {}

    public static boolean in(@Nullable String text) {
        return text != null && LOST.matcher(text).find() && !Column.isAddress(text);
    }

    /** Refuses a file that is mostly lost, and asks about one that has lost a little. */
    public static <T> List<Found<T>> check(List<Found<T>> all, ReadContext context) {
        Predicate<Found<T>> damaged = found ->
                in(found.pick().first().item()) || in(found.pick().second().text());
        List<Found<T>> lost = all.stream().filter(damaged).toList();
        if (lost.isEmpty()) {
            return all;
        }
        String rows = ranges(lost.stream()
                .map(found -> found.pick().row().line())
                .distinct()
                .sorted()
                .toList());
        if (Text.most(all, found -> in(found.pick().first().item()))) {
            throw ReadContext.unreadable("lists.refusal.lost-letters", rows);
        }
        List<Choice> choices = List.of(Choice.of("keep", "lists.choice.keep"), Choice.of("drop", "lists.choice.drop"));
        if (context.ask("lost-letters", Phrase.of("lists.question.lost-letters", rows), choices)
                .equals("keep")) {
            return all;
        }
        lost.forEach(
                found -> context.skip(found.pick().row(), found.pick().first().item(), Reason.LOST_LETTERS));
        return all.stream().filter(damaged.negate()).toList();
    }

    private static String ranges(List<Integer> lines) {
        List<String> ranges = new ArrayList<>();
        int first = 0;
        for (int next = 1; next <= lines.size(); next++) {
            if (next == lines.size() || lines.get(next) > lines.get(next - 1) + 1) {
                ranges.add(lines.get(first) + (next - first > 1 ? "-" + lines.get(next - 1) : ""));
                first = next;
            }
        }
        return Text.shorten(String.join(", ", ranges), 60);
    }
}
