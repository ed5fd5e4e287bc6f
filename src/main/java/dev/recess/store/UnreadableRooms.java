package dev.recess.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.recess.base.UnreadableData;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import tools.jackson.databind.exc.InvalidFormatException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Says why a room cannot be read: to its players at every request, and in the log once for each part, since pages retry. */
final class UnreadableRooms {

    private static final Logger LOG = LoggerFactory.getLogger(UnreadableRooms.class);

    private final Cache<String, Boolean> logged =
            Caffeine.newBuilder().maximumSize(20_000).build();

    /** Jackson's messages quote the record, which holds names, words and hands, so the failure is not passed on. */
    UnreadableData report(String room, String part, RuntimeException failure) {
        String newer = newer(NestedExceptionUtils.getMostSpecificCause(failure));
        String message = newer == null
                ? "Room %s is left as it is: its part %s is damaged (%s)"
                        .formatted(room, part, failure.getClass().getSimpleName())
                : "Room %s needs a newer Recess and is left as it is: its part %s has %s".formatted(room, part, newer);
        if (logged.asMap().putIfAbsent(room + " " + part, true) == null) {
            LOG.error("{}", message);
        }
        return new UnreadableData(message, newer == null);
    }

    static boolean isNewer(RuntimeException failure) {
        return newer(NestedExceptionUtils.getMostSpecificCause(failure)) != null;
    }

    /** What shows that a newer version wrote the part, if anything does. */
    private static @Nullable String newer(Throwable cause) {
        if (cause instanceof UnrecognizedPropertyException unknown) {
            return "an unknown field in " + unknown.getReferringClass().getSimpleName();
        }
        if (cause instanceof InvalidFormatException invalid
                && invalid.getTargetType().isEnum()) {
            return "an unknown value of " + invalid.getTargetType().getSimpleName();
        }
        return cause instanceof NewerData ? cause.getMessage() : null;
    }
}
