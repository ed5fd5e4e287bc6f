package dev.recess;

import dev.recess.base.Timers;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.sqlite.DailyBackups;
import dev.recess.store.sqlite.SqliteStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.beans.factory.InitializingBean;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** Starts the daily backups, if a folder is set for them. */
@Configuration(proxyBeanMethods = false)
class BackupWiring {

    /** @param dir empty for no backups */
    @ConfigurationProperties("recess.backup")
    record BackupProperties(
            @DefaultValue("") String dir,

            @DefaultValue("14d") @DurationUnit(ChronoUnit.DAYS)
            Duration keep) {

        BackupProperties {
            if (keep.toDays() < 1) {
                throw new IllegalArgumentException("recess.backup.keep must be at least 1d");
            }
        }
    }

    @Bean
    InitializingBean dailyBackups(BackupProperties properties, RoomStore store, Timers timers) {
        return () -> {
            if (!properties.dir().isBlank()) {
                start(properties, store, timers);
            }
        };
    }

    private static void start(BackupProperties properties, RoomStore store, Timers timers) throws IOException {
        if (!(store instanceof SqliteStore sqlite)) {
            throw new IllegalStateException("recess.backup.dir works only with recess.store=sqlite");
        }
        SimpleAsyncTaskExecutor thread = new SimpleAsyncTaskExecutor("recess-backup-");
        // A stop does not wait for a copy. The next start discards it and makes another.
        thread.setDaemon(true);
        new DailyBackups(
                        sqlite.backup(),
                        Path.of(properties.dir()),
                        properties.keep().toDays(),
                        timers)
                .start(thread);
    }
}
