package dev.recess.support;

import java.util.concurrent.atomic.AtomicLong;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One member of a room, over REST. Paths are under the room's own. */
public record Guest(Api api, JsonNode admission) {

    private static final AtomicLong IDS = new AtomicLong();

    public static String newId() {
        return "a" + IDS.incrementAndGet();
    }

    public String room() {
        return admission.path("room").asString();
    }

    public String code() {
        return admission.path("code").asString();
    }

    public String member() {
        return admission.path("member").asString();
    }

    public String token() {
        return admission.path("token").asString();
    }

    /** Another member of the same room. */
    public Guest invite(String name) {
        return api.join(code(), "name", name);
    }

    /** The same member, talking to another node. */
    public Guest on(Api node) {
        return new Guest(node, admission);
    }

    public Api.Reply get(String path) {
        return send("GET", path, new byte[0]);
    }

    public Api.Reply post(String path, JsonNode body) {
        return send("POST", path, Json.MAPPER.writeValueAsBytes(body));
    }

    public Api.Reply send(String method, String path, byte[] body) {
        return api.send(method, "/api/rooms/" + room() + path, body, "Authorization", "Bearer " + token());
    }

    /** @param fields names and values in turn */
    public Api.Reply command(String type, Object... fields) {
        return post("/commands", Json.of("id", newId(), "type", type).setAll(Json.of(fields)));
    }

    public JsonNode roomView() {
        return get("").ok();
    }

    /** The table that this member sits at or watches. */
    public JsonNode tableView() {
        return get("/tables/" + roomView().path("watching").asString()).ok();
    }

    /** Sends a move for the turn of this table view. */
    public Api.Reply move(JsonNode table, JsonNode move) {
        return post("/tables/" + table.path("id").asString() + "/moves", moveBody(table, move));
    }

    public static ObjectNode moveBody(JsonNode table, JsonNode move) {
        return Json.of("id", newId(), "turn", table.path("turn")).setAll((ObjectNode) move);
    }

    /** A socket whose subscription the server has confirmed. */
    public Stomp connect() {
        return Stomp.open(api).connect(token()).subscribeAndWait();
    }
}
