package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordsTabBrowserIT extends BrowserTest {

    private static List<String> names(Guest teacher) {
        return Json.each(teacher.get("/word-lists").ok().get("own"), "name");
    }

    private static Locator lists(Player teacher) {
        return teacher.page().locator(".word-list:visible > .label");
    }

    private static void addList(Guest teacher, String name) {
        List<?> entries = List.of(Json.of("word", "Bär", "hint", "🐻 <b>brummt</b>"), Json.of("word", "Igel"));
        teacher.post("/word-lists", Json.of("name", name, "language", "de", "entries", entries))
                .ok();
    }

    @Test
    void aTermPastedBetweenLessonsSurvivesAReloadARefusalAndALostAnswer() {
        Teacher teacher = Teacher.of(calmPlayer().expectNetworkErrors(), Server.shared());
        Player her = teacher.player();
        teacher.api()
                .command("roster", "students", List.of(Json.of("first", "Ada", "group", "Owls")))
                .ok();
        teacher.api().command("end-lesson").ok();
        teacher.tab("words").player().tap("New list");
        String term = IntStream.rangeClosed(1, 12)
                .mapToObj(week -> "Week " + week + (week == 3 ? "\nr2d2\n" : "\nrain\nsnail\ntrain\n"))
                .collect(Collectors.joining());
        her.page().locator(".list-editor textarea").fill(term);
        her.tap("Next").sees("1 to check").look("term-overview");
        assertThat(her.page().locator(".term-list .list-problem")).hasCount(1);
        assertThat(her.page().getByText("were left out")).hasCount(0);

        her.tap("Save 12 lists").sees("“Week 3”: A list needs at least one word that can be played.");
        her.page().reload();
        teacher.tab("words").player().tap("Carry on");
        her.page().locator(".term-list").nth(2).click();
        her.field("Word 1").fill("robot");
        her.page().locator(".list-editor input[maxlength]:visible").fill("Robots");
        her.look("term-week").tap("All lists");

        her.page()
                .route(
                        "**/batches/*",
                        route -> {
                            route.fetch();
                            route.abort();
                        },
                        new Page.RouteOptions().setTimes(1));
        her.tap("Save 12 lists").sees("Nothing is lost");
        her.field("Leave out: Week 12").check();
        her.tap("Save 11 lists");
        assertThat(lists(her)).hasCount(8);
        her.tap("Show all 11 lists");
        assertThat(lists(her)).hasText(names(teacher.api()).toArray(String[]::new));
        assertThat(names(teacher.api()))
                .hasSize(11)
                .startsWith("Week 1", "Week 2", "Robots")
                .endsWith("Week 10", "Week 11");

        lists(her).nth(1).click();
        her.tap("Assign for practice", "Owls").sees("Practice: Owls").look("words-tab");
        lists(her).nth(2).click();
        her.tap("Delete the list").sees("“Robots” will be gone");
        her.page().locator(".dialog .danger").click();
        assertThat(lists(her)).hasCount(10);
    }

    @Test
    void aTermThatWasSavedByMistakeIsUndoneAtOnce() {
        Teacher teacher = Teacher.of(calmPlayer(), Server.shared());
        addList(teacher.api(), "Tiere");
        Player her = teacher.tab("words").player().tap("New list");
        her.page().locator(".list-editor textarea").fill("Week 1: cat, dog, hen\nWeek 2: sun, sky, fog");

        her.tap("Next", "Save 2 lists").sees("2 lists were saved.").tap("Undo", "Delete them");

        assertThat(lists(her)).hasText(new String[] {"Tiere"});
    }

    @Test
    void listsAreCopiedToHerOtherClassAndByALinkThatOutlivesTheClass() {
        Player her = calmPlayer().expectNetworkErrors();
        Guest other = Teacher.of(her, Server.shared()).api();
        her.open("/");
        Teacher teacher = Teacher.of(her, Server.shared());
        addList(teacher.api(), "Woche 1");
        addList(teacher.api(), "Woche 2");
        teacher.tab("words");
        lists(her).first().click();
        her.tap("Share", "Class 3b").sees("Copied to Class 3b.");
        teacher.unfold("Woche 1").tick("All my lists").player().sees("2 lists").look("share-lists");
        her.page().waitForResponse("**/batches/*", () -> her.tap("Class 3b"));
        assertThat(names(other)).containsExactly("Woche 1", "Woche 2");

        String link = Teacher.linkOnShow(her);
        String[] parts = link.split("#lists=", 2);
        assertThat(parts[0]).endsWith("/class");
        assertThat(new String(Base64.getUrlDecoder().decode(parts[1]), StandardCharsets.UTF_8))
                .isEqualTo("[[\"Woche 1\",\"de\",[\"Bär\",\"🐻 <b>brummt</b>\"],\"Igel\"],"
                        + "[\"Woche 2\",\"de\",[\"Bär\",\"🐻 <b>brummt</b>\"],\"Igel\"]]");
        teacher.api().send("DELETE", "", new byte[0]);

        Player colleague = calmPlayer();
        colleague.page().navigate(link.substring(0, link.length() - 9));
        colleague.sees("This link is incomplete").open("/").page().navigate(link);
        colleague.sees("2 word lists for you").look("received-lists").tap("Create the class");
        assertThat(lists(colleague)).hasText(new String[] {"Woche 1", "Woche 2"});

        her.sees("Your classes").page().navigate(link);
        her.page().getByText("Add to Class 3b").last().click();
        assertThat(lists(her)).hasCount(4);
        assertThat(names(other)).hasSize(4);
    }
}
