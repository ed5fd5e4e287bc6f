package dev.recess.room.slow;

import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import dev.recess.base.Secrets;
import dev.recess.game.GameContext;
import dev.recess.room.ColdKind;
import dev.recess.room.Room;
import dev.recess.room.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * Lets a change use results that are too slow to get in the room's queue. A change is a pure function that may run more
 * than once, so when it asks for a result that is not there yet, it is abandoned with {@link NotReady}. The work is done
 * while the queue serves others, and the change then runs again on the room as it is by then.
 *
 * <p>An instance belongs to one change, and keeps its results from one attempt to the next.
 */
public final class SlowWork {

    /**
     * A pure computation.
     *
     * @param key equal keys give equal results
     */
    public record Job<T>(Object key, Function<GameContext, T> compute) {}

    private record Read(ColdKind<?> kind, String id) {}

    private final Secrets secrets;
    private final ColdRecords cold;
    private final Supplier<PendingResults> batches;
    private final List<String> seeds = new ArrayList<>();
    private final Map<Object, Object> results = new HashMap<>();
    private final Map<Object, Object> reads = new HashMap<>();
    private int seedsUsed;
    private long readsVersion;

    public SlowWork(Secrets secrets, ColdRecords cold, Supplier<PendingResults> batches) {
        this.secrets = secrets;
        this.cold = cold;
        this.batches = batches;
    }

    /** Called before each attempt. What was read before the last write to a cold record is read again. */
    public void restart() {
        seedsUsed = 0;
        if (!reads.isEmpty() && readsVersion != cold.version()) {
            reads.clear();
        }
    }

    /** A secret seed. Every attempt gets the same ones in the same order, and so asks for the same deals. */
    public String seed() {
        if (seedsUsed == seeds.size()) {
            seeds.add(secrets.seed());
        }
        return seeds.get(seedsUsed++);
    }

    public <T> T result(Room room, Job<T> job) {
        return results(room, List.of(job)).get(0);
    }

    /** The results in order. A job that refused refuses here. */
    @SuppressWarnings("unchecked") // A result is kept under the key of the job that made it.
    public <T> List<T> results(Room room, List<Job<T>> jobs) {
        List<Job<T>> missing =
                jobs.stream().filter(job -> !results.containsKey(job.key())).toList();
        if (!missing.isEmpty()) {
            throw new NotReady(() -> computeAll(room, missing));
        }
        List<T> found = new ArrayList<>();
        for (Job<T> job : jobs) {
            Object outcome = results.get(job.key());
            if (outcome instanceof Refusal refusal) {
                throw refusal;
            }
            found.add((T) Objects.requireNonNull(outcome));
        }
        return found;
    }

    /** A move or a timeout at a table: at once, unless its game is slow. */
    public Table step(Room room, Table table, UnaryOperator<Table> step) {
        return table.plan().rules().slow()
                ? result(room, new Job<>(table, context -> step.apply(table)))
                : step.apply(table);
    }

    /** Those of these cold records that exist, as they were last saved. */
    public <T> Map<String, T> read(ColdKind<T> kind, List<String> ids) {
        return reading(ids.stream().map(id -> new Read(kind, id)).toList(), () -> cold.readAll(kind, ids));
    }

    /**
     * What a function picks from each readable record of a kind. They are read one at a time, so only the picks are held.
     *
     * @param key equal keys give equal results
     */
    public <T, R> List<R> collect(Object key, ColdKind<T> kind, Function<T, List<R>> pick) {
        return reading(key, () -> {
            List<R> picked = new ArrayList<>();
            return cold.scan(kind, (id, record) -> picked.addAll(pick.apply(record)))
                    .thenApply(whole -> picked);
        });
    }

    /** See {@link ColdRecords#readUnlessDamaged}. */
    public <T> Optional<T> readUnlessDamaged(ColdKind<T> kind, String id) {
        return reading(new Read(kind, id), () -> cold.readUnlessDamaged(kind, id));
    }

    /** See {@link ColdRecords#listing}. */
    public <T, S> ColdRecords.Listing<S> listing(Summarizer<T, S> summarizer) {
        return reading(summarizer, () -> cold.listing(summarizer));
    }

    @SuppressWarnings("unchecked") // As above.
    private <V> V reading(Object key, Supplier<CompletableFuture<V>> read) {
        V known = (V) reads.get(key);
        if (known != null) {
            return known;
        }
        readsVersion = cold.version();
        throw new NotReady(() -> read.get().thenApply(value -> reads.put(key, value)));
    }

    /** A single result is used at once, so only those of a batch are accounted for. */
    private <T> CompletableFuture<?> computeAll(Room room, List<Job<T>> jobs) {
        PendingResults pending = batches.get();
        return Futures.inTurn(
                        jobs,
                        job -> cold.compute(room, context -> {
                                    Object outcome = outcome(job, context);
                                    if (jobs.size() > 1 && !(outcome instanceof Refusal)) {
                                        pending.add(outcome);
                                    }
                                    return outcome;
                                })
                                .thenApply(outcome -> results.put(job.key(), outcome)))
                .whenComplete((done, failure) -> pending.release());
    }

    private static Object outcome(Job<?> job, GameContext context) {
        try {
            return job.compute().apply(context);
        } catch (Refusal refusal) {
            return refusal;
        }
    }
}
