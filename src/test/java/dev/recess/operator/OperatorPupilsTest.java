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
    void aTestsWordsAreLeftOutWhileAnyoneIsStillTakingIt() {
        answerInATest();
        guesser.command("leave").ok();
        assertThat(admin.get(pupils + "/p2").ok().toString()).doesNotContain("rainbow");

        teacher.command("next-word").ok();
        teacher.command("end-lesson").ok();
        JsonNode export = admin.get(pupils + "/p2").ok();
        assertThat(export.at("/lessons/0/results/games/0/words/0/test"))
                .isEqualTo(Json.of("id", 1, "answer", "ranebow", "overruled", false));
        assertThat(export.get("chosenForTests")).hasToString("[1]");

        String code = teacher.command("open-lesson").ok().get("code").asString();
        teacher.command("show-roster").ok();
        api.join(code, "pupil", "p1");
        teacher.command("make-up", "test", 1).ok();
        assertThat(admin.get(pupils + "/p2").ok().get("lessons").toString()).doesNotContain("rainbow");
    }

    @Test
    void erasingCoversEveryKindOfRecordThatNamesAPupil() throws SQLException {
        answerInATest();
        teacher.command("next-word").ok();
        teacher.command("end-lesson").ok();
        Guest atHome = practise();
        atHome.move(atHome.tableView(), Json.of("type", "spell", "word", "raynbo"))
                .ok();
        teacher.command("open-lesson").ok();
        teacher.command("plan", "game", "uno").ok();
        teacher.command("start-plan").ok();
        List<String> herAlone = List.of(atHome.member());
        teacher.command("start", "game", "rps", "members", herAlone).ok();
        teacher.command("start", "game", "spelling", "together", "warm-up", "members", herAlone)
                .ok();
        assertThat(partsNaming("p2"))
                .containsExactlyInAnyOrder(
                        "room",
                        "roster",
                        "cards/p2",
                        "card-tokens/p2",
                        "progress/p2",
                        "report/1",
                        "totals/1",
                        "test/1",
                        "practice/p2",
                        "practice-totals/p2",
                        "plan/p2",
                        "together");
        assertThat(admin.get(pupils + "/p2").ok().get("ownGame").asString()).isEqualTo("rps");

        assertThat(admin.send("DELETE", pupils + "/p2").status()).isEqualTo(204);

        assertThat(partsNaming("p2")).isEmpty();
        assertThat(saved()).contains("Samira").doesNotContain("Adelheid", "ranebow", "raynbo");
        assertThat(Json.each(teacher.get("/tests/1").ok().get("pupils"), "name"))
                .containsExactly("Samira");
    }

    @Test
    void aTournamentsPointsAreExportedAndAnOwnGameIsErasedAfterIt() throws SQLException {
        teacher.command("start", "game", "uno", "tournament", Json.of("rounds", 2))
                .ok();
        teacher.command("start", "game", "rps", "members", List.of(guesser.member()))
                .ok();
        assertThat(admin.get(pupils + "/p2").ok().at("/members/0/tournamentPoints"))
                .hasToString("0");
        teacher.command("stop").ok();
        assertThat(partsNaming("p2")).contains("plan/p2");

        assertThat(admin.send("DELETE", pupils + "/p2").status()).isEqualTo(204);

        assertThat(partsNaming("p2")).isEmpty();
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

    private void answerInATest() {
        teacher.command(
                        "start",
                        "game",
                        "spelling",
                        "together",
                        "test",
                        "options",
                        Json.of("words", saveList().get("id")),
                        "members",
                        List.of(setter.member(), guesser.member()))
                .ok();
        guesser.move(guesser.tableView(), Json.of("type", "spell", "word", "ranebow"))
                .ok();
    }

    private JsonNode saveList() {
        return teacher.post(
                        "/word-lists",
                        Json.of("name", "Week 1", "language", "en", "entries", List.of(Json.of("word", "rainbow"))))
                .ok();
    }

    private Guest practise() {
        teacher.command("assign", "list", saveList().get("id")).ok();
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
        return joined("body", "TRUE");
    }

    private List<String> partsNaming(String pupil) throws SQLException {
        String names =
                joined("name", "(name LIKE '%/" + pupil + "' OR instr(CAST(body AS TEXT), '\"" + pupil + "\"'))");
        return names == null ? List.of() : List.of(names.split(","));
    }

    private String joined(String column, String condition) throws SQLException {
        String query = "SELECT group_concat(%s) FROM parts WHERE room = '%s' AND %s"
                .formatted(column, teacher.room(), condition);
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("recess.db"));
                ResultSet parts = file.createStatement().executeQuery(query)) {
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
