package dev.recess.store.sqlite;

import dev.recess.room.saving.RoomStore;
import dev.recess.store.StoreContract;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.io.TempDir;

class SqliteContractTest extends StoreContract {

    @TempDir
    Path directory;

    @Override
    protected RoomStore open() throws IOException, SQLException {
        return new SqliteStore(directory, CODEC, ForkJoinPool.commonPool());
    }
}
