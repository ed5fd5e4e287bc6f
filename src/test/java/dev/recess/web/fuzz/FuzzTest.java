package dev.recess.web.fuzz;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.RegisteredGames;
import dev.recess.base.ErrorCode;
import dev.recess.room.saving.Part;
import dev.recess.support.Api;
import dev.recess.support.Logs;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import dev.recess.web.Route;
import dev.recess.web.Servers;
import dev.recess.web.error.ErrorStatus;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/**
 * Throws bad input at every route and destination. What happens to be valid may be accepted. Everything else must get a
 * coded refusal and change nothing. The clock stands still, so nothing changes by itself. To search further:
 * {@code -Dfuzz.seed=2 -Dfuzz.rounds=200}.
 */
class FuzzTest {

    private static final long SEED = Long.getLong("fuzz.seed", 1);
    private static final int ROUNDS = Integer.getInteger("fuzz.rounds", 10);
    private static final int TRIES_AT_ACTIONS = 12;
    private static final String COMMANDS = "/api/rooms/{room}/commands";
    private static final String MOVES = "/api/rooms/{room}/tables/{table}/moves";

    /** Threads of pools with a fixed greatest size, and those of the test's own clients. */
    private static final String POOLED =
            "(qtp|recess-|HttpClient|ForkJoinPool|CompletableFuture|awaitility|Scheduler|Connector-Scheduler).*";

    /** Without {@code unavailable}, which is how a fault would show. */
    private static final List<String> CODES = Arrays.stream(ErrorCode.values())
            .filter(code -> ErrorStatus.of(code).value() < 500)
            .map(ErrorCode::id)
            .toList();

    private static Server server;
    private static JsonNode description;

    private final Logs logs = new Logs();
    private final Set<Thread> threads = Thread.getAllStackTraces().keySet();
    private final List<String> problems = new ArrayList<>();
    private FuzzRoom scene;
    private int scenes;
    private int refused;

