package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import org.junit.jupiter.api.Test;

/** How a teacher gets a class, gets back to it, and gets rid of it. */
class ClassLinkBrowserIT extends BrowserTest {

    private final Server server = Server.shared();

    @Test
    void aNewClassRemindsItsTeacherUntilSheHasSavedThePrivateLink() {
        Player laptop = player().open("/class").sees("Put one code").look("class-welcome");
        String link = Teacher.linkOnShow(laptop.tap("Create the class"));
        laptop.look("class-private-link")
                .tap("Close")
                .sees("Your private link is not saved yet")
                .look("class-empty");

        laptop.page().reload();
        laptop.sees("This device can forget your class")
                .tap("I have saved it")
                .sees("Do you really have a copy?")
                .look("class-link-sure")
                .tap("Cancel", "Close", "Save it");
        assertThat(laptop.page()
                        .waitForDownload(() -> laptop.tap("Save as a file"))
                        .path())
                .content(UTF_8)
                .contains(link);
        laptop.tap("I have saved it");
        assertThat(laptop.page().locator(".banner")).hasCount(0);

        laptop.open("/class").sees("Your classes").look("class-known");
        laptop.page().locator(".known-class a").click();
        laptop.sees("Pick a game");
    }

    @Test
    void thePrivateLinkLeavesTheAddressBarAndCanBeReplaced() {
        Teacher laptop = Teacher.of(player(), server);
        String old = laptop.api().admission().path("privateLink").asString();
        Player phone = player().expectNetworkErrors();
        phone.page().navigate(old);
        phone.sees("Class 3b");
        assertThat(phone.page().url()).doesNotContain("key");

        laptop.player()
                .tap("Settings", "Your private link", "Replace the link", "Replace the link")
                .sees("This is the new link");

        phone.sees("This device cannot open that class").look("class-shut-out");
        phone.page().navigate(old);
        phone.sees("That did not open the class");
        phone.page().navigate(Teacher.linkOnShow(laptop.player()));
        phone.sees("Class 3b");
    }

    @Test
    void aDeviceWhoseTokenHasLapsedGetsBackInByTheLinkThatItKnows() {
        Teacher laptop = Teacher.of(player().expectNetworkErrors(), server);
        String link = laptop.api().admission().path("privateLink").asString();
        Teacher elsewhere = laptop;
        for (int device = 0; device < 16; device++) {
            elsewhere = Teacher.holding(link, laptop.player(), server);
        }
        assertThat(laptop.api().get("").refusal()).isEqualTo("401 unauthenticated");

        elsewhere.admit(2);
        laptop.player().sees("2 pupils are here");
    }

    @Test
    void aSharedComputerForgetsAClassWithoutDeletingIt() {
        Teacher teacher = Teacher.of(player(), server);
        teacher.player()
                .tap("Settings", "Forget on this device", "Forget on this device")
                .sees("Put one code");

        assertThat((String) teacher.page().evaluate("JSON.stringify(localStorage)"))
                .doesNotContain(teacher.api().room());
        teacher.api().roomView();
    }

    @Test
    void deletingTheClassSendsEveryPupilHome() {
        Teacher teacher = Teacher.of(player().expectNetworkErrors(), server);
        Player pupil = player().expectNetworkErrors().join(teacher.code(), null);

        teacher.player()
                .tap("Settings")
                .look("class-settings")
                .tap("Delete the class", "Delete everything")
                .sees("Put one code");

        pupil.awaitScene("closed");
        assertThat(teacher.api().get("").refusal()).isEqualTo("404 no-such-room");
    }

    @Test
    void aTeachersOrProjectorsTokenOnTheRoomPageGoesToItsOwnPage() {
        Guest teacher = server.api().createClass();
        String link = teacher.post("/keys", Json.of("role", "display"))
                .ok()
                .path("link")
                .asString();
        Guest display = Teacher.holding(link, null, server).api();

        seatedAs(teacher).sees("Pick a game");
        seatedAs(display).awaitScene("arrival");
    }

    @Test
    void aServerWithAPasscodeAsksForIt() {
        try (Server guarded = Server.with("recess.passcode=staffroom")) {
            Player laptop = player(guarded.url()).expectNetworkErrors().open("/class");
            laptop.page().getByLabel("passcode").fill("playground");
            laptop.tap("Create the class");
            assertThat(laptop.page().locator("form [role=alert]")).containsText("passcode");

            laptop.page().getByLabel("passcode").fill("staffroom");
            laptop.tap("Create the class").sees("Your private link");
        }
    }

    private Player seatedAs(Guest guest) {
        Player player = player().open("/");
        player.page()
                .evaluate(
                        "(seat) => localStorage.setItem('recess:/:seat:' + JSON.parse(seat).room, seat)",
                        guest.admission().toString());
        return player.open("/room/" + guest.room());
    }
}
