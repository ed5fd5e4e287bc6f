package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.support.Nodes;
import dev.recess.support.Party;
import dev.recess.support.Stomp;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Two real nodes behind nginx, as docs/scaling.md sets them up, and what can go wrong with them. */
class NodesIT {

    private static final int WRONG_CODES = 6;
    private static final ConditionFactory SOON = Awaitility.await().atMost(Duration.ofSeconds(60));

    private static Nodes nodes;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        nodes = Nodes.start(folder, "recess.bot-delay=20ms", "recess.limits.wrong-codes-per-hour=" + WRONG_CODES);
    }

    @AfterAll
    static void stop() {
        if (nodes != null) {
            nodes.close();
        }
    }

    @Test
    void gamesFinishThroughKillNineOfANode() {
        try (AuditedTables tables = new AuditedTables(nodes.balancer().api())) {
            nodes.first().kill();
            try {
                tables.awaitMoves();
            } finally {
                nodes.first().start();
            }
            tables.finish();
        }
    }

    @Test
    void gamesFinishThroughANodeThatIsFrozenAndResumed() {
        try (AuditedTables tables = new AuditedTables(nodes.balancer().api())) {
            nodes.second().freeze();
            try {
                tables.awaitMoves();
            } finally {
                nodes.second().thaw();
            }
            tables.finish();
        }
    }

    @Test
    void gamesFinishThroughARestartOfRedisAndMeanwhileNodesRefuseAndAreNotReady() {
        Guest mia = nodes.first().api().createRoom("Mia");
        try (AuditedTables tables = new AuditedTables(nodes.balancer().api())) {
            nodes.redis().kill();
            try {
                for (Jar node : nodes.both()) {
                    SOON.until(() -> status(node, "readiness") == 503);
                    assertThat(status(node, "liveness")).isEqualTo(200);
                    assertThat(mia.on(node.api()).command("lock").refusal()).isEqualTo("503 unavailable");
                }
            } finally {
                nodes.redis().start();
            }
            nodes.both().forEach(node -> SOON.until(() -> status(node, "readiness") == 200));
            tables.finish();
        }
        assertThat(mia.roomView().get("locked").asBoolean()).isFalse();
    }

    @Test
    void gamesFinishAndSocketsStayCurrentThroughADroppedSubscription() {
        Guest mia = nodes.first().api().createRoom("Mia");
        String channel = "recess:{room:" + mia.room() + "}:changed";
        try (AuditedTables tables = new AuditedTables(nodes.balancer().api());
                Stomp elsewhere = mia.on(nodes.second().api()).connect()) {
            SOON.until(() -> listeners(channel) == 2);
            nodes.redis().onEach("ACL", "SETUSER", "default", "-ssubscribe");
            try {
                nodes.redis().onEach("CLIENT", "KILL", "TYPE", "pubsub");
                mia.command("lock").ok();

                elsewhere.until(view -> view.path("locked").asBoolean());
                assertThat(listeners(channel)).isZero();
                tables.awaitMoves();
            } finally {
                nodes.redis().onEach("ACL", "SETUSER", "default", "+ssubscribe");
            }
            SOON.until(() -> listeners(channel) == 2);
            tables.finish();
        }
    }

    @Test
    void withTheRoomOpenOnBothNodesABotMakesEachMoveOnce() {
        Guest mia = nodes.first().api().createRoom("Mia");
        try (Stomp here = mia.connect();
                Stomp there = mia.on(nodes.second().api()).connect()) {
            here.command("start", "game", "rps", "options", Json.of("opponent", "random", "wins", 3, "countdown", 0));
            JsonNode table = mia.tableView();
            int thrown = 0;
            while (table.get("result").isNull()) {
                table = (thrown++ % 2 == 0 ? here : there).move(table, Json.of("type", "throw", "hand", "rock"));
            }
            assertThat(table.at("/state/history")).hasSize(Math.min(thrown, 30));

            here.command("start", "game", "uno", "bots", 2);
            JsonNode seen = there.until(view -> view.path("game").asString().equals("uno"));
            while (seen.get("result").isNull()) {
                JsonNode before = seen;
                if (!before.get("moves").isEmpty()) {
                    mia.move(before, before.at("/moves/0")).ok();
                }
                seen = there.until(view -> view.has("moves")
                        && view.get("version").asLong() > before.get("version").asLong());
                assertThat(seen.get("version").asLong() - before.get("version").asLong())
                        .as("changes to the table, each of which must be a move")
                        .isEqualTo(
                                seen.get("turn").asLong() - before.get("turn").asLong());
            }
        }
    }

    @Test
    void removingAMemberClosesTheirSocketOnTheOtherNode() {
        Guest mia = nodes.first().api().createRoom("Mia");
        Guest leo = mia.invite("Leo").on(nodes.second().api());
        try (Stomp socket = leo.connect()) {
            mia.command("remove", "member", leo.member()).ok();

            assertThat(leo.get("").refusal()).isEqualTo("401 unauthenticated");
            assertThat(socket.error()).isEqualTo("unauthenticated");
        }
    }

    @Test
    void twoNodesAllowNoMoreWrongCodesThanOne() {
        List<Integer> answers = IntStream.rangeClosed(0, WRONG_CODES)
                .mapToObj(guess -> nodes.both()
                        .get(guess % 2)
                        .api()
                        .get("/api/join/00000000", "X-Forwarded-For", "198.51.100.1")
                        .status())
                .toList();

        assertThat(answers.subList(0, WRONG_CODES)).containsOnly(404);
        assertThat(answers).endsWith(429);
    }

    @Test
    void oneCommandCopiesAGameAndAClassFromSqlite() {
        try (Jar single = Jar.with().start()) {
            Party party = new Party(single.api(), "uno", 1);
            Party.Action move = party.next();
            JsonNode played = move.post().ok();
            Guest teacher = single.api().createClass();
            JsonNode list = Json.of("name", "Week 1", "language", "en", "entries", List.of(Json.of("word", "snail")));
            String listPath = "/word-lists/"
                    + teacher.post("/word-lists", list).ok().get("id").asString();
            JsonNode words = teacher.get(listPath).ok();
            String[] copy = {
                "copy-to-redis", "--spring.data.redis.url=" + nodes.redis().url()
            };
            assertThat(single.command(copy)).contains("Nothing was copied", "Another Recess server");
            single.stop();

            assertThat(single.command(copy))
                    .contains("Rooms copied: 2. In Redis already: 0. Not copied: 0.")
                    .doesNotContain("takes no writes");

            Api moved = nodes.balancer().api();
            assertThat(party.view(move.by().on(moved)).get("state")).isEqualTo(played.get("state"));
            assertThat(teacher.on(moved).get(listPath).ok()).isEqualTo(words);
            assertThat(moved.join(teacher.code()).room()).isEqualTo(teacher.room());
            assertThat(single.command(copy)).contains("Rooms copied: 0. In Redis already: 2.");
        }
    }

    private static int status(Jar node, String probe) {
        return node.api().get("/actuator/health/" + probe).status();
    }

    private static int listeners(String channel) {
        return Integer.parseInt(
                nodes.redis().lines("PUBSUB", "SHARDNUMSUB", channel).get(1));
    }
}
