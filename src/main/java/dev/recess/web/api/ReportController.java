package dev.recess.web.api;

import dev.recess.classroom.Report;
import dev.recess.classroom.Reports;
import dev.recess.room.Scorecard;
import dev.recess.room.live.MemberSession;
import dev.recess.web.i18n.Texts;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A class's results, for its teacher alone. */
@RestController
@RequestMapping("/api/rooms/{room}")
class ReportController {

    private static final List<String> COLUMNS =
            List.of("pupil", "played", "won", "solved", "missed", "solved-words", "missed-words");

    private final Visitors visitors;
    private final Texts texts;

    record Heading(int lesson, Instant openedAt, @Nullable Instant endedAt, int pupils) {

        static Heading of(Report report) {
            Instant ended = report.endedAt() == null ? null : Instant.ofEpochMilli(report.endedAt());
            return new Heading(
                    report.lesson(),
                    Instant.ofEpochMilli(report.openedAt()),
                    ended,
                    report.rows().size());
        }
    }

    record Pupil(
            String id,
            String name,
            String avatar,
            int played,
            int won,
            Map<String, Integer> solved,
            Map<String, Integer> missed) {

        static Pupil of(Report.Row row) {
            Scorecard card = row.scorecard();
            return new Pupil(
                    row.pupil(), row.name(), row.avatar(), card.played(), card.won(), card.solved(), card.missed());
        }
    }

    record Answer(int lesson, List<Heading> lessons, List<Pupil> pupils, List<Report.HardWord> hardestWords) {}

    ReportController(Visitors visitors, Texts texts) {
        this.visitors = visitors;
        this.texts = texts;
    }

    @GetMapping("/report")
    CompletableFuture<ResponseEntity<Answer>> report(
            HttpServletRequest request, @PathVariable String room, @RequestParam @Nullable Integer lesson) {
        return visitors.of(request, room).thenApply(MemberSession::asHost).thenApply(classroom -> {
            Report report = Reports.of(classroom, lesson);
            return Replies.ok(new Answer(
                    report.lesson(),
                    Reports.all(classroom).stream().map(Heading::of).toList(),
                    report.rows().stream().map(Pupil::of).toList(),
                    report.hardestWords()));
        });
    }

    @GetMapping("/report.csv")
    CompletableFuture<ResponseEntity<byte[]>> csv(
            HttpServletRequest request, @PathVariable String room, @RequestParam @Nullable Integer lesson) {
        Locale language = Replies.language(request);
        return visitors.of(request, room).thenApply(session -> {
            List<List<?>> rows = new ArrayList<>();
            rows.add(COLUMNS.stream()
                    .map(column -> texts.say(language, "report-column." + column))
                    .toList());
            Reports.of(session.asHost(), lesson).rows().forEach(row -> rows.add(cells(Pupil.of(row))));
            return CsvDownload.download("report.csv", rows);
        });
    }

    private static List<?> cells(Pupil pupil) {
        return List.of(
                pupil.name(),
                pupil.played(),
                pupil.won(),
                Scorecard.total(pupil.solved()),
                Scorecard.total(pupil.missed()),
                String.join(", ", pupil.solved().keySet()),
                String.join(", ", pupil.missed().keySet()));
    }
}
