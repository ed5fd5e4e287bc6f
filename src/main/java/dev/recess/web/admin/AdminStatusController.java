package dev.recess.web.admin;

import dev.recess.room.live.Rooms;
import dev.recess.room.saving.RoomStore;
import dev.recess.web.limits.Limits;
import dev.recess.web.memory.Budgets;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.security.SecurityRequirement;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The server's health and what it holds, against its budgets. It answers while the store is down too. */
@RestController
@RequestMapping("/api/admin/status")
@Tag(name = "The operator")
@SecurityRequirement(name = "operator")
class AdminStatusController {

    private final Installation installation;
    private final Rooms rooms;
    private final RoomStore store;
    private final Limits limits;
    private final Budgets budgets;

    record ServerStatus(
            @Schema(description = "Null unless the server runs from its jar") @Nullable
            String version,

            String store,

            @Schema(description = "Whether the store can write")
            boolean healthy,

            @Schema(description = "Whether a backup can be downloaded")
            boolean backup,

            @Schema(description = "Null unless recess.backup.dir is set")
            Installation.@Nullable DailyBackupStatus dailyBackups,

            @Schema(description = "Those who are present in the rooms that this node has open")
            long players,

            @Schema(description = "The rooms in this node's memory")
            int openRooms,

            @Schema(description = "All rooms. Null if the store does not answer.") @Nullable
            Usage rooms,

            @Schema(description = "Bytes in the store") Usage storage,

            @Schema(description = "Bytes of this node's heap for open rooms")
            Usage roomMemory,

            @Schema(description = "Bytes of this node's heap for connections")
            Usage connectionMemory) {}

    record Usage(long used, long limit) {}

    AdminStatusController(Installation installation, Rooms rooms, RoomStore store, Limits limits, Budgets budgets) {
        this.installation = installation;
        this.rooms = rooms;
        this.store = store;
        this.limits = limits;
        this.budgets = budgets;
    }

    @GetMapping
    @Operation(operationId = "getServerStatus", summary = "Get the version, the health, and the use of each budget")
    CompletableFuture<ServerStatus> status() {
        Supplier<Installation.DailyBackupStatus> daily = installation.dailyBackups();
        return store.count()
                .handle((count, failure) -> new ServerStatus(
                        installation.version(),
                        installation.store(),
                        failure == null && store.healthy(),
                        installation.database() != null,
                        daily == null ? null : daily.get(),
                        rooms.membersPresent(),
                        rooms.roomsInMemory(),
                        failure == null ? new Usage(count, limits.rooms()) : null,
                        new Usage(rooms.storage().used(), rooms.storage().budget()),
                        new Usage(rooms.roomBytes(), rooms.roomBytesLimit()),
                        new Usage(
                                budgets.connections().used(),
                                budgets.connections().limit())));
    }
}
