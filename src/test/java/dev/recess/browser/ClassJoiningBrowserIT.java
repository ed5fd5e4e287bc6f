package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A class's join page, and the ways out and back in. */
class ClassJoiningBrowserIT extends BrowserTest {

    /** An empty utterance is silent: it only unlocks speech on iOS. */
    private static final String A_VOICE = """
            window.spoken = [];
            window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
            speechSynthesis.getVoices = () => [{ localService: true, lang: "en-GB" }];
            speechSynthesis.speak = ({ text }) => text && spoken.push(text);""";

    private final Server server = Server.shared();

    @Test
    void theJoinPageFollowsTheLessonAndTheNames() {
        Guest teacher = withRoster(server.api().createClass());
        teacher.command("end-lesson").ok();
        Player tablet = player().expectNetworkErrors();
        tablet.page().addInitScript(A_VOICE);
        tablet.open("/r/" + teacher.code()).sees("The last one is over");

        teacher.command("open-lesson").ok();
        tablet.sees("Tap your animal!");
        teacher.command("show-roster").ok();
        tablet.sees("Tap your name!").look("join-names").tap("Say “Leo”");
        assertThat(tablet.page().evaluate("spoken")).isEqualTo(List.of("Leo"));
        assertThat(tablet.button("Leo"))
                .containsText(teacher.roomView().at("/lesson/roster/1/avatar").asString());
        assertThat(tablet.page().locator(".animal")).hasCount(0);

        BoundingBox before = tablet.button("Leo").boundingBox();
        server.api().join(teacher.code(), "pupil", "p1");
        assertThat(tablet.button("Mia")).isHidden();
        assertThat(tablet.button("Leo").boundingBox())
                .usingRecursiveComparison()
                .isEqualTo(before);

        tablet.tap("I am not on the list").sees("Tap your animal!").tap("Back to the names", "Leo");
        tablet.sees("Hello, Leo!").tap("Not you?", "I am someone new").sees("Tap your name!");
        tablet.tap("Leo").sees("Hello, Leo!").open("/r/" + teacher.code()).tap("Not you?");
        assertThat(tablet.button("Leo")).isVisible();
    }

    @Test
    void anUndoBringsBackAChildWhoHasTappedJoinAgain() {
        Guest teacher = server.api().createClass();
        Player tablet = player().expectNetworkErrors().join(teacher.code(), null);
        String member = tablet.api().member();
        String greeting = tablet.page().locator("h1").textContent();

        teacher.command("remove", "member", member).ok();
        tablet.tapLink("Join again").sees("Tap your animal!");
        teacher.command("restore", "member", member).ok();
        tablet.sees(greeting);

        teacher.command("remove", "member", member).ok();
        tablet.tapLink("Join again").tap("Otter").sees("Hello, Otter!");
        teacher.command("restore", "member", member).ok();
        tablet.sees(greeting);
        assertThat(Json.each(teacher.roomView().get("members"), "id")).containsExactly(teacher.member(), member);
    }

    @Test
    void aTabletThatSleptIntoTheNextLessonIsToldThatItsOwnIsOver() {
        Guest teacher = server.api().createClass();
        Player tablet = player().expectNetworkErrors().join(teacher.code(), null);
        String address = tablet.awaitScene("waiting").page().url();
        tablet.open("/rules/uno");
        teacher.command("end-lesson").ok();
        teacher.command("open-lesson").ok();

        tablet.page().navigate(address);

        tablet.sees("The lesson is over").look("lesson-over");
        tablet.tapLink("To the next lesson").sees("Tap your animal!");
    }

    @Test
    void removeNewcomersShowsWhomItTakesAndLeavesUndoInView() {
        Teacher teacher = Teacher.of(player(), server);
        withRoster(teacher.api()).command("show-roster").ok();
        server.api().join(teacher.code(), "pupil", "p1");
        server.api().join(teacher.code(), "animal", "frog");
        server.api().join(teacher.code(), "animal", "otter");

        teacher.player().sees("3 pupils are here").tap("Remove newcomers").look("class-newcomers");
        assertThat(teacher.page().locator(".dialog .toggle .label")).hasText(new String[] {"🦦 Otter", "🐸 Frog"});
        teacher.tick("Frog").player().tap("Remove 1").sees("Otter was removed");
        assertThat(Json.each(teacher.api().roomView().get("members"), "name"))
                .containsExactly("Class 3b", "Mia", "Frog");
        assertThat(teacher.player().button("Undo")).isInViewport();

        teacher.player().tap("Undo").sees("3 pupils are here");
        teacher.page().locator(".members button").getByText("Frog").click();
        Locator undo = teacher.player()
                .tap("Remove from the room")
                .sees("Frog was removed")
                .button("Undo");
        assertThat(undo).isInViewport();
        assertThat(teacher.page().locator(".notice > p").count()).isZero();
    }

    private static Guest withRoster(Guest teacher) {
        teacher.command(
                        "roster",
                        "students",
                        Stream.of("Mia", "Leo", "Maximiliane", "Zoë")
                                .map(name -> Json.of("first", name))
                                .toList())
                .ok();
        return teacher;
    }
}
