package dev.recess.store.sqlite;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.Roster;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.View;
import dev.recess.store.PartCodec;
import dev.recess.support.Json;
import dev.recess.support.WorkInFlight;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** What only a file can get wrong. */
class SqliteStoreTest {

    @TempDir
    Path folder;

    private final WorkInFlight work = new WorkInFlight();
    private SqliteStore store;
    private Playground playground;
    private Person mia;

    @BeforeEach
    void startAMatch() throws Exception {
        store = open();
        playground = new Playground(work.track(store), Runnable::run);
        playground.time.waitWith(work::awaitNone);
        mia = playground.friends("Marguerite").get(0);
        mia.command("start", "game", "rps");
    }

    @AfterEach
    void close() {
        store.close();
    }

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void everySeatHandAndTokenIsBackAfterReopening(String game) throws Exception {
        List<Person> players = List.of(mia, mia.invite("name", "Leo"));
        mia.command("start", "game", game, "options", Json.of("countdown", 0, "words", "en-1"));
        mia.playAnyMove();
        List<List<View>> before =
                players.stream().map(player -> player.visit().views()).toList();
        reopen();
        assertThat(players).map(player -> player.visit().views()).isEqualTo(before);
        playground.playOut(mia, players);
    }

    @Test
    void aStoreThatCannotWriteRefusesTheMoveLosesNothingAndRecoversByItself() throws Exception {
        playground.time.advanceSeconds(9);
        JsonNode before = mia.table();
        sql(
                "CREATE TRIGGER broken BEFORE UPDATE ON parts BEGIN SELECT RAISE(ABORT, 'disk full'); END",
                "CREATE TRIGGER broken_too BEFORE UPDATE ON probe BEGIN SELECT RAISE(ABORT, 'disk full'); END");
        assertThat(refusalOf(mia::playAnyMove)).isEqualTo(ErrorCode.UNAVAILABLE);
        assertThat(store.healthy()).isFalse();
        playground.time.jump(Duration.ofSeconds(20));
        assertThat(mia.table()).isEqualTo(before);

        sql("DROP TRIGGER broken", "DROP TRIGGER broken_too");
        await().until(store::healthy);
        JsonNode thrown = mia.playAnyMove().at("/state/history");
        assertThat(thrown)
                .as("the countdown did not run out while moves were refused")
                .hasSize(1);
        assertThat(thrown.at("/0/hands/0").asString()).isEqualTo("rock");
    }

    @ParameterizedTest
    @ValueSource(strings = {"body = '{\"id\": \"Marguerite'", "body = 'null'", "format = 999", "name = 'nonsense'"})
    void anUnreadableRecordCostsOnlyItsRoomAndIsNotOverwritten(String damage) throws Exception {
        Person other = playground.create("kind", "friends");
        sql("UPDATE parts SET " + damage + " WHERE name = 'table/t1'");
        reopen();
        assertThatThrownBy(mia::room)
                .cause()
                .hasMessageContaining(mia.admission().room())
                .hasMessageNotContaining("Marguerite")
                .hasNoCause();
        assertThat(other.command("lock").get("locked").asBoolean()).isTrue();
        assertThat(store.healthy()).isTrue();
        assertThat(Playground.get(store.count())).isEqualTo(2);
    }

    @Test
    void aSecondServerOnTheSameFileIsRefused() {
        assertThatThrownBy(this::open).hasMessageContaining("Another Recess server is using");
    }

    @Test
    void noSecretIsStoredAsItIs() throws Exception {
        Person teacher = playground.teacher();
        teacher.invite("id", "an-unguessable-join-id");
        teacher.command("roster", "students", List.of(Json.of("first", "Emma", "last", "Stonebridge")));
        String seatCode = Playground.get(mia.visit().newSeatCode(null)).secret();
        assertThat(bytesOnDisk())
                .contains("Marguerite", "Emma S.")
                .doesNotContain(
                        mia.admission().token(),
                        teacher.admission().key(),
                        seatCode,
                        "an-unguessable-join-id",
                        "Stonebridge");
    }

    @Test
    void nothingOfAnExpiredRoomIsLeftInTheFiles() throws Exception {
        assertThat(bytesOnDisk()).contains("Marguerite");
        Playground.get(
                store.deleteExpired(playground.time.now() + Duration.ofDays(1).toMillis()));
        await().untilAsserted(() -> assertThat(bytesOnDisk()).doesNotContain("Marguerite"));
    }

    @Test
    void nothingOfAForgottenPupilIsLeftInTheFilesAMinuteLater() throws Exception {
        Person teacher = playground.teacher();
        teacher.command("roster", "students", List.of(Json.of("first", "Bartholomew")));
        teacher.command("show-roster");
        List<Person> pupils = List.of(teacher.invite("pupil", "p1"), teacher.invite());
        teacher.command("start", "game", "uno");
        playground.playOut(pupils.get(0), pupils);
        teacher.command("start", "game", "uno");
        teacher.command("forget", "pupil", pupils.get(0).id());
        Playground.get(store.deleteExpired(playground.time.now()));
        await().untilAsserted(() ->
                assertThat(bytesOnDisk()).doesNotContain("Bartholomew").contains("Marguerite"));
    }

    @Test
    void nothingIsLeftOfAFormerPupilWhoseNameWasCorrectedAndWhoseNameAnotherTook() throws Exception {
        Person teacher = playground.teacher();
        teacher.command("roster", "students", List.of(Json.of("first", "Bartolomew", "last", "Stonebridge")));
        teacher.command("show-roster");
        Person pupil = teacher.invite("pupil", "p1");
        teacher.command("start", "game", "rps");
        playground.playOut(pupil, List.of(pupil));
        List.of("end-lesson", "open-lesson", "show-roster").forEach(teacher::command);
        teacher.command(
                "roster",
                "students",
                List.of(Json.of("id", "p1", "first", "Bartholomew", "last", "Stonebridge", "group", "Woodpeckers")));
        Person other = teacher.invite("pupil", "p1");
        teacher.command("start", "game", "rps");
        playground.playOut(other, List.of(other));
        teacher.command("start", "game", "rps");
        teacher.command("identify", "member", other.id(), "name", "Guest");
        teacher.command("roster", "students", List.of());
        String fingerprint =
                Roster.of(HostAccess.of(teacher.visit()).room()).former().get(0).fingerprint();
        assertThat(bytesOnDisk()).contains(fingerprint, "Woodpeckers");

        teacher.command("forget", "pupil", "p1");
        Playground.get(store.deleteExpired(playground.time.now()));
        await().untilAsserted(() -> assertThat(bytesOnDisk())
                .doesNotContain("Bartolomew", "Bartholomew", "Woodpeckers", fingerprint)
                .contains("Guest"));
    }

    private SqliteStore open() throws IOException, SQLException {
        return new SqliteStore(folder, new PartCodec(Playground.GAMES), Runnable::run);
    }

    private void reopen() throws IOException, SQLException {
        work.awaitNone();
        store.close();
        store = open();
        playground.restartOn(work.track(store));
    }

    private void sql(String... statements) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("recess.db"));
                Statement statement = connection.createStatement()) {
            for (String each : statements) {
                statement.execute(each);
            }
        }
    }

    private String bytesOnDisk() throws IOException {
        StringBuilder bytes = new StringBuilder();
        for (String name : List.of("recess.db", "recess.db-wal")) {
            bytes.append(Files.readString(folder.resolve(name), StandardCharsets.ISO_8859_1));
        }
        return bytes.toString();
    }
}
