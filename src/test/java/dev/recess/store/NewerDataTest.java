package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Logs;
import dev.recess.support.ManualTimers;
import dev.recess.support.Party;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a server does with a room that a later release has saved: its answer, its log, and the data afterwards. */
class NewerDataTest {

    /** @param edit SQL that sets columns of the part */
    record Case(String part, String edit, String logged) {}

    private static final List<Case> CASES = List.of(
            new Case("table/t1", "format = 3", "format 3"),
            new Case("table/t1", inEnvelope("version", 99), "version 99 of table"),
            new Case("table/t1", inEnvelope("games.rps", 99), "version 99 of rps"),
            new Case("table/t1", inEnvelope("more", 1), "an unknown field"),
            new Case("table/t1", "name = 'bracket/b1'", "an unknown kind"),
            new Case("table/t1", set("round.game", "chess"), "the unknown game chess"),
            new Case("table/t1", set("deal.plan.rules.game", "chess"), "the unknown game chess"),
            new Case("progress/m1", set("notes.chess", "Mia"), "the unknown game chess"),
            new Case("room", set("members.all.m1.nickname", "Mia"), "an unknown field"),
            new Case("table/t1", set("round.more", "Mia"), "an unknown field"),
            new Case("table/t1", set("round.state.more", "Mia"), "an unknown field"),
            new Case("table/t1", set("deal.plan.rules.more", "Mia"), "an unknown field"),
            new Case("table/t1", set("deal.plan.rules.options.more", "Mia"), "an unknown field"),
            new Case("table/t1", set("round.state.options.opponent", "Mia"), "an unknown value"));

    private static final List<Guest> HOSTS = new ArrayList<>();
    private static final ManualTimers TIME = new ManualTimers();

    @TempDir
    static Path data;

    private static Server server;

    /** A room for each case, none of them in memory. */
    @BeforeAll
    static void saveRooms() {
        server = Server.with(TIME, "recess.store=sqlite", "recess.data-dir=" + data);
        for (int index = 0; index < CASES.size(); index++) {
            Party party = new Party(server.api(), "rps", index);
            party.finishRound();
            HOSTS.add(party.host());
        }
        server.close();
        TIME.cancelAll();
        server.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    static List<Case> cases() {
        return CASES;
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theRoomIsRefusedWithTheReasonLoggedOnceAndLeftAsItIs(Case newer) throws SQLException {
        Guest mia = HOSTS.get(CASES.indexOf(newer)).on(server.api());
        String update = "UPDATE parts SET " + newer.edit() + " WHERE room = ? AND name = ? RETURNING name";
        assertThat(sql(update, mia.room(), newer.part())).hasSize(1);
        List<String> saved = rows(mia);

        try (Logs logs = new Logs()) {
            List<Api.Reply> replies = List.of(
                    mia.get(""),
                    mia.command("lock"),
                    server.api().post("/api/join/" + mia.code(), Json.of("name", "Ada")));
            TIME.advance(Duration.ofSeconds(2));

            assertThat(replies).allSatisfy(reply -> {
                assertThat(reply.status()).as(reply.text()).isEqualTo(503);
                assertThat(reply.json().get("code").asString()).isEqualTo("unavailable");
                assertThat(reply.json().get("detail").asString()).contains("needs a newer version");
            });
            assertThat(logs.faults())
                    .singleElement()
                    .asString()
                    .contains(mia.room(), "needs a newer Recess", newer.logged())
                    .doesNotContain("Mia", "\n");
        }
        assertThat(rows(mia)).isEqualTo(saved);
    }

    private static String set(String path, String text) {
        return "body = json_set(CAST(body AS TEXT), iif(format = 1, '$.', '$.value.') || '%s', '%s')"
                .formatted(path, text);
    }

    private static String inEnvelope(String path, int number) {
        return """
                format = 2, body = json_set(
                  iif(format = 1, '{"version":1,"games":{},"value":' || body || '}', CAST(body AS TEXT)), '$.%s', %d)
                """.formatted(path, number);
    }

    private static List<String> rows(Guest member) throws SQLException {
        return sql("SELECT concat(name, revision, format, body) FROM parts WHERE room = ?", member.room());
    }

    private static List<String> sql(String text, String... parameters) throws SQLException {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + data.resolve("recess.db"));
                PreparedStatement statement = connection.prepareStatement(text)) {
            for (int index = 0; index < parameters.length; index++) {
                statement.setString(index + 1, parameters[index]);
            }
            List<String> found = new ArrayList<>();
            for (ResultSet rows = statement.executeQuery(); rows.next(); ) {
                found.add(rows.getString(1));
            }
            return found;
        }
    }
}
