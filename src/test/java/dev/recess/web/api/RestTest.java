package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.Sha256;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The REST interface as an outside program sees it. */
class RestTest {

    private final Api api = Server.shared().api();
    private final Guest mia = api.createRoom("Mia");

    @Test
    void creatingAndJoiningGiveTheSameShape() {
        Api.Reply joined = api.post("/api/join/" + mia.code(), Json.of());
        assertThat(joined.status()).isEqualTo(201);
        assertThat(joined.json().propertyNames())
                .containsExactlyElementsOf(mia.admission().propertyNames())
                .contains("room", "code", "link", "member", "token");
        assertThat(mia.code()).matches("\\d{8}");
        assertThat(joined.json().get("link").asString()).isEqualTo(api.url() + "/r/" + mia.code());
        assertThat(Json.each(mia.roomView().get("members"), "name")).hasSize(2).allMatch(name -> !name.isBlank());
    }

    @Test
    void preferencesThatCannotBeReadAreIgnored() {
        byte[] body = Json.MAPPER.writeValueAsBytes(Json.of());
        assertThat(api.send("POST", "/api/join/" + mia.code(), body, "Accept", ";")
                        .status())
                .isEqualTo(201);
        assertThat(api.send("POST", "/api/join/" + mia.code(), body, "Accept-Language", "a;b=\"")
                        .status())
                .isEqualTo(201);
    }

    @Test
    void viewsHaveTheFieldsThatProgramsRelyOn() {
        JsonNode room = mia.post(
                        "/commands", Json.of("id", "c7", "type", "start", "game", "uno", "bots", 1, "unknown", 1))
                .ok();
        assertThat(room)
                .isEqualTo(((ObjectNode) room.deepCopy())
                        .setAll(Json.of(
                                "type",
                                "room",
                                "code",
                                mia.code(),
                                "kind",
                                "friends",
                                "you",
                                "m1",
                                "host",
                                "m1",
                                "ack",
                                "c7",
                                "paused",
                                false,
                                "locked",
                                false)));
        assertThat(room.get("tables"))
                .containsExactly(Json.of("id", "t1", "game", "uno", "status", "playing", "members", List.of("m1")));
        JsonNode table = mia.tableView();
        assertThat(table)
                .isEqualTo(((ObjectNode) table.deepCopy())
                        .setAll(Json.of(
                                "type",
                                "table",
                                "id",
                                "t1",
                                "game",
                                "uno",
                                "status",
                                "playing",
                                "ack",
                                null,
                                "seat",
                                0,
                                "waitingFor",
                                List.of(0),
                                "deadline",
                                null,
                                "result",
                                null)));
        assertThat(table.at("/seats/1"))
                .isEqualTo(Json.of(
                        "member", null, "name", "Robo", "avatar", "🤖", "bot", true, "away", false, "covered", false));
        assertThat(table.get("state").propertyNames())
                .contains("hand", "top", "color", "direction", "counts", "drawPile", "discardPile");
    }

    @Test
    void aSealedMatchIsPlayedToItsEnd() {
        mia.command("start", "game", "rps", "options", Json.of("opponent", "random", "wins", 3))
                .ok();
        JsonNode table = mia.tableView();
        assertThat(Instant.parse(table.get("deadline").asString()))
                .isAfter(Instant.now().minusSeconds(60));
        while (table.get("result").isNull()) {
            String seal = table.at("/state/seal").asString();
            table = mia.move(table, Json.of("type", "throw", "hand", "paper")).ok();
            JsonNode last =
                    table.at("/state/history/" + (table.at("/state/history").size() - 1));
            assertThat(Sha256.hex(last.at("/hands/1").asString() + ":"
                            + last.get("salt").asString()))
                    .isEqualTo(seal);
        }
        assertThat(table.at("/result/scores/" + table.at("/result/winners/0")).asInt())
                .isEqualTo(3);
    }

