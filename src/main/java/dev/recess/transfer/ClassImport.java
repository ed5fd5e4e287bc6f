package dev.recess.transfer;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Sha256;
import dev.recess.game.WordList;
import dev.recess.room.Access;
import dev.recess.room.Room;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.live.RoomRuntime;
import dev.recess.room.live.Rooms;
import dev.recess.room.saving.Change;
import dev.recess.room.saving.Part;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.view.Admission;
import dev.recess.store.PartCodec;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Makes a new class from a class file. The file is read twice, so that only one cold record is in memory at a time: first
 * to check all of it, and then to save it. The header is saved last, and without one a room cannot be opened.
 */
public final class ClassImport {

    /** If the server dies part-way, what it has saved expires after this. */
    private static final long UNFINISHED_MILLIS = Duration.ofMinutes(10).toMillis();

    private static final int CODE_ATTEMPTS = 8;

    private final RoomSettings settings;
    private final RoomRuntime runtime;
    private final RoomStore store;
    private final Rooms rooms;
    private final PartCodec codec;

    public ClassImport(RoomSettings settings, RoomRuntime runtime, Rooms rooms) {
        this.settings = settings;
        this.runtime = runtime;
        this.store = runtime.store();
        this.rooms = rooms;
        this.codec = new PartCodec(settings.games());
    }

    /**
     * Blocks for seconds, so it is for a thread of the uploads.
     *
     * @param address whose allowance of stored bytes pays for it
     */
    public Admission load(byte[] file, String address) {
        if (store.count().join() >= settings.mostRooms() || !runtime.storage().hasSpaceForRoom()) {
            throw new Refusal(ErrorCode.UNAVAILABLE, "refusal.server-full");
        }
        String id = settings.secrets().roomId();
        String key = settings.secrets().token(id);
        ClassCheck check = new ClassCheck(settings);
        List<Part> hot = new ArrayList<>();
        AtomicLong bytes = new AtomicLong();
        ClassFileReader.read(file, codec, this::isHot, sent -> {
            Part part = check.part(sent);
            PortableClass.withDerived(part)
                    .forEach(each -> bytes.addAndGet(store.growth(id, each).join()));
            if (isHot(part)) {
                hot.add(part);
            }
        });
        Room checked = check.whole(hot, runtime.timers().now());
        Room room = checked.with(checked.header().withId(id).withVersion(1))
                .changingMembers(teacher -> teacher.with(Access.NONE.withKey(Sha256.hex(key))));
        try {
            runtime.storage()
                    .chargeUpload(bytes.get(), address, () -> CompletableFuture.completedFuture(save(file, room)))
                    .join();
            Admission teacher = rooms.tradeKey(key).join();
            return new Admission(id, teacher.code(), teacher.member(), teacher.role(), teacher.token(), key);
        } catch (RuntimeException failure) {
            Refusal refusal = Futures.refusalFor(failure);
            store.delete(id).exceptionally(expiresAnyway -> null).join();
            throw refusal;
        }
    }

    private boolean save(byte[] file, Room room) {
        ClassCheck check = new ClassCheck(settings);
        // Each write expects the one before it, so that it fails if the unfinished room was deleted meanwhile.
        Map<String, Long> previous = new HashMap<>();
        ClassFileReader.read(file, codec, this::isHot, part -> {
            if (!isHot(part)) {
                Part checked = part.value() instanceof WordList ? check.part(part) : part;
                saveCold(room.id(), PortableClass.withDerived(checked), Map.copyOf(previous));
                previous.clear();
                previous.put(part.name(), part.revision());
            }
        });
        for (int attempt = 0; attempt < CODE_ATTEMPTS; attempt++) {
            Room coded = room.with(room.header().withCode(settings.secrets().code()));
            Change last = Parts.between(
                    null, coded, settings.retention(), runtime.timers().now());
            last.expected().putAll(previous);
            if (store.save(last).join()) {
                return true;
            }
        }
        throw new Refusal(ErrorCode.UNAVAILABLE);
    }

    /** Until the header is saved, the room's id stands in for its code, which nobody can then type. */
    private void saveCold(String room, List<Part> parts, Map<String, Long> expected) {
        long expiry = runtime.timers().now() + UNFINISHED_MILLIS;
        if (!store.save(new Change(room, room, expiry, "", expected, parts, List.of()))
                .join()) {
            throw new Refusal(ErrorCode.UNAVAILABLE);
        }
    }

    private boolean isHot(Part part) {
        return !settings.types().coldPrefixes().contains(Parts.prefixOf(part.name()));
    }
}
