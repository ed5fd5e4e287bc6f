package dev.recess.classroom;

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
import org.jspecify.annotations.Nullable;

/** The report of a class's current lesson, which is in memory. Those of earlier lessons are cold records. */
public final class Reports {

    private Reports() {}

    /** Made on demand while the lesson runs. Once it has ended, the one that was filed, or null if no pupil came. */
    public static @Nullable Report current(Room room) {
        Lesson lesson = Lesson.of(room);
        return lesson.open()
                ? running(room, null)
                : room.records().pinned(Report.RECORDS, String.valueOf(lesson.number()));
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
                .filter(Lesson.of(room)::attendedBy)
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
