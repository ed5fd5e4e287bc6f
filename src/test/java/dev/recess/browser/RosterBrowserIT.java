package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.SelectOption;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The class list on the teacher's remote. */
class RosterBrowserIT extends BrowserTest {

    @Test
    void pastingTheListAgainShowsWhoIsWhoAndListsNobodyTwice() {
        Teacher teacher = classOf("Emma Brown", "Emma Baker", "Leo Diaz", "Mia Park");
        Player remote = teacher.player();
        paste(remote.tap("Change the class list (4)"), "Emma Br.\nEmma Ba.\nLeo D.\nMia P.");
        save(remote.sees("The same: 4"));
        assertThat(roster(teacher)).containsExactly("p1 Emma Br.", "p2 Emma Ba.", "p3 Leo D.", "p4 Mia P.");

        paste(remote.tap("Change the class list (4)"), "Emma Baker\nLeo Dias\nMia Park\nMaría García López");
        remote.sees("The same: 2").sees("New: 1").sees("Not in the new list: Emma Br.");
        remote.look("roster-compare").tap("Use these names").sees("First say who each of these is");
        teacher.page().locator("[data-unanswered]").selectOption(new SelectOption().setValue("p3"));
        save(remote);
        assertThat(roster(teacher)).containsExactly("p2 Emma Ba.", "p3 Leo D.", "p4 Mia P.", "p5 María G.");

        paste(remote.tap("Change the class list (4)"), "Sam Oak");
        save(remote.sees("New: 1"));
        assertThat(roster(teacher)).as("a few names are an addition").hasSize(5);

        tapPupil(teacher.unfold("Former pupils (1)"), "Emma Br.").look("roster-former");
        remote.tap("Delete this pupil’s data").sees("Emma Br. from the class list");
        remote.tap("Delete for good").sees("The data of Emma Br. is deleted");
        assertThat(teacher.api().roomView().at("/lesson/former")).isEmpty();
    }

    @Test
    void aCorrectedNameStaysThePupilsButAnotherChildsNameIsAskedAbout() {
        Teacher teacher = classOf("Emam Brown", "Leo Diaz");
        teacher.player().tap("Change the class list (2)");
        teacher.page().getByLabel("First name 1").fill("Emma");
        teacher.page().getByLabel("First name 2").fill("Zoe");
        teacher.player().look("roster-edit").tap("Use these names").sees("Leo D. to Zoe D.");
        teacher.player().tap("Another child: start afresh").sees("Former pupils (1)");
        assertThat(roster(teacher)).containsExactly("p1 Emma B.", "p3 Zoe D.");

        tapPupil(teacher.unfold("Pupils and groups"), "Emma B.")
                .page()
                .locator(".dialog [name=name]")
                .fill("Ada");
        teacher.player().tap("Save").sees("will show under the name Ada").tap("It is the same child");
        assertThat(teacher.page().locator(".dialog")).hasCount(0);
        assertThat(roster(teacher)).containsExactly("p1 Ada", "p3 Zoe D.");
    }

    @Test
    void aColumnOfGroupsIsNamedBeforeItIsSaved() {
        Teacher teacher = classOf("Mia Park", "Leo Diaz");

        paste(teacher.player().tap("Change the class list (2)"), "Name\tGroup\nMia Park\tOwls\nLeo Diaz\tFoxes");
        save(teacher.player().sees("Groups are taken too: Owls and Foxes").look("roster-read-groups"));

        assertThat(Json.each(teacher.api().roomView().at("/lesson/roster"), "group"))
                .containsExactly("Owls", "Foxes");
    }

    @Test
    void aNamedGroupGetsItsOwnGame() {
        Teacher teacher = classOf("Emma Brown", "Leo Diaz", "Mia Park");
        Player emma = joinAs(teacher, "p1");
        joinAs(teacher, "p2");
        teacher.unfold("Pupils and groups").player().tap("Make a group");
        teacher.page().getByLabel("Name of the group").fill("Blue");
        teacher.page().locator(".dialog [value=p1]").check();
        teacher.player().look("roster-group").tap("Save");
        tapPupil(teacher, "Mia P.").page().getByLabel("Group (optional)").fill("blue");
        teacher.player().look("roster-pupil").tap("Save");
        assertThat(teacher.page().locator(".dialog")).isHidden();
        // axe takes a button that has scrolled halfway under the tabs for one that is too small.
        teacher.page().evaluate("scrollTo(0, 0)");
        teacher.player().look("roster-groups");
        assertThat(teacher.api().roomView().at("/lesson/roster/2/group").asString())
                .isEqualTo("Blue");

        teacher.pick("rps")
                .unfold("Who plays")
                .tick("Blue")
                .player()
                .sees("Start for 1 pupil")
                .look("roster-group-start");
        teacher.start();
        emma.awaitTable();
    }

    @Test
    void aChildIsIdentifiedOnTheRemoteAndInAFiledReport() {
        Teacher teacher = classOf("Emma Brown", "Leo Diaz", "Zoe Quinn");
        Player zoe = joinAs(teacher, "p1");
        teacher.page().locator(".members .member").click();
        teacher.player().look("roster-member").tap("This is really …").look("roster-identify");
        tapPupil(teacher, "Zoe Q.");
        zoe.sees("Hello, Zoe Q.!").page().close();

        teacher.admit(1);
        teacher.api().command("end-lesson").ok();
        teacher.tab("today")
                .awaitScene("between")
                .player()
                .look("roster-between")
                .tapLink("See the report");
        teacher.player()
                .sees("This is really …")
                .look("roster-report")
                .page()
                .getByText("This is really …")
                .click();
        tapPupil(teacher, "Leo D.").tap("Move the results");
        assertThat(teacher.page().locator(".pupils .player-name")).hasText(new String[] {"Leo D.", "Zoe Q."});
    }

    private Teacher classOf(String... names) {
        Teacher teacher = Teacher.of(player(), Server.shared());
        teacher.api()
                .command(
                        "roster",
                        "students",
                        Arrays.stream(names)
                                .map(name -> Json.of("first", name.split(" ", 2)[0], "last", name.split(" ", 2)[1]))
                                .toList())
                .ok();
        return teacher;
    }

    private Player joinAs(Teacher teacher, String pupil) {
        teacher.api().command("show-roster").ok();
        String name = teacher.api()
                .roomView()
                .at("/lesson/roster")
                .valueStream()
                .filter(row -> row.get("id").asString().equals(pupil))
                .findFirst()
                .orElseThrow()
                .get("name")
                .asString();
        Player tablet = player().expectNetworkErrors().open("/r/" + teacher.code());
        tablet.page().getByText(name).click();
        return tablet.sees("Hello, " + name);
    }

    private static void paste(Player remote, String names) {
        remote.tap("Add text or a file").page().locator(".dialog textarea").fill(names);
        remote.page().locator(".dialog .dialog-actions .primary").click();
    }

    private static void save(Player remote) {
        assertThat(remote.tap("Use these names").page().locator(".dialog")).isHidden();
    }

    private static Player tapPupil(Teacher teacher, String name) {
        teacher.page()
                .locator(".pupil-buttons button:visible", new Page.LocatorOptions().setHasText(name))
                .last()
                .click();
        return teacher.player();
    }

    private static List<String> roster(Teacher teacher) {
        return teacher.api()
                .roomView()
                .at("/lesson/roster")
                .valueStream()
                .map(row -> row.get("id").asString() + " " + row.get("name").asString())
                .toList();
    }
}
