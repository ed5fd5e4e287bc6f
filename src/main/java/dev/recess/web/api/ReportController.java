package dev.recess.web.api;

import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.ReportView;
import dev.recess.room.live.MemberSession;
import dev.recess.web.i18n.Texts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** A class's results, for its teacher alone. */
@RestController
@RequestMapping("/api/rooms/{room}")
@Tag(name = "Reports")
class ReportController {

    private static final String LATEST = "By default the latest";
    private static final List<String> COLUMNS =
            List.of("pupil", "played", "won", "solved", "missed", "solved-words", "missed-words");

    private final ReportService reports;
    private final Texts texts;

    ReportController(ReportService reports, Texts texts) {
        this.reports = reports;
        this.texts = texts;
    }

    @GetMapping("/report")
    @Operation(operationId = "getReport", summary = "A lesson's results, and a list of all lessons (host of a class)")
    CompletableFuture<ReportView> report(
            @Parameter(description = LATEST) @RequestParam @Nullable Integer lesson, MemberSession session) {
        return reports.report(session, lesson);
    }

    @GetMapping("/report.csv")
    @Operation(
            operationId = "downloadReport",
            summary = "A lesson's results with a row for each pupil (host of a class)")
    @ApiResponse(
            responseCode = "200",
            description = CsvDownload.DESCRIPTION,
            content = @Content(mediaType = "text/csv"))
    CompletableFuture<ResponseEntity<byte[]>> csv(
            @Parameter(description = LATEST) @RequestParam @Nullable Integer lesson,
            MemberSession session,
            Locale locale) {
        return reports.report(session, lesson)
                .thenApply(report -> CsvDownload.download("report.csv", rows(report, locale)));
    }

    private List<List<?>> rows(ReportView report, Locale locale) {
        List<List<?>> rows = new ArrayList<>();
        rows.add(COLUMNS.stream()
                .map(column -> texts.say(locale, "report-column." + column))
                .toList());
        report.pupils().forEach(pupil -> rows.add(cells(pupil)));
        return rows;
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
