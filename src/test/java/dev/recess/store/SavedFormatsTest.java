package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Classmate;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.json.JSONException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.skyscreamer.jsonassert.JSONAssert;
import org.skyscreamer.jsonassert.JSONCompareMode;
import tools.jackson.databind.JsonNode;

/** What any release saved opens whole. Never change a fixture: {@link SavedFormat} adds one. */
class SavedFormatsTest {

    static List<String> fixtures() throws IOException {
        try (Stream<Path> files = Files.list(SavedFormat.FOLDER)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".db"))
                    .map(name -> name.replace(".db", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("fixtures")
    void everyoneSeesWhatTheySawAndPlaysOn(String fixture, @TempDir Path data) throws Exception {
        Files.copy(SavedFormat.file(fixture, "db"), data.resolve("recess.db"));
        JsonNode saved = Json.MAPPER.readTree(SavedFormat.file(fixture, "json"));
        ManualTimers time = new ManualTimers();
        time.jump(Duration.ofMillis(saved.path("now").asLong(time.now()) - time.now()));
        try (Server server = Server.with(time, "recess.store=sqlite", "recess.data-dir=" + data)) {
            for (JsonNode member : saved.get("members")) {
                Guest guest = new Guest(server.api(), member);
                for (Map.Entry<String, JsonNode> seen : member.get("saw").properties()) {
                    // Later versions may add fields.
                    JSONAssert.assertEquals(
                            seen.getValue().toString(), guest.get(seen.getKey()).text(), JSONCompareMode.STRICT_ORDER);
                }
            }
            for (JsonNode request : saved.path("then")) {
                requireSameAnswer(server.api(), request);
            }
            assertThat(saved.get("members")
                            .valueStream()
                            .map(member -> new Guest(server.api(), member))
                            .flatMap(guest -> playOn(guest).stream())
                            .distinct())
                    .containsExactlyInAnyOrderElementsOf(gamesIn(saved));
            server.api().post("/api/keys", Json.of("key", saved.get("key"))).ok();
        }
    }

    @Test
    void theWordsOfADuelThatWasRunningAtTheUpgradeReachTheRecord(@TempDir Path data) throws Exception {
        Files.copy(SavedFormat.file("format-1", "db"), data.resolve("recess.db"));
        JsonNode saved = Json.MAPPER.readTree(SavedFormat.file("format-1", "json"));
        try (Server server = Server.with(new ManualTimers(), "recess.store=sqlite", "recess.data-dir=" + data)) {
            Guest teacher = new Guest(
                    server.api(),
                    server.api()
                            .post("/api/keys", Json.of("key", saved.get("key")))
                            .ok());
            teacher.command("end-lesson").ok();
            assertThat(teacher.get("/progress").ok().findValues("words").stream()
                            .flatMap(JsonNode::valueStream))
                    .allMatch(word -> word.get("attempts").asInt() == 1
                            && word.get("unrecorded").asInt() == 1)
                    .map(word -> word.get("word").asString())
                    .containsExactlyInAnyOrder("jet", "ram", "bug", "cat");
            assertThat(Json.each(teacher.get("/report").ok().get("hardestWords"), "word"))
                    .containsExactly("bug", "cat");
        }
    }

    @Test
    void theReleasesReportsAreInTheGridBeforeAndAfterTheyHaveTotals(@TempDir Path data) throws Exception {
        Files.copy(SavedFormat.file("format-1-own-list", "db"), data.resolve("recess.db"));
        JsonNode saved = Json.MAPPER.readTree(SavedFormat.file("format-1-own-list", "json"));
        ManualTimers time = new ManualTimers();
        time.jump(Duration.ofMillis(saved.get("now").asLong() - time.now()));
        try (Server server = Server.with(time, "recess.store=sqlite", "recess.data-dir=" + data)) {
            Guest teacher = new Guest(
                    server.api(),
                    server.api()
                            .post("/api/keys", Json.of("key", saved.get("key")))
                            .ok());
            assertThat(latestResults(teacher, "p1")).containsExactly("Fuchs missed");
            assertThat(latestResults(teacher, "p2")).containsExactly("Löwe solved");

            teacher.command("end-lesson").ok();
            JsonNode fromReports = teacher.get("/progress/grid").ok();
            teacher.command("open-lesson").ok();
            server.restart();
            assertThat(teacher.get("/progress/grid").ok()).isEqualTo(fromReports);

            teacher.command("merge", "pupil", "p1", "into", "p2").ok();
            assertThat(latestResults(teacher, "p2")).contains("Fuchs missed", "Löwe solved");
        }
    }

    private static List<String> latestResults(Guest teacher, String pupil) {
        return teacher.get("/progress/pupils/" + pupil)
                .ok()
                .get("words")
                .valueStream()
                .map(word ->
                        word.get("word").asString() + " " + word.get("latest").asString())
                .toList();
    }

    static Api.Reply send(Api api, JsonNode request) {
        String path = request.get("path").asString();
        String bearer = "Bearer " + request.get("token").asString();
        return request.hasNonNull("body")
                ? api.post(path, request.get("body"), "Authorization", bearer)
                : api.get(path, "Authorization", bearer);
    }

    /** The answer that the release gave to this request, when it had opened the same file. */
    private static void requireSameAnswer(Api api, JsonNode request) throws JSONException {
        String asked = request.get("path").asString() + " " + request.get("body");
        String answer = send(api, request).ok().toString();
        if (request.has("contains")) {
            assertThat(answer).as(asked).contains(request.get("contains").asString());
        } else {
            JSONAssert.assertEquals(asked, request.get("answer").toString(), answer, JSONCompareMode.STRICT_ORDER);
        }
    }

    /** The first release's fixtures do not list their games. */
    private static List<String> gamesIn(JsonNode saved) {
        return saved.has("games")
                ? saved.get("games").valueStream().map(JsonNode::asString).toList()
                : List.of("uno", "rps", "scramble");
    }

    /** The game in which this member has made a move, if it was their turn. */
    private static Optional<String> playOn(Guest guest) {
        if (!guest.roomView().hasNonNull("watching")) {
            return Optional.empty();
        }
        JsonNode table = guest.tableView();
        return Classmate.moveFor(table)
                .filter(move ->
                        move.hasNonNull("word") || !move.get("type").asString().equals("word"))
                .map(move -> guest.move(table, move).ok().get("game").asString());
    }
}
