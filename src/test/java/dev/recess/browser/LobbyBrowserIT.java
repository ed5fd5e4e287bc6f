package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** What the picker offers, and how seats move between devices. */
class LobbyBrowserIT extends BrowserTest {

    private final Player mia = calmPlayer().expectNetworkErrors().createRoom("Mia");
    private final Guest host = mia.api();

    @Test
    void thePickerOffersEachOtherAndAfterAReloadWhatWasLastPlayedWhichEndsAPause() {
        host.invite("Leo");
        mia.sees("Rules and options").sees("Leo").look("lobby-new");
        assertThat(mia.button("Start")).isInViewport();
        mia.start("rps");
        assertThat(host.tableView().at("/options/opponent").asString()).isEqualTo("person");

        List<JsonNode> words = List.of(Json.of("word", "planet"), Json.of("word", "comet"));
        JsonNode list = host.post("/word-lists", Json.of("name", "Space", "language", "en", "entries", words))
                .ok();
        mia.start("scramble", Json.of("words", list.get("id"), "rounds", 1), 0);
        JsonNode options = host.tableView().get("options");
        mia.page().reload();
        mia.awaitTable().tap("Lobby").sees("Space").sees("Your turn!").look("lobby-turn");
        host.command("pause").ok();
        mia.tap("Start", "End it and start").awaitTable();

        assertThat(host.tableView().get("options")).isEqualTo(options);
        assertThat(host.roomView().path("paused").asBoolean()).isFalse();
    }

    @Test
    void noBarCoversWhateverTheKeyboardReaches() {
        mia.page().getByText("Rules and options").click();

        assertThat(mia.coveredStops()).isEmpty();

        mia.start("rps").tap("Lobby").sees("Your turn!");

        assertThat(mia.coveredStops()).isEmpty();
    }

    @Test
    void theHostIsWarnedOffAnotherSeatAndItsCodeOrLinkWorksOnTheHomePage() {
        Player leo = calmPlayer().expectNetworkErrors().join(mia, "Leo");
        JsonNode seat = host.post(
                        "/seat-codes", Json.of("member", leo.api().roomView().get("you")))
                .ok();
        mia.page().navigate(seat.path("link").asString());
        mia.sees("loses the seat of Mia").tap("Cancel").tapLink("Keep playing").awaitScene("lobby");

        Player tablet = calmPlayer().expectNetworkErrors();
        enterCode(tablet, seat.path("seatCode").asString());
        mia.sees("The host moved the seat of Leo");
        leo.awaitScene("removed").open("/").sees("Got a code?");
        assertThat(leo.page().locator(".home-room")).hasCount(0);

        tablet.tap("Menu", "Move to another device");
        enterCode(leo, tablet.page().locator(".dialog .field").inputValue());
        host.command(
                        "start",
                        "game",
                        "uno",
                        "bots",
                        1,
                        "members",
                        List.of(host.roomView().get("you")))
                .ok();
        leo.sees("Mia picked other players").sees("You sit this one out.");
    }

    private static void enterCode(Player player, String typed) {
        player.open("/").page().locator("#room-code").fill(typed);
        player.tap("Go").awaitScene("lobby");
    }
}
