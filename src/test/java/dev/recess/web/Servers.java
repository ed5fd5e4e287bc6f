package dev.recess.web;

import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.web.limits.Limits;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.context.properties.source.MapConfigurationPropertySource;

/** The servers that the web layer's tests share, since each takes seconds to start, and ways to look into them. */
public final class Servers {

    public static final Limits DEFAULT_LIMITS =
            new Binder(new MapConfigurationPropertySource()).bindOrCreate("none", Limits.class);

    /** The clock of {@link #tight}. */
    public static final ManualTimers TIME = new ManualTimers();

    public static final int TIGHT_THREADS = 16;

    private static Server tight;

    private Servers() {}

    /** Has small limits and few threads. It takes the test for a proxy, so each test can be an address of its own. */
    public static synchronized Server tight() {
        if (tight == null) {
            tight = Server.with(
                    TIME,
                    "server.jetty.threads.max=" + TIGHT_THREADS,
                    "recess.trusted-proxies=127.0.0.1, 10.0.0.0/8",
                    "recess.limits.request-size=2KB",
                    "recess.limits.frame-size=8KB",
                    "recess.limits.json-depth=4",
                    "recess.limits.name-length=12",
                    "recess.limits.members-per-room=4",
                    "recess.limits.sockets-per-member=2",
                    "recess.limits.connect-timeout=3s",
                    "recess.limits.unconnected-sockets=3",
                    "recess.limits.unsent-per-socket=16KB",
                    "recess.limits.rooms=30",
                    "recess.limits.actions-per-second=5",
                    "recess.limits.rooms-per-hour=3",
                    "recess.limits.wrong-codes-per-hour=4");
        }
        return tight;
    }

    /** Gives {@link #tight} with every allowance full, every socket gone and every friends' room expired. */
    public static Server tightAndEmpty() {
        Server server = tight();
        // Sockets are dropped, then their members are marked as away, which counts as a use of the room, then it
        // expires.
        for (int day = 0; day < 3; day++) {
            TIME.jump(Duration.ofHours(25));
        }
        soon().until(() -> sockets(server) == 0);
        return server;
    }

    /** Waits for what another thread is about to do. */
    public static ConditionFactory soon() {
        return Awaitility.await()
                .atMost(Duration.ofSeconds(20))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(10));
    }

    public static int sockets(Server server) {
        return (int)
                server.bean(MeterRegistry.class).get("recess.sockets").gauge().value();
    }

    public static int connections(Server server) {
        return server.jetty().getConnectors()[0].getConnectedEndPoints().size();
    }

    /** Threads that are inside a request. */
    public static int busyThreads(Server server) {
        return ((QueuedThreadPool) server.jetty().getThreadPool()).getUtilizedThreads();
    }
}
