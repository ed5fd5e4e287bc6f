package dev.recess.operator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Rooms;
import dev.recess.support.Admin;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Logs;
import dev.recess.support.ManualTimers;
import dev.recess.support.Party;
import dev.recess.support.SavedParts;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.web.Route;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Who gets in, the list of rooms, new links and deleting. */
class OperatorRoomsTest {

    private static final ManualTimers TIME = new ManualTimers();

    private static Server server;
    private static Path data;

    private final Api api = server.api();
    private final Admin admin = new Admin(api);

    @BeforeAll
    static void start(@TempDir Path folder) {
        data = folder;
        server = Server.with(
                TIME,
                Admin.SETTING,
                "recess.store=sqlite",
                "recess.data-dir=" + data,
                "recess.retention.classes=120d",
                "recess.trusted-proxies=127.0.0.1",
                "recess.limits.wrong-operator-tokens-per-hour=4");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @BeforeEach
    void empty() {
        admin.rooms(100)
                .forEach(room -> admin.send("DELETE", "/rooms/" + room.get("id").asString()));
    }

    @Test
    void everyRouteNeedsTheTokenAndIsClosedOnAServerThatHasNone() {
        Guest teacher = Admin.classOf(api, "3b", "Ada");
        List<Route> routes = Route.allOf(server).stream()
                .filter(route -> route.path().startsWith("/api/admin"))
                .toList();
        assertThat(routes).hasSize(9);
        for (Route route : routes) {
            String path = route.path().replace("{room}", teacher.room()).replace("{pupil}", "p1");
            String address = "10.0.1." + routes.indexOf(route);
            assertThat(api.send(route.method(), path, new byte[0]).refusal()).isEqualTo("401 unauthenticated");
            assertThat(api.send(route.method(), path, new byte[0], from(address, teacher.token()))
                            .refusal())
                    .isEqualTo("401 unauthenticated");
            Api.Reply closed =
                    Server.shared().api().send(route.method(), path, new byte[0], "Authorization", "Bearer ");
            assertThat(closed.refusal() + " " + closed.json().get("reason").asString())
                    .isEqualTo("401 unauthenticated closed");
        }
        assertThat(api.get("/api/%61dmin/rooms").status()).isEqualTo(401);
        assertThat(api.get("/admin").status()).isEqualTo(200);
        Api.Reply page = Server.shared().api().get("/admin");
        assertThat(page.status()).isEqualTo(404);
        assertThat(page.text()).contains("recess.operator-token");
    }

    @Test
    void wrongTriesAreCountedTogetherWhereverTheTokenIsTaken() {
        for (int round = 0; round < 10; round++) {
            assertThat(api.get("/api/admin/rooms", from("10.0.2.1", Admin.TOKEN))
                            .status())
                    .isEqualTo(200);
            assertThat(api.get("/api/admin/rooms", from("10.0.2.1", "")).status())
                    .isEqualTo(401);
        }
        for (String path :
                List.of("/api/admin/rooms", "/actuator/prometheus", "/api/admin/nothing", "/actuator/rooms/1")) {
            assertThat(api.get(path, from("10.0.2.1", "wrong")).status()).isEqualTo(401);
        }

        assertThat(api.get("/api/admin/rooms", from("10.0.2.1", Admin.TOKEN)).refusal())
                .isEqualTo("429 rate-limited");
        Api.Reply metrics = api.get("/actuator/prometheus", from("10.0.2.1", Admin.TOKEN));
        assertThat(metrics.status() + " " + metrics.header("Retry-After")).isEqualTo("429 901");
        assertThat(api.get("/actuator/health", from("10.0.2.1", "wrong")).status())
                .isEqualTo(200);
        assertThat(api.get("/api/admin/rooms", from("10.0.2.2", Admin.TOKEN)).status())
                .isEqualTo(200);
        TIME.jump(Duration.ofMinutes(15));
        assertThat(api.get("/api/admin/rooms", from("10.0.2.1", Admin.TOKEN)).status())
                .isEqualTo(200);
    }

    @Test
    void theStatusCountsPlayersAndRoomsAgainstTheirLimits() {
        closeAllRooms();
        new Party(api, "uno", 1);

        JsonNode status = admin.get("/status").ok();

        assertThat(status.get("healthy").asBoolean()).isTrue();
        assertThat(status.get("store").asString()).isEqualTo("sqlite");
        assertThat(status.get("players").asInt()).isEqualTo(2);
        assertThat(status.get("rooms")).isEqualTo(Json.of("used", 1, "limit", 20_000));
        assertThat(status.at("/storage/limit").asLong()).isEqualTo(4L << 30);
        for (String budget : List.of("storage", "roomMemory", "connectionMemory")) {
            assertThat(status.get(budget).get("used").asLong())
                    .isBetween(1L, status.get(budget).get("limit").asLong());
        }
    }

    @Test
    void roomsOnDiskAreListedInPagesWithoutBeingOpenedOrKeptLonger() {
        Guest teacher = Admin.classOf(api, "Class 3b", "Ada", "Sam");
        List<String> ids = Stream.concat(
                        Stream.of(teacher),
                        Stream.generate(() -> api.createRoom("Mia")).limit(5))
                .map(Guest::room)
                .sorted()
                .toList();
        Instant created = Instant.ofEpochMilli(TIME.now());
        assertThat(admin.row(teacher))
                .isEqualTo(Json.of(
                        "id",
                        teacher.room(),
                        "kind",
                        "class",
                        "family",
                        false,
                        "name",
                        "Class 3b",
                        "condition",
                        "ok",
                        "people",
                        2,
                        "lastUsedAt",
                        created.toString(),
                        "expiresAt",
                        created.plus(Duration.ofDays(120)).toString()));
        closeAllRooms();
        List<JsonNode> rooms = admin.rooms(100);

        TIME.jump(Duration.ofHours(1));
        admin.get("/rooms/" + teacher.room() + "/pupils").ok();
        admin.get("/rooms/" + teacher.room() + "/pupils/p1").ok();

        assertThat(rooms).extracting(room -> room.get("id").asString()).isEqualTo(ids);
        assertThat(admin.rooms(4)).isEqualTo(rooms);
        assertThat(admin.get("/rooms?limit=6").ok().get("next").isNull()).isTrue();
        assertThat(server.bean(Rooms.class).roomsInMemory()).isZero();
        TIME.jump(Duration.ofHours(24));
        assertThat(admin.rooms(2)).containsExactly(admin.row(teacher));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3B              | all      | Class 3 b, Frösche 3b
            frosche         | all      | Frösche 3b
            3b, zoe         | all      | Class 3 b
            Ada Sam         | classes  | Class 3 b
            Zoe Leo         | all      | ''
            ''              | classes  | Class 3 b, Frösche 3b
            ''              | families | Home
            ''              | friends  | Mia
            ''              | unreadable | ''
            """)
    void aClassIsFoundByWhatItsTeacherRemembers(String text, String only, String names) {
        Admin.classOf(api, "Class 3 b", "Ada", "Zoë", "Samira");
        Admin.classOf(api, "Frösche 3b", "Ada", "Leo");
        api.admitted(api.post("/api/rooms", Json.of("kind", "class", "name", "Home")))
                .command("family")
                .ok();
        api.createRoom("Mia");

        List<String> found =
                Json.each(admin.search("text", text, "only", only).ok().get("rooms"), "name");

        assertThat(String.join(", ", found.stream().sorted().toList())).isEqualTo(names);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Émilie Durand      | 1
            durand, emilie     | 1
            María García López | 1
            Émilie García      | 0
            Durand             | 0
            """)
    void aClassIsFoundByTheFullNameThatAParentGives(String text, int found) {
        api.createClass()
                .command(
                        "roster",
                        "students",
                        List.of(
                                Json.of("first", "Émilie", "last", "Durand"),
                                Json.of("first", "María", "last", "García López"),
                                Json.of("first", "María", "last", "García Pérez")))
                .ok();

        assertThat(admin.search("text", text).ok().get("rooms")).hasSize(found);
    }

    @Test
    void aClassIsFoundByItsCodeAndByAnAddressFromTheBrowsersHistory() {
        Guest teacher = api.createClass();
        api.createClass();

        for (String text : List.of(
                teacher.code().replaceFirst("....", "$0 "),
                server.url() + "/r/" + teacher.code(),
                server.url() + "/class?room=" + teacher.room())) {
            assertThat(Json.each(admin.search("text", text).ok().get("rooms"), "id"))
                    .containsExactly(teacher.room());
        }
    }

    @Test
    void unreadableRoomsAreListedWithWhatIsKnownAndCanBeDeleted() {
        List<Guest> teachers = Stream.of("Roster", "Header", "Missing", "Newer", "Whole")
                .map(name -> Admin.classOf(api, name, "Ada"))
                .toList();
        closeAllRooms();
        SavedParts saved = new SavedParts(data);
        saved.damage(teachers.get(0), "roster");
        saved.damage(teachers.get(1), "room");
        saved.remove(teachers.get(2), "room");
        saved.edit(teachers.get(3), "roster", "format = 99");

        assertThat(teachers.stream()
                        .map(admin::row)
                        .map(row -> row.get("name") + " " + row.get("condition").asString()))
                .containsExactly(
                        "\"Roster\" damaged",
                        "null damaged",
                        "null damaged",
                        "\"Newer\" newer-version",
                        "\"Whole\" ok");
        assertThat(admin.search("only", "unreadable").ok().get("rooms")).hasSize(4);
        assertThat(Json.each(admin.search("text", teachers.get(1).code()).ok().get("rooms"), "id"))
                .containsExactly(teachers.get(1).room());
        for (Guest teacher : teachers.subList(0, 4)) {
            assertThat(admin.send("POST", "/rooms/" + teacher.room() + "/link").refusal())
                    .isEqualTo("503 unavailable");
            assertThat(admin.send("DELETE", "/rooms/" + teacher.room()).status())
                    .isEqualTo(204);
            assertThat(saved.names(teacher)).isEmpty();
        }
    }

    @Test
    void aNewLinkSignsOutTheTeacherAndTheProjectorWhilePupilsPlayOn() {
        Guest lost = Admin.classOf(api, "3b", "Ada");
        Guest ada = api.join(lost.code(), "pupil", "p1");
        Guest projector = api.admitted(lost.post("/projectors", Json.of()));
        lost.command("start", "game", "rps").ok();
        JsonNode oldKey =
                Json.of("key", lost.admission().get("privateLink").asString().split("#key=")[1]);

        try (Stomp socket = lost.connect()) {
            Guest teacher = admin.recover(lost);

            assertThat(socket.error()).isEqualTo("unauthenticated");
            assertThat(teacher.member()).isEqualTo(lost.member());
            teacher.command("pause").ok();
        }
        assertThat(api.post("/api/keys", oldKey).refusal()).isEqualTo("401 unauthenticated");
        assertThat(projector.get("").refusal()).isEqualTo("401 unauthenticated");
        assertThat(ada.tableView().get("game").asString()).isEqualTo("rps");
    }

    @Test
    void aFamilysLinkOpensItsOwnPage() {
        Guest parent = api.createClass();
        parent.command("family").ok();

        Api.Reply made = admin.send("POST", "/rooms/" + parent.room() + "/link");

        assertThat(made.status()).isEqualTo(201);
        assertThat(made.json().get("link").asString()).startsWith(server.url() + "/family#key=");
        admin.recover(parent).get("/family").ok();
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /rooms/FRIENDS/link, 403 forbidden",
        "GET, /rooms/FRIENDS/pupils, 403 forbidden",
        "GET, /rooms/FRIENDS/pupils/m1, 403 forbidden",
        "DELETE, /rooms/FRIENDS/pupils/m1, 403 forbidden",
        "GET, /rooms/CLASS/pupils/m1, 400 invalid-request",
        "DELETE, /rooms/CLASS/pupils/m1, 400 invalid-request",
        "DELETE, /rooms/CLASS/pupils/p9, 400 invalid-request",
        "POST, /rooms/nothing/link, 404 no-such-room",
        "GET, /rooms/nothing/pupils, 404 no-such-room",
        "DELETE, /rooms/nothing, 404 no-such-room",
        "DELETE, /rooms/00000000, 404 no-such-room",
        "GET, /rooms?limit=0, 400 invalid-request",
        "GET, /rooms?limit=101, 400 invalid-request",
        "GET, /rooms?limit=many, 400 invalid-request",
        "POST, /rooms/search, 400 invalid-request"
    })
    void aBadRequestIsRefusedAndLogsNoAction(String method, String path, String refusal) {
        Guest host = api.createRoom("Mia");
        Guest teacher = Admin.classOf(api, "3b", "Ada");
        try (Logs logs = new Logs()) {
            assertThat(admin.send(method, path.replace("FRIENDS", host.room()).replace("CLASS", teacher.room()))
                            .refusal())
                    .isEqualTo(refusal);
            assertThat(logs.text()).isEmpty();
        }
        host.roomView();
        teacher.roomView();
    }

