package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** From a link or a code to a seat, and back to the same seat. */
class JoiningBrowserIT extends BrowserTest {

    private final Guest host = Server.shared().api().createRoom("Emma");

    @Test
    void aReloadKeepsTheRoomSeatAndHandInTheLobbyInPlayAndOnTheResult() {
        Player mia = player().open("/r/" + host.code()).sees("Come and play").look("join");
        mia.tap("Join").sees("Emma picks the next game").page().reload();
        mia.sees("2 players").look("lobby-guest");

        host.command("start", "game", "uno").ok();
        String hand = cards(mia.awaitTable());
        mia.page().reload();
        assertThat(cards(mia.awaitTable())).isEqualTo(hand).isNotEmpty();

        host.command("stop").ok();
        mia.page().reload();
        assertThat(mia.awaitResult()).isEqualTo("Finished!");
        mia.sees("nobody wins");
    }

    @Test
    void typingTheCodeAgainInTheSameBrowserGivesTheSameSeatAndNotYouFreesTheDevice() {
        Player mia = player().join(host.code(), "Mia");
        mia.newTab().close();

        mia.open("/").sees("Back to").look("home");
        mia.page().getByLabel("Got a code?").fill(host.code().replaceAll("(....)", "$1 "));
        mia.tap("Go")
                .sees("Welcome back, Mia!")
                .look("welcome-back")
                .tapLink("Keep playing")
                .awaitScene("lobby");
        assertThat(names()).containsExactly("Emma", "Mia");

        mia.open("/r/" + host.code()).tap("Not you?", "Join").awaitScene("lobby");
        assertThat(names()).hasSize(3);
    }

    @Test
    void aDuplicatedTabIsOneSeatAndBothStayCurrent() {
        Player mia = player().join(host.code(), "Mia");
        Page first = mia.newTab();
        mia.page().navigate(first.url());
        mia.awaitConnection("live");

        host.invite("Ada");
        assertThat(first.getByText("Ada")).isVisible();
        first.close();
        host.invite("Bo");

        mia.sees("Bo");
        assertThat(names()).containsExactly("Emma", "Mia", "Ada", "Bo");
    }

    @Test
    void aRudeNameIsRefusedKindlyAndASecondEmmaIsOfferedAWayIn() {
        Player emma = player().open("/r/" + host.code());

        emma.page().getByLabel("Your name").fill("shit");
        assertThat(emma.tap("Join").page().locator("form [role=alert]")).containsText("name");
        emma.page().getByLabel("Your name").fill("Emma");
        emma.tap("Join").sees("Join as Emma").look("name-taken");
        emma.page().getByText("Join as Emma").click();

        emma.awaitScene("lobby");
        assertThat(names()).hasSize(2).doesNotHaveDuplicates().allMatch(name -> name.startsWith("Emma"));
    }

    @Test
    void aSeatMovesToAnotherBrowserByLinkOrTypedCodeAndTheOldDeviceIsOut() {
        Player phone = player().expectNetworkErrors().join(host.code(), "Mia");
        phone.page().locator("button.member").click();
        phone.tap("Move to another device").sees("It works once").look("seat-code");

        Player tablet = player().expectNetworkErrors();
        tablet.page().navigate(phone.page().locator(".dialog .field").inputValue());
        tablet.awaitScene("lobby");
        phone.awaitScene("removed");
        assertThat(tablet.page().url()).doesNotContain("seat");

        String seatCode = tablet.api()
                .post("/seat-codes", Json.of())
                .ok()
                .path("seatCode")
                .asString();
        phone.tapLink("Join again").tap("I have a seat code");
        phone.page().locator(".dialog .field").fill(seatCode);
        phone.tap("Take my seat").awaitScene("lobby");
        assertThat(names()).containsExactly("Emma", "Mia");
    }

