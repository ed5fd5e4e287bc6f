package dev.recess.web.api;

import dev.recess.classroom.view.PupilView;
import dev.recess.classroom.view.ReportView;
import dev.recess.game.Attempt;
import dev.recess.web.i18n.Texts;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A report or a class's progress as the rows of a spreadsheet, the first of which has the headings. */
record ReportSheets(Texts texts) {

    private static final List<String> REPORT =
            List.of("pupil", "played", "won", "solved", "missed", "solved-words", "missed-words");
    private static final List<String> WITH_TRIES = List.of(
            "pupil",
            "lists",
            "first-try",
            "solved",
            "missed",
            "solved-words",
            "missed-words",
            "misspellings",
            "played",
            "won");
    private static final List<String> PROGRESS = List.of(
            "pupil",
            "group",
            "word",
            "stage",
            "attempts",
            "first-try",
            "misspellings",
            "latest",
            "list",
            "first-on",
            "last-on",
            "overruled",
            "sittings",
            "practised-on");

    /** @param tries adds columns and puts the words first, which programs that read the usual sheet do not expect */
    Stream<List<?>> rows(ReportView report, boolean tries, Locale locale) {
        return Stream.concat(
                headings(tries ? WITH_TRIES : REPORT, locale),
                report.pupils().stream().map(tries ? ReportSheets::withTries : ReportSheets::sums));
    }

    /** A pupil who has met no word has one row, with the word's columns empty. */
    Stream<List<?>> rows(List<PupilView> pupils, Locale locale) {
        return Stream.concat(headings(PROGRESS, locale), pupils.stream().flatMap(pupil -> {
            List<?> who = List.of(pupil.name(), Objects.requireNonNullElse(pupil.group(), ""));
            List<?> practice =
                    List.of(pupil.practice().sittings(), day(pupil.practice().lastAt()));
            Stream<List<?>> words = pupil.words().isEmpty()
                    ? Stream.of(Collections.nCopies(PROGRESS.size() - who.size() - practice.size(), ""))
                    : pupil.words().stream().map(word -> cells(word, locale));
            return words.map(
                    word -> Stream.of(who, word, practice).flatMap(List::stream).toList());
        }));
    }

    private List<?> cells(PupilView.DatedWord word, Locale locale) {
        return List.of(
                word.word(),
                texts.say(locale, "report-column.stage." + word.stage().id()),
                word.attempts(),
                word.firstTry(),
                String.join(", ", word.misspellings()),
                texts.say(locale, "report-column.latest." + word.latest().id()),
                word.list() == null ? "" : word.list().name(),
                day(word.firstAt()),
                day(word.lastAt()),
                Objects.requireNonNullElse(word.overruled(), ""));
    }

    /** In UTC, and in the form that spreadsheets of every language read as a date. */
    private static String day(@Nullable Instant time) {
        return time == null ? "" : LocalDate.ofInstant(time, ZoneOffset.UTC).toString();
    }

    private Stream<List<?>> headings(List<String> columns, Locale locale) {
        return Stream.of(columns.stream()
                .map(column -> texts.say(locale, "report-column." + column))
                .toList());
    }

    private static List<?> sums(ReportView.PupilResults pupil) {
        return List.of(
                pupil.name(),
                pupil.played(),
                pupil.won(),
                pupil.timesSolved(),
                pupil.timesMissed(),
                String.join(", ", pupil.solved().keySet()),
                String.join(", ", pupil.missed().keySet()));
    }

    private static List<?> withTries(ReportView.PupilResults pupil) {
        StringJoiner wrong = new StringJoiner(", ");
        for (ReportView.WordResult word : pupil.words()) {
            if (word.misspellings() != null && !word.misspellings().isEmpty()) {
                wrong.add(word.word() + " (" + String.join(", ", word.misspellings()) + ")");
            }
        }
        return List.of(
                pupil.name(),
                pupil.words().stream()
                        .map(ReportView.WordResult::list)
                        .filter(Objects::nonNull)
                        .map(Attempt.Source::name)
                        .distinct()
                        .collect(Collectors.joining(", ")),
                pupil.words().stream().filter(ReportView.WordResult::firstTry).count(),
                pupil.timesSolved(),
                pupil.timesMissed(),
                String.join(", ", pupil.solved().keySet()),
                String.join(", ", pupil.missed().keySet()),
                wrong.toString(),
                pupil.played(),
                pupil.won());
    }
}
