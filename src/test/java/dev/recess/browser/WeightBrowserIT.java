package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;

/** {@code src/bench/run page-load} prints the weights, and the times on a slow link. */
class WeightBrowserIT extends BrowserTest {

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void aPlayableTableTakesAtMost200Kilobytes(String game) throws IOException {
        assertThat(PageWeight.bytesToPlayable(game, this::player)).isLessThanOrEqualTo(200_000);
    }

    /** Each language has its own messages. */
    @ParameterizedTest
    @ValueSource(strings = {"es", "fr", "de"})
    void spellingAlsoFitsInTheOtherLanguages(String language) throws IOException {
        assertThat(PageWeight.bytesToPlayable("spelling", home -> player(home, device -> device.setLocale(language))))
                .isLessThanOrEqualTo(200_000);
    }
}
