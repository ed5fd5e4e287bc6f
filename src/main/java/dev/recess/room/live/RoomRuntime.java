package dev.recess.room.live;

import dev.recess.base.Timers;
import dev.recess.room.budget.MemoryBudget;
import dev.recess.room.budget.StorageBudget;
import dev.recess.room.saving.RoomStore;
import dev.recess.room.slow.SlowWorkers;
import java.util.concurrent.Executor;

/**
 * The threads, the store and the memory that all rooms share.
 *
 * @param workers for short steps that could not run at once
 * @param bots whose searches must not hold up anyone's move
 */
public record RoomRuntime(
        RoomStore store,
        Timers timers,
        Executor workers,
        BotExecutor bots,
        SlowWorkers slow,
        MemoryBudget memory,
        StorageBudget storage) {}
