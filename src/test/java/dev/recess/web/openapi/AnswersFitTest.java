package dev.recess.web.openapi;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.recess.support.Admin;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.transfer.ClassFiles;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.web.util.UriComponentsBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Calls every operation as the description says to, and validates each request and answer against its schema. */
class AnswersFitTest {

    private static final SchemaRegistry SCHEMAS = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final JsonNode LIST = Json.of(
            "name", "Week 1",
            "language", "en",
            "entries", List.of(Json.of("word", "rain", "hint", "It falls"), Json.of("word", "r2d2")));

    private Api api = Server.shared().api();
    private final JsonNode description = api.get("/api/openapi.json").ok();
    private final JsonNode closedSchemas = closed(description.get("components").deepCopy());
    private final Map<String, String> variables = new HashMap<>();
    private final Set<String> called = new HashSet<>();

    @Test
    void everyOperationTakesAndAnswersWhatIsDescribed(@TempDir Path data) {
        call("getOpenApi", "", null);
        JsonNode created = call("createRoom", "", Json.of("kind", "class", "typedNames", true));
        variables.put("room", created.get("room").asString());
        variables.put("code", created.get("code").asString());
        String key = created.get("privateLink").asString().split("#key=")[1];
        String teacher = call("tradeKey", "", Json.of("key", key)).get("token").asString();

        prepareLists(teacher);
        holdLesson(teacher);
        useCards(teacher);
        call("downloadClassFile", teacher, null);
        call("loadClassFile", "", ClassFiles.fixture());
        call("deleteRoom", teacher, null);
        keepFamily();
        operate(data);

        assertThat(called).containsExactlyInAnyOrderElementsOf(description.findValuesAsString("operationId"));
    }

    @Test
    void refusalsFitWithTheirExtras() {
        Guest mia = api.createRoom("Mia");
        Guest leo = mia.invite("Leo");
        mia.command("remove", "member", leo.member()).ok();
        JsonNode schema =
                description.at("/paths/~1api~1keys/post/responses/default/content/application~1problem+json/schema");

        List<JsonNode> refusals = List.of(
                api.post("/api/join/" + mia.code(), Json.of("name", "Mia")).json(),
                leo.get("").json(),
                mia.get("/nonsense").json());

        assertThat(refusals)
                .allSatisfy(refusal -> assertThat(errors(schema, refusal)).isEmpty());
        assertThat(refusals.get(0).has("suggestion") && refusals.get(1).has("reason"))
                .isTrue();
    }

    @Test
    void aMissingAMistypedAndAnUndescribedFieldAreNoticed() {
        JsonNode schema = Json.of("$ref", "#/components/schemas/RoomView");
        ObjectNode view = (ObjectNode) api.createRoom("Mia").roomView();

        assertThat(errors(schema, view)).isEmpty();
        assertThat(errors(schema, view.deepCopy().without("code"))).isNotEmpty();
        assertThat(errors(schema, view.deepCopy().put("paused", "no"))).isNotEmpty();
        assertThat(errors(schema, view.deepCopy().put("surprise", 1))).isNotEmpty();
    }

    private void prepareLists(String teacher) {
        JsonNode preview = call("previewWordList", teacher, "Week 3 spelling list\ncat,dog\nhen,fox\nr2d2,pig");
        assertThat(List.of("entries", "questions", "problems", "skipped"))
                .noneMatch(part -> preview.get(part).isEmpty());
        call("previewRoster", teacher, "Class 4b\nPark, Mia\nAda");
        call("checkWordList", teacher, ((ObjectNode) LIST.deepCopy()).without("name"));
        variables.put("list", call("addWordList", teacher, LIST).get("id").asString());
        call("replaceWordList", teacher, LIST);
        assertThat(call("previewWordList", teacher, "Week 1\ncat\nWeek 2\ndog").at("/term/sections"))
                .hasSize(2);
        variables.put("batch", "autumn");
        call("saveWordLists", teacher, Json.of("lists", List.of(LIST)));
        call("makeWorksheet", teacher, ((ObjectNode) LIST.deepCopy()).without("name"));
        for (String operation : List.of("listWordLists", "getWordList", "downloadWordList", "deleteWordList")) {
            call(operation, teacher, null);
        }
    }

    private void holdLesson(String teacher) {
        command(
                teacher,
                "roster",
                "students",
                List.of(Json.of("first", "Ada"), Json.of("first", "Sam", "last", "Park")));
        call("matchRoster", teacher, Json.of("students", List.of(Json.of("first", "Ada"), Json.of("first", "Sam"))));
        command(teacher, "show-roster");
        JsonNode ada = call("getInvitation", "", null).at("/roster/0/id");
        String setter = call("joinRoom", "", Json.of("pupil", ada)).get("token").asString();
        String guesser =
                call("joinRoom", "", Json.of("name", "Leo")).get("token").asString();
        call("createSeatCode", setter, Json.of());
        call("createPrivateLink", teacher, Json.of("role", "display"));
        command(teacher, "end-at", "minutes", 30);
        command(
                teacher,
                "start",
                "game",
                "scramble",
                "seating",
                "in-order",
                "options",
                Json.of("words", "typed", "guesses", 1));
        variables.put("table", call("getRoom", setter, null).get("watching").asString());

        command(setter, "react", "emoji", "👍");
        move(setter, Json.of("type", "word", "word", "giraffe"));
        call("getHint", guesser, null);
        move(guesser, Json.of("type", "guess", "word", "pudding"));
        command(teacher, "stop");
        assertThat(call("getTable", guesser, null).get("result").isObject()).isTrue();
        assertThat(call("pollViews", guesser, null).get("views")).hasSize(2);
        assertThat(Json.each(call("pollViews", teacher, null).get("views"), "type"))
                .contains("lesson");
        assertThat(call("getReport", teacher, null).get("hardestWords")).isNotEmpty();
        takeTest(teacher, guesser);
        call("downloadReport", teacher, null);
        call("getProgress", teacher, null);
        variables.put(
                "pupil",
                call("getProgressGrid", teacher, null).at("/pupils/0/id").asString());
        call("getPupilProgress", teacher, null);
        call("downloadProgress", teacher, null);
    }

