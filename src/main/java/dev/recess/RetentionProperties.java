package dev.recess;

import dev.recess.room.saving.Retention;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;

/**
 * How long rooms are kept after their last use.
 *
 * @param classes for families too. The default outlasts a term's leave and the summer together.
 */
@ConfigurationProperties(prefix = "recess.retention", ignoreUnknownFields = false)
record RetentionProperties(
        @DefaultValue("24h") @DurationUnit(ChronoUnit.HOURS) Duration friends,
        @DefaultValue("270d") @DurationUnit(ChronoUnit.DAYS) Duration classes) {

    private static final Duration LONGEST = Duration.ofDays(3650);

    /** Whole units, so that pages can say the figure exactly, and "6m" for six months deletes nothing. */
    RetentionProperties {
        require(friends, ChronoUnit.HOURS, "recess.retention.friends must be whole hours, from 1h to 3650d");
        require(classes, ChronoUnit.DAYS, "recess.retention.classes must be whole days, from 1d to 3650d");
    }

    Retention retention() {
        return new Retention(friends, classes);
    }

    private static void require(Duration period, ChronoUnit unit, String rule) {
        if (period.compareTo(unit.getDuration()) < 0
                || period.compareTo(LONGEST) > 0
                || !period.truncatedTo(unit).equals(period)) {
            throw new IllegalArgumentException(rule);
        }
    }
}
