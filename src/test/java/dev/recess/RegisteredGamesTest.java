package dev.recess;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.core.io.support.PropertiesLoaderUtils;

/** Names whatever a registered game still lacks of the steps in docs/adding-a-game.md. */
@ParameterizedClass
@FieldSource("dev.recess.RegisteredGames#IDS")
class RegisteredGamesTest {

    private static final Path RESOURCES = Path.of("src/main/resources");

    private final String game;

    RegisteredGamesTest(String game) {
        this.game = game;
    }

    @Test
    void itHasAConformanceSuite() {
        assertThat(RegisteredGames.suite(game))
                .as("a subclass of GameConformance for %s, named *ConformanceTest, under dev.recess.games", game)
                .isPresent();
    }

    @Test
    void itHasABoard() {
        Path board = RESOURCES.resolve("static/js/games/" + game);

        assertThat(board.resolve("index.js")).isNotEmptyFile();
        assertThat(board.resolve("style.css")).isNotEmptyFile();
        assertThat(board.resolve("icon.svg")).isNotEmptyFile();
    }

    /** {@code MessagesTest} holds every other language to the English keys. */
    @Test
    void itHasANameAndATagline() throws IOException {
        String file = "messages/" + game + ".properties";

        assertThat(PropertiesLoaderUtils.loadAllProperties(file))
                .as(file)
                .containsKeys(game + ".name", game + ".tagline");
    }

    @Test
    void itHasARulesPage() {
        assertThat(RESOURCES.resolve("templates/rules/" + game + ".html"))
                .content()
                .contains("th:fragment=\"rules\"");
    }

    @Test
    void itHasAPageInTheManualThatTheReadmeLinksTo() {
        String page = "docs/" + game + ".md";

        assertThat(Path.of(page)).isNotEmptyFile();
        assertThat(Path.of("README.md")).content().contains("(" + page + ")");
    }
}
