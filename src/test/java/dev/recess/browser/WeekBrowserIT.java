package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.SpellingSteps.build;
import static dev.recess.browser.games.SpellingSteps.forward;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Response;
import com.microsoft.playwright.options.SelectOption;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A teacher's week, from a pasted term to the grid. Every step is taken on a page, and none over REST. */
class WeekBrowserIT extends BrowserTest {

    private static final String TERM = """
            Week 1
            frog - The frog can hop.
            drum - I bang the drum.
            ship - The ship is at sea.

            Week 2
            rain - The rain is wet.
            snail - The snail is slow.

            Week 3
            moon - The moon is round.
            boot - My boot is muddy.
            """;

    private static final Map<String, String> RESULTS =
            Map.of("✓", "first-try", "↻", "after-tries", "✕", "missed", "–", "not-met");

    /** The links on the printed cards, by name. */
    private final Map<String, String> cards = new HashMap<>();

    private Server server;
    private String privateLink;
    private Teacher teacher;
    private Player remote;
    private Player projector;
    private TabletVoice herVoice;

    @Test
    void aWeekOfLessonsPracticeAndATestEndsInTheRightCells(@TempDir Path data) {
        try (Server own = Server.with("recess.store=sqlite", "recess.data-dir=" + data)) {
            server = own;
            hostAClassOnHerLaptop();
            pasteTheTerm();
            makeTwoGroups();
            planMonday();
            goOnWithHerPhone();

            teachMondaysLesson();
            practiseAtHome();
            findBeforeTheTest();

            giveTheTestThroughARestart();
            findAfterTheTest();
            overruleAMark();
            findTheWholeTerm();
        }
    }

    private void hostAClassOnHerLaptop() {
        remote = device().open("/");
        remote.page().setViewportSize(1280, 800);
        remote.page().getByText("Host a class").click();
        remote.tap("Create the class");
        privateLink = Teacher.linkOnShow(remote);
        teacher = Teacher.holding(privateLink, remote, server);
        remote.tap("Copy", "I have saved it");

        teacher.tab("pupils");
        remote.tap("Add a class list").page().locator(".dialog textarea").fill("Ada\nLeo\nMia\nZoë");
        remote.tap("Next", "Use these names");
        remote.page().evaluate("window.print = () => {}; undefined");
        Response printed = remote.page().waitForResponse("**/cards", () -> remote.tap("Print everyone’s card"));
        for (JsonNode card : Json.MAPPER.readTree(printed.text()).get("cards")) {
            cards.put(card.get("name").asString(), card.get("link").asString());
        }

        projector = device();
        projector.page().setViewportSize(1280, 720);
        projector.page().navigate(Teacher.linkOnShow(remote.tap("Projector on another computer")));
        remote.tap("Close");
    }

    private void pasteTheTerm() {
        teacher.tab("words");
        remote.tap("New list").page().locator(".list-editor textarea").fill(TERM);
        remote.tap("Next", "Save 3 lists").sees("3 lists were saved.");
        remote.tap("Assign for practice").sees("Practice: The whole class");
        assertThat(remote.page().locator(".word-list:has(.chip) > .label")).hasText("Week 1");
    }

    private void makeTwoGroups() {
        teacher.tab("pupils").unfold("Pupils and groups");
        makeGroup("Owls", "Ada", "Leo");
        makeGroup("Foxes", "Mia", "Zoë");
    }

    private void makeGroup(String name, String... pupils) {
        remote.tap("Make a group").field("Name of the group").fill(name);
        for (String pupil : pupils) {
            tickInTheDialog(pupil);
        }
        assertThat(remote.tap("Save").page().locator(".dialog")).hasCount(0);
    }

    private void planMonday() {
        teacher.tab("today").unfold("Your plan");
        plan("Owls", "Week 1");
        plan("Foxes", "Week 2");
    }

    private void plan(String group, String list) {
        Locator row = remote.page().locator(".plan-row", new Page.LocatorOptions().setHasText(group));
        row.click();
        remote.page().locator(".dialog label:has(img[src*='/spelling/']) input").check();
        tickInTheDialog("Your own list");
        tickInTheDialog(list);
        remote.tap("Save");
        assertThat(row).containsText(list);
    }

    private void goOnWithHerPhone() {
        remote.page().close();
        remote = device();
        herVoice = new TabletVoice(remote);
        remote.page().navigate(privateLink);
        teacher = new Teacher(remote, teacher.api());
    }

