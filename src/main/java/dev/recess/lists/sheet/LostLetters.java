package dev.recess.lists.sheet;

import dev.recess.lists.sheet.Skipped.Reason;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Notices where a program wrote question marks for the letters that its encoding lacked. */
public final class LostLetters {

    private static final Pattern LOST = Pattern.compile("^\\?\\?|\\?\\p{Ll}");

    private LostLetters() {}

    public static boolean in(String text) {
        return LOST.matcher(text).find() && !Column.isAddress(text);
    }

    /** Refuses a file that is mostly lost, and asks about one that has lost a little. */
    public static List<Pick> check(List<Pick> all, ReadContext context) {
        Predicate<Pick> damaged =
                pick -> in(pick.first().item()) || in(pick.second().text());
        List<Pick> lost = Series.of(all).where(damaged);
        if (lost.isEmpty()) {
            return all;
        }
        Set<Integer> lines = new TreeSet<>(Series.of(lost).map(Pick::line));
        // Of a run of rows, the first and the last are named.
        List<Integer> ends = lines.stream()
                .filter(at -> !lines.containsAll(List.of(at - 1, at + 1)))
                .toList();
        List<String> parts = Series.of(ends).map(at -> (lines.contains(at - 1) ? "-" : ", ") + at);
        String rows = Text.shorten(String.join("", parts).substring(2), 60);
        if (Series.of(all).most(pick -> in(pick.first().item()))) {
            throw ReadContext.unreadable("lists.refusal.lost-letters", rows);
        }
        if (context.isFirst("lost-letters", "keep", "drop", rows)) {
            return all;
        }
        lost.forEach(pick -> context.skip(pick.row(), pick.first().item(), Reason.LOST_LETTERS));
        return Series.of(all).where(damaged.negate());
    }
}
