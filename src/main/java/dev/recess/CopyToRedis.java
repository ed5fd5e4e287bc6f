package dev.recess;

import dev.recess.game.Games;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.PartCodec;
import dev.recess.store.sqlite.RoomCopier;
import dev.recess.store.sqlite.SqliteStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.concurrent.ForkJoinPool;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.context.properties.EnableConfigurationProperties;
import org.springframework.context.ConfigurableApplicationContext;

/** The command that copies the rooms of a stopped server's SQLite file into Redis, with the server's own settings. */
@EnableConfigurationProperties(StoreProperties.class)
final class CopyToRedis {

    static final String COMMAND = "copy-to-redis";

    private CopyToRedis() {}

    /** Gives the exit status, which is 0 only if every room is in Redis. */
    static int run(String... arguments) {
        SpringApplicationBuilder settings = new SpringApplicationBuilder(
                        CopyToRedis.class, Wiring.class, RedisWiring.class)
                .web(WebApplicationType.NONE)
                .lazyInitialization(true)
                .properties("logging.level.root=warn");
        // A system property outranks a recess.store that the environment still sets for the old server.
        System.setProperty("recess.store", "redis");
        try (ConfigurableApplicationContext beans = settings.run(arguments)) {
            RoomCopier.Summary copy = copy(beans);
            copy.problems().forEach(System.err::println);
            System.out.printf(
                    "Rooms copied: %d. In Redis already: %d. Not copied: %d.%n",
                    copy.copied(), copy.alreadyThere(), copy.problems().size());
            return copy.problems().isEmpty() ? 0 : 1;
        } catch (IOException | SQLException | IllegalStateException failure) {
            System.err.println("Nothing was copied. " + failure.getMessage());
            return 1;
        }
    }

    private static RoomCopier.Summary copy(ConfigurableApplicationContext beans) throws IOException, SQLException {
        StoreProperties properties = beans.getBean(StoreProperties.class);
        Path directory = Path.of(properties.dataDir()).toAbsolutePath();
        if (properties.store() != StoreProperties.Store.REDIS) {
            throw new IllegalStateException("Leave out --recess.store: this command always copies into Redis.");
        }
        if (!Files.exists(directory.resolve("recess.db"))) {
            throw new IllegalStateException("There is no recess.db in " + directory + ". Set recess.data-dir.");
        }
        RoomStore redis = beans.getBean(RoomStore.class);
        if (!redis.healthy()) {
            throw new IllegalStateException("Redis takes no writes. Check the spring.data.redis settings.");
        }
        try (SqliteStore file =
                new SqliteStore(directory, new PartCodec(beans.getBean(Games.class)), ForkJoinPool.commonPool())) {
            return RoomCopier.copy(file, redis, System.currentTimeMillis());
        }
    }
}
