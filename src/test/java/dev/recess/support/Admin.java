package dev.recess.support;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The operator, over REST. Paths are under {@code /api/admin}. */
public record Admin(Api api) {

    public static final String TOKEN = "the-operators-token";
    public static final String SETTING = "recess.operator-token=" + TOKEN;

    public Api.Reply send(String method, String path) {
        return api.send(method, "/api/admin" + path, new byte[0], "Authorization", "Bearer " + TOKEN);
    }

    public Api.Reply get(String path) {
        return send("GET", path);
    }

    /** @param fields names and values in turn */
    public Api.Reply search(Object... fields) {
        return api.post("/api/admin/rooms/search", Json.of(fields), "Authorization", "Bearer " + TOKEN);
    }

    /** Every room, fetched in pages of this size. */
    public List<JsonNode> rooms(int pageSize) {
        List<JsonNode> rooms = new ArrayList<>();
        for (String next = ""; next != null; ) {
            JsonNode page = get("/rooms?limit=" + pageSize + "&next=" + next).ok();
            page.get("rooms").forEach(rooms::add);
            next = page.get("next").isNull() ? null : page.get("next").asString();
        }
        return rooms;
    }

    public JsonNode row(Guest member) {
        return search("text", member.room()).ok().get("rooms").required(0);
    }

    /** The teacher, signed in by a new private link. */
    public Guest recover(Guest teacher) {
        String link = send("POST", "/rooms/" + teacher.room() + "/link")
                .ok()
                .get("link")
                .asString();
        return api.admitted(api.post("/api/keys", Json.of("key", link.split("#key=")[1])));
    }

    /** A class whose pupils have the ids p1, p2 and so on, and whose roster is shown. */
    public static Guest classOf(Api api, String name, String... pupils) {
        Guest teacher =
                api.admitted(api.post("/api/rooms", Json.of("kind", "class", "name", name, "typedNames", true)));
        teacher.command(
                        "roster",
                        "students",
                        Stream.of(pupils).map(first -> Json.of("first", first)).toList())
                .ok();
        teacher.command("show-roster").ok();
        return teacher;
    }
}
