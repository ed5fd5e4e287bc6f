package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import dev.recess.browser.games.SpellingSteps;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Practice by card between lessons: at home, at a station, and as the teacher sets it. */
class PracticeBrowserIT extends BrowserTest {
    private static final String STORED = "JSON.stringify(localStorage)";

    @Test
    void aMissedWordComesBackOverThreeWeeksUntilItIsKnown() {
        ManualTimers time = new ManualTimers();
        try (Server server = Server.with(time)) {
            Guest teacher = classBetweenLessons(server, "Mia");
            assign(teacher, "was");
            Player mia = calmPlayer(server.url()).expectNetworkErrors();
            mia.page().navigate(cardsOf(teacher).get(0));
            keepCard(mia).tap("Start");
            misspellWas(mia);
            assertThat(finishSitting(mia)).containsExactly("was", "was");

            List<String> diary = new ArrayList<>();
            int today = 0;
            for (int day : List.of(7, 8, 9, 14, 20)) {
                time.jump(Duration.ofDays(day - today));
                today = day;
                // A lesson ends every token, so the tablet has to come back by the card that it kept.
                teacher.command("open-lesson").ok();
                assign(teacher, day < 14 ? "cat" : "dog");
                teacher.command("end-lesson").ok();
                mia.page().locator(".practice-child").click();
                boolean cameBack = finishSitting(mia).contains("was");
                diary.add(day
                        + (cameBack ? " asked, " : " rests, ")
                        + progressOf(teacher, "was").path("stage").asString());
            }

            assertThat(diary)
                    .containsExactly(
                            "7 asked, learning",
                            "8 asked, learning",
                            "9 rests, learning",
                            "14 asked, known",
                            "20 rests, known");
            assertThat(progressOf(teacher, "was").path("misspellings").toString())
                    .isEqualTo("[\"saw\"]");
        }
    }

    @Test
    void theTeacherAssignsAListToAGroupAndTakesItAway() {
        Server server = Server.shared();
        Teacher teacher = Teacher.of(calmPlayer(), server);
        teacher.api()
                .command("roster", "students", List.of(Json.of("first", "Mia", "group", "Reds")))
                .ok();
        String own = saveList(teacher.api(), "was");

        teacher.tab("words")
                .player()
                .tap("Assign a list", "Assign")
                .sees("Practice starts once you have ended this lesson.");
        teacher.api().command("end-lesson").ok();
        teacher.tab("today").awaitScene("between").tab("words").player().tap("Assign a list");
        teacher.page().locator(".dialog label:has-text('Reds') input").check();
        teacher.page().locator(".dialog label:has-text('📝') input").click();
        teacher.player().sees("Week of was").look("assign-dialog").tap("Assign");

        assertThat(teacher.page().locator(".assignments li"))
                .containsText(new String[] {"The whole class", "Week of was"});
        teacher.player().look("assignments").tap("Take away: The whole class");
        assertThat(teacher.page().locator(".assignments li")).hasCount(1);
        assertThat(teacher.api().roomView().at("/lesson/assignments"))
                .containsExactly(Json.of("group", "Reds", "list", own));
    }

    @Test
    void oneTapSpeaksTheFirstWordAndASittingOutlastsAReloadButNotALesson() {
        Guest teacher = classBetweenLessons(Server.shared(), "Mia", "Leo");
        Player mia = calmPlayer().expectNetworkErrors();
        TabletVoice voice = new TabletVoice(mia);
        String card = cardsOf(teacher).get(0);
        mia.page().navigate(card);
        mia.sees("Hello, Mia!").look("practice-hello").tap("Start");
        mia.sees("No words today!").look("practice-nothing").tap("I am done").sees("Scan your card");
        assertThat((String) mia.page().evaluate(STORED)).doesNotContain("token", "Mia");

        assign(teacher, "cat", "dog");
        mia.page().navigate(card);
        mia.tap("Start").awaitTable().look("practice-word");
        String first = openWord(mia);
        assertThat(voice.heard()).contains(first);
        SpellingSteps.forward(spell(mia, first), "cheer");
        mia.page().reload();
        assertThat(mia.page().locator(".spelling-trail .grown")).hasCount(1);
        spell(mia, openWord(mia)).awaitResult();
        mia.look("practice-result").page().locator(".result-actions .sunny").click();
        assertThat(mia.awaitTable().page().locator(".spelling-trail .grown")).hasCount(0);

        teacher.command("open-lesson").ok();
        mia.sees("A lesson has started")
                .look("practice-lesson")
                .tap("Join the lesson")
                .awaitScene("waiting");
        assertThat(progressOf(teacher, first).path("firstTry").asInt()).isOne();
    }

    @Test
    void aChildWhoIsPractisingIsInTheLessonOnlyOnceSheJoinsIt() {
        Guest teacher = classBetweenLessons(Server.shared(), "Mia");
        assign(teacher, "cat");
        teacher.command("plan", "game", "rps").ok();
        Player mia = calmPlayer().expectNetworkErrors();
        mia.page().navigate(cardsOf(teacher).get(0));
        mia.tap("Start").awaitTable();

        mia.page()
                .waitForResponse(
                        answer -> answer.request().method().equals("DELETE") && answer.ok(),
                        () -> teacher.command("start-plan").ok());
        assertThat(teacher.roomView().get("members")).hasSize(1);

        mia.tap("Join the lesson").awaitTable();
        assertThat(teacher.roomView().at("/members/1/name").asString()).isEqualTo("Mia");
    }

