package dev.recess.game;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game is told about whoever is dealt a seat.
 *
 * @param standing what they {@linkplain Game#standing bring} from their last round
 * @param note what this game {@linkplain Game#remember remembers} of them
 * @param words the most overdue first, and then those that were met longest ago; empty unless {@link Game#usesMetWords}
 */
public record Player(
        boolean bot, Standing standing, @Nullable String note, List<MetWord> words) {

    public static final Player PERSON = new Player(false, 0, null);
    public static final Player BOT = new Player(true, 0, null);

    /** A player with no score sheet and no words. */
    public Player(boolean bot, int score, @Nullable String note) {
        this(bot, new Standing(score, List.of()), note, List.of());
    }
}
