package dev.recess.web.socket;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.support.Tcp;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Clients that send faster than the server can answer. All sockets here are read by one thread. */
class OverloadTest {

    @TempDir
    private static Path data;

    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.with(
                new ManualTimers(),
                "recess.store=sqlite",
                "recess.data-dir=" + data,
                "recess.limits.waiting-frames=3KB",
                "server.jetty.threads.selectors=1");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void actionsBeyondTheBacklogAreRefusedWhileAPatientClientGetsThrough() throws SQLException {
        Guest mia = server.api().createRoom("Mia");
        try (Stomp hasty = mia.connect();
                Stomp patient = server.api().createRoom("Leo").connect()) {
            // A frame keeps its place in the backlog until just after it is answered.
            server.awaitIdle();
            try (Connection other = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("recess.db"));
                    Statement hold = other.createStatement()) {
                hold.execute("BEGIN IMMEDIATE");
                hasty.raw(renames("Ada", "Bea", "Cy", "Di"));
                JsonNode refusal = hasty.nextOfType("refusal");
                assertThat(List.of(
                                refusal.get("id").asString(),
                                refusal.get("code").asString()))
                        .containsExactly("Di", "unavailable");
                patient.send("/app/commands", Json.of("id", "mine", "type", "lock"));
                patient.roundTrip();
            }
            patient.until(view -> view.path("ack").asString("").equals("mine"));
            hasty.until(view -> view.path("ack").asString("").equals("Cy"));
            server.awaitIdle();

            hasty.raw(renames("Eve", "Flo"))
                    .until(view -> view.path("ack").asString("").equals("Flo"));
            assertThat(mia.roomView().at("/members/0/name").asString()).isEqualTo("Flo");
        }
    }

    @Test
    void aClientThatNeverStopsSendingLeavesOthersTheirTurn() {
        byte[] heartbeats = HexFormat.of().parseHex("8181000000000a".repeat(50_000));
        AtomicInteger sent = new AtomicInteger();
        try (Stomp leo = server.api().createRoom("Leo").connect();
                Tcp noisy =
                        Tcp.deaf(server.port(), server.api().createRoom("Mia").token())) {
            CompletableFuture<?> flood = CompletableFuture.runAsync(() -> {
                try {
                    while (sent.incrementAndGet() < 2_000) {
                        noisy.write(heartbeats);
                    }
                } catch (UncheckedIOException closedByTheTest) {
                    sent.set(0);
                }
            });
            soon().until(() -> sent.get() > 2);

            assertThat(leo.command("lock").get("locked").asBoolean()).isTrue();
            assertThat(flood).isNotDone();
        }
    }

    private static String renames(String... names) {
        return Stream.of(names)
                .map(name -> "SEND\ndestination:/app/commands\n\n" + Json.of("id", name, "type", "rename", "name", name)
                        + "\0")
                .collect(Collectors.joining());
    }
}
