package dev.recess.operator;

import dev.recess.base.Fields;
import dev.recess.base.Secrets;
import dev.recess.base.Sha256;
import dev.recess.classroom.Family;
import dev.recess.classroom.Lesson;
import dev.recess.room.Access;
import dev.recess.room.live.OperatorAccess;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What the operator does to one room. Each action is logged once it has succeeded, so its ids are the server's own. */
public final class OperatorService {

    private static final Logger LOG = LoggerFactory.getLogger(OperatorService.class);

    private final OperatorAccess access;
    private final Secrets secrets;

    /** @param family whether it opens a family's page, and not a teacher's */
    public record NewKey(String key, boolean family) {
        @Override
        public String toString() {
            return "NewKey";
        }
    }

    public OperatorService(OperatorAccess access, Secrets secrets) {
        this.access = access;
        this.secrets = secrets;
    }

    /** A lost link may have been found, so the teacher's devices and the projector are signed out. Pupils play on. */
    public CompletableFuture<NewKey> replaceKey(String id) {
        String key = secrets.token(id);
        Access onlyKey = Access.NONE.withKey(Sha256.hex(key));
        return requireClass(id)
                .thenCompose(done -> access.change(
                        id,
                        room -> room.changingMembers(member -> room.isPlayer(member)
                                ? member
                                : member.with(room.ownedBy(member) ? onlyKey : Access.NONE))))
                .thenApply(room -> {
                    LOG.info("The operator made a new private link for room {}", id);
                    return new NewKey(key, Family.is(room));
                });
    }

    public CompletableFuture<PupilList> pupils(String id) {
        return access.read(id, PupilList::of);
    }

    public CompletableFuture<PupilExport> export(String id, String pupil) {
        return access.read(id, (room, cold) -> new PupilExporter(room, pupil).export(cold, access.now()))
                .thenApply(export -> {
                    LOG.info("The operator exported the data of pupil {} in room {}", pupil, id);
                    return export;
                });
    }

    /** The teacher's own {@code forget}, so the two always erase the same. */
    public CompletableFuture<Void> erase(String id, String pupil) {
        return requireClass(id)
                .thenCompose(done -> access.command(id, "forget", new Fields(Map.of("pupil", pupil))))
                .thenRun(() -> LOG.info("The operator erased the data of pupil {} in room {}", pupil, id));
    }

    /** False if no room had that id. A code that no room has is refused. */
    public CompletableFuture<Boolean> delete(String codeOrId) {
        return access.delete(codeOrId).thenApply(deleted -> {
            deleted.ifPresent(id -> LOG.info("The operator deleted room {}", id));
            return deleted.isPresent();
        });
    }

    /** Before a room is opened for a change, since opening it would start its games again. */
    private CompletableFuture<Void> requireClass(String id) {
        return access.read(id).thenAccept(Lesson::requireClass);
    }
}
