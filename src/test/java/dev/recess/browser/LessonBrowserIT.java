package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.FilePayload;
import dev.recess.support.Classmate;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** One whole lesson: a teacher, a projector, three pupils at real pages, 28 more on sockets, and a latecomer. */
class LessonBrowserIT extends BrowserTest {

    private static final List<String> WORDS = List.of("rhythm", "giraffe", "necessary", "island", "piñata", "biscuit");

    private final List<Player> pages = new ArrayList<>();
    private final List<Guest> onSockets = new ArrayList<>();
    private final List<Classmate> classmates = new ArrayList<>();
    private Server server;
    private Teacher teacher;
    private Player projector;
    private Player zoe;

    @Test
    void oneCodeRunsAClassThroughAllThreeGamesAndARestart(@TempDir Path data) {
        try (Server own = Server.with("recess.store=sqlite", "recess.data-dir=" + data)) {
            server = own;
            hostAClass();
            letThePupilsIn();
            playUnoWithALatecomer();
            pauseEveryScreen();
            restartTheServer();
            playRockPaperScissors();
            String missed = missAWordFromHerList();
            endTheLesson();
            findInTheReport(missed);
        } finally {
            classmates.forEach(Classmate::close);
        }
    }

    private Player device() {
        return player(server.url()).expectNetworkErrors();
    }

    private void hostAClass() {
        Player laptop = device().open("/");
        laptop.page().getByText("Host a class").click();
        laptop.page().getByLabel("Name of the class").fill("Class 3b");
        laptop.tap("Create the class");
        teacher = Teacher.holding(Teacher.linkOnShow(laptop), laptop, server);
        laptop.tap("Copy", "I have saved it");
        teacher.tab("pupils").player().tap("Projector on another computer");

        projector = device();
        projector.page().setViewportSize(1280, 720);
        projector.page().navigate(Teacher.linkOnShow(laptop));
        laptop.tap("Close");
    }

    private void letThePupilsIn() {
        teacher.player().tap("Add a class list");
        teacher.page().locator(".dialog textarea").fill("Zoë Adams\nHassan Ali\nEmma Brown");
        teacher.player()
                .tap("Next", "Use these names", "Show it for 10 minutes")
                .sees("Pupils can tap their names");

        String code = projector.page().locator(".way-in-code").textContent().replace(" ", "");
        zoe = device().open("/r/" + code).tap("Zoë A.").awaitScene("waiting");
        pages.addAll(List.of(
                zoe, device().open("/r/" + code).tap("Hassan A.").awaitScene("waiting"), device().join(code, null)));
        onSockets.addAll(teacher.admit(28));
        connectTheClassmates();

        projector.sees("31 pupils are here").sees("Zoë A.");
        teacher.player().sees("31 pupils are here").sees("Not here yet: Emma B.");
    }

    private void connectTheClassmates() {
        onSockets.forEach(pupil -> classmates.add(new Classmate(pupil)));
    }

    private void playUnoWithALatecomer() {
        teacher.pick("uno").player().sees("3 tables of 5, 4 tables of 4");
        teacher.start();
        assertThat(teacher.tableSizes()).containsExactly(5, 5, 5, 4, 4, 4, 4);
        pages.forEach(Player::awaitTable);
        assertThat(teacher.tables()).hasCount(7);
        assertThat(projector.page().locator(".tile")).hasCount(7);

        Player late = device().join(teacher.code(), null).awaitTable();
        assertThat(late.api().tableView().path("seats").findValuesAsString("bot"))
                .containsExactlyInAnyOrder("false", "true");
        pages.add(late);
    }

    private void pauseEveryScreen() {
        teacher.player().tap("Eyes on me");
        pages.forEach(pupil -> pupil.awaitScene("eyes"));
        projector.awaitScene("eyes");
        zoe.page().reload();
        zoe.awaitScene("eyes");

        teacher.player().tap("Play on");
        pages.forEach(Player::awaitTable);
    }

    private void restartTheServer() {
        // The pause holds her table still, so that it can be compared.
        teacher.player().tap("Eyes on me");
        JsonNode before = zoe.awaitScene("eyes").api().tableView();

        server.restart();
        connectTheClassmates();

        assertThat(zoe.api().tableView().path("state")).isEqualTo(before.path("state"));
        teacher.player().tap("Play on");
        pages.forEach(Player::awaitTable);
        projector.awaitScene("progress");
    }

    private void playRockPaperScissors() {
        teacher.pick("rps").start("End it and start");
        assertThat(teacher.tables()).hasCount(32);
        for (Player pupil : pages) {
            pupil.page().locator(".rps-pick[data-hand=rock]").click();
        }
        pages.forEach(pupil ->
                assertThat(pupil.page().locator(".rps-history li").first()).isAttached());
    }

    private String missAWordFromHerList() {
        teacher.pick("scramble").unfold("Rules and options").tick("Your own list");
        byte[] file = String.join("\r\n", WORDS).getBytes(UTF_8);
        teacher.page().locator(".dialog [type=file]").setInputFiles(new FilePayload("week 12.csv", "text/csv", file));
        teacher.player().tap("Save the list").sees("6 words");
        teacher.page().locator(".stepper [aria-label$=less]").all().forEach(Locator::dblclick);
        teacher.start("End it and start");
        assertThat(teacher.tableSizes()).hasSize(16).containsOnly(2);
        // Any of the other pages may be her partner.
        pages.stream().skip(1).forEach(pupil -> classmates.add(new Classmate(pupil.api())));
        teacher.player().tap("Last round");

        boolean setsFirst = zoe.api().tableView().path("seat").asInt() == 0;
        Locator offer = zoe.page().locator(".scramble-offer").first();
        if (setsFirst) {
            offer.click();
            zoe.tap("Next");
        }
        String guess = tapTheTilesAsTheyLie();
        if (!setsFirst) {
            zoe.tap("Next");
            offer.click();
        }
        zoe.awaitResult();
        return WORDS.stream()
                .filter(word -> sorted(word).equals(sorted(guess)))
                .findFirst()
                .orElseThrow();
    }

    private String tapTheTilesAsTheyLie() {
        Locator tiles = zoe.page().locator("[data-tile]");
        assertThat(zoe.page().locator(".scramble-check")).isVisible();
        String letters = String.join("", tiles.allInnerTexts());
        tiles.all().forEach(Locator::click);
        zoe.page().locator(".scramble-check").click();
        return letters;
    }

    private void endTheLesson() {
        teacher.player().sees("Every table has finished").tap("End the lesson", "End the lesson");
        teacher.awaitScene("between");
        projector.sees("Well played, everyone!").sees("See you next time!");
        assertThat(projector.page().locator(".way-in")).hasCount(0);
        for (Player pupil : pages) {
            pupil.awaitScene("closed");
            assertThat((String) pupil.page().evaluate("JSON.stringify(localStorage)"))
                    .doesNotContain("token");
        }
    }

    private void findInTheReport(String missed) {
        Page page = teacher.page();
        page.getByText("See the report").click();
        assertThat(page.locator("tbody tr")).hasCount(32);
        assertThat(page.locator("tr:has-text('Zoë A.') [data-label='Words missed']"))
                .containsText("1 " + missed + " (");
        assertThat(page.locator(".chart")).containsText(missed);
        teacher.player().look("class-report");

        assertThat(page.waitForDownload(() -> teacher.player().tap("Download for Excel"))
                        .path())
                .content(UTF_8)
                .startsWith("\uFEFF")
                .containsPattern("Zoë A\\..*" + missed);
    }

    private static String sorted(String word) {
        return Arrays.toString(word.chars().sorted().toArray());
    }
}
