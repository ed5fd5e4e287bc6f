package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The lobby, the host's tools, and all that the room page puts around a game. */
class HostingBrowserIT extends BrowserTest {

    private static final JsonNode ONE_THROW = Json.of("opponent", "person", "wins", 1, "countdown", 0);

    @Test
    void playAgainDoubleClickedIsOneRoundAndChangingGameKeepsCodeNamesAndTally() {
        Player mia = player().createRoom("Mia");
        Guest seat = mia.api();
        Guest leo = seat.invite("Leo");
        mia.start("rps", ONE_THROW, 0);
        win(seat, leo);

        leo.command("ready", "table", leo.tableView().get("id")).ok();
        mia.button("Play again").dblclick();
        mia.awaitTable();
        assertThat(seat.tableView().path("round").asInt()).isEqualTo(2);
        win(seat, leo);
        mia.sees("Wins in this room").look("result");

        mia.tap("Change game").sees("Rules and options").look("lobby-after").start("uno");
        assertThat(seat.tableView().path("game").asString()).isEqualTo("uno");
        assertThat(seat.roomView().path("code").asString()).isEqualTo(seat.code());
        assertThat(seat.roomView().at("/members/0/won").asInt()).isEqualTo(2);
    }

    @Test
    void theHostPicksBotsAndWhoSitsOutAndIsAskedBeforeARunningGameEnds() {
        Player mia = player().createRoom("Mia");
        Stream.of("Leo", "<b>Ada</b>").forEach(mia.api()::invite);
        mia.sees("<b>Ada</b>").sees("Who plays").page().getByText("Who plays").click();
        mia.page().getByLabel(Pattern.compile("Leo")).uncheck();
        mia.tap("Robot players: more").look("lobby").tap("Start").awaitTable();
        JsonNode first = mia.api().tableView();
        assertThat(Json.each(first.path("seats"), "name"))
                .hasSize(3)
                .contains("Mia")
                .doesNotContain("Leo");

        mia.tap("Lobby", "Start").sees("A game is still going").tap("Cancel");
        assertThat(mia.api().tableView().path("id")).isEqualTo(first.path("id"));
        mia.tap("Start", "End it and start").awaitTable();
        assertThat(mia.api().tableView().path("id")).isNotEqualTo(first.path("id"));
    }

    @Test
    void aLatecomerWatchesWithoutSeeingHandsAndChoosesATable() {
        Guest host = Server.shared().api().createRoom("Mia");
        Stream.of("Leo", "Ada", "Bo").forEach(host::invite);
        host.command("start", "game", "uno", "size", 2).ok();

        Player late = player().join(host.code(), "Sam").sees("You are watching");
        assertThat(late.page().locator(".uno-held")).hasCount(0);

        late.tap("Lobby", "Watch").awaitTable().look("watching");
        JsonNode room = late.api().roomView();
        assertThat(room.path("watching")).isEqualTo(room.at("/tables/1/id"));
    }

    @Test
    void undoBringsTheWrongChildBackAndALeavingHostPassesTheControlsOn() {
        Player mia = player().expectNetworkErrors().createRoom("Mia");
        Player leo = player().expectNetworkErrors().join(mia, "Leo");

        member(mia, "Leo").click();
        mia.look("member").tap("Remove from the room");
        leo.awaitScene("removed").look("removed");
        mia.tap("Undo");
        leo.awaitScene("lobby").awaitConnection("live");

        mia.tap("Menu", "Leave the room", "Leave the room").sees("Play the computer");
        leo.sees("You are the host now").start("uno");
    }

    @Test
    void theHostCanRenameLockChangeTheCodeClearNewcomersAndDeleteTheRoom() {
        Player mia = player().expectNetworkErrors().createRoom("Mia");
        Guest seat = mia.api();
        seat.invite("Leo");

        member(mia, "Leo").click();
        mia.page().locator(".dialog .field").fill("Leon");
        mia.tap("Rename").sees("Leon").tap("Room settings").look("room-settings");
        mia.page().getByLabel("Lock the room").click();
        mia.tap("Get a new code", "Get a new code", "Remove newcomers", "Remove newcomers")
                .sees("Leon was removed");
        JsonNode room = seat.roomView();
        assertThat(room.path("locked").asBoolean()).isTrue();
        assertThat(room.path("code").asString()).isNotEqualTo(seat.code());
        assertThat(mia.page().locator(".invite .field"))
                .hasValue(Pattern.compile(room.path("code").asString()));

        mia.tap("Delete the room", "Delete the room").sees("Play the computer");
        assertThat(seat.get("").status()).isIn(401, 404);
    }

