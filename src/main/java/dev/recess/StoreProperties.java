package dev.recess;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;

/**
 * The settings that say where rooms are saved.
 *
 * @param dataDir where SQLite keeps its file
 * @param syncToDisk whether SQLite syncs each commit before it is answered
 */
@ConfigurationProperties("recess")
record StoreProperties(
        @DefaultValue("sqlite") Store store,
        @DefaultValue("data") String dataDir,
        @DefaultValue("true") boolean syncToDisk) {

    enum Store {
        MEMORY,
        SQLITE,
        REDIS
    }
}