    /** Ada is early and Mia is late. Leo and Zoë are away. */
    private void teachMondaysLesson() {
        Player ada = scan("Ada").awaitScene("waiting");
        remote.tap("Start the plan");
        ada.awaitTable();
        Player mia = scan("Mia").awaitTable();
        remote.tap("Last round");

        assertThat(sitting(ada, 3, "drum", "durm")).containsExactlyInAnyOrder("frog", "drum", "drum", "ship");
        assertThat(sitting(mia, 2, "rain", "rian")).containsExactlyInAnyOrder("rain", "rain", "snail");

        remote.sees("Every table has finished").tap("End the lesson", "End the lesson");
        teacher.awaitScene("between");
        for (Player pupil : List.of(ada, mia)) {
            pupil.awaitScene("closed").page().close();
        }
    }

    private void practiseAtHome() {
        Player leo = scan("Leo").sees("Hello, Leo!").tap("Start");
        assertThat(sitting(leo, 3, "ship", "sihp")).containsExactlyInAnyOrder("frog", "drum", "ship", "ship");
        leo.tap("I am done").sees("Scan your card").page().close();
    }

    private void findBeforeTheTest() {
        teacher.tab("progress");
        findInTheGrid("Week 1", """
                     frog drum ship
                Ada  ✓    ↻    ✓
                Leo  ✓    ✓    ↻
                Mia  –    –    –
                Zoë  –    –    –
                """);
        Locator practice = remote.page().locator(".progress-practice ul");
        assertThat(practice.first().locator("bdi")).hasText(new String[] {"Leo"});
        assertThat(practice.last().locator("bdi")).hasText(new String[] {"Ada", "Mia", "Zoë"});
    }

    /** Leo is away, and Zoë comes after the first word. */
    private void giveTheTestThroughARestart() {
        teacher.tab("today");
        remote.tap("Open the next lesson");
        Player ada = scan("Ada").awaitScene("waiting");
        Player mia = device();
        List<String> sentToMia = new ArrayList<>();
        mia.page().onWebSocket(socket -> socket.onFrameReceived(frame -> sentToMia.add(frame.text())));
        mia.page().navigate(cards.get("Mia"));
        mia.awaitScene("waiting");

        remote.tap("Test").page().locator(".dialog summary").click();
        tickInTheDialog("Week 1");
        remote.tap("Start", "Say it here");
        hear("frog", "The frog can hop.");
        answer(ada, 1, "frog");
        answer(mia, 1, "frok");
        remote.sees("Answered: 2 of 2").tap("Next word");

        hear("drum", "I bang the drum.");
        answer(ada, 2, "drum");
        mia.sees("Word 2 of 3").page().keyboard().type("dr");
        restartTheServer(remote, projector, ada, mia);
        remote.sees("Word 2 of 3").sees("Answered: 1 of 2");
        ada.sees("Now wait for the others");
        answer(mia, 2, "um");
        Player zoe = scan("Zoë");
        answer(zoe, 2, "drun");
        projector.sees("Word 2 of 3").sees("Answered: 3 of 3");
        remote.tap("Next word");

        hear("ship", "The ship is at sea.");
        answer(ada, 3, "chip");
        answer(zoe, 3, "ship");
        answer(mia, 3, "shib");
        assertThat(String.join("\n", sentToMia))
                .contains("frok", "shib")
                .doesNotContain("frog", "ship", "drun", "chip");
        remote.tap("Finish").sees("The test is over.");
        assertThat(remote.page().locator(".marks-unanswered li")).containsText(new String[] {"Leo", "Zoë"});
        zoe.sees("You wrote 2 words.");
        remote.tap("Done");
    }

    private void restartTheServer(Player... connected) {
        server.close();
        List.of(connected).forEach(player -> player.awaitConnection("offline"));
        server.start();
        List.of(connected).forEach(player -> player.awaitConnection("live"));
    }

    /** No answer is no miss: Leo keeps what he did at home, and Zoë has not met the first word. */
    private void findAfterTheTest() {
        teacher.tab("progress");
        findInTheGrid("Week 1", """
                     frog drum ship
                Ada  ✓    ✓    ✕
                Leo  ✓    ✓    ↻
                Mia  ✕    ✓    ✕
                Zoë  –    ✕    ✓
                """);
        cell("Mia", "frog").locator("button").click();
        assertThat(remote.page().locator(".dialog .progress-wrote")).hasText("frok");
        remote.tap("Close").look("week-grid");
    }