    @Test
    void aWrongCodeAsksAgainAndALockedRoomOpensByItself() {
        host.command("lock").ok();
        Player mia =
                player().open("/r/00000000").sees("We cannot find that room").look("wrong-code");
        mia.page().getByLabel("Got a code?").fill(host.code());
        mia.tap("Go").sees("This room is locked");

        host.command("unlock").ok();

        mia.sees("Come and play");
    }

    @Test
    void aPupilJoinsWithoutTypingWaitsAndLooksUpWhenTheTeacherPauses() {
        Guest teacher = Server.shared().api().createClass();
        Player pupil = player().expectNetworkErrors().open("/r/" + teacher.code());
        pupil.sees("Tap your animal!").look("join-class");
        assertThat(pupil.page().locator("input")).hasCount(0);

        pupil.tap("Fox").sees("Hello, Fox!").look("pupil-waits");
        assertThat(pupil.button("Turn sound on")).isVisible();
        teacher.command("start", "game", "rps").ok();
        pupil.awaitTable();
        teacher.command("pause").ok();
        pupil.awaitScene("eyes").look("eyes-on-me").page().reload();
        pupil.awaitScene("eyes");

        teacher.command("end-lesson").ok();
        pupil.awaitScene("closed").open("/");
        assertThat(pupil.page().locator(".home-room")).hasCount(0);
    }

    @Test
    void eachPlayerGetsTheirOwnLanguageFromTheBrowserOrTheSwitchRefusalsIncluded() {
        Player mia =
                player(Server.shared().url(), phone -> phone.setLocale("de-AT")).open("/r/00000000");
        mia.sees("Hast du einen Code?");
        String german = mia.page().locator(".message p").textContent();

        mia.tap("Français").sees("Tu as un code");

        assertThat(mia.page().locator("html")).hasAttribute("lang", "fr");
        assertThat(mia.page().locator(".message p").textContent())
                .isNotEqualTo(german)
                .doesNotContain("We cannot");
    }

    @Test
    void withoutASecureContextARoomIsMadeAndItsLinkCopied() {
        Player mia = player(Server.shared().url().replace("127.0.0.1", Chromium.PLAIN_HOST));

        mia.createRoom("Mia").tap("Copy").sees("Link copied!");

        assertThat(mia.page().evaluate("isSecureContext")).isEqualTo(false);
        assertThat(mia.page().locator(".invite-warning")).hasCount(0);
        mia.start("uno").awaitConnection("live");
    }

    @Test
    void aHostOnLocalhostIsWarnedAndGivenTheLanLink() {
        Player mia = player().expectNetworkErrors().createRoom("Mia").sees("This link works only on this computer");

        // A test's server listens on loopback alone, and so has no such address to offer.
        mia.page().route(Server.shared().url() + "/room/*", route -> {
            String page = Server.shared().api().get("/room/any").text();
            String lan = "<meta name='recess-lan' content='http://192.0.2.7:8080'></head>";
            route.fulfill(new Route.FulfillOptions().setContentType("text/html").setBody(page.replace("</head>", lan)));
        });
        mia.page().routeWebSocket("**/ws", socket -> socket.close());
        mia.page().reload();

        mia.sees("Guests cannot open “localhost”");
        assertThat(mia.page().locator(".invite .field")).hasValue(Pattern.compile("^http://192.0.2.7:8080/r/\\d{8}$"));
    }

    @Test
    void aBrowserThatIsTooOldOrMissesAScriptIsToldSo() {
        Player mia = player().expectNetworkErrors();
        mia.page().route("**/js/net/api.js", Route::abort);
        mia.open("/").sees("Part of this page did not arrive");

        mia.page().addInitScript("delete window.WeakRef");
        mia.open("/").sees("This browser is too old");

        mia.page().unrouteAll();
        mia.open("/nothing/here").sees("There is nothing here").look("not-found");
    }

    private List<String> names() {
        return Json.each(host.roomView().path("members"), "name");
    }

    private static String cards(Player player) {
        return String.valueOf(
                player.page().locator(".uno-held").evaluateAll("cards => cards.map(it => it.dataset.key).join()"));
    }
}
