package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList.Entry;
import dev.recess.lists.HeavyFiles;
import dev.recess.lists.Uploads;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Teachers' files in a container of 256 MB, where the server ends at its first lack of heap. */
class HeavyFilesIT {

    private static Jar server;

    @BeforeAll
    static void start() {
        server = SmallHeap.jar().set(Jar.UNHURRIED).start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private static Api.Reply upload(String path, byte[] file) {
        return server.api().createClass().send("POST", path, file);
    }

    @Test
    void theRosterOfAGradebookOf450000CellsIsRead() {
        assertThat(upload("/rosters/preview", HeavyFiles.gradebook(1_500, 300))
                        .ok()
                        .get("students"))
                .hasSize(1_500);
    }

    @Test
    void fourWorkbooksWithAHugeCellAreRefusedAtOnce() {
        byte[] file = HeavyFiles.hugeCell();
        List<CompletableFuture<Api.Reply>> replies = IntStream.range(0, 4)
                .mapToObj(each -> CompletableFuture.supplyAsync(
                        () -> upload("/word-lists/preview", file), task -> new Thread(task).start()))
                .toList();

        assertThat(replies).extracting(reply -> reply.join().refusal()).containsOnly("413 too-large");
    }

    @Test
    void everyHeavyFileIsAnswered() {
        Stream.of(HeavyFiles.texts(), HeavyFiles.workbooks(), HeavyFiles.documents())
                .flatMap(List::stream)
                .forEach(heavy -> assertThat(
                                upload("/word-lists/preview", heavy.file().get())
                                        .status())
                        .as(heavy.name())
                        .isIn(200, 413, 422));
    }

    @Test
    void aDraftOfVeryManyEmptyEntriesIsRefused() {
        String draft = "{\"language\":\"en\",\"entries\":[" + "{},".repeat(690_000) + "{}]}";

        assertThat(upload("/word-lists/check", Uploads.utf8(draft)).refusal()).isEqualTo("413 too-large");
    }

    @Test
    void theLargestListOfWordsWithNoCleanOrderIsSavedAndPlayed() {
        Guest host = server.api().createRoom("Mia");
        Guest tom = host.invite("Tom");
        List<Entry> entries = IntStream.range(0, 5_000)
                .mapToObj(at -> new Entry(at == 4_999 ? "moon" : HeavyFiles.unscramblable(at), null))
                .toList();
        String list = host.post("/word-lists", Json.of("name", "Ks", "language", "en", "entries", entries))
                .json()
                .get("id")
                .asString();

        host.command("start", "game", "scramble", "options", Json.of("words", list))
                .ok();

        assertThat(host.tableView().toString() + tom.tableView())
                .contains("moon")
                .doesNotContain("kkkkkkkk");
    }
}
