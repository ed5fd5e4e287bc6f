package dev.recess.store.redis;

import dev.recess.base.ErrorCode;
import dev.recess.base.Futures;
import dev.recess.base.Refusal;
import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisCommandExecutionException;
import io.lettuce.core.SetArgs;
import io.lettuce.core.api.StatefulConnection;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.StatefulRedisClusterConnection;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import io.lettuce.core.codec.ByteArrayCodec;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.codec.StringCodec;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** The connection that carries every command, to a single server or a cluster, with its health check. */
final class CommandConnection implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(CommandConnection.class);
    private static final RedisCodec<String, byte[]> CODEC = RedisCodec.of(StringCodec.UTF8, ByteArrayCodec.INSTANCE);

    private final AbstractRedisClient client;
    private final Executor callbacks;

    /** Null while Redis does not answer, so that requests are refused at once instead of each waiting in turn. */
    private volatile @Nullable Open open;

    private volatile boolean writable = true;

    private record Open(
            StatefulConnection<String, byte[]> connection, RedisClusterAsyncCommands<String, byte[]> commands) {}

    CommandConnection(AbstractRedisClient client, Executor callbacks) {
        this.client = client;
        this.callbacks = callbacks;
    }

    CompletableFuture<List<Object>> run(LuaScript script, List<String> keys, List<?> arguments) {
        return call(redis -> script.run(redis, keys, arguments));
    }

    /** Completes on the callback executor, never on Lettuce's thread, and fails only with {@code unavailable}. */
    <T> CompletableFuture<T> call(Function<RedisClusterAsyncCommands<String, byte[]>, CompletionStage<T>> command) {
        Open current = open;
        if (current == null) {
            return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
        }
        return Futures.attempt(() -> command.apply(current.commands()).toCompletableFuture())
                .handleAsync(
                        (value, failure) -> {
                            if (failure != null) {
                                LOG.debug("A command failed", failure);
                                throw new Refusal(ErrorCode.UNAVAILABLE);
                            }
                            return value;
                        },
                        callbacks);
    }

    boolean writable() {
        return writable;
    }

    /** Reconnects if necessary, and tries a write. It blocks, and is called periodically from one thread. */
    void checkHealth() {
        try {
            Open current = open == null ? connect() : open;
            open = current;
            current.commands()
                    .set("recess:probe", new byte[0], SetArgs.Builder.ex(10))
                    .toCompletableFuture()
                    .join();
            if (!writable) {
                LOG.info("Redis takes writes again");
            }
            writable = true;
        } catch (RuntimeException failure) {
            Throwable cause = NestedExceptionUtils.getMostSpecificCause(failure);
            if (writable) {
                LOG.error("Redis takes no writes, so changes are refused until it does: {}", cause.toString());
            }
            writable = false;
            // A server that is merely full can still be read. After anything else, a new connection finds the master.
            if (!(cause instanceof RedisCommandExecutionException
                    && String.valueOf(cause.getMessage()).matches("(OOM|MISCONF|NOREPLICAS) .*"))) {
                close();
            }
        }
    }

    @Override
    public void close() {
        Open last = open;
        open = null;
        if (last != null) {
            last.connection().close();
        }
    }

    private Open connect() {
        if (client instanceof RedisClusterClient cluster) {
            cluster.refreshPartitions();
            StatefulRedisClusterConnection<String, byte[]> connection = cluster.connect(CODEC);
            return new Open(connection, connection.async());
        }
        StatefulRedisConnection<String, byte[]> connection = ((RedisClient) client).connect(CODEC);
        return new Open(connection, connection.async());
    }
}
