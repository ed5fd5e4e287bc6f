package dev.recess.classroom.view;

import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.classroom.TestPaper;
import dev.recess.game.Attempt;
import dev.recess.game.PacedWords;
import dev.recess.room.Member;
import dev.recess.room.Room;
import java.text.Collator;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One test as pupils by words, for the teacher alone.
 *
 * @param complete false if an answer may be missing, because a report is damaged or holds some words only as sums
 */
public record MarksView(
        int id,
        int lesson,
        Instant at,
        Attempt.Source list,
        List<String> words,
        List<PupilMarks> pupils,
        boolean complete) {

    /**
     * @param member null if the pupil is not in the room
     * @param marks one for each word; null for no answer
     */
    public record PupilMarks(
            String id,
            String name,
            String avatar,
            @Nullable String member,
            int answered,
            int right,
            List<@Nullable Mark> marks) {}

    public record Mark(String answer, boolean right, boolean overruled) {}

    private record Candidate(String id, String name, String avatar) {}

    /** @param reports those of the test's lessons that could be read */
    public static MarksView of(TestPaper paper, Room room, List<Report> reports, boolean allRead) {
        Map<String, String> members = room.players()
                .filter(Lesson.of(room)::attendedBy)
                .collect(Collectors.toMap(Member::person, Member::id));
        List<PupilMarks> pupils = candidates(paper, Roster.of(room), reports).stream()
                .map(pupil -> marksOf(paper, pupil, members.get(pupil.id()), reports))
                .filter(row -> row.answered() > 0 || wasSetFor(paper, row.id()))
                .sorted(Comparator.comparing(PupilMarks::name, Collator.getInstance(Locale.ROOT)))
                .toList();
        TestPaper.Summary summary = paper.summary();
        return new MarksView(
                summary.id(),
                summary.lesson(),
                Instant.ofEpochMilli(summary.at()),
                summary.list(),
                paper.words().cues().stream().map(PacedWords.Cue::word).toList(),
                pupils,
                allRead && reports.stream().noneMatch(report -> hasSummedWords(report, paper)));
    }

    /** The roster, whoever else was in the test's own lesson, and whoever has answered in another. */
    private static Collection<Candidate> candidates(TestPaper paper, Roster roster, List<Report> reports) {
        Map<String, Candidate> pupils = new LinkedHashMap<>();
        for (Roster.Pupil pupil : roster.pupils()) {
            pupils.put(
                    pupil.id(),
                    new Candidate(pupil.id(), pupil.name(), pupil.animal().emoji()));
        }
        for (Report report : reports) {
            for (Report.Row row : report.labelledBy(roster).rows()) {
                if (report.lesson() == paper.summary().lesson()
                        || !paper.answersOf(row.pupil(), List.of(report)).isEmpty()) {
                    pupils.putIfAbsent(row.pupil(), new Candidate(row.pupil(), row.name(), row.avatar()));
                }
            }
        }
        return pupils.values();
    }

    private static boolean wasSetFor(TestPaper paper, String pupil) {
        return paper.pupils() == null || paper.pupils().contains(pupil);
    }

    private static PupilMarks marksOf(TestPaper paper, Candidate pupil, @Nullable String member, List<Report> reports) {
        Map<Integer, Attempt> answers = paper.answersOf(pupil.id(), reports);
        List<@Nullable Mark> marks = new ArrayList<>();
        for (PacedWords.Cue cue : paper.words().cues()) {
            Attempt attempt = answers.get(cue.place());
            Attempt.TestAnswer given = attempt == null ? null : attempt.test();
            marks.add(
                    attempt == null || given == null
                            ? null
                            : new Mark(given.answer(), attempt.rightAtOnce(), given.overruled()));
        }
        int right = (int) answers.values().stream().filter(Attempt::rightAtOnce).count();
        return new PupilMarks(pupil.id(), pupil.name(), pupil.avatar(), member, answers.size(), right, marks);
    }

    private static boolean hasSummedWords(Report report, TestPaper paper) {
        return report.rows().stream()
                .map(row -> row.history().summed())
                .anyMatch(sums -> paper.words().cues().stream()
                        .anyMatch(cue -> sums.solved().containsKey(cue.word())
                                || sums.missed().containsKey(cue.word())));
    }
}
