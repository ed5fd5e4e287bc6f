package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.SpellingSteps.build;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Route;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A warm-up and a test, on the remote, the projector and a pupil's tablet. */
class TogetherBrowserIT extends BrowserTest {

    /** The projector's tiles as the eye reads them, wherever they are in the document. */
    private static final String TILES_READ = """
            (word) => [...document.querySelectorAll(".together-tiles > span")]
              .sort((one, other) => one.getBoundingClientRect().left - other.getBoundingClientRect().left)
              .map((tile) => tile.textContent.trim() || " ").join("") === word""";

    private final Teacher teacher = Teacher.of(calmPlayer(), Server.shared());
    private final Player remote = teacher.player();
    private final Player wall = player(Server.shared().url(), device -> device.setViewportSize(1280, 720));

    @Test
    void aWarmUpStartsWithNoPupilsAndTakesInALatecomer() {
        assignList("Ice cream", "frog");
        openProjector();
        teacher.tab("today");
        remote.tap("Warm-up").sees("Week 3").look("together-start").tap("Start");

        wall.sees("Word 1 of 2");
        assertThat(wall.page().locator(".together-tiles .letter-face")).hasCount(8);
        assertThat(wall.page().evaluate(TILES_READ, "ice cream")).isEqualTo(false);
        remote.tap("Reveal");
        awaitOnTheWall(TILES_READ, "Ice cream");
        assertThat(wall.page().locator(".together-tally")).hasCount(0);

        remote.tap("Next word");
        Player mia = calmPlayer().join(teacher.code(), null).awaitTable();
        spell(teacher.admit(1).get(0), "gorf");
        wall.sees("Answered: 1 of 2").look("together-scramble");
        remote.sees("Waiting for " + mia.api().roomView().at("/members/0/name").asString());
        build(mia.look("together-tiles"), "frog").sees("Now wait for the others");
        remote.sees("Answered: 2 of 2").tap("Reveal");

        mia.sees("You got it!");
        awaitOnTheWall(TILES_READ, "frog");
        wall.sees("1 of 2 right").look("together-reveal");
        remote.tap("Finish").sees("The warm-up is over.");
        wall.sees("Together you solved 1 word.").look("together-ending");
        assertThat(mia.awaitResult()).isEqualTo("All done!");
    }

    @Test
    void aTestIsSaidByTheProjectorMarkedAndTakenLater() {
        assignList("frog", "drum");
        TabletVoice speaker = new TabletVoice(wall);
        Player mia = calmPlayer();
        TabletVoice tablet = new TabletVoice(mia);
        mia.join(teacher.code(), null);
        Guest leo = teacher.admit(1).get(0);
        teacher.api().command("settings", "preReader", true).ok();
        openProjector();
        teacher.tab("today");
        remote.tap("Test", "Start").sees("This device has no voice");

        wall.tap("Tap to turn the sound on");
        remote.tap("On the projector").look("together-remote");
        awaitOnTheWall("(count) => heard.length === count", 3);
        assertThat(speaker.heard()).containsExactly("frog", "I like the frog.", "frog");
        wall.look("together-test");
        build(mia.look("together-alphabet"), "frok").sees("Now wait for the others");
        spell(leo, "frog");
        remote.sees("Answered: 2 of 2").tap("Next word");

        awaitOnTheWall("(count) => heard.length === count", 3);
        assertThat(speaker.heard()).startsWith("drum");
        assertThat(wall.page().content()).doesNotContain("frog", "drum");
        spell(leo, "drum");
        remote.tap("Finish");
        mia.sees("You wrote 1 word.").look("together-over");
        assertThat(mia.page().content()).doesNotContain("frog", "drum");
        assertThat(tablet.heard()).contains("Listen and spell. Then tap Done.").doesNotContain("frog", "drum", "f");

        Locator mark = remote.page().locator(".mark");
        assertThat(mark).containsText(new String[] {"frok"});
        remote.sees("0 of 1 right").look("together-marks");
        mark.click();
        remote.sees("1 of 1 right").tap("Done");

        teacher.awaitScene("game");
        remote.tap("Test", "Test marks").sees("(your mark)");
        remote.page().getByText("Take it now").click();
        remote.sees("Catching up").sees("drum");
        mia.sees("Word 1 of 1").page().keyboard().type("drum\n");
        remote.sees("Answered: 1 of 1").tap("Finish");
        assertThat(remote.page().getByText("2 of 2 right")).hasCount(2);
    }

