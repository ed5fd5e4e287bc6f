package dev.recess.store;

import dev.recess.game.Game;
import dev.recess.game.Games;
import dev.recess.game.Upgrade;
import dev.recess.room.live.Playground;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.stream.Stream;
import org.springframework.util.ReflectionUtils;

/** The games as a later release might have them. */
public final class NextVersion {

    private NextVersion() {}

    /** The real games, with further steps for one of them. */
    public static Games of(String id, Upgrade... more) {
        return new Games(Playground.GAMES.all().stream()
                .<Game<?, ?, ?>>map(game -> game.id().equals(id) ? withSteps(game, more) : game)
                .toList());
    }

    private static Game<?, ?, ?> withSteps(Game<?, ?, ?> game, Upgrade... more) {
        List<Upgrade> steps =
                Stream.concat(game.upgrades().stream(), Stream.of(more)).toList();
        return (Game<?, ?, ?>) Proxy.newProxyInstance(
                Game.class.getClassLoader(),
                new Class<?>[] {Game.class},
                (proxy, method, arguments) -> method.getName().equals("upgrades")
                        ? steps
                        : ReflectionUtils.invokeMethod(method, game, arguments));
    }
}