    @BeforeAll
    static void start() {
        server = Server.with(new ManualTimers());
        description = server.api().get("/api/openapi.json").ok();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static Stream<String> kinds() {
        return Stream.concat(RegisteredGames.IDS.stream(), Stream.of("class"));
    }

    @AfterEach
    void nothingWentWrongAndNothingIsLeftBehind() {
        logs.close();
        assertThat(problems).isEmpty();
        assertThat(logs.faults()).isEmpty();
        assertThat(refused).as("refusals").isGreaterThan(ROUNDS * TRIES_AT_ACTIONS);
        // The one connection that stays is the test's own, for setting scenes.
        soon().until(() ->
                Servers.sockets(server) == 0 && Servers.connections(server) <= 1 && Servers.busyThreads(server) == 0);
        assertThat(Thread.getAllStackTraces().keySet())
                .filteredOn(thread -> !threads.contains(thread))
                .allMatch(thread -> thread.getName().matches(POOLED));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyRouteRefusesBadRequestsWithACode(String kind) {
        BadInput badInput = new BadInput(SEED + kind.hashCode(), description);
        for (Route route : Route.allOf(server)) {
            int tries =
                    route.path().equals(COMMANDS) || route.path().equals(MOVES) ? ROUNDS * TRIES_AT_ACTIONS : ROUNDS;
            for (int attempt = 0; attempt < tries; attempt++) {
                BadRequest request = BadRequest.to(route, scene(kind), badInput);
                judge(request, () -> refuses(route, request.send(server.port())));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void everyBadSendIsAnswered(String kind) {
        BadInput badInput = new BadInput(SEED - kind.hashCode(), description);
        for (int attempt = 0; attempt < 2 * ROUNDS * TRIES_AT_ACTIONS; attempt++) {
            boolean move = badInput.oneIn(2);
            String table =
                    badInput.oneIn(10) ? "t999" : scene(kind).table().get("id").asString();
            String body =
                    new String(badInput.body("post", move ? MOVES : COMMANDS, scene(kind)), StandardCharsets.UTF_8);
            String frame = "SEND\nreceipt:done\ncontent-length:" + body.getBytes(StandardCharsets.UTF_8).length
                    + "\ndestination:" + (move ? "/app/tables/" + table + "/moves" : "/app/commands") + "\n\n" + body
                    + "\0";
            judge(BadRequest.start(frame), () -> {
                try (Stomp socket = badInput.pick(scene.members()).connect()) {
                    socket.drain();
                    return refuses(socket.raw(frame));
                }
            });
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"uno", "class"})
    void aGarbledFrameEndsAtMostItsOwnSocket(String kind) {
        BadInput badInput = new BadInput(SEED * kind.hashCode(), description);
        for (int attempt = 0; attempt < 3 * ROUNDS * TRIES_AT_ACTIONS; attempt++) {
            String token = badInput.pick(scene(kind).members()).token();
            String frame = badFrame(badInput, token);
            judge(BadRequest.start(frame), () -> {
                try (Stomp socket = Stomp.open(server.api())) {
                    if (!badInput.oneIn(3)) {
                        socket.connect(token).subscribe();
                    }
                    // Whatever was left unfinished, what follows ends the frame and then the session.
                    String ended = frame + "\n\n\0" + " ".repeat(100) + "\n\n\0";
                    return endsWithACode(
                            badInput.oneIn(5)
                                    ? socket.binary(ended.getBytes(StandardCharsets.UTF_8))
                                    : socket.raw(ended));
                }
            });
        }
    }

    private static String badFrame(BadInput badInput, String token) {
        String command = badInput.pick(List.of(
                "CONNECT",
                "STOMP",
                "SEND",
                "SEND",
                "SUBSCRIBE",
                "UNSUBSCRIBE",
                "ACK",
                "BEGIN",
                "COMMIT",
                "MESSAGE",
                "ERROR",
                "send",
                ""));
        String header = badInput.pick(List.of(
                "destination",
                "id",
                "receipt",
                "ack",
                "transaction",
                "accept-version",
                "heart-beat",
                "content-length",
                "content-type",
                "accept-language",
                "Authorization",
                "passcode",
                "simpSessionId",
                ""));
        String value = badInput.pick(List.of(
                badInput.text(),
                badInput.noise(6),
                "-5",
                "3",
                "\\",
                "\\x",
                ":",
                "/app/tables//moves",
                "a/b;charset=\""));
        String good = command + "\n" + header + ":" + value + "\nAuthorization:Bearer " + token + "\ndestination:"
                + badInput.pick(List.of("/app/commands", "/user/queue/views")) + "\n\n{}\0";
        byte[] bytes = good.getBytes(StandardCharsets.UTF_8);
        return new String(badInput.oneIn(3) ? badInput.garbled(bytes) : bytes, StandardCharsets.UTF_8);
    }

    private FuzzRoom scene(String kind) {
        if (scene == null) {
            scene = new FuzzRoom(server, kind, SEED + scenes++);
        }
        return scene;
    }

    /** @param attempt sends the input, and says whether it was refused */
    private void judge(Object input, BooleanSupplier attempt) {
        Set<Part> before = scene.saved();
        try {
            if (attempt.getAsBoolean()) {
                refused++;
                assertThat(scene.saved().equals(before))
                        .as("unchanged by a refusal")
                        .isTrue();
            }
        } catch (AssertionError | RuntimeException problem) {
            problems.add("\n" + input + "\n  -> "
                    + BadRequest.start(problem.toString().replace('\n', ' ')));
        }
        if (!scene.saved().equals(before)) {
            scene = null;
        }
    }

    private static boolean refuses(Route route, Api.Reply reply) {
        assertThat(reply.status()).as(reply.text()).isLessThan(500);
        return reply.status() >= 400
                && (!route.underApi() || coded(reply.refusal().split(" ")[1]));
    }

    private static boolean refuses(Stomp socket) {
        List<JsonNode> answers = new ArrayList<>();
        for (Stomp.Frame frame = socket.next(); frame.command().equals("MESSAGE"); frame = socket.next()) {
            answers.add(frame.json());
        }
        assertThat(answers).as("answers").isNotEmpty();
        return answers.get(0).has("detail") && coded(answers.get(0).get("code").asString());
    }

    private static boolean endsWithACode(Stomp socket) {
        Stomp.Frame frame = socket.next();
        while (!Set.of("ERROR", "CLOSED").contains(frame.command())) {
            frame = socket.next();
        }
        socket.closeStatus();
        return coded(frame.headers().get("message"));
    }

    private static boolean coded(String code) {
        assertThat(code).isIn(CODES);
        return true;
    }
}
