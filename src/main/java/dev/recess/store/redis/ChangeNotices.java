package dev.recess.store.redis;

import io.lettuce.core.AbstractRedisClient;
import io.lettuce.core.RedisClient;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.pubsub.StatefulRedisClusterPubSubConnection;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Hears of other nodes' changes, on a sharded channel for each room, which a cluster does not pass to its other
 * servers. Nothing here waits for an answer: whatever is lost, the next version check makes up.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class ChangeNotices extends RedisPubSubAdapter<String, String> implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(ChangeNotices.class);

    private final AbstractRedisClient client;
    private final String node;
    private final Executor answers;
    private final Map<String, Runnable> watchers = new ConcurrentHashMap<>();
    private volatile @Nullable StatefulRedisPubSubConnection<String, String> connection;

    ChangeNotices(AbstractRedisClient client, String node, Executor answers) {
        this.client = client;
        this.node = node;
        this.answers = answers;
    }

    /** Returns what ends the watch. */
    synchronized Runnable watch(String channel, Runnable hint) {
        watchers.put(channel, hint);
        renew(channel);
        return () -> forget(channel, hint);
    }

    /** Subscribes again, which a cluster needs after it has moved a room to another server. */
    synchronized void renew(String channel) {
        StatefulRedisPubSubConnection<String, String> current = connection;
        if (current != null && watchers.containsKey(channel)) {
            current.async().ssubscribe(channel);
        }
    }

    /** Connects if need be, and gives up a connection that has gone quiet. This blocks. */
    void tend() {
        try {
            StatefulRedisPubSubConnection<String, String> current = connection;
            if (current == null) {
                connection = connect();
                watchers.keySet().forEach(this::renew);
            } else {
                current.sync().ping();
            }
        } catch (RuntimeException failure) {
            LOG.debug("No hints can be heard", failure);
            close();
        }
    }

    @Override
    public void smessage(String channel, String writer) {
        if (!node.equals(writer)) {
            hint(channel);
        }
    }

    /** Anything may have changed before this subscription began. */
    @Override
    public void ssubscribed(String channel, long count) {
        hint(channel);
    }

    @Override
    public void close() {
        StatefulRedisPubSubConnection<String, String> last = connection;
        connection = null;
        if (last != null) {
            last.close();
        }
    }

    private synchronized void forget(String channel, Runnable hint) {
        StatefulRedisPubSubConnection<String, String> current = connection;
        if (watchers.remove(channel, hint) && current != null) {
            current.async().sunsubscribe(channel);
        }
    }

    private void hint(String channel) {
        Runnable watcher = watchers.get(channel);
        if (watcher != null) {
            answers.execute(watcher);
        }
    }

    private StatefulRedisPubSubConnection<String, String> connect() {
        StatefulRedisPubSubConnection<String, String> fresh;
        if (client instanceof RedisClusterClient cluster) {
            StatefulRedisClusterPubSubConnection<String, String> toAll = cluster.connectPubSub();
            toAll.setNodeMessagePropagation(true);
            fresh = toAll;
        } else {
            fresh = ((RedisClient) client).connectPubSub();
        }
        fresh.addListener(this);
        return fresh;
    }
}
