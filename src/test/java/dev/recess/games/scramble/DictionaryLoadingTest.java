package dev.recess.games.scramble;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.Round;
import dev.recess.games.scramble.rules.Duel;
import dev.recess.games.scramble.rules.ScrambleMove;
import dev.recess.words.Dictionary;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A dictionary stays loaded for the life of its class, so each case runs in a class loader of its own. */
class DictionaryLoadingTest {

    @Test
    void aDealLoadsOnlyTheDictionaryOfItsLanguage() throws ReflectiveOperationException {
        afterRestart(Deal.class, "fr-1");
    }

    @Test
    void aSavedDuelsMovesLeaveTheQueueUntilItsDictionariesAreLoaded() throws ReflectiveOperationException {
        Duel saved = Match.typed(Map.of("language", "de")).set("Lampe").round.state();

        afterRestart(Resume.class, Match.JSON.writeValueAsString(saved));
    }

    public static final class Deal implements Consumer<String> {
        @Override
        public void accept(String list) {
            Duel duel = Match.typed(Map.of("words", list)).round.state();

            assertThat(loaded()).containsExactly(Dictionary.FRENCH);
            assertThat(new Scramble().slow(duel.options())).isFalse();
        }
    }

    public static final class Resume implements Consumer<String> {
        @Override
        public void accept(String saved) {
            Duel duel = Match.JSON.readValue(saved, Duel.class);
            Round<Duel, ScrambleMove> round = new Round<>(new Scramble(), duel, "seed", 0);

            // These run in the queue whether or not the game is slow.
            assertThat(List.of(round.view(1), round.moves(1), round.think(1), round.givesAway(0, "Lampe")))
                    .contains(true);
            assertThat(loaded()).isEmpty();
            assertThat(new Scramble().slow(duel.options())).isTrue();

            round.play(1, ScrambleMove.guess("Lmape"), 0);
            assertThat(loaded()).containsExactly(Dictionary.ENGLISH, Dictionary.GERMAN);
            assertThat(new Scramble().slow(duel.options())).isFalse();
        }
    }

    private static List<Dictionary> loaded() {
        return Arrays.stream(Dictionary.values()).filter(Dictionary::loaded).toList();
    }

    @SuppressWarnings("unchecked") // The same class, from another loader.
    private static void afterRestart(Class<? extends Consumer<String>> scenario, String input)
            throws ReflectiveOperationException {
        Class<?> fresh = new FreshClasses().loadClass(scenario.getName());
        ((Consumer<String>) fresh.getConstructor().newInstance()).accept(input);
    }

    /** Defines the project's classes anew, and shares the libraries. */
    private static final class FreshClasses extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!name.startsWith("dev.recess.")) {
                return super.loadClass(name, resolve);
            }
            Class<?> known = findLoadedClass(name);
            return known != null ? known : findClass(name);
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try (InputStream file = getResourceAsStream(name.replace('.', '/') + ".class")) {
                if (file == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] bytes = file.readAllBytes();
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException e) {
                throw new ClassNotFoundException(name, e);
            }
        }
    }
}
