package dev.recess.results;

import java.time.Duration;

/** The rule for when a word is known, and when it comes back. */
public final class Streak {

    /** A word is known once it has been right at once on so many days after the one on which it was last wrong. */
    public static final int DAYS_TO_KNOW = 3;

    /** The days until it comes back, after the first such day, the second, and so on. */
    private static final int[] INTERVALS = {1, 3, 7, 14, 30, 60};

    private static final long DAY = Duration.ofDays(1).toMillis();

    /** Days are those of UTC, whose midnight falls in some schools' lessons. So they must also be a night apart. */
    private static final long NIGHT = Duration.ofHours(8).toMillis();

    private Streak() {}

    public static long dayOf(long time) {
        return time / DAY;
    }

    public static boolean differentDays(long earlier, long later) {
        return dayOf(earlier) < dayOf(later) && later - earlier >= NIGHT;
    }

    /** When a word is due, if the last of these days was at that time. With none, it is due at once. */
    static long due(int days, long last) {
        return days == 0
                ? 0
                : Math.max(last + NIGHT, (dayOf(last) + INTERVALS[Math.min(days, INTERVALS.length) - 1]) * DAY);
    }
}
