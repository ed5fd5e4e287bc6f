package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.recess.base.Named;
import dev.recess.room.RecordKind;
import dev.recess.room.live.Playground;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.test.util.ReflectionTestUtils;
import tools.jackson.databind.json.JsonMapper;

/** Saved JSON follows Java's names, so each version's shape is committed, and no refactoring changes it unnoticed. */
class SavedSchemaTest {

    private static final Path COMMITTED = Path.of("src/test/resources/saved-schema");
    private static final Path GENERATED = Path.of("target/saved-schema");
    private static final JsonMapper JSON = PartCodec.mapper();

    /** @param stepsIn where its upgrade steps are declared */
    record Subject(String name, int version, List<String> schema, String stepsIn) {
        String file(int number) {
            return name + ".v" + number + ".txt";
        }

        @Override
        public String toString() {
            return name;
        }
    }

    static Stream<Subject> subjects() {
        Stream<Subject> parts = PartKind.ALL.stream()
                .map(kind -> new Subject(
                        "part-" + kind.name(),
                        Versions.current(kind.upgrades()),
                        JsonSchema.of(JSON, kind.name(), kind.type()),
                        "PartKind.ALL"));
        Stream<Subject> games = Playground.GAMES
                .saved()
                .map(game -> new Subject(
                        "game-" + game.savedId(),
                        Versions.current(game.upgrades()),
                        Stream.concat(
                                        JsonSchema.of(JSON, "options", game.optionsType()).stream(),
                                        JsonSchema.of(JSON, "state", game.stateType()).stream())
                                .toList(),
                        game.getClass().getSimpleName() + ".upgrades()"));
        return Stream.concat(parts, games);
    }

    @ParameterizedTest
    @MethodSource("subjects")
    void theSavedShapeIsTheOneCommittedForItsVersion(Subject subject) throws IOException {
        String file = subject.file(subject.version());
        Path generated = Files.write(Files.createDirectories(GENERATED).resolve(file), subject.schema());

        assertThat(COMMITTED.resolve(file))
                .withFailMessage("This version is new. Check %s, and copy it into %s.", generated, COMMITTED)
                .exists();
        assertThat(subject.schema())
                .as("""
                        The JSON of %s has changed, so saved rooms would no longer open.
                        - After a rename in Java, keep the saved name: @JsonProperty("oldName") on a record component.
                          An enum constant keeps its name and place.
                        - For a real change, append an upgrade step to %s, and run this test again.
                        Never edit the file of a released version. See docs/saved-data.md.
                        """, subject, subject.stepsIn())
                .containsExactlyElementsOf(Files.readAllLines(COMMITTED.resolve(file)));
    }

    @Test
    void noKindGameOrStepHasBeenRemoved() throws IOException {
        try (Stream<Path> files = Files.list(COMMITTED)) {
            assertThat(files.map(file -> file.getFileName().toString()))
                    .as("Rooms may have been saved in every committed version, so each must stay readable")
                    .isSubsetOf(subjects()
                            .flatMap(subject ->
                                    IntStream.rangeClosed(1, subject.version()).mapToObj(subject::file))
                            .toList());
        }
    }

    /** Most tests use the memory store, which would not notice a kind that the codec lacks. */
    @Test
    void everyKindOfRecordIsAKindOfPart() {
        Stream<PartKind> declared = new ClassFileImporter()
                .importPackages("dev.recess").stream()
                        .flatMap(type -> type.getFields().stream())
                        .filter(field -> field.getRawType().isEquivalentTo(RecordKind.class)
                                && field.getModifiers().contains(JavaModifier.STATIC))
                        .map(field ->
                                ReflectionTestUtils.getField(field.getOwner().reflect(), field.getName()))
                        .map(kind -> PartKind.of((RecordKind<?>) kind));

        assertThat(declared.map(PartKind::prefix))
                .as("Add every RecordKind to PartKind.ALL")
                .isNotEmpty()
                .doesNotHaveDuplicates()
                .isSubsetOf(PartKind.ALL.stream().map(PartKind::prefix).toList());
    }

    enum Size implements Named {
        SMALL,
        VERY_LARGE
    }

    record Box(int count, @Nullable Size size, Map<String, List<Box>> inside) {}

    record RenamedBox(
            Map<String, List<RenamedBox>> inside,
            @Nullable Size size,
            @JsonProperty("count") int number) {}

    record BoxWithGetter(int count) {
        public boolean isEmpty() {
            return count == 0;
        }
    }

    @Test
    void theDescriptionFollowsTheJsonAndNotTheJava() {
        assertThat(JsonSchema.of(JSON, "box", Box.class))
                .containsExactly(
                        "box.count: int32", "box.inside{text}[]: as box", "box.size?: \"small\" | \"very-large\"")
                .isEqualTo(JsonSchema.of(JSON, "box", RenamedBox.class));
        assertThat(JSON.writeValueAsString(new BoxWithGetter(0))).contains("\"empty\"");
        assertThat(JsonSchema.of(JSON, "box", BoxWithGetter.class)).contains("box.empty: boolean");
    }
}
