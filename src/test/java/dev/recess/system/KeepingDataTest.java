package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.recess.support.Admin;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings that say how long data is kept, on the whole server. */
class KeepingDataTest {

    @Test
    void theFirstRequestAfterRaisingTheSettingFindsTheClassAndPagesAreToldTheNewFigure(@TempDir Path data) {
        ManualTimers time = new ManualTimers();
        Guest teacher;
        try (Server before =
                Server.with(time, "recess.store=sqlite", "recess.data-dir=" + data, "recess.retention.classes=30")) {
            teacher = before.api().createClass();
        }
        time.cancelAll();
        time.jump(Duration.ofDays(200));

        try (Server after = Server.with(time, "recess.store=sqlite", "recess.data-dir=" + data)) {
            assertThat(teacher.on(after.api()).get("").status()).isEqualTo(200);
            assertThat(after.api().get("/").text()).contains("class&quot;:" + 270 * 24, "friends&quot;:24");
        }
    }

    @Test
    void aServerMakesTheDaysBackupAndAnotherStartsFromIt(
            @TempDir Path data, @TempDir Path backups, @TempDir Path elsewhere) throws IOException {
        Guest teacher;
        try (Server first = Server.with("recess.store=sqlite", "recess.data-dir=" + data)) {
            teacher = Admin.classOf(first.api(), "3b", "Ada");
        }
        Server backingUp =
                Server.with("recess.store=sqlite", "recess.data-dir=" + data, "recess.backup.dir=" + backups);
        try (backingUp) {
            await().untilAsserted(() -> assertThat(backups).isDirectoryContaining("glob:**/recess-*.db"));
        }

        try (DirectoryStream<Path> daily = Files.newDirectoryStream(backups, "recess-*.db")) {
            Files.copy(daily.iterator().next(), elsewhere.resolve("recess.db"));
        }

        try (Server restored = Server.with("recess.store=sqlite", "recess.data-dir=" + elsewhere)) {
            assertThat(Json.each(teacher.on(restored.api()).roomView().at("/lesson/roster"), "name"))
                    .containsExactly("Ada");
        }
    }

    @Test
    void aBackupFolderThatCannotBeMadeStopsTheStartAndNamesTheSetting(@TempDir Path data) throws IOException {
        Path file = Files.createFile(data.resolve("a-file"));

        assertThatThrownBy(() -> Server.with(
                        "recess.store=sqlite",
                        "recess.data-dir=" + data,
                        "recess.backup.dir=" + file,
                        "logging.level.root=off"))
                .rootCause()
                .hasMessageContainingAll("recess.backup.dir", "must be a folder");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "recess.retention.classes=6m",
                "recess.retention.friends=90m",
                "recess.backup.dir=backups",
                "recess.retention.class=900d",
                "recess.backup.folder=backups"
            })
    void aSettingThatWouldLoseDataStopsTheStart(String setting) {
        assertThatThrownBy(() -> Server.with(setting, "logging.level.root=off"))
                .rootCause()
                .hasMessageContaining(setting.split("=")[0]);
    }
}