    private void takeTest(String teacher, String pupil) {
        command(teacher, "start", "game", "spelling", "together", "test");
        variables.put("table", call("getRoom", pupil, null).get("watching").asString());
        move(pupil, Json.of("type", "spell", "word", "pudding"));
        command(teacher, "next-word", "number", 1);
        assertThat(call("pollViews", teacher, null).findValues("together")).anyMatch(JsonNode::isObject);
        variables.put("test", call("listTests", teacher, null).at("/tests/0/id").asString());
        assertThat(call("getMarks", teacher, null).findValuesAsString("answer")).containsExactly("pudding");
        assertThat(call("getReport", teacher, null).findValues("test")).anyMatch(JsonNode::isObject);
    }

    private void keepFamily() {
        JsonNode created = call("createRoom", "", Json.of("kind", "class"));
        variables.put("room", created.get("room").asString());
        String parent = created.get("token").asString();
        command(parent, "family");
        command(parent, "child", "animal", "frog", "name", "Frog");
        call("getFamily", parent, null);
    }

    private void operate(Path data) {
        try (Server server = Server.with(Admin.SETTING, "recess.store=sqlite", "recess.data-dir=" + data)) {
            api = server.api();
            Guest teacher = Admin.classOf(api, "3b", "Ada");
            api.join(teacher.code(), "pupil", "p1");
            variables.putAll(Map.of("room", teacher.room(), "pupil", "p1"));
            call("searchRooms", Admin.TOKEN, Json.of("text", "Ada", "only", "classes"));
            List.of(
                            "getServerStatus",
                            "listRooms",
                            "listPupils",
                            "exportPupil",
                            "erasePupil",
                            "recoverClass",
                            "downloadBackup",
                            "deleteAnyRoom")
                    .forEach(operation -> call(operation, Admin.TOKEN, null));
        }
    }

    private void useCards(String teacher) {
        variables.put(
                "pupil",
                call("createClassCards", teacher, null).at("/cards/1/pupil").asString());
        String key = call("createCard", teacher, null).get("link").asString().split("#key=", 2)[1];
        call("signOut", call("tradeKey", "", Json.of("key", key)).get("token").asString(), null);
        call("cancelCards", teacher, null);
        call("admitProjector", teacher, null);
    }

    private void command(String token, String type, Object... fields) {
        call("sendCommand", token, Json.of("id", Guest.newId(), "type", type).setAll(Json.of(fields)));
    }

    private void move(String token, JsonNode move) {
        call("makeMove", token, Guest.moveBody(call("getTable", token, null), move));
    }

    /** @param body JSON, a file's text or bytes, or null */
    private JsonNode call(String operationId, String token, Object body) {
        for (Map.Entry<String, JsonNode> path : description.get("paths").properties()) {
            for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
                if (method.getValue().get("operationId").asString().equals(operationId)) {
                    called.add(operationId);
                    String url = UriComponentsBuilder.fromPath(path.getKey())
                            .build(variables)
                            .toString();
                    return exchange(method.getKey().toUpperCase(Locale.ROOT), url, method.getValue(), token, body);
                }
            }
        }
        throw new AssertionError("No operation " + operationId);
    }

    private JsonNode exchange(String method, String url, JsonNode operation, String token, Object body) {
        assertThat(operation.has("security") && operation.get("security").isEmpty())
                .as("%s is open to anyone", url)
                .isEqualTo(token.isEmpty());
        assertThat(operation.has("requestBody")).as("%s takes a body", url).isEqualTo(body != null);
        if (body instanceof JsonNode json) {
            assertThat(errors(operation.at("/requestBody/content/application~1json/schema"), json))
                    .as(url)
                    .isEmpty();
        }
        byte[] bytes =
                body instanceof byte[] file ? file : Objects.toString(body, "").getBytes(StandardCharsets.UTF_8);
        Api.Reply reply = api.send(method, url, bytes, "Authorization", "Bearer " + token);

        JsonNode response = operation.at("/responses/" + reply.status());
        assertThat(response.isObject())
                .as("%s answers %s %s", url, reply.status(), reply.text())
                .isTrue();
        String type = Objects.toString(reply.header("Content-Type"), "").split(";")[0];
        assertThat(String.join(",", response.path("content").propertyNames()))
                .as(url)
                .isEqualTo(type);
        if (!type.equals("application/json")) {
            return Json.of();
        }
        assertThat(errors(response.at("/content/application~1json/schema"), reply.json()))
                .as(url)
                .isEmpty();
        return reply.json();
    }

    private List<?> errors(JsonNode schema, JsonNode value) {
        return SCHEMAS.getSchema(((ObjectNode) schema.deepCopy()).set("components", closedSchemas))
                .validate(value);
    }

    /** Clients must allow fields that they don't know, but the server should send none that it has not described. */
    private static JsonNode closed(JsonNode components) {
        components.get("schemas").forEach(schema -> {
            if (schema.has("properties") && !schema.has("additionalProperties")) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        });
        return components;
    }
}
