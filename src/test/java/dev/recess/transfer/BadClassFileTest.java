package dev.recess.transfer;

import static dev.recess.room.live.Playground.get;
import static dev.recess.transfer.ClassFiles.file;
import static dev.recess.transfer.ClassFiles.fixture;
import static dev.recess.transfer.ClassFiles.load;
import static dev.recess.transfer.ClassFiles.text;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.room.budget.StorageBudget;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Parts;
import dev.recess.store.MemoryStore;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mockito.ArgumentMatchers;
import org.mockito.Mockito;

/** Anyone can write a file. One that is refused says why, and leaves nothing behind. */
class BadClassFileTest {

    private static final String GOOD = text(fixture());

    private final MemoryStore store = Mockito.spy(new MemoryStore(Playground.WEIGHER));
    private final Playground school = new Playground(store, Runnable::run);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            recess-class                | spreadsheet                    | class-file.other
            "format":1                  | "format":2                     | class-file.newer
            "part":"roster","version":2 | "part":"roster","version":99   | class-file.newer
            "part":"assignments"        | "part":"homework"              | class-file.newer
            "ownLabel"                  | "shoeSize":1,"ownLabel"        | class-file.newer
            "part":"room".*             | ''                             | class-file.damaged
            (.*"part":"roster".*\\n)     | $1$1                           | class-file.damaged
            "lesson":\\{[^}]*}           | "lesson":null                  | class-file.damaged
            "open":false                | "open":true                    | class-file.damaged
            "id":"p2"                   | "id":"p1"                      | class-file.damaged
            "id":"p2"                   | "id":"p9"                      | class-file.damaged
            "part":"list/l1"            | "part":"list/l99"              | class-file.damaged
            "part":"list/l1"            | "part":"list/en-1"             | class-file.damaged
            "part":"report/1"           | "part":"report/7"              | class-file.damaged
            "part":"practice/p1"        | "part":"practice/p9"           | class-file.damaged
            "part":"test/1"             | "part":"test/x"                | class-file.damaged
            "avatar":"[^"]*"            | "avatar":"rude words"          | class-file.damaged
            "word":"rain","list"        | "word":null,"list"             | class-file.damaged
            "played":0                  | "played":-1                    | class-file.damaged
            "packed":"                  | "packed":"x\\\\n                 | class-file.damaged
            "size":3                    | "size":3000                    | class-file.damaged
            "turnSeconds":0             | "turnSeconds":99999            | field.integer
            "name":"Class 3b"           | "name":"Class\\\\u202e3b"        | name.characters
            "group":"Blues"             | "group":"A name that is far too long for a group" | name.length
            "language":"en","entries"   | "language":"<b>","entries"     | language
            """)
    void anEditedFileIsHeldToTheRulesOfTheRoutes(String pattern, String replacement, String reason) {
        String edited = GOOD.replaceAll(pattern, replacement);
        assertThat(edited).isNotEqualTo(GOOD);
        assertThat(refusalOf(file(edited)).key()).contains(reason);
    }

    @Test
    void whatIsNoClassFileOrIsCutShortOrCorruptSaysSo() {
        for (byte[] other : List.of(
                new byte[0], "cat,dog".getBytes(StandardCharsets.UTF_8), file(""), file("cat,dog"), file("[]"))) {
            assertThat(refusalOf(other).extras()).containsEntry("reason", "not-a-class-file");
        }
        byte[] whole = fixture();
        byte[] flipped = whole.clone();
        flipped[whole.length - 6] ^= 1;
        for (byte[] damaged :
                List.of(Arrays.copyOf(whole, whole.length / 2), Arrays.copyOf(whole, whole.length - 1), flipped)) {
            assertThat(refusalOf(damaged).extras()).containsEntry("reason", "damaged");
        }
    }

    @Test
    void aSmallFileThatUnpacksToTooMuchIsRefused() {
        String manyLists = IntStream.rangeClosed(2, 1_000)
                .mapToObj(number -> lineOf("list/l1").replace("l1", "l" + number))
                .collect(Collectors.joining());
        String padded = IntStream.rangeClosed(2, 20)
                .mapToObj(number -> " ".repeat(3 << 20) + lineOf("list/l1").replace("l1", "l" + number))
                .collect(Collectors.joining());
        for (String more : List.of(" ".repeat(5 << 20), "[" + "{},".repeat(200_000) + "{}]", manyLists, padded)) {
            assertThat(refusalOf(file(GOOD + more)).code()).isEqualTo(ErrorCode.TOO_LARGE);
        }
    }

    @Test
    void credentialsRunningPlansAndVerdictsOnWordsAreNotTakenFromAFile() {
        String edited = GOOD.replace("\"tokens\":[]", "\"tokens\":[\"planted\"]")
                        .replace("{\"word\":\"rain\",\"hint\"", "{\"word\":\"r2d2\",\"hint\"")
                + """
                {"part":"cards/p1","version":1,"games":{},"value":{"hashes":["planted"]}}
                {"part":"running-plan","version":1,"games":{},"value":{"plans":{},"dealtIn":{"m1":"planted"}}}
                """;
        String room = load(school, file(edited)).admission().room();

        assertThat(get(store.load(room, school.time.now())).toString())
                .contains("Class 3b")
                .doesNotContain("planted");
        assertThat(((WordList) get(store.read(room, "list/l1")).orElseThrow().value()).unplayable())
                .containsExactly(0);
    }

    @Test
    void aClassThatDoesNotFitTheStorageBudgetIsRefused() {
        school.storageSizes = new StorageBudget.Sizes(5_000, 0);
        school.restart();
        assertThat(refusalOf(fixture()).extras()).containsEntry("reason", "storage-full");
    }

    @Test
    void aStoreThatFailsAtTheLastWriteIsLeftEmpty() {
        failAtTheHeader();
        assertThat(refusalOf(fixture()).code()).isEqualTo(ErrorCode.UNAVAILABLE);
    }

    @Test
    void whatCouldNotBeDeletedEitherExpiresInMinutes() {
        failAtTheHeader();
        Mockito.doReturn(unavailable()).when(store).delete(ArgumentMatchers.any());
        Playground.refusalOf(() -> load(school, fixture()));
        assertThat(get(store.count())).isOne();

        school.time.advance(Duration.ofMinutes(11));
        assertThat(store.storedBytes()).isZero();
    }

    private void failAtTheHeader() {
        Mockito.doReturn(unavailable())
                .when(store)
                .save(ArgumentMatchers.argThat(change -> change.expected().containsKey(Parts.HEADER)));
    }

    private static CompletableFuture<?> unavailable() {
        return CompletableFuture.failedFuture(new Refusal(ErrorCode.UNAVAILABLE));
    }

    private static String lineOf(String part) {
        return GOOD.lines()
                        .filter(line -> line.contains("\"part\":\"" + part + "\""))
                        .findFirst()
                        .orElseThrow() + "\n";
    }

    private Refusal refusalOf(byte[] file) {
        Refusal refusal = catchThrowableOfType(Refusal.class, () -> load(school, file));
        assertThat(refusal).isNotNull();
        assertThat(store.storedBytes()).isZero();
        return refusal;
    }
}
