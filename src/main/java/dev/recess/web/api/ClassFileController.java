package dev.recess.web.api;

import dev.recess.room.live.MemberSession;
import dev.recess.transfer.ClassExport;
import dev.recess.transfer.ClassFileFormat;
import dev.recess.transfer.ClassImport;
import dev.recess.web.api.request.UploadExecutor;
import dev.recess.web.limits.Limits;
import dev.recess.web.limits.RateLimiter;
import dev.recess.web.limits.RateLimiters;
import dev.recess.web.proxy.BaseUrl;
import dev.recess.web.proxy.ClientAddress;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.parameters.RequestBody;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.util.UriUtils;

/** Moves a class from one server to another. */
@RestController
@Tag(name = "Class files")
class ClassFileController {

    private static final String GZIP = "application/gzip";
    /** A header and not the query, which proxies log. */
    private static final String PASSCODE = "Recess-Passcode";

    private final ClassExport export;
    private final ClassImport loader;
    private final UploadExecutor uploads;
    private final Passcode passcode;
    private final RateLimiter downloads;
    private final RateLimiter loads;

    ClassFileController(
            ClassExport export,
            ClassImport loader,
            UploadExecutor uploads,
            Passcode passcode,
            Limits limits,
            RateLimiters limiters) {
        this.export = export;
        this.loader = loader;
        this.uploads = uploads;
        this.passcode = passcode;
        this.downloads = limiters.create(limits.classFilesPerHour(), Duration.ofHours(1));
        this.loads = limiters.create(limits.classFilesPerHour(), Duration.ofHours(1));
    }

    @GetMapping("/api/rooms/{room}/class-file")
    @Operation(operationId = "downloadClassFile", summary = "The whole class as one file (teacher)")
    @ApiResponse(responseCode = "200", description = "See docs/class-file.md", content = @Content(mediaType = GZIP))
    CompletableFuture<ResponseEntity<byte[]>> download(MemberSession session) {
        session.requireOwner();
        downloads.take(session.identity());
        return export.file(session)
                .thenApply(file -> ResponseEntity.ok()
                        .contentType(MediaType.parseMediaType(GZIP))
                        .headers(headers -> headers.setContentDisposition(ContentDisposition.attachment()
                                .filename("class.recess")
                                .build()))
                        .body(file));
    }

    @PostMapping("/api/class-files")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(operationId = "loadClassFile", summary = "Make a new class from a class file, as its teacher")
    @RequestBody(required = true, description = "Up to 4 MB", content = @Content(mediaType = GZIP))
    CompletableFuture<AdmissionResponse> load(
            @RequestHeader(name = PASSCODE, required = false)
                    @Parameter(description = "Percent-encoded. Needed only where the operator has set one.")
                    @Nullable
                    String given,
            HttpServletRequest request,
            ClientAddress client,
            BaseUrl base) {
        return passcode.check(client, () -> decoded(given))
                .thenCompose(passed -> {
                    ClassFileFormat.requireSmall(request.getContentLengthLong() <= ClassFileFormat.MOST_BYTES);
                    // A refused file counts too, since reading it is the cost.
                    loads.take(client.id());
                    return uploads.read(
                            request,
                            ClassFileFormat.MOST_BYTES,
                            file -> loader.load(file, client.id()),
                            CompletableFuture::completedFuture);
                })
                .thenApply(admission -> AdmissionResponse.of(admission, base));
    }

    private static @Nullable String decoded(@Nullable String header) {
        try {
            return header == null ? null : UriUtils.decode(header, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException malformed) {
            return null;
        }
    }
}