    @Test
    void aGroupsTestIsOfItsOwnListAndIsSaidByAProjectorThatShowsTheOthersGames() {
        TabletVoice speaker = new TabletVoice(wall);
        Object roster = List.of(Json.of("first", "Mia", "group", "Owls"), Json.of("first", "Leo"));
        teacher.api().command("roster", "students", roster).ok();
        teacher.api()
                .command("assign", "list", addList("frog"), "group", "Owls")
                .ok();
        teacher.api().command("show-roster").ok();
        List.of("p1", "p2").forEach(pupil -> teacher.api().api().join(teacher.code(), "pupil", pupil));
        openProjector();
        teacher.api().command("start", "game", "spelling").ok();

        teacher.picker();
        remote.tap("Test")
                .page()
                .locator(".dialog label:has-text('Owls') input")
                .check();
        remote.page().locator("[data-start-together]").click();
        remote.sees("Answered: 0 of 1").tap("On the projector");
        assertThat(teacher.tables()).hasCount(1);
        wall.awaitScene("progress").sees("Tap to turn the sound on").look("together-group");
        wall.tap("Tap to turn the sound on");
        assertThat(speaker.heard()).contains("frog");
        assertThat(wall.button("Tap to turn the sound on")).hasCount(0);
    }

    @Test
    void aWordAskedForBeforeTheProjectorHearsOfTheTestIsSaidButNotAgainAfterAReload() {
        TabletVoice speaker = new TabletVoice(wall);
        Object options = Json.of("words", addList("frog"));
        wall.page().routeWebSocket("**/ws", socket -> socket.close());
        openProjector();
        List<Route> polls = new ArrayList<>();
        wall.awaitConnection("polling").page().route("**/views", polls::add);
        wall.page().waitForCondition(() -> !polls.isEmpty());

        teacher.api()
                .command("start", "game", "spelling", "together", "test", "options", options)
                .ok();
        teacher.api().command("say-word").ok();
        polls.get(0).resume();
        wall.page().unroute("**/views");

        wall.tap("Tap to turn the sound on");
        assertThat(speaker.heard()).containsExactly("frog", "I like the frog.", "frog");

        wall.page().reload();
        wall.tap("Tap to turn the sound on");
        assertThat(speaker.heard()).isEmpty();
    }

    @Test
    void theChosenListIsTickedAlthoughThePickerBehindHasTheSameChoices() {
        Object options = Json.of("words", addList("frog"));
        teacher.api()
                .command("remember", "game", "spelling", "options", options)
                .ok();
        teacher.tab("today");
        remote.sees("Week 3").tap("Warm-up").page().locator(".dialog summary").click();

        teacher.admit(1);
        remote.sees("1 pupil is here");

        assertThat(remote.page().locator(".dialog label:has(:checked)"))
                .containsText(new String[] {"Your own list", "Week 3", "The whole list"});
        assertThat(remote.page().locator(".picker label:has(:checked)"))
                .containsText(new String[] {"Your own list", "Week 3"});
        assertThat(remote.page().locator("[data-start-together]")).isInViewport();
    }

    @Test
    void aDialogThatOpensBeforeTheListsHaveComeGetsThemToo() {
        teacher.api()
                .command("remember", "game", "spelling", "options", Json.of("words", addList("frog")))
                .ok();
        List<Route> held = new ArrayList<>();
        remote.page().route("**/word-lists", held::add);
        remote.page().reload();
        remote.page().waitForCondition(() -> !held.isEmpty());
        remote.tap("Warm-up");
        assertThat(remote.page().locator(".dialog summary")).containsText("Fetching the lists");

        held.forEach(Route::resume);

        assertThat(remote.page().locator(".dialog summary")).containsText("Week 3");
    }

    @Test
    void aTestIsOneTapAwayOnceTheGamesHaveFinished() {
        teacher.admit(2);
        teacher.api().command("start", "game", "uno").ok();
        teacher.api().command("stop").ok();

        teacher.tab("today");
        remote.sees("Every table has finished").look("today-finished").tap("Test", "Start");

        remote.sees("Word 1 of 10");
    }

    private void assignList(String... words) {
        teacher.api().command("assign", "list", addList(words)).ok();
    }

    private String addList(String... words) {
        Object entries = List.of(words).stream()
                .map(word -> Json.of("word", word, "hint", "I like the " + word + "."))
                .toList();
        return teacher.api()
                .post("/word-lists", Json.of("name", "Week 3", "language", "en", "entries", entries))
                .ok()
                .path("id")
                .asString();
    }

    private void openProjector() {
        String link = teacher.api()
                .post("/keys", Json.of("role", "display"))
                .ok()
                .path("link")
                .asString();
        wall.page().navigate(link);
        wall.awaitScene("arrival");
    }

    private void awaitOnTheWall(String condition, Object argument) {
        wall.page()
                .waitForCondition(
                        () -> wall.page().evaluate(condition, argument).equals(true));
    }

    private static void spell(Guest pupil, String word) {
        pupil.move(pupil.tableView(), Json.of("type", "spell", "word", word)).ok();
    }
}
