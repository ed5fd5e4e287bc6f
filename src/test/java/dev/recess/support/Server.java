package dev.recess.support;

import dev.recess.Recess;
import dev.recess.base.Timers;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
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
            "recess.limits.wrong-codes-per-hour=100000");

    private static Server shared;

    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Timers timers;
    private ConfigurableApplicationContext context;

    private Server(Timers timers, String... given) {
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
                        beans.registerBean("manualTimers", Timers.class, () -> timers, bean -> bean.setPrimary(true));
                    }
                })
                .run(settings.entrySet().stream().map(setting -> "--" + setting).toArray(String[]::new));
        settings.put("server.port", context.getEnvironment().getProperty("local.server.port"));
    }

    public void restart() {
        close();
        start();
    }

    @Override
    public void close() {
        context.close();
    }
}
