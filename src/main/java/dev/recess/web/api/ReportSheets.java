package dev.recess.web.api;

import dev.recess.classroom.view.ProgressView;
import dev.recess.classroom.view.ReportView;
import dev.recess.web.i18n.Texts;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** A report or a class's progress as the rows of a spreadsheet, the first of which has the headings. */
record ReportSheets(Texts texts) {

    private static final List<String> REPORT =
            List.of("pupil", "played", "won", "solved", "missed", "solved-words", "missed-words");
    private static final List<String> TRIES = List.of("first-try", "misspellings");
    private static final List<String> PROGRESS =
            List.of("pupil", "group", "word", "stage", "attempts", "first-try", "misspellings");

    /** @param tries adds columns, which programs that read the usual ones do not expect */
    Stream<List<?>> rows(ReportView report, boolean tries, Locale locale) {
        return Stream.concat(
                headings(Stream.concat(REPORT.stream(), tries ? TRIES.stream() : Stream.empty()), locale),
                report.pupils().stream()
                        .map(pupil -> Stream.concat(sums(pupil), tries ? tries(pupil) : Stream.empty())
                                .toList()));
    }

    /** A pupil who has met no word has one row with only their name and group. */
    Stream<List<?>> rows(ProgressView progress, Locale locale) {
        return Stream.concat(
                headings(PROGRESS.stream(), locale), progress.pupils().stream().flatMap(pupil -> {
                    String group = Objects.requireNonNullElse(pupil.group(), "");
                    return pupil.words().isEmpty()
                            ? Stream.of(List.of(pupil.name(), group, "", "", "", "", ""))
                            : pupil.words().stream()
                                    .map(word -> List.of(
                                            pupil.name(),
                                            group,
                                            word.word(),
                                            texts.say(
                                                    locale,
                                                    "report-column.stage."
                                                            + word.stage().id()),
                                            word.attempts(),
                                            word.firstTry(),
                                            String.join(", ", word.misspellings())));
                }));
    }

    private Stream<List<?>> headings(Stream<String> columns, Locale locale) {
        return Stream.of(columns.map(column -> texts.say(locale, "report-column." + column))
                .toList());
    }

    private static Stream<Object> sums(ReportView.PupilResults pupil) {
        return Stream.of(
                pupil.name(),
                pupil.played(),
                pupil.won(),
                pupil.timesSolved(),
                pupil.timesMissed(),
                String.join(", ", pupil.solved().keySet()),
                String.join(", ", pupil.missed().keySet()));
    }

    private static Stream<Object> tries(ReportView.PupilResults pupil) {
        StringJoiner wrong = new StringJoiner(", ");
        for (ReportView.WordResult word : pupil.words()) {
            if (word.misspellings() != null && !word.misspellings().isEmpty()) {
                wrong.add(word.word() + " (" + String.join(", ", word.misspellings()) + ")");
            }
        }
        return Stream.of(
                pupil.words().stream().filter(ReportView.WordResult::firstTry).count(), wrong.toString());
    }
}
