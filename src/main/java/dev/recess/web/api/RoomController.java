package dev.recess.web.api;

import dev.recess.room.live.MemberSession;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import dev.recess.web.limits.MemberActions;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** Looking at a room, and acting in it. */
@RestController
@RequestMapping("/api/rooms/{room}")
class RoomController {

    private final Visitors visitors;
    private final MemberActions actions;

    record Poll(Instant now, List<View> views) {}

    record Hint(@Nullable Object hint) {}

    RoomController(Visitors visitors, MemberActions actions) {
        this.visitors = visitors;
        this.actions = actions;
    }

    @GetMapping
    CompletableFuture<ResponseEntity<RoomView>> room(HttpServletRequest request, @PathVariable String room) {
        return visitors.of(request, room).thenApply(session -> Replies.ok(session.roomView()));
    }

    @GetMapping("/views")
    CompletableFuture<ResponseEntity<Poll>> poll(HttpServletRequest request, @PathVariable String room) {
        return visitors.polling(request, room)
                .thenApply(session -> Replies.ok(new Poll(Instant.ofEpochMilli(session.now()), session.views())));
    }

    @PostMapping("/commands")
    CompletableFuture<ResponseEntity<View>> command(HttpServletRequest request, @PathVariable String room) {
        return visitors.withBody(request, room)
                .thenCompose(call -> actions.command(call.session(), call.body(), null))
                .thenApply(Replies::ok);
    }

    @GetMapping("/tables/{table}")
    CompletableFuture<ResponseEntity<TableView>> table(
            HttpServletRequest request, @PathVariable String room, @PathVariable String table) {
        return visitors.of(request, room).thenApply(session -> Replies.ok(session.tableView(table)));
    }

    @PostMapping("/tables/{table}/moves")
    CompletableFuture<ResponseEntity<View>> move(
            HttpServletRequest request, @PathVariable String room, @PathVariable String table) {
        return visitors.withBody(request, room)
                .thenCompose(call -> actions.move(call.session(), table, call.body(), null))
                .thenApply(Replies::ok);
    }

    @GetMapping("/tables/{table}/hint")
    CompletableFuture<ResponseEntity<Hint>> hint(
            HttpServletRequest request, @PathVariable String room, @PathVariable String table) {
        return visitors.of(request, room).thenApply(session -> Replies.ok(new Hint(session.hint(table))));
    }

    @DeleteMapping
    CompletableFuture<ResponseEntity<Void>> delete(HttpServletRequest request, @PathVariable String room) {
        return visitors.of(request, room)
                .thenCompose(MemberSession::deleteRoom)
                .thenApply(done -> ResponseEntity.noContent().build());
    }
}