    @Test
    void aHomeKeepsTheCardsOfTwoClassesUntilOneIsCancelled() {
        Guest first = classBetweenLessons(Server.shared(), "Mia");
        Guest second = classBetweenLessons(Server.shared(), "Leo");
        assign(first, "cat");
        assign(second, "dog");
        Player tablet = calmPlayer().expectNetworkErrors();
        // Mia's second card is a reprint, and takes the place of her first.
        for (Guest teacher : List.of(first, second, first)) {
            tablet.open("/").page().navigate(cardsOf(teacher).get(0));
            keepCard(tablet).tap("Stop for now");
        }
        TabletVoice voice = new TabletVoice(tablet);
        tablet.open("/").tapLink("Practise my words").look("practice-chooser");
        Locator animals = tablet.page().locator(".practice-child");
        assertThat(animals).hasCount(2);

        animals.last().click();
        assertThat(tablet.awaitTable().page().locator("body")).not().containsText("Mia");
        assertThat(voice.heard()).contains("dog");

        first.send("DELETE", "/pupils/p1/cards", new byte[0]).ok();
        // Leo has not said that he is done, and Mia must not be taken for him.
        tablet.open("/").tapLink("Practise my words");
        animals.first().click();
        tablet.sees("This card does not work any more").tap("Back");
        assertThat(animals).hasCount(1);
    }

    @Test
    void aStationForgetsAChildWhoWalksAwayAndKeepsHerTries() {
        Guest teacher = classBetweenLessons(Server.shared(), "Mia", "Leo");
        assign(teacher, "was");
        List<String> cards = cardsOf(teacher);
        Player station = calmPlayer().expectNetworkErrors();
        station.page().clock().install();
        station.open("/card").page().getByText("For grown-ups").click();
        station.page().getByLabel("Classroom station").check();
        station.look("practice-station").page().navigate(cards.get(1));
        Page leosTab = station.sees("Hello, Leo!").newTab();

        station.page().navigate(cards.get(0));
        assertThat(station.sees("Hello, Mia!").page().getByRole(AriaRole.SWITCH))
                .hasCount(0);
        assertThat(leosTab.locator("h1")).hasText("Scan your card");
        misspellWas(station.tap("Start"));
        station.page().clock().fastForward("01:35");
        station.tap("I am here!").page().clock().fastForward("01:35");
        station.sees("Are you still there?").page().clock().fastForward("00:30");

        station.sees("Scan your card");
        assertThat((String) station.page().evaluate(STORED)).doesNotContain("token", "Mia", "Leo");
        station.page().waitForCondition(() -> teacher.roomView().path("members").size() == 1);
        assertThat(progressOf(teacher, "was").path("misspellings").toString()).isEqualTo("[\"saw\"]");
    }

    private static Guest classBetweenLessons(Server server, String... names) {
        Guest teacher = server.api().createClass();
        teacher.command(
                        "roster",
                        "students",
                        Arrays.stream(names).map(name -> Json.of("first", name)).toList())
                .ok();
        teacher.command("end-lesson").ok();
        return teacher;
    }

    private static List<String> cardsOf(Guest teacher) {
        return Json.each(teacher.post("/cards", Json.of()).ok().get("cards"), "link");
    }

    private static String saveList(Guest teacher, String... words) {
        List<?> entries =
                Arrays.stream(words).map(word -> Json.of("word", word)).toList();
        JsonNode list = Json.of("name", "Week of " + words[0], "language", "en", "entries", entries);
        return teacher.post("/word-lists", list).ok().path("id").asString();
    }

    private static void assign(Guest teacher, String... words) {
        teacher.command("assign", "list", saveList(teacher, words)).ok();
    }

    /** Mia's. */
    private static JsonNode progressOf(Guest teacher, String word) {
        return teacher.get("/progress")
                .ok()
                .path("pupils")
                .valueStream()
                .filter(pupil -> pupil.path("name").asString().equals("Mia"))
                .flatMap(pupil -> pupil.path("words").valueStream())
                .filter(each -> each.path("word").asString().equals(word))
                .findFirst()
                .orElseThrow();
    }

    private static Player keepCard(Player child) {
        child.page().getByRole(AriaRole.SWITCH).check();
        return child;
    }

    private static JsonNode tableOf(Player child) {
        String stored = (String) child.page().evaluate("localStorage['recess:/:practising']");
        String home = (String) child.page().evaluate("location.origin");
        return new Guest(new Api(home), Json.MAPPER.readTree(stored)).tableView();
    }

    private static String openWord(Player child) {
        return tableOf(child.awaitTable()).at("/state/say").asString();
    }

    private static void misspellWas(Player child) {
        SpellingSteps.build(SpellingSteps.forward(child, "look"), "saw");
        assertThat(child.status()).containsText("Nearly! The green letters are right.");
    }

    /** On the keyboard, which works at every level. */
    private static Player spell(Player child, String word) {
        Locator scene = child.page().locator(".spelling-scene:not([data-scene=cheer])");
        if ("look".equals(scene.getAttribute("data-scene"))) {
            SpellingSteps.forward(child, "look");
        }
        JsonNode kept = tableOf(child).at("/state/kept");
        for (int place = 0; place < word.length(); place++) {
            if (!kept.path(place).isString()) {
                child.page().keyboard().press(word.substring(place, place + 1));
            }
        }
        SpellingSteps.forward(child, "build")
                .page()
                .locator("[data-scene=cheer]")
                .waitFor();
        return child;
    }

    /** Spells what is left of a sitting without a slip, taps "I am done", and gives the words. */
    private static List<String> finishSitting(Player child) {
        List<String> words = new ArrayList<>();
        while (true) {
            String word = openWord(child);
            words.add(word);
            if (tableOf(spell(child, word)).path("status").asString().equals("finished")) {
                child.tap("I am done");
                return words;
            }
            SpellingSteps.forward(child, "cheer");
        }
    }
}
