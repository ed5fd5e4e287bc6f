package dev.recess.transfer;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.room.ColdKind;
import dev.recess.room.Room;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.command.RoomType;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.MemberSession;
import dev.recess.room.saving.Parts;
import dev.recess.room.slow.ColdRecords;
import dev.recess.store.PartCodec;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** Gives a teacher her whole class as one file. */
public final class ClassExport {

    private static final int RETRIES = 3;

    private final RoomSettings settings;
    private final PartCodec codec;

    public ClassExport(RoomSettings settings) {
        this.settings = settings;
        this.codec = new PartCodec(settings.games());
    }

    public CompletableFuture<byte[]> file(MemberSession session) {
        return file(HostAccess.of(session), session.now(), RETRIES);
    }

    /** Results that are filed meanwhile could be in the file twice, so it is then written again. */
    private CompletableFuture<byte[]> file(HostAccess access, long now, int retries) {
        ColdRecords cold = access.cold();
        long version = cold.version();
        RoomType type = settings.typeOf(access.room());
        Room room = PortableClass.of(access.room(), type, now);
        List<ColdKind<?>> kinds = Stream.concat(Stream.of(ColdKind.WORD_LISTS), type.coldKinds().stream())
                .filter(kind -> !PortableClass.derived(kind.prefix()))
                .toList();
        ClassFileWriter writer = new ClassFileWriter(codec);
        return Futures.attempt(() -> {
                    writeLoaded(room, writer);
                    return Futures.inTurn(
                            kinds,
                            kind -> cold.scan(kind, (id, value) -> {
                                if (!room.records().coldWrites().containsKey(kind.nameOf(id))) {
                                    writer.write(kind.nameOf(id), value, false);
                                }
                            }));
                })
                .thenApply(scanned -> writer.finish())
                .whenComplete((file, failure) -> writer.close())
                .thenCompose(file -> {
                    if (cold.version() == version) {
                        return CompletableFuture.completedFuture(file);
                    }
                    if (retries == 0) {
                        throw new Refusal(ErrorCode.UNAVAILABLE);
                    }
                    return file(access, now, retries - 1);
                });
    }

    private static void writeLoaded(Room room, ClassFileWriter writer) {
        writer.write(Parts.HEADER, room.header(), true);
        room.records()
                .byPrefix()
                .forEach((prefix, all) -> all.forEach((id, value) -> writer.write(prefix + id, value, true)));
        room.records()
                .coldWrites()
                .forEach((name, value) -> value.ifPresent(record -> writer.write(name, record, false)));
    }
}
