package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.support.Nodes;
import dev.recess.support.Redis;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** Every kind of page, once on a socket and once polling, plays on without a reload when the store loses changes. */
class RewindBrowserIT extends BrowserTest {

    private static final String REWOUND = "The server lost the latest changes, so we have gone back a little.";

    /** Notices fade, so the page keeps a list of them. A reload would lose it. */
    private static final String RECORD_NOTICES = """
            () => {
              window.notices = [];
              new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
                addedNodes.forEach((line) => notices.push(line.textContent))
              )).observe(document.querySelector(".notice"), { childList: true });
            }""";

    @AutoClose
    private FaultyProxy noSockets;

    private Guest teacher;
    private Devices live;
    private Devices polling;
    private Player latecomer;

    /** One page of each kind, all on the same transport. */
    private record Devices(Player friend, Player remote, Player projector, Player pupil) {
        Stream<Player> all() {
            return Stream.of(friend, remote, projector, pupil);
        }
    }

    @Test
    void playGoesOnFromARestoredBackup(@TempDir Path folder) throws Exception {
        try (Jar server = Jar.with(Jar.UNHURRIED).start()) {
            Path data = server.folder().resolve("data");
            Path backup = folder.resolve("recess.db");
            arrive(server.api());
            try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("recess.db"));
                    Statement sql = file.createStatement()) {
                sql.execute("backup to " + backup);
            }
            playWhatWillBeLost();
            Player laptop =
                    open(server.url(), teacher.admission().path("privateLink").asString());
            Page laptopRemote =
                    new Teacher(laptop, teacher).awaitScene("tables").switchToProjector();

            server.stop();
            both().forEach(devices -> devices.remote()
                    .awaitConnection("offline")
                    .page()
                    .locator(".dock-pause")
                    .click());
            FileSystemUtils.deleteRecursively(data);
            Files.copy(backup, Files.createDirectory(data).resolve("recess.db"));
            server.start();

            playOn();
            assertThat(teacher.roomView().path("paused").asBoolean())
                    .as("a tap from before the rewind")
                    .isFalse();
            // The laptop's two tokens are not in the backup, and its private link is.
            assertThat(pupilCount(laptopRemote)).hasText("3");
            assertThat(laptop.page().locator(".tile")).hasCount(1);
        }
    }

    @Test
    void playGoesOnAfterAFailoverToAReplicaThatMissedTheLastWrites(@TempDir Path folder) throws Exception {
        try (Nodes nodes = Nodes.start(folder);
                Redis replica = nodes.redis().replica()) {
            arrive(nodes.balancer().api());
            List<String> newSockets = new ArrayList<>();
            live.all().forEach(player -> player.page().onWebSocket(socket -> newSockets.add(socket.url())));
            nodes.redis().cutOff(replica);
            playWhatWillBeLost();

            nodes.redis().failOverTo(replica);

            playOn();
            assertThat(newSockets).isEmpty();
        }
    }

    /** Two friends are dealt a match, and two pupils wait for their lesson to begin. */
    private void arrive(Api server) throws IOException {
        noSockets = new FaultyProxy(URI.create(server.url()).getPort());
        noSockets.refuseSockets(true);
        teacher = server.admitted(server.post("/api/rooms", Json.of("kind", "class")));
        Player mia = calmPlayer(server.url()).expectNetworkErrors().createRoom("Mia");
        Player leo = calmPlayer(noSockets.url()).expectNetworkErrors();
        leo.open("/r/" + mia.api().code()).tap("Join").awaitScene("lobby");
        live = devices(server.url(), mia);
        polling = devices(noSockets.url(), leo);
        leo.duel(mia.api(), 2);
        live.all().forEach(player -> player.awaitConnection("live").page().evaluate(RECORD_NOTICES));
        polling.all().forEach(player -> player.awaitConnection("polling").page().evaluate(RECORD_NOTICES));
    }

    /** Mia wins the match, a third pupil joins, and the class starts a game. */
    private void playWhatWillBeLost() {
        // A page sees a rewind only while versions are below its own, and late reconnections raise them.
        for (Guest host : List.of(teacher, live.friend().api())) {
            for (int change = 0; change < 30; change++) {
                host.command(change % 2 == 0 ? "lock" : "unlock").ok();
            }
        }
        winTheMatch(live.friend(), polling.friend());
        latecomer = pupil(teacher.api().url());
        teacher.command("start", "game", "rps", "options", Json.of("countdown", 0))
                .ok();
        both().forEach(devices -> {
            devices.pupil().page().locator("button[data-hand=rock]").click();
            assertThat(devices.pupil().page().locator(".rps-history li")).isAttached();
            devices.projector().awaitScene("progress");
            assertThat(pupilCount(devices.remote().page())).hasText("3");
        });
    }

    private void playOn() {
        both().forEach(devices -> {
            devices.pupil().awaitScene("waiting");
            devices.projector().awaitScene("arrival");
            assertThat(pupilCount(devices.remote().page())).hasText("2");
        });
        winTheMatch(polling.friend(), live.friend());

        latecomer.sees("This device was signed out").look("seat-lost").tapLink("Join again");
        latecomer.page().locator(".animal").first().click();
        latecomer.awaitScene("waiting");

        // This deals another game under the table id that the lost one had.
        new Teacher(polling.remote(), teacher).pick("uno").start();
        both().forEach(devices -> {
            assertThat(devices.pupil().page().locator(".play-area[data-game=uno]"))
                    .isVisible();
            assertThat(devices.projector().page().locator(".tile")).hasCount(1);
        });
        assertThat(new Teacher(live.remote(), teacher).tab("today").tables()).hasCount(1);
        both().flatMap(Devices::all)
                .forEach(player -> assertThat(player.page().evaluate("[...new Set(notices)]"))
                        .as(player.page().url())
                        .isEqualTo(List.of(REWOUND)));
    }

    private static void winTheMatch(Player winner, Player loser) {
        for (int score = 0; score < 2; score++) {
            assertThat(winner.page().locator(".rps-score.you strong")).hasText(String.valueOf(score));
            assertThat(loser.page().locator(".rps-score:not(.you) strong")).hasText(String.valueOf(score));
            winner.page().locator("[data-hand=rock][aria-disabled=false]").click();
            loser.page().locator("[data-hand=scissors][aria-disabled=false]").click();
        }
        assertThat(winner.awaitResult()).isEqualTo("You win!");
        assertThat(loser.awaitResult()).isNotEqualTo("You win!");
    }

    private Devices devices(String home, Player friend) {
        Player remote = open(home, teacher.admission().path("privateLink").asString());
        Player projector = open(
                home,
                teacher.post("/keys", Json.of("role", "display"))
                        .ok()
                        .path("link")
                        .asString());
        return new Devices(friend, remote, projector.awaitScene("arrival"), pupil(home));
    }

    private Player pupil(String home) {
        Player pupil = calmPlayer(home).expectNetworkErrors().open("/r/" + teacher.code());
        pupil.page().locator(".animal").first().click();
        return pupil.awaitScene("waiting");
    }

    private Player open(String home, String link) {
        return calmPlayer(home)
                .expectNetworkErrors()
                .open(link.substring(teacher.api().url().length()));
    }

    private Stream<Devices> both() {
        return Stream.of(live, polling);
    }

    private static Locator pupilCount(Page remote) {
        return remote.locator("[data-tab=pupils] .dock-picture");
    }
}
