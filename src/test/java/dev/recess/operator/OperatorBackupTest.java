package dev.recess.operator;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Admin;
import dev.recess.support.Api;
import dev.recess.support.Logs;
import dev.recess.support.Party;
import dev.recess.support.Server;
import dev.recess.support.Tcp;
import dev.recess.web.Servers;
import dev.recess.web.memory.Budgets;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The download of a database that is far larger than what the network's buffers hold. */
class OperatorBackupTest {

    private static final int FILLER = 24 << 20;

    private static Server server;
    private static Path data;

    private final Admin admin = new Admin(server.api());

    @BeforeAll
    static void start(@TempDir Path folder) throws SQLException {
        data = folder;
        server = Server.with(Admin.SETTING, "recess.store=sqlite", "recess.data-dir=" + data);
        try (Connection file = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("recess.db"))) {
            file.createStatement().execute("UPDATE probe SET filler = zeroblob(" + FILLER + ")");
        }
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void noDownloadIsLeft() {
        soon().until(() -> Servers.busyThreads(server) == 0);
    }

    @Test
    void aGameGoesOnFromTheDownloadOnAnotherServer(@TempDir Path elsewhere) throws Exception {
        Party party = new Party(server.api(), "uno", 1);
        party.next().post().ok();
        JsonNode backedUp = party.view(party.host());
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/admin/backup"))
                .header("Authorization", "Bearer " + Admin.TOKEN)
                .build();

        try (Logs logs = new Logs()) {
            HttpResponse<InputStream> response =
                    server.api().http().send(request, HttpResponse.BodyHandlers.ofInputStream());
            party.next().post().ok();
            long size = Files.copy(response.body(), elsewhere.resolve("recess.db"));

            assertThat(response.headers().firstValueAsLong("Content-Length")).hasValue(size);
            assertThat(response.headers().firstValue("Cache-Control").orElseThrow())
                    .contains("no-store");
            assertThat(logs.text()).contains("The operator is downloading a backup of " + size + " bytes");
        }
        try (Server restored = Server.with("recess.store=sqlite", "recess.data-dir=" + elsewhere)) {
            assertThat(party.view(party.host().on(restored.api())).get("state")).isEqualTo(backedUp.get("state"));
        }
    }

    @Test
    void aClientThatDoesNotReadHoldsNoMemoryAndNoMoveButTheOnlyTurn() throws IOException {
        try (Logs logs = new Logs()) {
            try (Tcp stalled = new Tcp(server.port())
                    .head(
                            "GET /api/admin/backup HTTP/1.1",
                            "Host: 127.0.0.1",
                            "Authorization: Bearer " + Admin.TOKEN)) {
                assertThat(stalled.readHead()).contains("200 OK");

                new Party(server.api(), "rps", 1).finishRound();
                Api.Reply second = admin.get("/backup");

                assertThat(second.refusal()).isEqualTo("503 unavailable");
                assertThat(second.json().get("reason").asString()).isEqualTo("backup-running");
                assertThat(server.bean(Budgets.class).unsentOutput().used()).isLessThan(FILLER / 100);
            }
            noDownloadIsLeft();

            assertThat(admin.get("/backup").text().substring(0, 15)).isEqualTo("SQLite format 3");
            assertThat(logs.faults()).isEmpty();
        }
        try (Stream<Path> files = Files.list(data)) {
            assertThat(files).allMatch(file -> file.getFileName().toString().startsWith("recess."));
        }
    }
}
