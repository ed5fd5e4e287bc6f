package dev.recess.web.api;

import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.ReportView;
import dev.recess.web.i18n.Texts;
import jakarta.servlet.http.HttpServletRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
    private final ReportService reports;

    ReportController(Visitors visitors, Texts texts, ReportService reports) {
        this.reports = reports;
        this.visitors = visitors;
        this.texts = texts;
    }

    @GetMapping("/report")
    CompletableFuture<ResponseEntity<ReportView>> report(
            HttpServletRequest request, @PathVariable String room, @RequestParam @Nullable Integer lesson) {
        return visitors.of(request, room)
                .thenCompose(session -> reports.report(session, lesson))
                .thenApply(Replies::ok);
    }

    @GetMapping("/report.csv")
    CompletableFuture<ResponseEntity<byte[]>> csv(
            HttpServletRequest request, @PathVariable String room, @RequestParam @Nullable Integer lesson) {
        Locale language = Replies.language(request);
        return visitors.of(request, room)
                .thenCompose(session -> reports.report(session, lesson))
                .thenApply(report -> {
                    List<List<?>> rows = new ArrayList<>();
                    rows.add(COLUMNS.stream()
                            .map(column -> texts.say(language, "report-column." + column))
                            .toList());
                    report.pupils().forEach(pupil -> rows.add(cells(pupil)));
                    return CsvDownload.download("report.csv", rows);
                });
    }

    private static List<?> cells(ReportView.PupilResults pupil) {
        return List.of(
                pupil.name(),
                pupil.played(),
                pupil.won(),
                pupil.timesSolved(),
                pupil.timesMissed(),
                String.join(", ", pupil.solved().keySet()),
                String.join(", ", pupil.missed().keySet()));
    }
}
