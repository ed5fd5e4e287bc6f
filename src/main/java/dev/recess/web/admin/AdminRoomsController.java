package dev.recess.web.admin;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.recess.base.ErrorCode;
import dev.recess.base.Fields;
import dev.recess.base.Refusal;
import dev.recess.operator.OperatorService;
import dev.recess.operator.PupilExport;
import dev.recess.operator.PupilList;
import dev.recess.operator.RoomDirectory;
import dev.recess.operator.RoomQuery;
import dev.recess.room.Role;
import dev.recess.web.proxy.BaseUrl;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.Parameter;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** The operator's list of rooms, and what can be done to one. The security filter has checked the token. */
@RestController
@RequestMapping("/api/admin/rooms")
@Tag(name = "The operator")
@SecurityRequirement(name = "operator")
class AdminRoomsController {

    private final RoomDirectory directory;
    private final OperatorService operator;

    interface RoomSearchRequest {
        @JsonProperty
        @Schema(description = "Words of the name, pupils' first names, the code or the id")
        @Nullable
        String text();

        @JsonProperty
        RoomQuery.@Nullable Only only();

        @JsonProperty
        @Schema(description = "From the page before")
        @Nullable
        String next();
    }

    record NewLinkResponse(
            @Schema(description = "Never shown again") String link) {
        @Override
        public String toString() {
            return "NewLinkResponse";
        }
    }

    AdminRoomsController(RoomDirectory directory, OperatorService operator) {
        this.directory = directory;
        this.operator = operator;
    }

    @GetMapping
    @Operation(operationId = "listRooms", summary = "List every class and room, a page at a time")
    CompletableFuture<RoomDirectory.RoomPage> list(
            @RequestParam(defaultValue = "") @Parameter(description = "From the page before") String next,
            @RequestParam(defaultValue = "" + RoomDirectory.PAGE) int limit) {
        int size = new Fields(Map.of("limit", limit)).integer("limit", 1, RoomDirectory.PAGE);
        return directory.page(new RoomQuery("", RoomQuery.Only.ALL), next, size);
    }

    /** A POST, because a proxy would log the names in a query string. */
    @PostMapping("/search")
    @Operation(operationId = "searchRooms", summary = "Find a class by its name, its pupils or its code")
    CompletableFuture<RoomDirectory.RoomPage> search(@RequestBody RoomSearchRequest body) {
        RoomQuery query = new RoomQuery(
                Objects.requireNonNullElse(body.text(), ""),
                Objects.requireNonNullElse(body.only(), RoomQuery.Only.ALL));
        return directory.page(query, Objects.requireNonNullElse(body.next(), ""), RoomDirectory.PAGE);
    }

    @DeleteMapping("/{room}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(operationId = "deleteAnyRoom", summary = "Delete a room by its id or its code, also a damaged one")
    CompletableFuture<Void> delete(@PathVariable String room) {
        return operator.delete(room).thenAccept(existed -> {
            if (!existed) {
                throw new Refusal(ErrorCode.NO_SUCH_ROOM);
            }
        });
    }

    @PostMapping("/{room}/link")
    @ResponseStatus(HttpStatus.CREATED)
    @Operation(
            operationId = "recoverClass",
            summary = "Replace a class's private link, and sign out its teacher's devices")
    CompletableFuture<NewLinkResponse> link(@PathVariable String room, BaseUrl base) {
        return operator.replaceKey(room)
                .thenApply(made -> new NewLinkResponse(
                        made.family() ? base.familyLink(made.key()) : base.privateLink(Role.HOST, made.key())));
    }

    @GetMapping("/{room}/pupils")
    @Operation(operationId = "listPupils", summary = "List everyone about whom a class keeps anything")
    CompletableFuture<PupilList> pupils(@PathVariable String room) {
        return operator.pupils(room);
    }

    @GetMapping("/{room}/pupils/{pupil}")
    @Operation(operationId = "exportPupil", summary = "Export all that a class keeps about one pupil")
    CompletableFuture<PupilExport> export(@PathVariable String room, @PathVariable String pupil) {
        return operator.export(room, pupil);
    }

    @DeleteMapping("/{room}/pupils/{pupil}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    @Operation(operationId = "erasePupil", summary = "Erase all that a class keeps about one pupil")
    CompletableFuture<Void> erase(@PathVariable String room, @PathVariable String pupil) {
        return operator.erase(room, pupil);
    }
}
