package dev.recess.lists;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.lists.roster.RosterReader;
import dev.recess.lists.sheet.Preview;
import dev.recess.lists.sheet.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SamplesTest {

    private static final Path SAMPLES = Path.of("src/test/resources/lists");
    private static final JsonMapper JSON = JsonMapper.shared();

    static List<Path> readable() throws IOException {
        try (Stream<Path> files = Files.walk(SAMPLES)) {
            return files.filter(file -> file.toString().matches(".*\\.(txt|csv|tsv|xlsx)"))
                    .filter(file -> !expected(file).has("error"))
                    .toList();
        }
    }

    private static JsonNode expected(Path file) {
        return JSON.readTree(Path.of(file.toString().replaceFirst("\\.\\w+$", ".expected.json")));
    }

    private static byte[] sample(String name) throws IOException {
        return Files.readAllBytes(SAMPLES.resolve("words").resolve(name));
    }

    @ParameterizedTest
    @MethodSource("readable")
    void readsAsExpectedWithoutAQuestion(Path file) throws IOException {
        boolean roster = expected(file).has("students");
        byte[] bytes = Files.readAllBytes(file);
        Preview<?> preview = roster ? RosterReader.read(bytes, Map.of()) : Uploads.words(bytes);
        assertThat(JSON.<JsonNode>valueToTree(preview.items()))
                .isEqualTo(expected(file).get(roster ? "students" : "entries"));
        assertThat(preview.questions()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "blank-template.csv, lists.refusal.only-headings, []",
        "roster-by-mistake.csv, lists.refusal.roster, []",
        "letters-lost-on-save.csv, lists.refusal.lost-letters, [2-4]"
    })
    void anUnusableSampleIsRefusedWithItsCause(String name, String key, String arguments) throws IOException {
        Refusal refusal = Uploads.refusal(sample(name));
        assertThat(refusal.code()).isEqualTo(ErrorCode.UNREADABLE_LIST);
        assertThat(refusal.key()).isEqualTo(key);
        assertThat(refusal.arguments()).hasToString(arguments);
    }

    @Test
    void theAmbiguousSampleIsAskedAbout() throws IOException {
        assertThat(Uploads.words(sample("hints-or-more-words.csv")).questions())
                .extracting(Question::id)
                .containsExactly("second-column");
    }
}
