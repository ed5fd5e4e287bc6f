package dev.recess.store;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Party;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Run this before a release that saves anything differently, with a name for the new fixture. It saves the
 * {@link SavedScenes}, and beside them what each member saw and how this build played on after a restart.
 */
public final class SavedFormat {
    static final Path FOLDER = Path.of("src/test/resources/saved");

    private final List<Guest> members = new ArrayList<>();
    private final List<Runnable> afterRestart = new ArrayList<>();
    private final List<JsonNode> requests = new ArrayList<>();

    private SavedFormat() {}

    static Path file(String fixture, String ending) {
        return FOLDER.resolve(fixture + "." + ending);
    }

    public static void main(String[] args) throws IOException, SQLException {
        Path data = Files.createTempDirectory("recess-");
        ManualTimers time = new ManualTimers();
        SavedFormat fixture = new SavedFormat();
        // The bots must not move while the scenes turn the clock.
        try (Server server =
                Server.with(time, "recess.store=sqlite", "recess.data-dir=" + data, "recess.bot-delay=1h")) {
            String key = new SavedScenes(server.api(), time, fixture).playAll();
            // A request brings back a member who was away, which changes what the others see.
            fixture.members.forEach(Guest::roomView);
            ObjectNode seen = Json.of("now", time.now(), "key", key, "games", Party.GAMES);
            seen.putArray("members")
                    .addAll(fixture.members.stream().map(SavedFormat::sight).toList());
            server.close();
            time.cancelAll();
            requireEveryKindOfPart(data.resolve("recess.db"));
            Files.copy(data.resolve("recess.db"), file(args[0], "db"));
            server.start();
            fixture.afterRestart.forEach(Runnable::run);
            seen.putArray("then").addAll(fixture.requests);
            Files.writeString(file(args[0], "json"), seen + "\n", StandardOpenOption.CREATE_NEW);
        }
    }

    /** Keeps all that these members see just before the server stops. */
    void watch(List<Guest> guests) {
        members.addAll(guests);
    }

    /** Steps that bring to light what no view shows: the deck, a sealed hand, a note, the hash of a secret. */
    void afterRestart(Runnable steps) {
        afterRestart.add(steps);
    }

    /** Sends a member's request, as a GET if it has no body, and keeps the whole answer. */
    JsonNode keep(Guest by, String path, JsonNode body) {
        ObjectNode request = request(by, "/api/rooms/" + by.room() + path, body);
        JsonNode answer = SavedFormatsTest.send(by.api(), request).ok();
        requests.add(request.set("answer", answer));
        return answer;
    }

    void keepMove(Guest by, JsonNode move) {
        JsonNode table = by.tableView();
        keep(by, "/tables/" + table.get("id").asString() + "/moves", Guest.moveBody(table, move));
    }

    void keepCommand(Guest by, String type, Object... fields) {
        keep(by, "/commands", Json.of("id", Guest.newId(), "type", type).setAll(Json.of(fields)));
    }

    /** For an answer that holds something newly random, such as a token or a deal. The path is a whole one. */
    void keepPart(Guest by, String path, JsonNode body, String part) {
        ObjectNode request = request(by, path, body).put("contains", part);
        if (!SavedFormatsTest.send(by.api(), request).ok().toString().contains(part)) {
            throw new IllegalStateException("The answer from " + path + " lacks " + part);
        }
        requests.add(request);
    }

    private static void requireEveryKindOfPart(Path database) throws SQLException {
        List<String> missing =
                new ArrayList<>(PartKind.ALL.stream().map(PartKind::name).toList());
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database);
                ResultSet parts = connection.createStatement().executeQuery("select distinct name from parts")) {
            while (parts.next()) {
                missing.remove(parts.getString(1).replaceAll("/.*", ""));
            }
        }
        if (!missing.isEmpty()) {
            throw new IllegalStateException("No scene saves these kinds of part: " + missing);
        }
    }

    private static ObjectNode request(Guest by, String path, JsonNode body) {
        return Json.of("token", by.token(), "path", path, "body", body);
    }

    private static JsonNode sight(Guest guest) {
        JsonNode room = guest.roomView();
        List<String> paths = new ArrayList<>(List.of("/views"));
        if (room.get("role").asString().equals("host")) {
            Json.each(guest.get("/word-lists").ok().get("own"), "id").forEach(id -> paths.add("/word-lists/" + id));
            if (room.hasNonNull("lesson")) {
                paths.addAll(List.of("/progress", "/progress/grid", "/tests"));
                Json.each(guest.get("/report").ok().get("lessons"), "lesson")
                        .forEach(number -> paths.add("/report?lesson=" + number));
            }
        }
        ObjectNode saw = Json.of();
        paths.forEach(path -> saw.set(path, guest.get(path).ok()));
        return Json.of("room", guest.room(), "token", guest.token(), "saw", saw);
    }
}
