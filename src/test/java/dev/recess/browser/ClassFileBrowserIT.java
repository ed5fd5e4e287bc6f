package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassFileBrowserIT extends BrowserTest {

    @Test
    void aTeacherDownloadsHerClassAndLoadsItFromTheHomePage(@TempDir Path folder) throws IOException {
        Teacher old = Teacher.of(player(), Server.shared());
        old.api()
                .command("roster", "students", List.of(Json.of("first", "Emma", "last", "Brown")))
                .ok();
        old.player()
                .tap("Settings")
                .sees("is deleted 270 days after its last use")
                .look("class-file-settings");
        old.player().tap("Download the class").look("class-file-download");
        Download download = old.page().waitForDownload(() -> old.player().tap("Download"));
        Assertions.assertThat(download.suggestedFilename()).isEqualTo("Class 3b.recess");

        Player moved = player().expectNetworkErrors().open("/");
        choose(moved, Files.writeString(folder.resolve("words.csv"), "cat,dog"));
        assertThat(moved.page().locator("#class-file-problem")).containsText("This is not a class file.");
        moved.look("class-file-refused");
        choose(moved, download.path());

        moved.sees("Class 3b").sees("Your private link").look("class-file-loaded");
        Assertions.assertThat(moved.page().url())
                .contains("class?room=")
                .doesNotContain(old.api().room());
    }

    private static void choose(Player player, Path file) {
        player.page().waitForFileChooser(() -> player.tap("Load a class file")).setFiles(file);
    }
}
