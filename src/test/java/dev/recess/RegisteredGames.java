package dev.recess;

import dev.recess.game.GameConformance;
import dev.recess.game.Games;
import dev.recess.support.GameDriver;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.junit.platform.commons.support.ModifierSupport;
import org.junit.platform.commons.support.ReflectionSupport;

/** The games that {@link Wiring} registers. Shared suites take them from here, so a new game is tested at once. */
public final class RegisteredGames {

    public static final Games ALL = new Wiring().games();

    /** For {@code @FieldSource("dev.recess.RegisteredGames#IDS")}. */
    public static final List<String> IDS = ALL.ids();

    private static final GameDriver DEFAULT_DRIVER = new GameDriver() {};
    private static final Map<String, GameConformance<?, ?, ?>> SUITES = findSuites();

    private RegisteredGames() {}

    /** How tests play a game: as its conformance suite says, or with the defaults while it has none. */
    public static GameDriver driver(String id) {
        return suite(id).map(GameDriver.class::cast).orElse(DEFAULT_DRIVER);
    }

    static Optional<GameConformance<?, ?, ?>> suite(String id) {
        return Optional.ofNullable(SUITES.get(id));
    }

    /** Each game has one direct subclass. Suites for its variants extend that one. */
    private static Map<String, GameConformance<?, ?, ?>> findSuites() {
        return ReflectionSupport.findAllClassesInPackage(
                        "dev.recess.games",
                        type -> type.getSuperclass() == GameConformance.class && ModifierSupport.isNotAbstract(type),
                        name -> name.endsWith("ConformanceTest"))
                .stream()
                .map(type -> (GameConformance<?, ?, ?>) ReflectionSupport.newInstance(type))
                .collect(Collectors.toMap(GameConformance::gameId, suite -> suite));
    }
}