    @Test
    void theTitleAndASoundSayThatItIsYourTurnAndReactionsAndPausesReachTheTable() {
        Guest leo = Server.shared().api().createRoom("Leo");
        Player mia = player();
        mia.page()
                .addInitScript(
                        "window.notes = 0; OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => notes++");
        mia.join(leo.code(), "Mia").page().getByText("You are in!").click();
        assertThat(mia.page()).hasTitle("Recess");

        leo.command("start", "game", "rps", "options", ONE_THROW).ok();
        assertThat(mia.awaitTable().page()).hasTitle(Pattern.compile("Your turn!"));
        mia.page().waitForFunction("() => notes > 0");

        mia.tap("Send a reaction", "🎉");
        assertThat(mia.page().locator(".player-reaction")).hasText("🎉");
        leo.command("pause").ok();
        mia.sees("when the host is ready").look("paused").tap("Menu").look("menu");
        assertThat(mia.page()).not().hasTitle(Pattern.compile("Your turn!"));
    }

    @Test
    void aPreReaderHearsWhatToDoFromAVoiceOnTheDeviceOnly() {
        Player mia = player();
        mia.page().addInitScript("""
                window.heard = [];
                window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
                speechSynthesis.getVoices = () => [{ lang: "en-US", name: "cloud", default: true }, { lang: "en-GB", name: "local", localService: true }];
                speechSynthesis.speak = ({ voice, text }) => text && heard.push(`${voice.name}: ${text}`);""");
        mia.createRoom("Mia")
                .tap("Room settings")
                .page()
                .getByLabel("cannot read yet")
                .click();
        mia.page().keyboard().press("Escape");
        assertThat(mia.button("Room settings")).isFocused();
        mia.page().waitForCondition(() -> mia.api().roomView().path("preReader").asBoolean());

        mia.start("rps", Json.of("countdown", 0), 0).awaitMyTurn();

        String status = mia.status().locator("span").last().textContent();
        assertThat((List<?>) mia.page().evaluate("heard")).anyMatch(("local: " + status)::equals);
    }

    @Test
    void aDuellistWhoseOpponentHasGoneMayWaitOrEndIt() {
        ManualTimers timers = new ManualTimers();
        try (Server server = Server.with(timers)) {
            Guest leo = server.api().createRoom("Leo");
            Player mia = player(server.url()).expectNetworkErrors().join(leo.code(), "Mia");
            leo.command("start", "game", "rps", "options", ONE_THROW).ok();
            mia.awaitTable();

            // Leo is away after 30 silent seconds. Mia's new socket is heard from, however late the old one's pongs
            // are.
            timers.advanceSeconds(20);
            mia.page().reload();
            mia.awaitConnection("live").awaitTable();
            timers.advanceSeconds(20);
            mia.sees("Waiting for Leo to come back");

            mia.look("wait-or-end").tap("Keep waiting").awaitTable();
            mia.tap("Menu", "End the game", "End the game").awaitResult();
        }
    }

    @Test
    void twoOnOneDeviceNeverSeeEachOthersTable() {
        Player both = player().open("/");
        both.page().locator("#name").fill("Mia");
        both.tap("Two on one device").sees("You share this device with");
        both.api().command("start", "game", "rps", "options", ONE_THROW).ok();

        both.sees("Pass it to Mia").look("hand-over").tap("I am Mia");
        both.page().locator(".rps-pick[data-hand=rock]").click();
        both.awaitScene("hand-over").page().reload();
        assertThat(both.awaitScene("hand-over").page().locator(".play-area")).hasCount(0);
        both.page().getByText("I am").click();
        assertThat(both.awaitMyTurn().page().locator(".rps-pick.chosen")).hasCount(0);
        both.page().locator(".rps-pick[data-hand=scissors]").click();

        assertThat(both.awaitResult()).isEqualTo("Mia wins!");
    }

    @Test
    void aCrowdedLobbyInGermanFitsAPhoneAtTwiceTheTextSize() {
        Player mia =
                player(Server.shared().url(), phone -> phone.setLocale("de")).createRoom("Maximiliane-Josephine W.");
        Guest seat = mia.api();
        for (int guest = 1; guest < 40; guest++) {
            seat.api().join(seat.code());
        }
        mia.sees("40 Personen")
                .sees("Regeln und Optionen")
                .page()
                .getByText("Regeln und Optionen")
                .click();
        mia.look("lobby-crowded");

        mia.page().evaluate("document.documentElement.style.fontSize = '200%'");
        mia.look("lobby-large-text");
    }

    private static Locator member(Player player, String name) {
        return player.page().locator("button.member").filter(new Locator.FilterOptions().setHasText(name));
    }

    private static void win(Guest winner, Guest loser) {
        JsonNode table = winner.tableView();
        winner.move(table, Json.of("type", "throw", "hand", "rock")).ok();
        loser.move(table, Json.of("type", "throw", "hand", "scissors")).ok();
    }
}
