package dev.recess.words;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.Sha256;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the screen to the figures in {@code docs/rude-words.md}. Change its lists only for the tuning half. */
class RudeWordsMeasureTest {

    private record Case(boolean rude, String place, Locale language, String text) {
        boolean heldOut() {
            return (Sha256.of(text.getBytes(StandardCharsets.UTF_8))[0] & 1) == 1;
        }

        boolean refused() {
            return switch (place) {
                case "name" -> RudeWords.inName(text);
                case "given" -> RudeWords.inHostsName(text);
                case "word" -> RudeWords.inWord(text, language);
                case "list" -> RudeWords.inHostsWord(text, language);
                default -> throw new IllegalArgumentException(place);
            };
        }
    }

    @ParameterizedTest(name = "held out: {0}, rude: {1}")
    @CsvSource({"false, true, 128, 1", "false, false, 98, 2", "true, true, 138, 8", "true, false, 94, 2"})
    void theScreenErrsAsOftenAsTheManualSays(boolean heldOut, boolean rude, int size, int wrong) throws IOException {
        List<Case> half = Files.readAllLines(Path.of("src/test/resources/rude/cases.tsv")).stream()
                .filter(line -> !line.startsWith("#"))
                .map(line -> line.split("\t", -1))
                .flatMap(cells -> Stream.of(cells[4].split(", ", -1))
                        .map(text ->
                                new Case(cells[0].equals("refuse"), cells[1], Locale.forLanguageTag(cells[2]), text)))
                .filter(each -> each.heldOut() == heldOut && each.rude() == rude)
                .toList();

        assertThat(half.size()).isEqualTo(size);
        assertThat(half.stream().filter(each -> each.refused() != rude).count()).isEqualTo(wrong);
    }
}
