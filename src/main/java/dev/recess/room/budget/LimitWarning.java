package dev.recess.room.budget;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Tells the operator, once, that a setting has been reached. Once, since any visitor can cause it. */
public final class LimitWarning {

    private static final Logger LOG = LoggerFactory.getLogger(LimitWarning.class);

    private final String setting;
    private final long limit;
    private final AtomicBoolean logged = new AtomicBoolean();

    public LimitWarning(String setting, long limit) {
        this.setting = setting;
        this.limit = limit;
    }

    public void reached() {
        if (logged.compareAndSet(false, true)) {
            LOG.warn("{} ({}) has been reached. See docs/settings.md.", setting, limit);
        }
    }
}
