package dev.recess.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Rooms;
import dev.recess.support.Admin;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.SavedParts;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What a parent's request gets, and what it erases. */
class OperatorPupilsTest {

    private static final ManualTimers TIME = new ManualTimers();

    private static Server server;
    private static Path data;

    private final Api api = server.api();
    private final Admin admin = new Admin(api);

    @BeforeAll
    static void start(@TempDir Path folder) {
        data = folder;
        server = Server.with(TIME, Admin.SETTING, "recess.store=sqlite", "recess.data-dir=" + data);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    private final Guest teacher = Admin.classOf(api, "3b", "Samira", "Adelheid");
    private final Guest setter = api.join(teacher.code(), "pupil", "p1");
    private final Guest guesser = api.join(teacher.code(), "pupil", "p2");
    private final String pupils = "/rooms/" + teacher.room() + "/pupils";

    @Test
    void anExportHasEveryLessonAndPracticeOfOnePupilAndNothingOfAnother() {
        guessWrongly();
        guesser.move(guesser.tableView(), Json.of("type", "guess", "word", "giraffe"))
                .ok();
        teacher.command("end-lesson").ok();
        Guest atHome = practise();
        atHome.move(atHome.tableView(), Json.of("type", "spell", "word", "ranebow"))
                .ok();
        atHome.command("end", "table", atHome.tableView().get("id")).ok();

        JsonNode export = admin.get(pupils + "/p2").ok();

        assertThat(export.at("/pupil/name").asString()).isEqualTo("Adelheid");
        assertThat(export.get("cards").asInt()).isOne();
        assertThat(export.get("complete").asBoolean()).isTrue();
        assertThat(export.at("/lessons/0/results"))
                .isEqualTo(teacher.get("/report?lesson=1").ok().at("/pupils/0"))
                .satisfies(results -> assertThat(results.toString()).contains("giraffe", "pudding"));
        assertThat(export.get("practice").toString()).contains("ranebow");
        assertThat(Json.each(export.get("words"), "word")).containsExactly("rainbow");
        assertThat(export.toString()).doesNotContain("Samira");

        teacher.command("open-lesson").ok();
        assertThat(admin.get(pupils + "/p2").ok().get("practice")).isEqualTo(export.get("practice"));
    }

    @Test
    void anExportInMidGameHasNoSecretWordUntilTheRoundIsOver() {
        guessWrongly();

        Api.Reply during = admin.get(pupils + "/p2");
        assertThat(during.ok().at("/lessons/0/results/games/0/outcome").asString())
                .isEqualTo("running");
        assertThat(during.json().get("complete").asBoolean()).isFalse();
        assertThat(during.text()
                        + admin.get(pupils + "/p1").text()
                        + admin.get(pupils).text()
                        + admin.rooms(100))
                .doesNotContain("giraffe", "pudding");

        teacher.command("stop").ok();
        assertThat(admin.get(pupils + "/p2").text()).contains("giraffe", "pudding", "\"complete\":true");
    }

    @Test
    void norHasThatOfAPupilWhoHasLeftARoundThatGoesOn() {
        guessWrongly();
        guesser.command("leave").ok();

        assertThat(setter.tableView().hasNonNull("result")).isFalse();
        Api.Reply export = admin.get(pupils + "/p2");
        assertThat(export.ok().at("/lessons/0/results/games")).hasSize(1);
        assertThat(export.text()).doesNotContain("giraffe");
    }

    @Test
    void norHasThatOfAPupilWhoIsPractising() {
        teacher.command("end-lesson").ok();
        Guest atHome = practise();
        atHome.move(atHome.tableView(), Json.of("type", "spell", "word", "ranebow"))
                .ok();

        Api.Reply export = admin.get(pupils + "/p2");

        assertThat(export.ok().at("/practice/games")).hasSize(1);
        assertThat(export.text()).doesNotContain("rainbow");
    }

    @Test
    void formerPupilsAndTheVisitorsOfEarlierLessonsAreFoundAndErased() throws SQLException {
        Guest visitor = teacher.invite("Quentin");
        teacher.command("end-lesson").ok();
        teacher.command("roster", "students", List.of(Json.of("id", "p1", "first", "Samira")))
                .ok();

        assertThat(admin.get(pupils)
                        .ok()
                        .get("pupils")
                        .valueStream()
                        .map(each -> each.get("name").asString() + " "
                                + each.get("enrolment").asString()))
                .containsExactly("Samira listed", "Adelheid former", "Quentin visitor");
        assertThat(admin.get(pupils + "/" + visitor.member())
                        .ok()
                        .at("/lessons/0/results/name")
                        .asString())
                .isEqualTo("Quentin");

        assertThat(admin.send("DELETE", pupils + "/" + visitor.member()).status())
                .isEqualTo(204);
        assertThat(admin.send("DELETE", pupils + "/p2").status()).isEqualTo(204);
        assertThat(saved()).contains("Samira").doesNotContain("Quentin", "Adelheid");
    }

    @Test
    void erasingAPupilInMidGameLeavesNoTraceOfThemAndSignsThemOut() throws SQLException {
        guessWrongly();
        assertThat(saved()).contains("Adelheid", "pudding");

        assertThat(admin.send("DELETE", pupils + "/p2").status()).isEqualTo(204);

        assertThat(guesser.get("").refusal()).isEqualTo("401 unauthenticated");
        assertThat(admin.get(pupils + "/p2").refusal()).isEqualTo("400 invalid-request");
        assertThat(saved()).contains("Samira").doesNotContain("Adelheid", "\"p2\"");
        teacher.command("end-lesson").ok();
        assertThat(saved()).doesNotContain("Adelheid", "pudding");
    }

    @Test
    void erasingAPupilDoesNotKeepTheRestOfTheClassLonger() throws SQLException {
        guessWrongly();
        teacher.command("end-lesson").ok();
        closeAllRooms();
        TIME.jump(Duration.ofDays(100));
        JsonNode expiry = admin.row(teacher).get("expiresAt");

        assertThat(admin.send("DELETE", pupils + "/p2").status()).isEqualTo(204);
        closeAllRooms();

        assertThat(saved()).doesNotContain("Adelheid", "pudding");
        assertThat(admin.row(teacher).get("expiresAt")).isEqualTo(expiry);
    }

    @Test
    void aDamagedReportCostsAnExportOnlyThatLesson() {
        teacher.command("end-lesson").ok();
        teacher.command("open-lesson").ok();
        api.admitted(api.post("/api/keys", card()));
        new SavedParts(data).damage(teacher, "report/1");

        JsonNode export = admin.get(pupils + "/p2").ok();

        assertThat(Json.each(export.get("lessons"), "lesson")).containsExactly("2");
        assertThat(export.get("complete").asBoolean()).isFalse();
    }

    private void guessWrongly() {
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"))
                .ok();
        setter.move(setter.tableView(), Json.of("type", "word", "word", "giraffe"))
                .ok();
        guesser.move(guesser.tableView(), Json.of("type", "guess", "word", "pudding"))
                .ok();
    }

    private Guest practise() {
        JsonNode list = teacher.post(
                        "/word-lists",
                        Json.of("name", "Week 1", "language", "en", "entries", List.of(Json.of("word", "rainbow"))))
                .ok();
        teacher.command("assign", "list", list.get("id")).ok();
        Guest pupil = api.admitted(api.post("/api/keys", card()));
        pupil.command("practice").ok();
        return pupil;
    }

    private JsonNode card() {
        return Json.of(
                "key",
                teacher.post("/pupils/p2/cards", Json.of())
                        .ok()
                        .get("link")
                        .asString()
                        .split("#key=")[1]);
    }

    /** Every part of the class, as the file has it. */
    private String saved() throws SQLException {
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("recess.db"));
                ResultSet parts = file.createStatement()
                        .executeQuery("SELECT group_concat(body) FROM parts WHERE room = '" + teacher.room() + "'")) {
            return parts.getString(1);
        }
    }

    /** Members go away, and then their rooms leave memory. */
    private static void closeAllRooms() {
        for (int step = 0; step < 3; step++) {
            TIME.jump(Duration.ofMinutes(20));
        }
        assertThat(server.bean(Rooms.class).roomsInMemory()).isZero();
    }
}
