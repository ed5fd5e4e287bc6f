package dev.recess.web.memory;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.support.Tcp;
import dev.recess.web.Servers;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What a client is told beyond each budget, and that an ordinary one goes on. The clock stands still. */
class EdgeBudgetsTest {

    private static final String SEND = "SEND\ndestination:/app/commands\n\n";
    private static Server server;
    private static Budgets budgets;

    private final Api api = server.api();
    private final Guest mia = api.createRoom("Mia");

    @BeforeAll
    static void start() {
        server = Server.with(
                new ManualTimers(),
                "recess.trusted-proxies=127.0.0.1",
                "recess.limits.unsent-per-socket=1GB",
                "recess.memory.connections=400KB",
                "recess.memory.unfinished-input=100KB",
                "recess.memory.waiting-requests=100KB",
                "recess.memory.unsent-output=100KB",
                "recess.memory.rate-limits=40KB");
        budgets = server.bean(Budgets.class);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @AfterEach
    void everythingIsGivenBack() {
        soon().until(() -> Servers.sockets(server) == 0
                && budgets.unfinishedInput().used() == 0
                && budgets.waitingRequests().used() == 0
                && budgets.unsentOutput().used() == 0);
    }

    @Test
    void theOlderOfTwoUnfinishedFramesIsRefusedAndTheOtherCanFinish() {
        try (Stomp older = mia.connect();
                Stomp newer = mia.connect()) {
            older.raw(SEND + " ".repeat(60_000)).roundTrip();
            newer.raw(SEND + " ".repeat(60_000));

            assertThat(older.error()).isEqualTo("unavailable");
            newer.raw(Json.of("id", "late", "type", "lock") + "\0")
                    .until(view -> view.path("ack").asString("").equals("late"));
        }
    }

    @Test
    void anUnfinishedWebSocketMessageCountsToo() {
        try (Stomp older = mia.connect();
                Stomp newer = mia.connect()) {
            older.socket().sendText(SEND + " ".repeat(30_000), false).join();
            older.roundTrip();
            newer.socket().sendText(SEND + " ".repeat(30_000), false).join();

            assertThat(older.error()).isEqualTo("unavailable");
            newer.raw(Json.of("id", "late", "type", "lock") + "\0")
                    .until(view -> view.path("ack").asString("").equals("late"));
        }
    }

    @Test
    void aLargeFrameThatTricklesInIsNotParsedOverAndOver() {
        try (Tcp socket = Tcp.deaf(server.port(), mia.token())) {
            socket.text(SEND + " ".repeat(60_000));
            soon().until(() -> budgets.unfinishedInput().used() > 60_000);
            for (int piece = 0; piece < 150; piece++) {
                socket.text(" ");
            }

            soon().until(() -> budgets.unfinishedInput().used() == 0);
        }
    }

    @Test
    void largeRequestsAreRefusedWhileTheirBudgetIsFullAndOrdinaryOnesAreNot() {
        Budget waiting = budgets.waitingRequests();
        String padding = "x".repeat(5_000);
        try (Stomp socket = mia.connect()) {
            server.awaitIdle();
            assertThat(waiting.reserve(waiting.limit())).isTrue();

            Api.Reply refused = mia.command("lock", "padding", padding);
            assertThat(refused.refusal()).isEqualTo("503 unavailable");
            assertThat(refused.header("Retry-After")).isEqualTo("1");
            assertThat(socket.command("lock", "padding", padding).path("code").asString())
                    .isEqualTo("unavailable");
            assertThat(socket.command("lock").path("locked").asBoolean()).isTrue();
            mia.command("unlock").ok();
        } finally {
            waiting.release(waiting.limit());
        }
    }

    @Test
    void beyondTheBudgetAMemberIsRefusedASocketAndCanStillUseRest() {
        List<Stomp> sockets = new ArrayList<>();
        Stomp.Frame answer;
        do {
            String token = api.createRoom("Leo").token();
            sockets.add(Stomp.open(api).raw("CONNECT\nAuthorization:Bearer " + token + "\n\n\0"));
            answer = sockets.get(sockets.size() - 1).next();
        } while (answer.command().equals("CONNECTED") && sockets.size() < 100);

        assertThat(answer.headers()).containsEntry("message", "unavailable");
        assertThat(sockets.get(0).subscribe().command("lock").path("locked").asBoolean())
                .isTrue();
        mia.command("lock").ok();
        sockets.forEach(Stomp::close);
    }

    @Test
    void ofTwoSocketsThatDoNotReadOneIsDroppedFarBelowItsOwnLimit() {
        try (Stomp reader = mia.connect();
                Tcp first = Tcp.deaf(server.port(), mia.token());
                Tcp second = Tcp.deaf(server.port(), mia.token())) {
            soon().until(() -> Servers.sockets(server) == 3);

            soon().until(() -> !askForEchoes(first) || !askForEchoes(second));

            assertThat(reader.command("lock").path("locked").asBoolean()).isTrue();
        }
    }

    @Test
    void rateLimitersForgetAddressesBeyondTheirBudget() {
        for (int address = 0; address < 200; address++) {
            assertThat(api.get("/api/join/00000000", "X-Forwarded-For", "198.51.100." + address)
                            .status())
                    .isEqualTo(404);
        }

        assertThat(server.bean(MeterRegistry.class)
                        .get("recess.memory.rate-limits")
                        .gauge()
                        .value())
                .isBetween(1.0, 40.0 * 1_024);
    }

    private static boolean askForEchoes(Tcp socket) {
        try {
            for (int again = 0; again < 10; again++) {
                socket.text("ACK\nreceipt:" + "r".repeat(10_000) + "\n\n\0");
            }
            return true;
        } catch (UncheckedIOException dropped) {
            return false;
        }
    }
}
