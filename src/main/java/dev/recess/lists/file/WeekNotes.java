package dev.recess.lists.file;

import dev.recess.lists.sheet.Cell;
import dev.recess.lists.sheet.Dates;
import dev.recess.lists.sheet.Series;
import dev.recess.lists.sheet.Text;
import dev.recess.lists.sheet.Weeks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the lines under a term's headings that are about a week and are not its words. One such line could be an entry, as
 * "Focus: to look closely" is, so most count only if they recur from week to week.
 */
final class WeekNotes {
    private static final Pattern LABELLED =
            Pattern.compile("(?iu)((?:(?:spelling|phonics|test|due) )?(?:focus|rule|pattern"
                    + "|skill|phonics|sounds?|theme|topic|test|date|due|homework|dictation|sentences?|regla|sonido|tema|fecha|règle"
                    + "|son|thème|regel|laut|thema|datum)) ?(?::| [-–—] ).*+");
    private static final Pattern SEPARATOR = Pattern.compile("[,;|\\t]| [-–—=] |:|  ");

    private WeekNotes() {}

    /** @param weeks the lines under each heading */
    static Set<TextLine> in(List<List<TextLine>> weeks) {
        Set<TextLine> notes = new HashSet<>();
        Map<String, List<TextLine>> byLabel = new HashMap<>();
        for (List<TextLine> week : weeks) {
            for (TextLine line : week) {
                String text = WeekLines.bare(line);
                Matcher labelled = LABELLED.matcher(text);
                if (Text.capitalised(text) && labelled.matches()) {
                    byLabel.computeIfAbsent(Text.key(labelled.group(1)), label -> new ArrayList<>())
                            .add(line);
                } else if (Dates.isDate(text) || Text.BRACKETS.matcher(text).matches()) {
                    notes.add(line);
                }
            }
            if (endsWithHoliday(week)) {
                notes.add(week.get(week.size() - 1));
            }
        }
        byLabel.values().stream().filter(lines -> lines.size() > 1).forEach(notes::addAll);
        List<TextLine> topics = weeks.stream()
                .map(week -> Series.of(week).where(line -> !notes.contains(line)))
                .filter(WeekNotes::startsWithTopic)
                .map(week -> week.get(0))
                .toList();
        if (2 * topics.size() > weeks.size()) {
            notes.addAll(topics);
        }
        return notes;
    }

    /** "Sommerferien" directly under other words is one of them. */
    private static boolean endsWithHoliday(List<TextLine> week) {
        if (week.isEmpty()) {
            return false;
        }
        TextLine last = week.get(week.size() - 1);
        String text = WeekLines.bare(last);
        boolean apart = week.size() == 1 || week.get(week.size() - 2).number() + 1 < last.number();
        return Text.capitalised(text) && Weeks.isHoliday(text) && !text.contains(",") && (apart || isPhrase(text));
    }

    /** "Short a" or "-at words" over words in lower case, or any phrase over a line of words with commas. */
    private static boolean startsWithTopic(List<TextLine> week) {
        if (week.size() < 2 || !isPhrase(WeekLines.bare(week.get(0)))) {
            return false;
        }
        Series<Cell> rest = Series.of(week.stream().skip(1).map(line -> Cell.of(line.text())));
        String first = WeekLines.bare(week.get(0));
        return PlainText.isList(week.get(1).text(), 3)
                || ((Text.capitalised(first) || first.startsWith("-")) && rest.most(Cell::isLowerCase));
    }

    private static boolean isPhrase(String text) {
        Cell cell = Cell.of(text);
        return !cell.isMarked() && cell.words() > 1 && !SEPARATOR.matcher(text).find();
    }
}
