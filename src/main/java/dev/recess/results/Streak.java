package dev.recess.results;

import java.time.Duration;

/**
 * The rule for when a word is known, and when it comes back. Attempts must be added in order of time.
 *
 * @param days on how many days it has been right at once since the day on which it was last wrong
 * @param since the last of those days, or else the last wrong try
 */
public record Streak(int days, long since) {

    public static final Streak NONE = new Streak(0, 0);

    private static final int DAYS_TO_KNOW = 3;

    /** The days until it comes back, after the first such day, the second, and so on. */
    private static final int[] INTERVALS = {1, 3, 7, 14, 30, 60};

    private static final long DAY = Duration.ofDays(1).toMillis();

    /** Days are those of UTC, whose midnight falls in some schools' lessons. So they must also be a night apart. */
    private static final long NIGHT = Duration.ofHours(8).toMillis();

    public static Streak wrongAt(long time) {
        return new Streak(0, time);
    }

    public Streak rightAt(long time) {
        return differentDays(since, time) ? new Streak(days + 1, time) : this;
    }

    public boolean known() {
        return days >= DAYS_TO_KNOW;
    }

    /** When the word is due. With no day yet, that is at once. */
    long due() {
        return days == 0
                ? 0
                : Math.max(since + NIGHT, (since / DAY + INTERVALS[Math.min(days, INTERVALS.length) - 1]) * DAY);
    }

    static boolean differentDays(long earlier, long later) {
        return earlier / DAY < later / DAY && later - earlier >= NIGHT;
    }
}
