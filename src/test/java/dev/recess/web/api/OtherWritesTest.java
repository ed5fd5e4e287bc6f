package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.web.Servers;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Word lists and private links are written without a command, and are limited and repeatable as commands are. */
class OtherWritesTest {

    private static final JsonNode LIST =
            Json.of("name", "Week 1", "language", "en", "entries", List.of(Json.of("word", "rain")));
    private static final JsonNode PROJECTOR = Json.of("role", "display");

    private final Guest teacher = Server.shared().api().createClass();

    @Test
    void listsShareTheMembersRateLimitWithCommands() {
        Guest host = Servers.tightAndEmpty().api().createRoom("Mia");

        host.post("/word-lists", LIST).ok();
        send(host, "PUT", "/word-lists/l1", LIST).ok();
        host.command("unlock").ok();
        assertThat(send(host, "DELETE", "/word-lists/l1", LIST).status()).isEqualTo(204);
        host.command("lock").ok();

        assertThat(List.of(
                        host.command("unlock"),
                        host.post("/word-lists", LIST),
                        send(host, "PUT", "/word-lists/l1", LIST),
                        send(host, "DELETE", "/word-lists/l1", LIST)))
                .extracting(Api.Reply::refusal)
                .containsOnly("429 rate-limited");
        assertThat(host.get("/word-lists").ok().get("own"))
                .as("reading is free")
                .isEmpty();
        assertThat(host.post("/word-lists/check", LIST).status())
                .as("so is checking")
                .isEqualTo(200);
    }

    @Test
    void privateLinksShareALimitWithSeatCodes() {
        Guest host = Servers.tightAndEmpty().api().createClass();

        IntStream.range(0, 3).forEach(n -> host.post("/keys", PROJECTOR).ok());
        IntStream.range(0, 2).forEach(n -> host.post("/seat-codes", Json.of()).ok());

        assertThat(host.post("/keys", PROJECTOR).refusal()).isEqualTo("429 rate-limited");
        host.command("lock").ok();
        // A class would outlast the other tests' emptying of this server.
        assertThat(host.send("DELETE", "", new byte[0]).status()).isEqualTo(204);
    }

    @Test
    void aListIsAddedOnceForEachKey() {
        JsonNode first = keyed("k1", "POST", "/word-lists", LIST).ok();

        assertThat(keyed("k1", "POST", "/word-lists", LIST).ok()).isEqualTo(first);
        assertThat(teacher.get("/word-lists").ok().get("own")).hasSize(1);

        keyed("k2", "POST", "/word-lists", LIST).ok();
        teacher.post("/word-lists", LIST).ok();
        assertThat(teacher.get("/word-lists").ok().get("own")).hasSize(3);
    }

    @Test
    void aRepeatedAdditionFindsItsListAfterManyCommandsAndAChange() {
        keyed("k1", "POST", "/word-lists", LIST).ok();
        send(teacher, "PUT", "/word-lists/l1", ((ObjectNode) LIST.deepCopy()).put("name", "Week 2"))
                .ok();
        IntStream.range(0, 10).forEach(n -> teacher.command("lock").ok());

        JsonNode repeat = keyed("k1", "POST", "/word-lists", LIST).ok();

        assertThat(repeat.get("name").asString()).isEqualTo("Week 2");
        assertThat(teacher.get("/word-lists").ok().get("own")).containsExactly(repeat);
    }

    @Test
    void aLateRepeatOfAReplacementDoesNotUndoANewerOne() {
        teacher.post("/word-lists", LIST).ok();
        keyed("k1", "PUT", "/word-lists/l1", LIST).ok();
        keyed("k2", "PUT", "/word-lists/l1", ((ObjectNode) LIST.deepCopy()).put("name", "Week 2"))
                .ok();

        keyed("k1", "PUT", "/word-lists/l1", LIST).ok();

        assertThat(teacher.get("/word-lists/l1").ok().get("name").asString()).isEqualTo("Week 2");
    }

    @Test
    void aRepeatedDeletionSucceeds() {
        teacher.post("/word-lists", LIST).ok();

        assertThat(keyed("k1", "DELETE", "/word-lists/l1", LIST).status()).isEqualTo(204);
        assertThat(keyed("k1", "DELETE", "/word-lists/l1", LIST).status()).isEqualTo(204);
        assertThat(keyed("k2", "DELETE", "/word-lists/l1", LIST).refusal()).isEqualTo("400 invalid-request");
    }

    @Test
    void aRepeatedRequestForALinkIsRefusedAndLeavesTheLinkWorking() {
        String link = keyed("k1", "POST", "/keys", PROJECTOR).ok().get("link").asString();

        assertThat(keyed("k1", "POST", "/keys", PROJECTOR).refusal()).isEqualTo("400 invalid-request");
        assertThat(teacher.api()
                        .post("/api/keys", Json.of("key", link.split("#key=")[1]))
                        .status())
                .isEqualTo(201);
    }

    @Test
    void aKeyThatIsTooLongIsRefused() {
        assertThat(keyed("k".repeat(65), "POST", "/word-lists", LIST).refusal()).isEqualTo("400 invalid-request");
        assertThat(teacher.get("/word-lists").ok().get("own")).isEmpty();
    }

    private static Api.Reply send(Guest host, String method, String path, JsonNode body) {
        return host.send(method, path, Json.MAPPER.writeValueAsBytes(body));
    }

    private Api.Reply keyed(String key, String method, String path, JsonNode body) {
        return teacher.api()
                .send(
                        method,
                        "/api/rooms/" + teacher.room() + path,
                        Json.MAPPER.writeValueAsBytes(body),
                        "Authorization",
                        "Bearer " + teacher.token(),
                        "Idempotency-Key",
                        key);
    }
}
