package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Getting ready, a tournament, and the podium at the end. */
class EveningBrowserIT extends BrowserTest {

    @Test
    void theNextRoundWaitsUntilEveryoneHasSeenTheResult() {
        Player mia = calmPlayer().createRoom("Mia");
        Guest leo = mia.api().invite("Leo");
        mia.duel(mia.api(), 1).winAThrowAgainst(leo);
        mia.tap("Play again").sees("Waiting for Leo").look("result-ready");
        assertThat(leo.tableView().get("round").asInt()).isOne();

        leo.command("ready", "table", leo.tableView().get("id")).ok();
        assertThat(mia.page().locator(".result")).hasCount(0);
        assertThat(leo.tableView().get("round").asInt()).isEqualTo(2);
    }

    @Test
    void aResultTellsALatecomerToStayAndKeepsItsWinnerWhenSheGoesHome() {
        Guest mia = Server.shared().api().createRoom("Mia");
        Guest leo = mia.invite("Leo");
        mia.command("start", "game", "rps", "options", Json.of("opponent", "person", "wins", 1, "countdown", 0))
                .ok();
        playRound(List.of(mia, leo));
        Player ada = calmPlayer().join(mia.code(), "Ada");
        ada.sees("Mia wins!").sees("Stay here for your next game.");

        mia.command("leave").ok();
        // Views come in order, so the new name shows that the page has seen her go.
        leo.command("rename", "name", "Leon").ok();
        assertThat(ada.page().locator(".rps-final")).containsText("Leon");
        assertThat(ada.page().locator("#result-title")).hasText("Mia wins!");
        assertThat(ada.page().locator(".result")).not().containsText("Robo");
    }

    @Test
    void aTournamentIsPlayedToItsWinnerAndTheEveningEndsOnAPicture() throws Exception {
        Player mia = calmPlayer().createRoom("Mia");
        Guest host = mia.api();
        List<Guest> all = List.of(host, host.invite("Leo"), host.invite("Ada"), host.invite("Sam"));
        List<Stomp> sockets = all.stream().skip(1).map(Guest::connect).toList();
        mia.sees("Sam")
                .page()
                .locator("label:has(img[src*='/games/rps/']) input")
                .check();
        mia.page().getByText("Rules and options").click();
        mia.page().getByLabel("New opponents each round").check();
        mia.sees("Tournament of 3 rounds")
                .look("lobby-tournament")
                .page()
                .locator("[data-start]")
                .click();
        mia.awaitTable();

        for (int round = 1; round <= 3; round++) {
            playRound(all);
            if (round == 1) {
                mia.sees("Tournament: round 1 of 3").tap("Menu", "Pause");
                mia.sees("The game is paused").look("result-standings").tap("Play on");
                assertThat(mia.page().locator(".result")).not().containsText("The game is paused");
            }
            if (round < 3) {
                host.command("again", "table", host.tableView().get("id")).ok();
            }
        }
        mia.sees("Mia wins the tournament!").look("result-tournament");

        mia.tap("Change game", "End the evening").sees("won the most throws").look("podium");
        assertThat(mia.page().locator(".evening-steps bdi")).hasText(new String[] {"Mia", "Leo", "Ada"});
        Path file =
                mia.page().waitForDownload(() -> mia.tap("Save as a picture")).path();
        BufferedImage picture = ImageIO.read(file.toFile());
        assertThat(picture.getRGB(picture.getWidth() / 2, 690))
                .as("the golden step")
                .isEqualTo(0xffffcb3d);
        mia.tap("Back to the room").sees("See the podium");
        sockets.forEach(Stomp::close);
    }

    @Test
    void aClasssTournamentShowsOnTheRemoteAndTheProjector() {
        Teacher teacher = Teacher.of(calmPlayer(), Server.shared());
        List<Guest> pupils = teacher.admit(4);
        teacher.api()
                .command(
                        "start",
                        "game",
                        "rps",
                        "options",
                        Json.of("opponent", "person", "wins", 1),
                        "tournament",
                        Json.of("rounds", 1))
                .ok();
        playRound(pupils);
        teacher.tab("today").unfold("Standings");
        assertThat(teacher.page().locator(".standings li")).hasCount(4);
        teacher.player().look("class-standings");
        teacher.switchToProjector();
        assertThat(teacher.page().locator("h1")).containsText("win the tournament!");
    }

    /** Whoever is earlier in the list wins. */
    private static void playRound(List<Guest> players) {
        List<String> order = players.stream().map(Guest::member).toList();
        for (boolean playing = true; playing; ) {
            playing = false;
            for (Guest player : players) {
                JsonNode table = player.tableView();
                if (!table.get("moves").isEmpty()) {
                    int first = Json.each(table.get("seats"), "member").stream()
                            .mapToInt(order::indexOf)
                            .min()
                            .orElseThrow();
                    player.move(
                                    table,
                                    Json.of(
                                            "type",
                                            "throw",
                                            "hand",
                                            order.get(first).equals(player.member()) ? "paper" : "rock"))
                            .ok();
                    playing = true;
                }
            }
        }
    }
}
