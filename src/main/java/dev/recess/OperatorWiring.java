package dev.recess;

import dev.recess.operator.OperatorService;
import dev.recess.operator.RoomDirectory;
import dev.recess.room.command.RoomSettings;
import dev.recess.room.live.Rooms;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.sqlite.DailyBackups;
import dev.recess.store.sqlite.SqliteStore;
import dev.recess.web.admin.Installation;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.event.EventListener;
import org.springframework.core.env.Environment;

/** Puts together what is behind the operator's page, and says at start which version this is. */
@Configuration(proxyBeanMethods = false)
class OperatorWiring {

    private static final Logger LOG = LoggerFactory.getLogger(Recess.class);

    /** Spring Boot takes the version from the jar's manifest. */
    @Bean
    Installation installation(
            Environment environment, StoreProperties where, RoomStore store, @Nullable DailyBackups daily) {
        return new Installation(
                environment.getProperty("spring.application.version"),
                where.store().name().toLowerCase(Locale.ROOT),
                store instanceof SqliteStore sqlite ? sqlite.backup()::openCopy : null,
                daily == null ? null : () -> new Installation.DailyBackupStatus(daily.newestDay(), daily.failing()));
    }

    @Bean
    RoomDirectory roomDirectory(Rooms rooms, RoomStore store, RoomSettings settings) {
        return new RoomDirectory(rooms.forOperator(), store, settings);
    }

    @Bean
    OperatorService operatorService(Rooms rooms, RoomSettings settings) {
        return new OperatorService(rooms.forOperator(), settings.secrets());
    }

    @EventListener
    void announce(ApplicationReadyEvent ready) {
        String version =
                ready.getApplicationContext().getBean(Installation.class).version();
        boolean closed = ready.getApplicationContext()
                .getEnvironment()
                .getProperty("recess.operator-token", "")
                .isBlank();
        LOG.info(
                "Recess {} is ready. The operator's page is {}",
                Objects.requireNonNullElse(version, "(not packaged)"),
                closed ? "closed until recess.operator-token is set" : "at /admin");
    }
}
