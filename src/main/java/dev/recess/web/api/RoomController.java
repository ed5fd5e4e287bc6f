package dev.recess.web.api;

import dev.recess.base.Fields;
import dev.recess.room.live.MemberSession;
import dev.recess.room.live.Rooms;
import dev.recess.room.view.RoomView;
import dev.recess.room.view.TableView;
import dev.recess.room.view.View;
import dev.recess.web.api.request.Polling;
import dev.recess.web.limits.MemberActions;
import dev.recess.web.security.BearerTokens;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Looking at a room, and acting in it. Commands and moves are open JSON, since each type reads its own fields. */
@RestController
@RequestMapping("/api/rooms/{room}")
@Tag(name = "Rooms")
class RoomController {

    private final Rooms rooms;
    private final MemberActions actions;

    record PollResponse(
            @Schema(description = "The server's time") Instant now, List<View> views) {}

    record HintResponse(
            @Schema(description = "In the game's own form") @Nullable
            Object hint) {}

    RoomController(Rooms rooms, MemberActions actions) {
        this.rooms = rooms;
        this.actions = actions;
    }

    @GetMapping
    @Operation(operationId = "getRoom", summary = "The room as this member sees it")
    RoomView room(MemberSession session) {
        return session.roomView();
    }

    @GetMapping("/views")
    @Operation(operationId = "pollViews", summary = "Every view that a socket would get, for polling")
    PollResponse poll(@Polling MemberSession session) {
        return new PollResponse(Instant.ofEpochMilli(session.now()), session.views());
    }

    @PostMapping("/commands")
    @Operation(operationId = "sendCommand", summary = "Give a command")
    CompletableFuture<RoomView> command(
            MemberSession session, @RequestBody @Schema(implementation = CommandSchema.class) Fields command) {
        return actions.command(session, command, null);
    }

    @GetMapping("/tables/{table}")
    @Operation(operationId = "getTable", summary = "A table as this member sees it")
    TableView table(MemberSession session, @PathVariable String table) {
        return session.tableView(table);
    }

    @PostMapping("/tables/{table}/moves")
    @Operation(operationId = "makeMove", summary = "Make one of the table view's moves")
    CompletableFuture<TableView> move(
            MemberSession session,
            @PathVariable String table,
            @RequestBody @Schema(implementation = MoveSchema.class) Fields move) {
        return actions.move(session, table, move, null);
    }

    @GetMapping("/tables/{table}/hint")
    @Operation(operationId = "getHint", summary = "The game's help for this seat, or null")
    HintResponse hint(MemberSession session, @PathVariable String table) {
        return new HintResponse(session.hint(table));
    }

    @DeleteMapping
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(operationId = "deleteRoom", summary = "Delete the room and all that it holds (host)")
    CompletableFuture<Void> delete(
            @PathVariable @Parameter(description = "The room's id") String room,
            @RequestHeader(HttpHeaders.AUTHORIZATION) @Parameter(hidden = true) @Nullable String authorization) {
        // It takes no session, since a room that cannot be read has none.
        return rooms.deleteAsHost(room, BearerTokens.token(authorization));
    }
}
