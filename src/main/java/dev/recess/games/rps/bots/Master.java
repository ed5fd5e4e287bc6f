package dev.recess.games.rps.bots;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.recess.game.Dice;
import dev.recess.games.rps.bots.model.PlayerModel;
import dev.recess.games.rps.rules.Hand;
import dev.recess.games.rps.rules.ThrowHistory;
import java.time.Duration;

/**
 * The {@code master} opponent. Only the throws are saved. The models learnt from them are cached with the throws as
 * the key, so a pick is the same with a warm cache, after a restart and on another server. It picks inside the move
 * that reveals the last throw, so it runs on the room's queue.
 */
public final class Master {

    /** A model that is dropped is rebuilt from its history, so a small server spends time here instead of memory. */
    private static final long MOST_KILOBYTES = Runtime.getRuntime().maxMemory() / 1_000 / 12;

    private final Cache<ThrowHistory, PlayerModel> models = Caffeine.newBuilder()
            .maximumWeight(MOST_KILOBYTES)
            .weigher((ThrowHistory seen, PlayerModel model) -> kilobytes(seen))
            .expireAfterWrite(Duration.ofMinutes(30))
            .executor(Runnable::run)
            .build();

    /** Reads the priors now, so that no move has to wait for them. */
    public Master() {
        models.put(ThrowHistory.EMPTY, new PlayerModel());
    }

    public Hand pick(ThrowHistory seen, Dice dice) {
        int known = Math.max(0, seen.size() - 1);
        // Taking a model out of the cache confines it to this thread.
        PlayerModel model = models.asMap().remove(seen.first(known));
        if (model == null) {
            model = new PlayerModel();
            known = 0;
        }
        for (int index = known; index < seen.size(); index++) {
            Hand player = seen.at(index).first();
            Hand computer = seen.at(index).second();
            if (player != null && computer != null) {
                model.learn(player.index(), computer.index());
            }
        }
        Hand pick = Hand.ALL.get(model.pick(dice));
        models.put(seen, model);
        return pick;
    }

    /** A model grows with each new situation, and meets few new ones after some hundred throws. */
    private static int kilobytes(ThrowHistory seen) {
        return 40 + Math.min(2 * seen.size(), 360);
    }
}
