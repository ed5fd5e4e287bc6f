package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The plan, the remembered choices and the class's picture. */
class TodayBrowserIT extends BrowserTest {

    @Test
    void aPlanFromTheNightBeforeStartsWithOneTap() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        Guest api = teacher.api();
        api.command(
                        "roster",
                        "students",
                        List.of(Json.of("first", "Ada", "group", "Reds"), Json.of("first", "Ben", "group", "Blues")))
                .ok();
        String list = addList(api);
        api.command("end-lesson").ok();
        teacher.tab("today").awaitScene("between").player().look("today-between");

        plan(teacher, "The whole class", "uno").player().tap("Save");
        plan(teacher, "Reds", "spelling")
                .tick("Your own list")
                .player()
                .sees("cat")
                .look("today-plan-dialog");
        assertThat(teacher.player().coveredStops()).isEmpty();
        teacher.player().tap("Save").sees("Same as the class").look("today-plan");
        api.send("DELETE", "/word-lists/" + list, new byte[0]).ok();
        teacher.page().reload();
        assertThat(teacher.player().button("Start the plan")).isInViewport();
        teacher.player().sees("This word list is gone").tap("Start the plan").sees("planned for “Reds” was deleted");
        plan(teacher, "Reds", "scramble").player().tap("Save").tap("Start the plan");

        teacher.awaitScene("tables").player().sees("Lesson 2").look("today-waiting");
        teacher.player().tap("Show it for 10 minutes").sees("Pupils can tap their names");
        assertThat(Stream.of("p1", "p2")
                        .map(pupil -> api.api().join(teacher.code(), "pupil", pupil))
                        .map(pupil -> pupil.tableView().path("game").asString()))
                .containsExactly("scramble", "uno");
        assertThat(teacher.tables()).hasCount(2);
    }

    @Test
    void aPlanSaysHowManyPupilsItLeavesWithoutAGame() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        Object roster = List.of(
                Json.of("first", "Ada", "group", "Reds"),
                Json.of("first", "Ben", "group", "Blues"),
                Json.of("first", "Cy"));
        teacher.api().command("roster", "students", roster).ok();
        teacher.api().command("plan", "game", "uno", "group", "Reds").ok();
        teacher.tab("today")
                .player()
                .sees("2 pupils have no game and will wait")
                .look("today-left-out");

        plan(teacher, "The whole class", "rps").player().tap("Save").sees("Same as the class");

        assertThat(teacher.page().locator(".plan .note")).hasCount(0);
    }

    @Test
    void unoStartsWithOneTapThatNeedsNoScrolling() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        Guest pupil = teacher.admit(3).get(0);
        teacher.page().reload();

        assertThat(teacher.player().button("Start for 3 pupils")).isInViewport();
        teacher.start();

        assertThat(pupil.tableView().path("game").asString()).isEqualTo("uno");
    }

    @Test
    void aChoiceThatWasNeverStartedIsThereOnHerOtherDeviceInTheNextLesson() {
        Teacher laptop = Teacher.of(player(), Server.shared());
        Player phone = player();
        phone.page().navigate(laptop.api().admission().path("privateLink").asString());
        new Teacher(phone, laptop.api()).awaitScene("game").player().look("today-game");

        laptop.pick("scramble").unfold("Seating").tick("Similar results");
        laptop.unfold("Rules and options").tick("Themes");
        phone.sees("Animals");
        laptop.api().command("end-lesson").ok();
        phone.page().reload();
        phone.tap("Open the next lesson");

        assertThat(phone.page().locator(".picker summary")).containsText(new String[] {"Animals", "Similar results"});
    }

    @Test
    void everySolvedWordUncoversAPieceAndAWholePictureIsCheered() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        List<Guest> pupils = teacher.admit(6);
        JsonNode options = Json.of("words", "en-1", "level", "look", "length", 10);
        teacher.api().command("start", "game", "spelling", "options", options).ok();
        teacher.switchToProjector().close();

        pupils.forEach(pupil -> spell(pupil, 5));
        assertThat(teacher.page().locator(".goal-piece.gone")).hasCount(30);
        teacher.player().sees("30 of 54").look("projector-goal");
        pupils.forEach(pupil -> spell(pupil, 4));

        teacher.player().sees("You did it together!");
        assertThat(teacher.page().locator(".goal-piece")).hasCount(0);
        assertThat(teacher.page().getByLabel("Pictures completed: 1")).isVisible();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "fr", "de"})
    void theFourPlacesAndThePauseShareOneRowOnAPhone(String language) {
        Player phone = player(
                Server.shared().url(),
                device -> device.setViewportSize(360, 640).setLocale(language));
        Teacher.of(phone, Server.shared());

        Object height = phone.page().locator(".dock").evaluate("(dock) => dock.offsetHeight");

        assertThat((int) height).isLessThan(75);
    }

    private static String addList(Guest api) {
        List<JsonNode> entries = List.of(Json.of("word", "cat"), Json.of("word", "sun"));
        return api.post("/word-lists", Json.of("name", "Week 1", "language", "en", "entries", entries))
                .ok()
                .path("id")
                .asString();
    }

    private static Teacher plan(Teacher teacher, String row, String game) {
        Page page = teacher.page();
        page.locator(".plan-row", new Page.LocatorOptions().setHasText(row)).click();
        Locator dialog = page.locator(".dialog");
        dialog.locator("label:has(img[src*='/games/" + game + "/']) input").check();
        return teacher;
    }

    private static void spell(Guest pupil, int words) {
        for (int word = 0; word < words; word++) {
            JsonNode table = pupil.tableView();
            pupil.move(
                            table,
                            Json.of(
                                    "type",
                                    "spell",
                                    "word",
                                    table.at("/state/say").asString()))
                    .ok();
        }
    }
}