    @Test
    void eachRefusalHasItsStatusAndCodeAndChangesNothing() {
        Guest leo = mia.invite("Leo");
        mia.command("start", "game", "scramble").ok();
        JsonNode table = mia.tableView();
        JsonNode room = mia.roomView();
        String stranger = "Bearer " + api.createRoom("Zoe").token();

        assertThat(mia.command("start", "game", "chess").refusal()).isEqualTo("400 invalid-request");
        assertThat(mia.command("start", "game", "rps", "options", Json.of("wins", 101))
                        .refusal())
                .isEqualTo("400 invalid-request");
        assertThat(mia.command("remove", "member", "m99").refusal()).isEqualTo("400 invalid-request");
        assertThat(mia.post("/commands", Json.of("id", "x".repeat(65), "type", "lock"))
                        .refusal())
                .isEqualTo("400 invalid-request");
        assertThat(api.get("/api/rooms/" + mia.room()).refusal()).isEqualTo("401 unauthenticated");
        assertThat(api.get("/api/rooms/" + mia.room(), "Authorization", stranger)
                        .refusal())
                .isEqualTo("401 unauthenticated");
        assertThat(leo.command("stop").refusal()).isEqualTo("403 forbidden");
        assertThat(mia.get("/report.csv").refusal()).isEqualTo("403 forbidden");
        assertThat(api.get("/api/join/00000000").refusal()).isEqualTo("404 no-such-room");
        assertThat(mia.get("/tables/t99").refusal()).isEqualTo("404 no-such-table");
        assertThat(mia.get("/nonsense").refusal()).isEqualTo("404 invalid-request");
        assertThat(mia.get("/commands").refusal()).isEqualTo("405 invalid-request");
        assertThat(leo.move(table, Json.of("type", "guess", "word", "cat")).refusal())
                .isEqualTo("409 not-your-turn");
        assertThat(mia.move(table, Json.of("type", "word", "word", "cat", "turn", 0))
                        .refusal())
                .isEqualTo("409 stale-turn");
        assertThat(mia.command("again", "table", "t1").refusal()).isEqualTo("409 still-playing");
        assertThat(api.post("/api/join/" + mia.code(), Json.of("name", "Leo")).refusal())
                .isEqualTo("409 name-taken");
        assertThat(mia.command("lock", "filler", "x".repeat(66_000)).refusal()).isEqualTo("413 too-large");
        assertThat(api.post("/api/join/" + mia.code(), Json.of("name", " ")).refusal())
                .isEqualTo("422 invalid-name");
        assertThat(mia.move(table, Json.of("type", "word", "word", "c4t")).refusal())
                .isEqualTo("422 invalid-word");

        assertThat(List.of(mia.roomView(), mia.tableView())).containsExactly(room, table);
    }

    @Test
    void refusalsAndGeneratedNamesAreInTheClientsLanguage() {
        assertThat(api.get("/api/join/00000000", "Accept-Language", "de-AT, en;q=0.5")
                        .json()
                        .get("detail")
                        .asString())
                .contains("Raum");
        api.post("/api/join/" + mia.code(), Json.of("animal", "owl"), "Accept-Language", "es")
                .ok();
        assertThat(Json.each(mia.roomView().get("members"), "name")).containsExactly("Mia", "Búho");
    }

    @Test
    void theReportOpensInExcelWithAccentsAndWithoutFormulas() {
        Guest teacher = api.admitted(api.post("/api/rooms", Json.of("kind", "class", "typedNames", true)));
        Guest setter = teacher.invite("=1+1;@SUM(A1)");
        Guest guesser = teacher.invite("Zoë, \"Z\"");
        teacher.command(
                        "start",
                        "game",
                        "scramble",
                        "seating",
                        "in-order",
                        "options",
                        Json.of("words", "typed", "guesses", 1))
                .ok();
        setter.move(setter.tableView(), Json.of("type", "word", "word", "éclair"))
                .ok();
        guesser.move(guesser.tableView(), Json.of("type", "guess", "word", "pudding"))
                .ok();
        teacher.command("stop").ok();

        assertThat(guesser.get("/report.csv").refusal()).isEqualTo("403 forbidden");
        Api.Reply report = teacher.get("/report.csv");
        assertThat(report.header("Content-Type")).startsWith("text/csv");
        assertThat(report.text().lines())
                .containsExactly(
                        "\uFEFFPupil,Games played,Games won,Words solved,Words missed,Solved,Missed",
                        "'=1+1;'@SUM(A1),1,0,0,0,,",
                        "\"Zoë, \"\"Z\"\"\",1,0,0,1,,éclair");
        assertThat(teacher.get("/report").ok().get("hardestWords"))
                .containsExactly(Json.of("word", "éclair", "missed", 1, "solved", 0));

        assertThat(teacher.get("/report.csv?tries=true&separator=semicolon")
                        .text()
                        .lines())
                .containsExactly(
                        "\uFEFFPupil;Word lists;Right at once;Words solved;Words missed;Solved;Missed;Wrong tries;Games played;Games won",
                        "\"'=1+1;@SUM(A1)\";;0;0;0;;;;1;0",
                        "\"Zoë, \"\"Z\"\"\";;0;0;1;;éclair;éclair (pudding);1;0");
        assertThat(teacher.get("/progress.csv")
                        .text()
                        .replaceAll("\\d{4}-\\d\\d-\\d\\d", "DAY")
                        .lines())
                .containsExactly(
                        "\uFEFFPupil,Group,Word,Stage,Attempts,Right at once,Wrong tries,Last time,Word list,First met,Last tried,Overruled answer,Practice sittings,Last practised",
                        "\"Zoë, \"\"Z\"\"\",,éclair,learning,1,0,pudding,missed,,DAY,DAY,,0,");
        assertThat(teacher.get("/progress.csv?separator=tab").refusal()).isEqualTo("400 invalid-request");
        assertThat(guesser.get("/progress").refusal()).isEqualTo("403 forbidden");
        assertThat(guesser.get("/progress/grid").refusal()).isEqualTo("403 forbidden");
        assertThat(guesser.get("/progress/pupils/p1").refusal()).isEqualTo("403 forbidden");
        assertThat(teacher.get("/progress/pupils/p99").refusal()).isEqualTo("400 invalid-request");
        assertThat(guesser.get("/progress.csv").refusal()).isEqualTo("403 forbidden");
    }
}
