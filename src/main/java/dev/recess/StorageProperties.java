package dev.recess;

import dev.recess.room.budget.StorageBudget;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.unit.DataSize;

/**
 * The bytes that may be stored. The defaults depend on the store, and for the memory store follow the heap.
 *
 * @param budget for the whole server, or all nodes
 * @param perAddress what the new rooms, word lists and rosters of one address may add in a day
 */
@ConfigurationProperties("recess.storage")
record StorageProperties(
        @Nullable DataSize budget, @Nullable DataSize perAddress) {

    private static final long USUAL_PER_ADDRESS = 64 << 20;

    StorageProperties {
        if ((budget != null && budget.toBytes() <= 0) || (perAddress != null && perAddress.toBytes() <= 0)) {
            throw new IllegalArgumentException("Every setting under recess.storage must be more than zero");
        }
    }

    StorageBudget.Sizes sizes(StoreProperties.Store store) {
        return new StorageBudget.Sizes(budget != null ? budget.toBytes() : usualBudget(store), usualBudget(store) / 4);
    }

    long perAddressBytes(StoreProperties.Store store) {
        return perAddress != null ? perAddress.toBytes() : Math.min(USUAL_PER_ADDRESS, usualBudget(store) / 2);
    }

    private static long usualBudget(StoreProperties.Store store) {
        return switch (store) {
            // Open rooms and cached records are the store's own objects, so this overlaps with their share.
            case MEMORY -> Runtime.getRuntime().maxMemory() / 4;
            case SQLITE -> 4L << 30;
            case REDIS -> 1L << 30;
        };
    }
}
