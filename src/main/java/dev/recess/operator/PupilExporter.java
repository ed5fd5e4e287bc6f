package dev.recess.operator;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.base.UnreadableData;
import dev.recess.classroom.Cards;
import dev.recess.classroom.GroupPlans;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.Together;
import dev.recess.classroom.view.ReportView;
import dev.recess.operator.PupilExport.ExportedLesson;
import dev.recess.operator.PupilExport.ExportedMember;
import dev.recess.operator.PupilList.KnownPupil;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Scorecard;
import dev.recess.room.Journals;
import dev.recess.room.Plan;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.slow.ColdRecords;
import dev.recess.room.tournament.Tournament;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gathers one {@link PupilExport}. It never reads a game's state, and leaves out the words of any round that may still be running. */
final class PupilExporter {

    private final Room room;
    private final String person;
    private final Lesson lesson;
    private final Map<Integer, ExportedLesson> lessons = new TreeMap<>();
    private final Set<Integer> chosenForTests = new TreeSet<>();
    /** The warm-up or test that is running. */
    private final Optional<Together> together;

    private @Nullable KnownPupil pupil;
    private History practised = History.EMPTY;
    private boolean complete = true;

    PupilExporter(Room room, String person) {
        this.room = room;
        this.person = person;
        this.lesson = Lesson.of(room);
        this.together = Optional.ofNullable(Together.of(room)).filter(Together::running);
        this.pupil = PupilList.inMemory(room).get(person);
    }

    CompletableFuture<PupilExport> export(ColdRecords cold, long now) {
        return readPractice(cold)
                .thenCompose(done -> cold.scan(Report.RECORDS, (id, report) -> add(report)))
                .thenCompose(whole -> {
                    complete &= whole;
                    return cold.scan(TestPaper.RECORDS, (id, paper) -> add(paper));
                })
                .thenApply(whole -> {
                    complete &= whole;
                    return finish(now);
                });
    }

    private CompletableFuture<?> readPractice(ColdRecords cold) {
        return cold.read(PracticeLog.RECORDS, person)
                .thenAccept(log -> practised = log.orElse(PracticeLog.EMPTY).history())
                .exceptionallyCompose(failure -> {
                    complete = false;
                    return UnreadableData.isDamage(failure)
                            ? CompletableFuture.allOf()
                            : CompletableFuture.failedFuture(failure);
                });
    }

    private void add(TestPaper paper) {
        if (paper.names(person)) {
            chosenForTests.add(paper.id());
        }
    }

    private void add(Report report) {
        report.row(person).ifPresent(row -> {
            pupil = pupil != null ? pupil : PupilList.visitor(report, row);
            lessons.put(
                    report.lesson(),
                    new ExportedLesson(
                            report.lesson(),
                            Instant.ofEpochMilli(report.openedAt()),
                            instant(report.endedAt()),
                            ReportView.PupilResults.of(new Report.Row(
                                    row.pupil(),
                                    row.name(),
                                    row.avatar(),
                                    row.renamed(),
                                    withholding(row.history(), this::inRunningTest)))));
        });
    }

    private PupilExport finish(long now) {
        KnownPupil known = Optional.ofNullable(pupil)
                .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member"));
        Optional<Progress> progress =
                Optional.ofNullable(room.records().all(RecordKind.PROGRESS).get(person));
        History recent = recent(progress.map(Progress::history).orElse(History.EMPTY));
        Tournament tournament = Tournament.of(room);
        List<ExportedMember> members = room.playersEvenIfRemoved()
                .filter(member -> member.person().equals(person))
                .map(member -> new ExportedMember(
                        member.id(),
                        member.name(),
                        Instant.ofEpochMilli(member.joinedAt()),
                        instant(member.awaySince()),
                        tournament == null ? null : tournament.points().get(member.id())))
                .toList();
        if (lesson.open() && !(recent.blank() && members.isEmpty())) {
            // If the lesson has ended since the room was read, its report is here already.
            lessons.putIfAbsent(
                    lesson.number(),
                    new ExportedLesson(
                            lesson.number(), Instant.ofEpochMilli(lesson.openedAt()), null, results(known, recent)));
        }
        Optional<Progress> shown = progress.map(all -> all.with(recent));
        Optional<Roster.Pupil> listed = Roster.of(room).findAny(person);
        Cards.Hashes cards = room.records().all(Cards.KEYS).get(person);
        return new PupilExport(
                Instant.ofEpochMilli(now),
                room.id(),
                known,
                listed.map(Roster.Pupil::group).orElse(null),
                Optional.ofNullable(room.records().all(GroupPlans.RECORDS).get(person))
                        .map(Plan::game)
                        .orElse(null),
                listed.map(Roster.Pupil::fingerprint).isPresent(),
                cards == null ? 0 : cards.hashes().size(),
                members,
                List.copyOf(lessons.values()),
                List.copyOf(chosenForTests),
                results(known, lesson.open() ? practised : practised.plus(recent)),
                shown.map(all -> all.currentVocabulary().asOf(now)).orElse(List.of()),
                shown.map(Progress::remembered).orElse(Map.of()),
                complete);
    }

    /** What is in no report or practice log yet. */
    private History recent(History finished) {
        List<PlayedGame> running = Journals.unfiled(room).getOrDefault(person, List.of());
        return withholding(finished, this::mayGoOn)
                .plus(withholding(new History(Scorecard.BLANK, running), game -> true));
    }

    private History withholding(History history, Predicate<PlayedGame> secret) {
        return new History(
                history.summed(),
                history.games().stream()
                        .map(game -> secret.test(game) ? withheld(game) : game)
                        .toList());
    }

    /** A make-up asks the words of an earlier lesson's test again. */
    private boolean inRunningTest(PlayedGame game) {
        return together.map(running -> running.words().heading().test())
                .filter(test -> game.words().stream().anyMatch(word -> word.inTest(test)))
                .isPresent();
    }

    /** A round that the pupil has left is filed at once, and its words are still secret from those who play on. */
    private boolean mayGoOn(PlayedGame game) {
        if (together.filter(running -> running.plan().game().equals(game.game()))
                .isPresent()) {
            return true;
        }
        return lesson.open()
                && game.outcome() != PlayedGame.Outcome.WON
                && room.openTables()
                        .anyMatch(table -> !table.finished()
                                && table.seats().size() > 1
                                && table.plan().game().equals(game.game()));
    }

    private PlayedGame withheld(PlayedGame game) {
        complete &= game.words().isEmpty() && game.note() == null;
        return game.withoutWords().withoutNote();
    }

    private static ReportView.PupilResults results(KnownPupil pupil, History history) {
        return ReportView.PupilResults.of(new Report.Row(pupil.id(), pupil.name(), pupil.avatar(), false, history));
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
