package dev.recess.support;

import dev.recess.Recess;
import dev.recess.base.Timers;
import dev.recess.room.saving.RoomStore;
import jakarta.servlet.ServletContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.eclipse.jetty.ee11.servlet.ServletContextHandler;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.springframework.beans.factory.config.BeanPostProcessor;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.context.support.GenericApplicationContext;

/** The whole product in the test's own process, on a free loopback port. */
public final class Server implements AutoCloseable {

    /** A test plays far faster than a person. Settings that a test gives replace these. */
    private static final List<String> DEFAULTS = List.of(
            "server.address=127.0.0.1",
            "server.port=0",
            "logging.level.root=warn",
            "recess.store=memory",
            "recess.bot-delay=30ms",
            "recess.limits.actions-per-second=100000",
            "recess.limits.rooms-per-hour=100000",
            "recess.storage.per-address=100GB",
            "recess.limits.wrong-codes-per-hour=100000");

    private static Server shared;

    private final Map<String, String> settings = new LinkedHashMap<>();
    private final ManualTimers timers;
    private ConfigurableApplicationContext context;
    private WorkInFlight work;

    private Server(ManualTimers timers, String... given) {
        this.timers = timers;
        Stream.concat(DEFAULTS.stream(), Arrays.stream(given))
                .map(setting -> setting.split("=", 2))
                .forEach(setting -> settings.put(setting[0], setting[1]));
        start();
    }

    /** One server for all the tests that need no settings of their own. Do not close it. */
    public static synchronized Server shared() {
        if (shared == null) {
            shared = with();
        }
        return shared;
    }

    /** A server of the caller's own, with settings such as {@code recess.store=sqlite}. */
    public static Server with(String... settings) {
        return new Server(null, settings);
    }

    /** A server on the test's clock, which from now on calls {@link #awaitIdle} whenever it moves. */
    public static Server with(ManualTimers timers, String... settings) {
        return new Server(timers, settings);
    }

    public int port() {
        return Integer.parseInt(settings.get("server.port"));
    }

    /** The home page's address, without a trailing slash. */
    public String url() {
        return "http://127.0.0.1:" + port();
    }

    public Api api() {
        return new Api(url());
    }

    public <T> T bean(String name, Class<T> type) {
        return context.getBean(name, type);
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    /** Starts again after {@link #close}, on the same port. */
    public void start() {
        context = new SpringApplicationBuilder(Recess.class)
                .initializers((GenericApplicationContext beans) -> {
                    if (timers != null) {
                        useManualTime(beans);
                    }
                })
                .run(settings.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
        settings.put("server.port", context.getEnvironment().getProperty("local.server.port"));
        if (timers != null) {
            timers.waitWith(this::awaitIdle);
        }
    }

    /**
     * Waits until the server has finished all that it has begun: requests, frames, saves and bots' decisions. Only a
     * server on {@link ManualTimers} can tell. Bytes that it has not read yet are no work: see {@link Stomp#roundTrip}.
     */
    public void awaitIdle() {
        QueuedThreadPool threads = (QueuedThreadPool) jetty().getThreadPool();
        work.awaitNone(() -> threads.getQueueSize() == 0 && threads.getUtilizedThreads() == 0);
    }

    public org.eclipse.jetty.server.Server jetty() {
        return ServletContextHandler.getServletContextHandler(bean(ServletContext.class))
                .getServer();
    }

    public void restart() {
        close();
        start();
    }

    @Override
    public void close() {
        if (timers != null) {
            timers.waitWith(() -> {});
        }
        context.close();
    }

    private void useManualTime(GenericApplicationContext beans) {
        work = new WorkInFlight();
        beans.registerBean("manualTimers", Timers.class, () -> timers, bean -> bean.setPrimary(true));
        beans.getBeanFactory().addBeanPostProcessor(new BeanPostProcessor() {
            @Override
            public Object postProcessAfterInitialization(Object bean, String name) {
                return bean instanceof ExecutorService || bean instanceof RoomStore ? work.track(bean) : bean;
            }
        });
    }
}
