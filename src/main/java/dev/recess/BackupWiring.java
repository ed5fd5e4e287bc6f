package dev.recess;

import dev.recess.base.Timers;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.sqlite.DailyBackups;
import dev.recess.store.sqlite.SqliteStore;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.context.properties.source.InvalidConfigurationPropertyValueException;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.core.task.SimpleAsyncTaskExecutor;

/** Starts the daily backups, if a folder is set for them. */
@Configuration(proxyBeanMethods = false)
class BackupWiring {

    /** @param dir empty for no backups */
    @ConfigurationProperties(prefix = "recess.backup", ignoreUnknownFields = false)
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

    /** Null if no folder is set. */
    @Bean
    @Nullable
    DailyBackups dailyBackups(BackupProperties properties, RoomStore store, Timers timers) {
        if (properties.dir().isBlank()) {
            return null;
        }
        if (!(store instanceof SqliteStore sqlite)) {
            throw unusable(properties, "Daily backups work only with recess.store=sqlite.");
        }
        SimpleAsyncTaskExecutor thread = new SimpleAsyncTaskExecutor("recess-backup-");
        // A stop does not wait for a copy. The next start discards it and makes another.
        thread.setDaemon(true);
        try {
            DailyBackups backups = new DailyBackups(
                    sqlite.backup(),
                    Path.of(properties.dir()),
                    properties.keep().toDays(),
                    timers);
            backups.start(thread);
            return backups;
        } catch (IOException failure) {
            throw unusable(properties, "It must be a folder that this user can write to or create (" + failure + ").");
        }
    }

    /** Spring Boot reports this exception in a few lines, with no stack trace. */
    private static RuntimeException unusable(BackupProperties properties, String reason) {
        return new InvalidConfigurationPropertyValueException("recess.backup.dir", properties.dir(), reason);
    }
}
