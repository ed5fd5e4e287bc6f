package dev.recess.lists;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.lists.roster.PupilName;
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
            return files.filter(file -> file.toString().matches(".*\\.(txt|csv|tsv|xlsx|docx)"))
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
    void readsAsExpected(Path file) throws IOException {
        boolean roster = expected(file).has("students");
        byte[] bytes = Files.readAllBytes(file);
        Preview<?> preview = roster ? RosterReader.read(bytes, Map.of()) : Uploads.words(bytes);
        assertThat(JSON.<JsonNode>valueToTree(preview.items()))
                .isEqualTo(expected(file).get(roster ? "students" : "entries"));
        // Its columns of short words could as well be a word and two hints.
        assertThat(preview.questions()).hasSize(file.endsWith("late-heading.csv") ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "blank-template.csv, lists.refusal.only-headings, []",
        "strict-with-dates.xlsx, lists.refusal.strict, []",
        "roster-by-mistake.csv, lists.refusal.roster, []",
        "letters-lost-on-save.csv, lists.refusal.lost-letters, [2-4]"
    })
    void anUnusableSampleIsRefusedWithItsCause(String name, String key, String arguments) throws IOException {
        Refusal refusal = Uploads.refusal(sample(name));
        assertThat(refusal.code()).isEqualTo(ErrorCode.UNREADABLE_LIST);
        assertThat(refusal.key()).isEqualTo(key);
        assertThat(refusal.arguments()).hasToString(arguments);
    }

    @ParameterizedTest
    @CsvSource({
        "hints-or-more-words.csv, second-column, big=large|fast=quick|",
        "alternating-lines.txt, second-line, kitchen=Küche|ceiling=Decke|",
        "three-languages.csv, word-column, apple=Apfel|horse=Pferd|"
    })
    void anAmbiguousSampleIsAskedAbout(String name, String question, String assumed) throws IOException {
        var preview = Uploads.words(sample(name));

        assertThat(preview.questions()).extracting(Question::id).containsExactly(question);
        assertThat(Uploads.brief(preview)).startsWith(assumed);
    }

    @Test
    void aRosterOfUsernamesIsRefusedUntilTheTeacherPicksTheirColumn() throws IOException {
        byte[] file = Files.readAllBytes(SAMPLES.resolve("rosters/usernames-only.csv"));

        assertThatThrownBy(() -> RosterReader.read(file, Map.of())).hasMessage("lists.refusal.usernames");
        assertThat(RosterReader.read(file, Map.of("columns", "3")).items())
                .extracting(PupilName::first)
                .containsExactly("TBramblewick", "LQuennell", "MOstrova");
    }
}