    /** Mia still turns her letters round. */
    private void overruleAMark() {
        remote.tap("Test marks").page().locator(".dialog").getByText("shib").click();
        remote.sees("(your mark)").look("week-marks").tap("Close");
        assertThat(cell("Mia", "ship")).hasAttribute("data-result", "first-try");
    }

    private void findTheWholeTerm() {
        teacher.tab("today");
        remote.tap("End the lesson", "End the lesson");
        teacher.awaitScene("between").page().reload();
        teacher.tab("progress");
        findInTheGrid("Whole term: all words", """
                     frog drum ship rain snail
                Ada  ✓    ✓    ✕    –    –
                Leo  ✓    ✓    ↻    –    –
                Mia  ✕    ✓    ✓    ↻    ✓
                Zoë  –    ✕    ✓    –    –
                """);
        assertThat(remote.page()
                        .waitForDownload(() -> remote.tap("Download for Excel"))
                        .path())
                .content(UTF_8)
                .containsPattern("Ada,Owls,ship,.*,chip,missed,Week 1,")
                .containsPattern("Leo,Owls,ship,.*,sihp,.*,Week 1,")
                .containsPattern("Mia,Foxes,rain,.*,rian,.*,Week 2,")
                .doesNotContainPattern("Zoë,Foxes,frog");
    }

    private Player device() {
        return calmPlayer(server.url()).expectNetworkErrors();
    }

    private Player scan(String name) {
        Player tablet = device();
        tablet.page().navigate(cards.get(name));
        return tablet;
    }

    private void tickInTheDialog(String label) {
        remote.page()
                .locator(".dialog label:visible", new Page.LocatorOptions().setHasText(label))
                .locator("input")
                .check();
    }

    /**
     * Looks at each word, covers it and builds it. One takes two tries, and so comes round again.
     *
     * @return the words that were shown
     */
    private static List<String> sitting(Player child, int length, String hardWord, String slip) {
        List<String> shown = new ArrayList<>();
        while (shown.size() <= length) {
            if (!shown.isEmpty()) {
                forward(child, "cheer");
            }
            String word =
                    child.page().locator("[data-scene=look] .spelling-word").textContent();
            forward(child, "look");
            if (word.equals(hardWord) && !shown.contains(word)) {
                build(child, slip).sees("Nearly!");
                build(child, lettersOutOfPlace(word, slip));
            } else {
                build(child, word);
            }
            shown.add(word);
        }
        assertThat(child.awaitResult()).isEqualTo("You made " + length + " words!");
        return shown;
    }

    private static String lettersOutOfPlace(String word, String slip) {
        return IntStream.range(0, word.length())
                .filter(place -> word.charAt(place) != slip.charAt(place))
                .mapToObj(place -> word.substring(place, place + 1))
                .reduce("", String::concat);
    }

    private void hear(String word, String sentence) {
        remote.page().waitForCondition(() -> (int) remote.page().evaluate("heard.length") >= 3);
        assertThat(herVoice.heard()).containsExactly(word, sentence, word);
    }

    private static void answer(Player child, int number, String letters) {
        build(child.sees("Word " + number + " of 3"), letters).sees("Now wait for the others");
    }

    /** @param drawing the words, and under them a row for each pupil, in the signs of {@link #RESULTS} */
    private void findInTheGrid(String list, String drawing) {
        remote.field("Words").selectOption(new SelectOption().setLabel(list));
        List<String[]> rows =
                drawing.lines().map(row -> row.strip().split(" +")).toList();
        String[] words = rows.get(0);
        for (String[] row : rows.subList(1, rows.size())) {
            for (int column = 0; column < words.length; column++) {
                assertThat(cell(row[0], words[column])).hasAttribute("data-result", RESULTS.get(row[column + 1]));
            }
        }
        assertThat(remote.page().locator(".progress-grid td[data-result]")).hasCount(words.length * (rows.size() - 1));
    }

    private Locator cell(String pupil, String word) {
        return remote.page()
                .locator(".progress-grid tr:has(th :text-is('%s')) td[data-word=%s]".formatted(pupil, word));
    }
}
