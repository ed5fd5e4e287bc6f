package dev.recess.web.admin;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.web.Streaming;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Content;
import io.swagger.v3.oas.annotations.responses.ApiResponse;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.concurrent.Semaphore;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * Streams a copy of the database. The request keeps its thread until the client has read all of it, so that a file of any
 * size takes one small buffer. Only one runs at a time, which bounds the threads and the disk that backups take.
 */
@RestController
@RequestMapping("/api/admin/backup")
@Tag(name = "The operator")
@SecurityRequirement(name = "operator")
class AdminBackupController {

    private static final Logger LOG = LoggerFactory.getLogger(AdminBackupController.class);
    private static final String SQLITE = "application/vnd.sqlite3";

    private final Installation installation;
    private final Semaphore turn = new Semaphore(1);

    AdminBackupController(Installation installation) {
        this.installation = installation;
    }

    @GetMapping
    @Operation(operationId = "downloadBackup", summary = "Download a consistent copy of the SQLite file")
    @ApiResponse(responseCode = "200", description = "The file", content = @Content(mediaType = SQLITE))
    void download(HttpServletRequest request, HttpServletResponse response) {
        Installation.Database database = installation.database();
        if (database == null) {
            throw new Refusal(ErrorCode.INVALID_REQUEST, "refusal.backup.no-file", installation.store())
                    .with("reason", "not-sqlite");
        }
        if (!turn.tryAcquire()) {
            throw new Refusal(ErrorCode.UNAVAILABLE, "refusal.backup.running").with("reason", "backup-running");
        }
        try (FileChannel copy = copyOf(database)) {
            long size = copy.size();
            LOG.info("The operator is downloading a backup of {} bytes", size);
            Streaming.enable(request);
            response.setContentType(SQLITE);
            // With its length, a client can tell a download that was cut short.
            response.setContentLengthLong(size);
            response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "attachment; filename=\"recess.db\"");
            Channels.newInputStream(copy).transferTo(response.getOutputStream());
        } catch (IOException cutShort) {
            LOG.info("The download of the backup was cut short");
        } finally {
            turn.release();
        }
    }

    private static FileChannel copyOf(Installation.Database database) {
        try {
            return database.openCopy();
        } catch (IOException failure) {
            LOG.error("The operator's backup could not be made", failure);
            throw new Refusal(ErrorCode.UNAVAILABLE, "refusal.backup.failed").with("reason", "backup-failed");
        }
    }
}
