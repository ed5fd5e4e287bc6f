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
 * Subscribes to other nodes' changes. Each room has a sharded channel, so a cluster does not broadcast its messages.
 * No call waits for Redis: a lost notice is made up for by the next comparison of revisions.
 */
@SuppressWarnings("FutureReturnValueIgnored")
final class ChangeNotices extends RedisPubSubAdapter<String, String> implements AutoCloseable {

    private static final Logger LOG = LoggerFactory.getLogger(ChangeNotices.class);

    private final AbstractRedisClient client;
    private final String node;
    private final Executor callbacks;
    private final Map<String, Runnable> watchers = new ConcurrentHashMap<>();
    private volatile @Nullable StatefulRedisPubSubConnection<String, String> connection;

    ChangeNotices(AbstractRedisClient client, String node, Executor callbacks) {
        this.client = client;
        this.node = node;
        this.callbacks = callbacks;
    }

    /** Returns the action that unsubscribes. */
    synchronized Runnable watch(String channel, Runnable onChange) {
        watchers.put(channel, onChange);
        resubscribe(channel);
        return () -> unwatch(channel, onChange);
    }

    /** Subscribes again, which a cluster needs after it has moved a room to another server. */
    synchronized void resubscribe(String channel) {
        StatefulRedisPubSubConnection<String, String> current = connection;
        if (current != null && watchers.containsKey(channel)) {
            current.async().ssubscribe(channel);
        }
    }

    /** Reconnects if necessary, and closes a connection that does not answer a ping. It blocks. */
    void checkHealth() {
        try {
            StatefulRedisPubSubConnection<String, String> current = connection;
            if (current == null) {
                connection = connect();
                watchers.keySet().forEach(this::resubscribe);
            } else {
                current.sync().ping();
            }
        } catch (RuntimeException failure) {
            LOG.debug("The subscription to change notices failed", failure);
            close();
        }
    }

    @Override
    public void smessage(String channel, String writer) {
        if (!node.equals(writer)) {
            notifyWatcher(channel);
        }
    }

    /** Anything may have changed before this subscription began. */
    @Override
    public void ssubscribed(String channel, long count) {
        notifyWatcher(channel);
    }

    @Override
    public void close() {
        StatefulRedisPubSubConnection<String, String> last = connection;
        connection = null;
        if (last != null) {
            last.close();
        }
    }

    private synchronized void unwatch(String channel, Runnable onChange) {
        StatefulRedisPubSubConnection<String, String> current = connection;
        if (watchers.remove(channel, onChange) && current != null) {
            current.async().sunsubscribe(channel);
        }
    }

    private void notifyWatcher(String channel) {
        Runnable watcher = watchers.get(channel);
        if (watcher != null) {
            callbacks.execute(watcher);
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
