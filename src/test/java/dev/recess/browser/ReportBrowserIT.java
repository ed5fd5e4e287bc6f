package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The report page tells a pupil who needed several tries from one who did not. */
class ReportBrowserIT extends BrowserTest {

    @Test
    void theReportShowsEveryWrongTry() {
        Teacher teacher = afterADuel(player());
        Page page = teacher.page();
        Locator second = page.locator("tbody tr:has-text('Bo')");

        assertThat(second.locator("[data-label='Right at once']")).hasText("0");
        assertThat(second.locator("[data-label='Words solved']")).hasText("1 tiger (wrote tyger, tigar)");
        assertThat(second.locator("[data-label='Words missed']"))
                .hasText("1 snail (wrote snale, snial, sanil) Not finished: chain (wrote chane)");
        assertThat(page.locator("tbody tr:first-child [data-label='Right at once']"))
                .hasText("2");
        assertThat(page.locator(".chart bdi")).hasText(new String[] {"snail", "tiger"});
        teacher.player().look("class-report-tries");

        assertThat(page.waitForDownload(() -> teacher.player().tap("Download the words of all lessons"))
                        .path())
                .content(UTF_8)
                .contains("Bo,,tiger,learning,1,0,\"tyger, tigar\"");
    }

    @Test
    void gamesPlayedUnderAnothersNameCanBeGivenToTheRightPupil() {
        Teacher teacher = afterADuel(player());
        teacher.api().command("end-lesson").ok();
        teacher.player().tap("Another child played these games (Bo)").look("class-move-games");
        teacher.page().locator(".pupil-buttons button").click();
        assertThat(teacher.page().locator("tbody [data-label='Games']")).hasText(new String[] {"2", "0"});
        teacher.player().look("class-report-moved");
    }

    @Test
    void aGermanPageDownloadsWithSemicolons() {
        Teacher teacher = afterADuel(player(Server.shared().url(), device -> device.setLocale("de")));
        teacher.player().look("class-report-tries-de");
        assertThat(teacher.page()
                        .waitForDownload(() ->
                                teacher.page().locator(".report-tools .primary").click())
                        .path())
                .content(UTF_8)
                .contains("Kind;Wortlisten;Gleich richtig;", ";Spiele gespielt;", "Al;;2;2;0;zebra, paint;;;1;1");
    }

    private static Teacher afterADuel(Player player) {
        Teacher teacher = Teacher.of(player, Server.shared());
        Guest host = teacher.api();
        host.command("roster", "students", List.of(Map.of("first", "Al"), Map.of("first", "Bo")))
                .ok();
        host.command("show-roster").ok();
        Guest al = host.api().join(host.roomView().get("code").asString(), "pupil", "p1");
        Guest bo = host.api().join(al.code(), "pupil", "p2");
        host.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"))
                .ok();
        play(al, bo, "tiger", "tyger", "tigar", "tiger");
        play(bo, al, "zebra", "zebra");
        play(al, bo, "snail", "snale", "snial", "sanil");
        play(bo, al, "paint", "paint");
        play(al, bo, "chain", "chane");
        host.command("stop").ok();
        teacher.tab("progress").page().locator("main a[href*='report']").first().click();
        teacher.page().locator("tbody tr").first().waitFor();
        return teacher;
    }

    private static void play(Guest setter, Guest guesser, String word, String... guesses) {
        setter.move(setter.tableView(), Json.of("type", "word", "word", word)).ok();
        for (String guess : guesses) {
            guesser.move(guesser.tableView(), Json.of("type", "guess", "word", guess))
                    .ok();
        }
    }
}
