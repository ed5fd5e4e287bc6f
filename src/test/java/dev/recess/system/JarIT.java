package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.zxing.common.BitMatrix;
import com.google.zxing.qrcode.decoder.Decoder;
import dev.recess.support.Admin;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Nginx;
import dev.recess.support.Party;
import dev.recess.support.Programs;
import dev.recess.support.Stomp;
import dev.recess.web.Servers;
import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** The jar, far from the checkout, run as docs/deploy.md says. */
class JarIT {

    private static Jar server;

    @BeforeAll
    static void start() {
        server = Jar.with(Jar.UNHURRIED)
                .set("recess.trusted-proxies=127.0.0.1", Admin.SETTING)
                .start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void itServesAWholeGame(String game) {
        Party party = new Party(server.api(), game, 1);
        assertThat(party.finishRound().get("scores"))
                .hasSameSizeAs(party.view(party.host()).get("seats"));
        assertThat(server.log()).doesNotContain("ERROR", "Leo").doesNotContain(Party.WORDS);
    }

    @Test
    void itReportsItsVersionAtStartAndToTheOperator() throws IOException {
        try (JarFile jar = new JarFile(Jar.packaged().toFile())) {
            String version = jar.getManifest().getMainAttributes().getValue("Implementation-Version");

            assertThat(new Admin(server.api())
                            .get("/status")
                            .ok()
                            .get("version")
                            .asString())
                    .isEqualTo(version);
            Servers.soon().until(() -> server.log().contains("Recess " + version + " is ready"));
        }
    }

    @Test
    void itServesItsPagesAndAllThatTheyLoad() {
        Pages.loadAll(server.api());
    }

    @Test
    void aSecondServerOnTheSameFolderSaysWhyItWillNotStart() {
        Party party = new Party(server.api(), "rps", 1);
        Path data = server.folder().resolve("data");
        try (Jar second = Jar.with("recess.data-dir=" + data).launch()) {
            assertThat(second.exitStatus()).isNotZero();
            assertThat(second.log())
                    .contains("Another Recess server is using " + data, "recess.data-dir")
                    .doesNotContain("\tat ");
        }
        party.finishRound();
    }

    @Test
    void aBackupTakenDuringPlayBringsTheGameBackAfterAStop(@TempDir Path backups) throws Exception {
        String sqlite = Programs.require("sqlite3").toString();
        Path data = server.folder().resolve("data");
        Party party = new Party(server.api(), "uno", 1);
        Party.Action move = party.next();
        try (Stomp socket = move.by().connect()) {
            JsonNode backedUp = move.sendOn(socket);
            Jar.run(sqlite, data.resolve("recess.db").toString(), documentedBackup(backups));
            party.next().post().ok();
            server.stop();
            assertThat(socket.closeStatus()).isEqualTo(1012);

            FileSystemUtils.deleteRecursively(data);
            Files.move(backups.resolve("recess.db"), Files.createDirectory(data).resolve("recess.db"));
            server.start();
            assertThat(party.view(move.by()).get("state")).isEqualTo(backedUp.get("state"));
        }
    }

    @Test
    void behindNginxWithTlsAnotherPortAndASubPathEverythingWorksButForeignOrigins(@TempDir Path folder)
            throws Exception {
        try (Nginx nginx = Nginx.proxy(folder, server)) {
            Api api = nginx.api();
            Pages.loadAll(api);
            assertThat(api.get("").header("Location")).isEqualTo(api.url() + "/");
            assertThat(api.get("/").header("Content-Security-Policy"))
                    .endsWith(nginx.origin().replace("https", "wss"));

            Guest mia = api.createRoom("Mia");
            String link = mia.admission().get("link").asString();
            assertThat(link).isEqualTo(api.url() + "/r/" + mia.code());
            assertThat(scan(api.send("POST", "/qr", link.getBytes(StandardCharsets.UTF_8))
                            .text()))
                    .isEqualTo(link);

            Party party = new Party(mia, "rps", 1);
            try (Stomp socket = Stomp.open(api, "Origin", nginx.origin())
                    .connect(mia.token())
                    .subscribe()) {
                assertThat(party.next().sendOn(socket).get("waitingFor")).hasSize(1);
                JsonNode result = party.finishRound();
                socket.until(view -> result.equals(view.get("result")));
            }
            for (String foreign : List.of(
                    "https://elsewhere.example",
                    "https://localhost",
                    nginx.origin().replace("https", "http"))) {
                assertThatThrownBy(() -> Stomp.open(api, "Origin", foreign))
                        .cause()
                        .isInstanceOfSatisfying(
                                WebSocketHandshakeException.class,
                                refused -> assertThat(refused.getResponse().statusCode())
                                        .isEqualTo(403));
            }
        }
    }

    private static String documentedBackup(Path folder) throws IOException {
        return Pattern.compile("sqlite3 \\S+ \"(.*)\"")
                .matcher(Files.readString(Path.of("docs/deploy.md")))
                .results()
                .map(command -> command.group(1).replace("/backups", folder.toString()))
                .findFirst()
                .orElseThrow();
    }

    /** Reads a QR code that is drawn as one square for each dark module. */
    private static String scan(String svg) throws Exception {
        List<int[]> dark = Pattern.compile("M(\\d+) (\\d+)")
                .matcher(svg)
                .results()
                .map(square -> new int[] {Integer.parseInt(square.group(1)), Integer.parseInt(square.group(2))})
                .toList();
        assertThat(dark).as(svg).isNotEmpty();
        int margin = dark.get(0)[0];
        BitMatrix modules = new BitMatrix(dark.get(dark.size() - 1)[1] - margin + 1);
        dark.forEach(square -> modules.set(square[0] - margin, square[1] - margin));
        return new Decoder().decode(modules).getText();
    }
}
