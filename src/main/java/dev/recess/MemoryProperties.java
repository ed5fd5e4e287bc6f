package dev.recess;

import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.unit.DataSize;

/**
 * The heap that rooms may take. Each follows the size of the heap unless it is set.
 *
 * @param openRooms the rooms that are in memory
 * @param recordCache the cache of word lists and reports
 */
@ConfigurationProperties("recess.memory")
record MemoryProperties(
        @Nullable DataSize openRooms, @Nullable DataSize recordCache) {

    long openRoomBytes() {
        return bytes(openRooms, 4);
    }

    long recordCacheBytes() {
        return bytes(recordCache, 16);
    }

    private static long bytes(@Nullable DataSize size, int partsOfHeap) {
        if (size != null && size.toBytes() <= 0) {
            throw new IllegalArgumentException("Every setting under recess.memory must be more than zero");
        }
        return size != null ? size.toBytes() : Runtime.getRuntime().maxMemory() / partsOfHeap;
    }
}
