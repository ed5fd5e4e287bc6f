package dev.recess.operator;

import dev.recess.base.Named;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.room.Profile;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.slow.ColdRecords;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Everyone about whom a class keeps anything: its roster, its former pupils, and then the others, the latest first. */
public record PupilList(List<KnownPupil> pupils) {

    /** @param lessonAt for a visitor, who is a new person in each lesson, when theirs opened */
    public record KnownPupil(
            String id,
            String name,
            String avatar,
            Enrolment enrolment,
            @Nullable Instant lessonAt) {}

    public enum Enrolment implements Named {
        LISTED,
        FORMER,
        VISITOR
    }

    static CompletableFuture<PupilList> of(Room room, ColdRecords cold) {
        Map<String, KnownPupil> known = inMemory(room);
        return cold.scan(
                        Report.RECORDS,
                        (id, report) ->
                                report.rows().forEach(row -> known.putIfAbsent(row.pupil(), visitor(report, row))))
                .thenApply(whole -> new PupilList(List.copyOf(known.values())));
    }

    /** By id, those who can be found without reading a report. */
    static Map<String, KnownPupil> inMemory(Room room) {
        Instant openedAt = Instant.ofEpochMilli(Lesson.of(room).openedAt());
        Map<String, KnownPupil> known = new LinkedHashMap<>();
        Roster roster = Roster.of(room);
        roster.pupils().forEach(pupil -> add(known, pupil.id(), pupil.profile(), Enrolment.LISTED, null));
        roster.former().forEach(pupil -> add(known, pupil.id(), pupil.profile(), Enrolment.FORMER, null));
        room.playersEvenIfRemoved()
                .forEach(member -> add(known, member.person(), member.profile(), Enrolment.VISITOR, openedAt));
        room.records()
                .all(RecordKind.PROGRESS)
                .forEach((person, progress) -> add(known, person, progress.profile(), Enrolment.VISITOR, openedAt));
        return known;
    }

    static KnownPupil visitor(Report report, Report.Row row) {
        return new KnownPupil(
                row.pupil(), row.name(), row.avatar(), Enrolment.VISITOR, Instant.ofEpochMilli(report.openedAt()));
    }

    private static void add(
            Map<String, KnownPupil> known,
            String id,
            Profile profile,
            Enrolment enrolment,
            @Nullable Instant lessonAt) {
        known.putIfAbsent(
                id, new KnownPupil(id, profile.name(), profile.animal().emoji(), enrolment, lessonAt));
    }
}
