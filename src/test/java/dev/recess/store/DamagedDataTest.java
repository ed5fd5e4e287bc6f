package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Logs;
import dev.recess.support.SavedParts;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** What members can still do when a part of their room is damaged. Each test has a room of its own. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DamagedDataTest {

    private static final byte[] NO_BODY = new byte[0];

    private Server server;
    private SavedParts saved;
    private Guest host;
    private Guest player;
    private Guest teacherWithRoster;
    private Guest hostOfDamagedHeader;
    private Guest hostOfMissingHeader;
    private Guest hostOfNewerRoom;
    private Guest teacherWithLists;
    private Guest teacherWithReports;

    @BeforeAll
    void saveRoomsAndDamageThem(@TempDir Path data) {
        server = Server.with("recess.store=sqlite", "recess.data-dir=" + data, "recess.operator-token=operator");
        host = playing();
        player = host.invite("Leo");
        hostOfDamagedHeader = playing();
        hostOfMissingHeader = playing();
        hostOfNewerRoom = playing();
        teacherWithRoster = classWithRoster();
        teacherWithLists = server.api().createClass();
        addList(teacherWithLists).ok();
        addList(teacherWithLists).ok();
        server.api().join(teacherWithLists.code());
        teacherWithLists
                .command("start", "game", "scramble", "options", Json.of("words", "l1"))
                .ok();
        teacherWithReports = classWithRoster();
        for (int lesson = 1; lesson <= 3; lesson++) {
            teacherWithReports.command("show-roster").ok();
            server.api().join(teacherWithReports.roomView().get("code").asString(), "pupil", "p1");
            teacherWithReports.command("end-lesson").ok();
            teacherWithReports.command("open-lesson").ok();
        }
        server.close();

        saved = new SavedParts(data);
        saved.damage(host, "table/t1");
        saved.damage(teacherWithRoster, "roster");
        saved.damage(hostOfDamagedHeader, "room");
        saved.remove(hostOfMissingHeader, "room");
        saved.edit(hostOfNewerRoom, "table/t1", "format = 9");
        saved.damage(teacherWithLists, "list/l1");
        saved.damage(teacherWithReports, "report/2");
        server.start();
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    void aDamagedRoomIsLoggedOnceAndOnlyItsHostCanDeleteIt() {
        try (Logs logs = new Logs()) {
            JsonNode told = damaged(host.get("/views"));
            assertThat(told.path("deletable").asString()).isEqualTo(host.room());
            assertThat(told.get("detail").asString()).contains("damaged").doesNotContainIgnoringCase("nothing is lost");
            for (Api.Reply reply : List.of(
                    player.get(""),
                    server.api().get("/api/join/" + host.code()),
                    player.send("DELETE", "", NO_BODY),
                    delete(host.room(), teacherWithLists.token()))) {
                assertThat(damaged(reply).has("deletable")).isFalse();
            }
            assertThat(logs.faults()).singleElement().asString().contains(host.room(), "table/t1 is damaged");
        }

        assertThat(host.send("DELETE", "", NO_BODY).status()).isEqualTo(204);

        assertThat(player.get("").refusal()).isEqualTo("404 no-such-room");
        assertThat(saved.names(host)).isEmpty();
    }

    @Test
    void aTeacherWhoHasOnlyThePrivateLinkCanDeleteADamagedClassButNotAWholeOne() {
        String key = keyOf(teacherWithRoster);
        JsonNode told = damaged(server.api().post("/api/keys", Json.of("key", key)));

        assertThat(delete(told.get("deletable").asString(), key).status()).isEqualTo(204);

        assertThat(saved.names(teacherWithRoster)).isEmpty();
        assertThat(delete(teacherWithLists.room(), keyOf(teacherWithLists)).refusal())
                .isEqualTo("401 unauthenticated");
    }

    @Test
    void withoutAReadableHeaderOnlyTheOperatorCanDeleteARoom() {
        for (Guest former : List.of(hostOfDamagedHeader, hostOfMissingHeader)) {
            try (Logs logs = new Logs()) {
                assertThat(damaged(former.get("")).has("deletable")).isFalse();
                damaged(former.send("DELETE", "", NO_BODY));
                assertThat(logs.faults()).singleElement().asString().contains(former.room());
            }
            assertThat(saved.names(former)).isNotEmpty();

            server.api()
                    .send("DELETE", "/actuator/rooms/" + former.room(), NO_BODY, "Authorization", "Bearer operator");

            assertThat(saved.names(former)).isEmpty();
        }
    }

    @Test
    void aRoomThatNeedsANewerVersionIsNotCalledDamagedOrOfferedForDeletion() {
        JsonNode told = hostOfNewerRoom.get("").json();

        assertThat(told.get("reason").asString()).isEqualTo("newer-version");
        assertThat(told.has("deletable")).isFalse();
        assertThat(hostOfNewerRoom.send("DELETE", "", NO_BODY).status()).isEqualTo(204);
    }

    @Test
    void aDamagedListBlocksNothingElseAndCanBeDeleted() {
        Guest teacher = teacherWithLists;
        try (Logs logs = new Logs()) {
            Guest latecomer = server.api().join(teacher.code());
            assertThat(latecomer.tableView().at("/options/words").asString()).isEqualTo("en-1");
            String added = addList(teacher).ok().get("id").asString();
            assertThat(ownLists(teacher)).containsExactly("l2 false", added + " false", "l1 true");
            assertThat(teacher.get("/word-lists/l1").refusal()).isEqualTo("422 unreadable-list");
            assertThat(teacher.command("start", "game", "scramble", "options", Json.of("words", "l1"))
                            .refusal())
                    .isEqualTo("422 unreadable-list");

            assertThat(teacher.send("DELETE", "/word-lists/l1", NO_BODY).status())
                    .isEqualTo(204);

            assertThat(ownLists(teacher)).containsExactly("l2 false", added + " false");
            assertThat(logs.faults()).singleElement().asString().contains("list/l1 is damaged");
        }
    }

    @Test
    void aDamagedReportBlocksNoOtherAndGoesWhenAPupilIsForgotten() {
        Guest teacher = teacherWithReports;
        assertThat(teacher.get("/report?lesson=1").ok().get("lessons").valueStream())
                .map(lesson -> lesson.get("lesson").asInt())
                .containsExactly(4, 3, 1);
        damaged(teacher.get("/report?lesson=2"));

        teacher.command("forget", "pupil", "p1").ok();

        assertThat(teacher.get("/report?lesson=3").ok().get("pupils")).isEmpty();
        assertThat(saved.names(teacher)).contains("report/1").doesNotContain("report/2");
    }

    private Guest playing() {
        Guest mia = server.api().createRoom("Mia");
        mia.command("start", "game", "rps").ok();
        return mia;
    }

    private Guest classWithRoster() {
        Guest teacher = server.api().createClass();
        teacher.command("roster", "students", List.of(Json.of("first", "Ada"))).ok();
        return teacher;
    }

    private static Api.Reply addList(Guest teacher) {
        List<?> entries = Stream.of("planet", "garden", "window")
                .map(word -> Json.of("word", word))
                .toList();
        return teacher.post("/word-lists", Json.of("name", "Words", "language", "en", "entries", entries));
    }

    private static Stream<String> ownLists(Guest teacher) {
        return teacher.get("/word-lists")
                .ok()
                .get("own")
                .valueStream()
                .map(list -> list.get("id").asString() + " " + list.has("damaged"));
    }

    private static String keyOf(Guest teacher) {
        return teacher.admission().get("privateLink").asString().replaceAll(".*#key=", "");
    }

    private Api.Reply delete(String room, String secret) {
        return server.api().send("DELETE", "/api/rooms/" + room, NO_BODY, "Authorization", "Bearer " + secret);
    }

    private static JsonNode damaged(Api.Reply reply) {
        assertThat(reply.refusal()).isEqualTo("503 unavailable");
        assertThat(reply.json().path("reason").asString()).isEqualTo("damaged");
        return reply.json();
    }
}
