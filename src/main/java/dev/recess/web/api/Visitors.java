package dev.recess.web.api;

import dev.recess.base.Fields;
import dev.recess.base.Futures;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Rooms;
import dev.recess.web.json.JsonBodies;
import dev.recess.web.security.BearerTokens;
import jakarta.servlet.http.HttpServletRequest;
import java.util.concurrent.CompletableFuture;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;

/** Finds out who is asking, for the routes under {@code /api/rooms/{room}}. */
@Component
public final class Visitors {

    private final Rooms rooms;
    private final JsonBodies bodies;

    Visitors(Rooms rooms, JsonBodies bodies) {
        this.rooms = rooms;
        this.bodies = bodies;
    }

    /** A member, and the JSON that they sent. */
    public record Call(MemberSession session, Fields body) {}

    /** The member whose token the request carries, who now counts as present. */
    public CompletableFuture<MemberSession> of(HttpServletRequest request, String room) {
        return enter(request, room).thenCompose(session -> session.requested(false));
    }

    /** The body is read on the request's own thread, and judged only after the token. */
    public CompletableFuture<Call> withBody(HttpServletRequest request, String room) {
        CompletableFuture<Fields> body = Futures.attempt(() -> CompletableFuture.completedFuture(bodies.read(request)));
        return of(request, room).thenCompose(session -> body.thenApply(fields -> new Call(session, fields)));
    }

    CompletableFuture<MemberSession> polling(HttpServletRequest request, String room) {
        return enter(request, room).thenCompose(session -> session.requested(true));
    }

    private CompletableFuture<MemberSession> enter(HttpServletRequest request, String room) {
        return rooms.enter(room, BearerTokens.token(request.getHeader(HttpHeaders.AUTHORIZATION)));
    }
}