    @Test
    void eachActionIsLoggedWithIdsAlone() {
        Guest teacher = Admin.classOf(api, "Frogs", "Ada");
        Guest host = api.createRoom("Mia");
        String room = "/rooms/" + teacher.room();
        try (Logs logs = new Logs();
                Stomp socket = host.connect()) {
            admin.search("text", "Frogs Ada").ok();
            admin.recover(teacher);
            admin.get(room + "/pupils/p1").ok();
            admin.send("DELETE", room + "/pupils/p1");
            admin.send("DELETE", "/rooms/" + host.code());
            api.send("DELETE", "/actuator" + room, new byte[0], from("10.0.3.1", Admin.TOKEN));

            assertThat(socket.error()).isEqualTo("no-such-room");
            assertThat(logs.text()
                            .lines()
                            .map(line -> line.substring(line.indexOf(' ')).strip()))
                    .containsExactly(
                            "The operator made a new private link for room " + teacher.room(),
                            "The operator exported the data of pupil p1 in room " + teacher.room(),
                            "The operator erased the data of pupil p1 in room " + teacher.room(),
                            "The operator deleted room " + host.room(),
                            "The operator deleted room " + teacher.room());
        }
    }

    private static String[] from(String address, String token) {
        return new String[] {"X-Forwarded-For", address, "Authorization", "Bearer " + token};
    }

    /** Members go away, and then their rooms leave memory. */
    private static void closeAllRooms() {
        for (int step = 0; step < 3; step++) {
            TIME.jump(Duration.ofMinutes(20));
        }
        assertThat(server.bean(Rooms.class).roomsInMemory()).isZero();
    }
}
