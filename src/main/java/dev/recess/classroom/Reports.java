package dev.recess.classroom;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.room.Profile;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import java.text.Collator;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class's reports: the running lesson's, made on demand, and those that were filed. */
public final class Reports {

    private Reports() {}

    /** The newest first. A running lesson always has one; an ended one only if a pupil came. */
    public static List<Report> all(Room room) {
        Stream<Report> running = Lesson.of(room).open() ? Stream.of(running(room, null)) : Stream.empty();
        return Stream.concat(running, room.records().all(Report.RECORDS).values().stream())
                .sorted(Comparator.comparingInt(Report::lesson).reversed())
                .toList();
    }

    /** The report of that lesson, or else of the latest. */
    public static Report of(Room room, @Nullable Integer lesson) {
        Optional<Report> found = all(room).stream()
                .filter(report -> lesson == null || report.lesson() == lesson)
                .findFirst();
        if (found.isEmpty() && lesson != null) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-lesson");
        }
        return found.orElseGet(() -> running(room, null));
    }

    /** A row for each pupil who is in the room, and each who played before leaving it. */
    public static Report running(Room room, @Nullable Long endedAt) {
        Map<String, Report.Row> rows = new HashMap<>();
        room.records().all(RecordKind.PROGRESS).forEach((person, progress) -> {
            if (progress.scorecard().played() > 0) {
                rows.put(person, row(person, progress.profile(), progress));
            }
        });
        room.players()
                .forEach(pupil -> rows.put(
                        pupil.person(),
                        row(pupil.person(), pupil.profile(), room.records().progressOf(pupil))));
        List<Report.Row> byName = rows.values().stream()
                .sorted(Comparator.comparing(Report.Row::name, Collator.getInstance(Locale.ROOT)))
                .toList();
        return new Report(Lesson.of(room).number(), Lesson.of(room).openedAt(), endedAt, byName);
    }

    private static Report.Row row(String person, Profile profile, Progress progress) {
        return new Report.Row(person, profile.name(), profile.animal().emoji(), progress.scorecard());
    }
}
