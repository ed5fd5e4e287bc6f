package dev.recess.web.api;

import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.GridView;
import dev.recess.classroom.view.ProgressView;
import dev.recess.classroom.view.PupilView;
import dev.recess.classroom.view.ReportView;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.CsvDownload.Separator;
import dev.recess.web.i18n.Texts;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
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
@Tag(name = "Reports")
class ReportController {

    private static final String LATEST = "By default the latest";

    private final ReportService reports;
    private final ReportSheets sheets;

    ReportController(ReportService reports, Texts texts) {
        this.reports = reports;
        this.sheets = new ReportSheets(texts);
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
            @Parameter(description = "Adds the lists, the words right at once and the wrong tries, and puts games last")
                    @RequestParam(defaultValue = "false")
                    boolean tries,
            @Parameter(description = Separator.DESCRIPTION) @RequestParam @Nullable String separator,
            MemberSession session,
            Locale locale) {
        return reports.report(session, lesson)
                .thenApply(report -> CsvDownload.download(
                        "report.csv", Separator.read(separator), sheets.rows(report, tries, locale)));
    }

    @GetMapping("/progress")
    @Operation(operationId = "getProgress", summary = "Each pupil's words over all lessons (host of a class)")
    CompletableFuture<ProgressView> progress(MemberSession session) {
        return reports.progress(session);
    }

    @GetMapping("/progress/grid")
    @Operation(operationId = "getProgressGrid", summary = "How each word last went for each pupil (host of a class)")
    CompletableFuture<GridView> grid(MemberSession session) {
        return reports.grid(session);
    }

    @GetMapping("/progress/pupils/{pupil}")
    @Operation(operationId = "getPupilProgress", summary = "One pupil's words, with lists and dates (host of a class)")
    CompletableFuture<PupilView> pupil(MemberSession session, @PathVariable String pupil) {
        return reports.pupil(session, pupil);
    }

    @GetMapping("/progress.csv")
    @Operation(
            operationId = "downloadProgress",
            summary = "All progress, with a row for each pupil and word (host of a class)")
    @ApiResponse(
            responseCode = "200",
            description = CsvDownload.DESCRIPTION,
            content = @Content(mediaType = "text/csv"))
    CompletableFuture<ResponseEntity<byte[]>> progressCsv(
            @Parameter(description = Separator.DESCRIPTION) @RequestParam @Nullable String separator,
            MemberSession session,
            Locale locale) {
        return reports.pupils(session)
                .thenApply(progress ->
                        CsvDownload.download("progress.csv", Separator.read(separator), sheets.rows(progress, locale)));
    }
}
