package dev.recess.web.api;

import dev.recess.lists.sheet.ListLimits;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.request.UploadExecutor;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import org.springframework.stereotype.Component;

/** Takes a body as large as a list may be, from the host alone. */
@Component
class HostUploads {

    private final Visitors visitors;
    private final UploadExecutor uploads;

    HostUploads(Visitors visitors, UploadExecutor uploads) {
        this.visitors = visitors;
        this.uploads = uploads;
    }

    /** The reader runs on a thread for uploads, where it may take its time. */
    <T> CompletableFuture<T> read(
            HttpServletRequest request, String room, BiFunction<MemberSession, byte[], T> reader) {
        return visitors.of(request, room).thenCompose(session -> {
            session.requireHost();
            if (request.getContentLengthLong() > ListLimits.BYTES) {
                throw ListLimits.tooManyBytes();
            }
            return uploads.read(request, ListLimits.BYTES, body -> reader.apply(session, body));
        });
    }
}
