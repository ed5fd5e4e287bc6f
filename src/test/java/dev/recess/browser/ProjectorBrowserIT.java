package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.recess.support.Classmate;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class ProjectorBrowserIT extends BrowserTest {

    private static final String ALL_IN_VIEW = """
            () => [...document.querySelectorAll(".wall .avatar")].every((avatar) => {
              const [box, wall] = [avatar, avatar.closest(".wall")].map((it) => it.getBoundingClientRect());
              return box.top >= wall.top - 1 && box.bottom <= wall.bottom + 1 && box.height >= 12;
            })""";

    @ParameterizedTest
    @CsvSource({"40, de", "200, en"})
    void everyPupilFitsOnTheWall(int count, String language) {
        Teacher teacher = Teacher.of(laptop(language), Server.shared());
        List<Stomp> sockets = teacher.admit(count).stream().map(Guest::connect).toList();
        teacher.switchToProjector().close();
        showsEveryone(teacher, count, "arrival");

        teacher.api().command("start", "game", "uno").ok();
        assertThat(teacher.page().locator(".tile")).hasCount(count / 5);
        showsEveryone(teacher, count, "uno");

        teacher.api()
                .command("start", "game", "rps", "options", Json.of("countdown", 0))
                .ok();
        teacher.api().command("end-at", "minutes", 5).ok();
        assertThat(teacher.page().locator(".tile")).hasCount(count);
        showsEveryone(teacher, count, "rps");
        sockets.forEach(Stomp::close);
    }

    @Test
    void itCelebratesTheTopAndNamesNobodyElse() {
        Teacher teacher = Teacher.of(laptop("en"), Server.shared());
        List<Guest> pupils = teacher.admit(8);
        List<String> names = pupils.stream()
                .map(pupil -> pupil.roomView().at("/members/0/name").asString())
                .toList();
        teacher.switchToProjector();
        win(teacher, pupils.get(0), 2);
        win(teacher, pupils.get(1), 1);
        teacher.api().command("end-lesson").ok();

        teacher.player().sees("See you next time!").look("projector-celebration");
        assertThat(teacher.page().locator(".podium bdi")).hasText(new String[] {names.get(0), names.get(1)});
        assertThat(teacher.page().locator("main").textContent().split("\\s+"))
                .doesNotContainAnyElementsOf(names.subList(2, 8));
        assertThat(teacher.page().content()).doesNotContain("key=");
    }

    @Test
    void replacingThePrivateLinkShutsOutAProjectorElsewhere() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        Player wall = laptop("en").expectNetworkErrors();
        wall.page().navigate(Teacher.linkOnShow(teacher.player().tap("Projector on another computer")));
        wall.awaitScene("arrival");

        teacher.api().post("/keys", Json.of("role", "host")).ok();

        wall.sees("No class on this screen").look("projector-none");
    }

    @Test
    void openingTheProjectorHereLeavesTheLinkForAnotherWorking() {
        Teacher teacher = Teacher.of(laptop("en").expectNetworkErrors(), Server.shared());
        String link = Teacher.linkOnShow(teacher.player().tap("Projector on another computer"));
        teacher.switchToProjector().close();

        Player wall = laptop("en").expectNetworkErrors();
        wall.page().navigate(link);
        teacher.admit(2);
        wall.sees("2 pupils are here");
        teacher.player().sees("2 pupils are here");

        teacher.api().post("/keys", Json.of("role", "host")).ok();
        teacher.player().sees("Open its newest private link");
    }

    @Test
    void aLongNameKeepsItsInitial() {
        Teacher teacher = Teacher.of(laptop("en"), Server.shared());
        teacher.api()
                .command("roster", "students", List.of(Json.of("first", "Maximiliane-Sophie", "last", "Weber")))
                .ok();
        teacher.api().command("show-roster").ok();
        Server.shared().api().join(teacher.code(), "pupil", "p1");
        teacher.api().command("start", "game", "rps").ok();
        teacher.switchToProjector();

        assertThat(teacher.page().locator(".tile .player-name").evaluate("(it) => it.scrollWidth - it.clientWidth"))
                .isEqualTo(0);
    }

    private Player laptop(String language) {
        return player(
                Server.shared().url(),
                device -> device.setViewportSize(1280, 720).setLocale(language));
    }

    private static void showsEveryone(Teacher teacher, int count, String scene) {
        Page page = teacher.page();
        assertThat(page.locator(".wall .avatar")).hasCount(count);
        assertThat(page.evaluate(ALL_IN_VIEW)).as(scene).isEqualTo(true);
        assertThat(page.locator(".crowded")).hasCount(count > 40 ? 1 : 0);
        teacher.player().look("projector-" + scene + "-" + count);
    }

    /** Plays single throws against the computer until this many are won. */
    private static void win(Teacher teacher, Guest pupil, int times) {
        while (pupil.roomView().at("/members/0/won").asInt() < times) {
            teacher.api()
                    .command(
                            "start",
                            "game",
                            "rps",
                            "members",
                            List.of(pupil.member()),
                            "options",
                            Json.of("wins", 1, "opponent", "random"))
                    .ok();
            for (JsonNode table = pupil.tableView(); table.path("result").isNull(); table = pupil.tableView()) {
                JsonNode seen = table;
                Classmate.moveFor(seen).ifPresent(move -> pupil.move(seen, move));
            }
        }
    }
}
