package dev.recess.classroom.live;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.classroom.Roster;
import dev.recess.classroom.progress.ClassTally;
import dev.recess.classroom.progress.Totals;
import dev.recess.results.History;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.slow.ColdRecords;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Adds up all of a class's results: what is in memory, the saved {@link Totals}, and any report or log that they do not
 * cover. Totals that had to be summed again are saved for the next time.
 */
final class ProgressCount {

    private static final int RECOUNTS = 3;

    /** The characters of the totals that one request saves: about two years of a class. A later request saves the rest. */
    private static final int MOST_SAVED = 4_000_000;

    private final HostAccess access;
    private final ColdRecords cold;
    private final long version;
    private final Room room;
    private final ClassTally tally;
    private final Map<String, Totals> summedAgain = new HashMap<>();

    private ProgressCount(HostAccess access) {
        this.access = access;
        cold = access.cold();
        version = cold.version();
        room = access.room();
        tally = new ClassTally(Roster.of(room));
    }

    static <V> CompletableFuture<V> of(HostAccess access, BiFunction<Roster, ClassTally, V> view) {
        return new ProgressCount(access).count(view, RECOUNTS);
    }

    /** Results that are filed during the count may be counted twice, so it then starts again. */
    private <V> CompletableFuture<V> count(BiFunction<Roster, ClassTally, V> view, int recounts) {
        tally.add(Reports.running(room, null));
        Reports.recentPractice(room).forEach(this::addPractice);
        return cold.ids(Report.RECORDS)
                .thenCompose(ids -> Futures.inTurn(blocks(ids), this::addBlock))
                .thenCompose(done -> cold.ids(PracticeLog.RECORDS))
                .thenCompose(pupils -> Futures.inTurn(pupils, this::addLog))
                .thenCompose(done -> {
                    if (cold.version() == version) {
                        return save().thenApply(saved -> view.apply(Roster.of(room), tally));
                    }
                    if (recounts == 0) {
                        throw new Refusal(ErrorCode.UNAVAILABLE);
                    }
                    return new ProgressCount(access).count(view, recounts - 1);
                });
    }

    /** The numbers of the filed lessons, block by block and newest first. */
    private List<List<Integer>> blocks(List<String> reports) {
        Lesson current = Lesson.of(room);
        return List.copyOf(reports.stream()
                .map(Integer::valueOf)
                .filter(lesson -> !current.open() || lesson != current.number())
                .sorted(Comparator.reverseOrder())
                .collect(Collectors.groupingBy(Totals::blockOf, LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    private CompletableFuture<Boolean> addBlock(List<Integer> lessons) {
        return cold.readUnlessDamaged(Totals.OF_LESSONS, Totals.blockOf(lessons.get(0)))
                .thenCompose(found -> {
                    Totals saved = found.filter(totals -> lessons.containsAll(totals.lessons()))
                            .orElse(null);
                    return saved != null && saved.lessons().size() == lessons.size() && saved.addTo(tally)
                            ? CompletableFuture.completedFuture(true)
                            : sumBlock(lessons, saved);
                });
    }

    /** Reads those of a block's reports that its totals lack. */
    private CompletableFuture<Boolean> sumBlock(List<Integer> lessons, @Nullable Totals saved) {
        ClassTally earlier = ClassTally.ofAnyone();
        List<Integer> covered = saved != null && saved.addTo(earlier) ? saved.lessons() : List.of();
        List<String> missing = lessons.stream()
                .filter(lesson -> !covered.contains(lesson))
                .map(String::valueOf)
                .toList();
        ClassTally block = ClassTally.ofAnyone();
        List<Integer> read = new ArrayList<>();
        return cold.scan(Report.RECORDS, missing, report -> {
                    block.add(report);
                    read.add(report.lesson());
                })
                .thenApply(whole -> {
                    tally.add(block.add(earlier));
                    // One report, as after every lesson, is not worth a write.
                    if (read.size() > 1
                            && summedAgain.values().stream()
                                            .mapToInt(Totals::size)
                                            .sum()
                                    < MOST_SAVED) {
                        read.addAll(covered);
                        summedAgain.put(Totals.blockOf(lessons.get(0)), Totals.of(block, read));
                    }
                    return noting(whole);
                });
    }

    private CompletableFuture<Boolean> addLog(String pupil) {
        return cold.readUnlessDamaged(Totals.OF_PRACTICE, pupil)
                .thenCompose(saved -> saved.isPresent() && saved.get().addTo(tally)
                        ? CompletableFuture.completedFuture(true)
                        : cold.scan(PracticeLog.RECORDS, List.of(pupil), log -> addPractice(pupil, log.history()))
                                .thenApply(this::noting));
    }

    private void addPractice(String pupil, History history) {
        if (Roster.of(room).findAny(pupil).isPresent()) {
            tally.addPractice(pupil, history);
        }
    }

    private boolean noting(boolean allReadable) {
        if (!allReadable) {
            tally.markIncomplete();
        }
        return allReadable;
    }

    /** Saves nothing if a cold record has changed since the count began. The answer does not depend on the write. */
    private CompletableFuture<?> save() {
        if (summedAgain.isEmpty()) {
            return CompletableFuture.allOf();
        }
        return access.change(null, (now, host, work) -> {
                    Room next = now;
                    for (Map.Entry<String, Totals> block : summedAgain.entrySet()) {
                        next = next.writing(Totals.OF_LESSONS, block.getKey(), block.getValue());
                    }
                    return cold.version() == version ? next : now;
                })
                .handle((saved, failure) -> failure == null);
    }
}
