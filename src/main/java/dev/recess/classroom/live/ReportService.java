package dev.recess.classroom.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Maps;
import dev.recess.base.Refusal;
import dev.recess.base.UnreadableData;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.ReportHeading;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.classroom.view.GridView;
import dev.recess.classroom.view.ProgressView;
import dev.recess.classroom.view.PupilView;
import dev.recess.classroom.view.ReportView;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A class's reports, for its teacher alone. A running lesson always has one; an ended one only if a pupil came. */
public final class ReportService {

    /** @param lesson null for the latest */
    public CompletableFuture<ReportView> report(MemberSession session, @Nullable Integer lesson) {
        HostAccess access = HostAccess.of(session);
        Room room = access.room();
        Lesson current = Lesson.of(room);
        Report running = Reports.running(room, null);
        Roster roster = Roster.of(room);
        return access.cold().summaries(ReportHeading.LISTING).thenCompose(filed -> {
            // The lesson may have ended since the room was read, and is then among those filed.
            Map<String, ReportHeading> all = current.open()
                    ? Maps.with(filed, String.valueOf(current.number()), ReportHeading.of(running))
                    : filed;
            List<ReportHeading> lessons = all.values().stream()
                    .sorted(Comparator.comparingInt(ReportHeading::lesson).reversed())
                    .toList();
            if (lesson == null && lessons.isEmpty()) {
                return CompletableFuture.completedFuture(ReportView.of(running, lessons));
            }
            int number = lesson != null ? lesson : lessons.get(0).lesson();
            CompletableFuture<Optional<Report>> report = current.open() && number == current.number()
                    ? CompletableFuture.completedFuture(Optional.of(running))
                    : access.cold().read(Report.RECORDS, String.valueOf(number));
            return report.exceptionally(ReportService::refuse)
                    .thenApply(found -> ReportView.of(
                            found.orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-lesson"))
                                    .labelledBy(roster),
                            lessons));
        });
    }

    /** The running lesson, every filed one and all practice, added up. */
    public CompletableFuture<ProgressView> progress(MemberSession session) {
        return ProgressCount.of(HostAccess.of(session), ProgressView::of);
    }

    public CompletableFuture<GridView> grid(MemberSession session) {
        return ProgressCount.of(HostAccess.of(session), GridView::of);
    }

    /** Everyone in {@link #progress}, with lists and dates. */
    public CompletableFuture<List<PupilView>> pupils(MemberSession session) {
        return ProgressCount.of(HostAccess.of(session), (roster, tally) -> PupilView.of(roster, tally, id -> true));
    }

    public CompletableFuture<PupilView> pupil(MemberSession session, String id) {
        return ProgressCount.of(
                HostAccess.of(session),
                (roster, tally) -> PupilView.of(roster, tally, id::equals).stream()
                        .findFirst()
                        .orElseThrow(() -> new Refusal(ErrorCode.INVALID_REQUEST, "refusal.no-such-member")));
    }

    private static Optional<Report> refuse(Throwable failure) {
        throw UnreadableData.isDamage(failure)
                ? new Refusal(ErrorCode.UNAVAILABLE, "refusal.damaged-report").with("reason", "damaged")
                : Futures.refusalFor(failure);
    }
}
