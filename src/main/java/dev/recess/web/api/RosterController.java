package dev.recess.web.api;

import dev.recess.classroom.live.RosterService;
import dev.recess.classroom.roster.RosterMatch;
import dev.recess.classroom.roster.RosterRequest;
import dev.recess.room.live.MemberSession;
import dev.recess.web.api.request.Upload;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Compares a class list with the roster. The command {@code roster} saves one. */
@RestController
@Tag(name = "Word lists and rosters")
class RosterController {

    private final RosterService rosters;

    record RosterComparison(List<RosterMatch> matches) {}

    RosterController(RosterService rosters) {
        this.rosters = rosters;
    }

    @PostMapping("/api/rooms/{room}/rosters/match")
    @Operation(
            operationId = "matchRoster",
            summary = "Say which pupil each name of a class list is, and keep nothing (host of a class)")
    CompletableFuture<RosterComparison> match(MemberSession session, Upload<RosterRequest> body) {
        session.requireOwner();
        return body.read(list -> new RosterComparison(rosters.match(session, list)));
    }
}
