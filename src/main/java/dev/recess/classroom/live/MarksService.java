package dev.recess.classroom.live;

import dev.recess.base.Futures;
import dev.recess.base.UnreadableData;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.classroom.TestPaper;
import dev.recess.classroom.view.MarksView;
import dev.recess.classroom.view.TestsView;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import dev.recess.room.slow.ColdRecords;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/** A class's tests and their marks, for its teacher alone. */
public final class MarksService {

    public CompletableFuture<TestsView> tests(MemberSession session) {
        HostAccess access = HostAccess.of(session);
        Room room = access.room();
        Lesson.requireClass(room);
        return access.cold().summaries(TestPaper.LISTING).thenApply(all -> TestsView.of(all.values(), room));
    }

    public CompletableFuture<MarksView> marks(MemberSession session, int test) {
        HostAccess access = HostAccess.of(session);
        Room room = access.room();
        Lesson.requireClass(room);
        return access.cold()
                .read(TestPaper.RECORDS, String.valueOf(test))
                .exceptionally(MarksService::absentIfDamaged)
                .thenCompose(found -> marks(
                        access.cold(),
                        room,
                        found.filter(paper -> paper.summary().hasReport(room)).orElseThrow(TestPaper::noSuchTest)));
    }

    private static CompletableFuture<MarksView> marks(ColdRecords cold, Room room, TestPaper paper) {
        Lesson current = Lesson.of(room);
        List<Report> reports = new ArrayList<>();
        List<Integer> filed = new ArrayList<>(paper.lessons());
        if (current.open() && filed.remove((Integer) current.number())) {
            reports.add(Reports.running(room, null));
        }
        AtomicBoolean allRead = new AtomicBoolean(true);
        return Futures.inTurn(
                        filed,
                        lesson -> cold.read(Report.RECORDS, String.valueOf(lesson))
                                .exceptionally(failure -> {
                                    allRead.set(false);
                                    return absentIfDamaged(failure);
                                })
                                .thenAccept(report -> report.ifPresent(reports::add)))
                .thenApply(done -> MarksView.of(paper, room, reports, allRead.get()));
    }

    private static <T> Optional<T> absentIfDamaged(Throwable failure) {
        if (UnreadableData.isDamage(failure)) {
            return Optional.empty();
        }
        throw Futures.refusalFor(failure);
    }
}
