package dev.recess.store.sqlite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.View;
import dev.recess.store.PartCodec;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.WorkInFlight;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SqliteBackupTest {

    @TempDir
    Path live;

    @TempDir
    Path restored;

    private final WorkInFlight work = new WorkInFlight();
    private SqliteStore store;
    private Playground playground;
    private List<Person> players;

    @BeforeEach
    void startAGame() throws Exception {
        store = open(live);
        playground = new Playground(work.track(store), Runnable::run);
        playground.time.waitWith(work::awaitNone);
        players = playground.friends("Mia", "Leo");
        players.get(0).command("start", "game", "rps", "options", Json.of("countdown", 0));
        players.get(0).playAnyMove();
    }

    @AfterEach
    void close() {
        store.close();
    }

    @Test
    void aRestoredCopyHasTheGameAsItWasAndItCanBeFinished() throws Exception {
        List<List<View>> before = views();
        try (InputStream copy = Channels.newInputStream(store.backup().openCopy())) {
            players.get(1).playAnyMove();
            Files.copy(copy, restored.resolve("recess.db"));
        }
        assertThat(views()).isNotEqualTo(before);
        assertThat(live).isDirectoryNotContaining("glob:**backup*");

        restartOn(restored);
        assertThat(views()).isEqualTo(before);
        playground.playOut(players.get(0), players);
    }

    @Test
    void whatACrashLeftOfACopyIsDeletedAtTheNextStart() throws Exception {
        Path left = Files.writeString(live.resolve("unfinished-backup"), "Mia");
        restartOn(live);
        assertThat(left).doesNotExist();
    }

    @Test
    void thereIsABackupForEachDayUntilItExpiresAndItCanBeRestored(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("before-the-upgrade.db"), "the operator's own");
        Person teacher = playground.create("kind", "class");
        ManualTimers calendar = new ManualTimers();
        LocalDate first = LocalDate.ofInstant(Instant.ofEpochMilli(calendar.now()), ZoneOffset.UTC);
        new DailyBackups(store.backup(), folder, 2, calendar).start(Runnable::run);
        calendar.advance(Duration.ofDays(2));
        teacher.command("lock");
        calendar.advance(Duration.ofDays(1));

        String newest = "recess-" + first.plusDays(3) + ".db";
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("before-the-upgrade.db", "recess-" + first.plusDays(2) + ".db", newest);
        Files.copy(folder.resolve(newest), restored.resolve("recess.db"));
        restartOn(restored);
        assertThat(teacher.room().get("locked").asBoolean()).isTrue();
    }

    @Test
    void whileBackupsFailTheLastGoodOneStays(@TempDir Path folder) throws Exception {
        ManualTimers calendar = new ManualTimers();
        DailyBackups daily = new DailyBackups(store.backup(), folder, 1, calendar);
        daily.start(Runnable::run);
        String good = folder.toFile().list()[0];
        Path obstacle = Files.createDirectories(folder.resolve("unfinished-backup/obstacle"));
        calendar.jump(Duration.ofDays(5));
        assertThat(folder.resolve(good)).exists();
        assertThat(daily.failing()).isTrue();
        assertThat(good).isEqualTo("recess-" + daily.newestDay() + ".db");

        Files.delete(obstacle);
        calendar.advance(Duration.ofHours(1));
        assertThat(folder.toFile().list()).hasSize(1).doesNotContain(good);
        assertThat(daily.failing()).isFalse();
        assertThat(folder.resolve("recess-" + daily.newestDay() + ".db")).exists();
    }

    @Test
    void anOldBackupThatCannotBeDeletedIsReportedAndStopsNoNewOne(@TempDir Path folder) throws Exception {
        Files.createDirectories(folder.resolve("recess-2001-01-01.db/obstacle"));
        Files.createFile(folder.resolve("recess-2001-01-02.db"));
        DailyBackups daily = new DailyBackups(store.backup(), folder, 1, new ManualTimers());

        daily.start(Runnable::run);

        assertThat(daily.newestDay()).isGreaterThan("2001-01-02");
        assertThat(folder.resolve("recess-" + daily.newestDay() + ".db")).isNotEmptyFile();
        assertThat(daily.failing()).isTrue();
    }

    private List<List<View>> views() {
        return players.stream().map(player -> player.visit().views()).toList();
    }

    private void restartOn(Path folder) throws Exception {
        work.awaitNone();
        store.close();
        store = open(folder);
        playground.restartOn(work.track(store));
    }

    private static SqliteStore open(Path folder) throws Exception {
        return new SqliteStore(folder, new PartCodec(Playground.GAMES), Runnable::run);
    }
}
