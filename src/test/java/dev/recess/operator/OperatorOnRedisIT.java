package dev.recess.operator;

import static dev.recess.web.Servers.soon;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Rooms;
import dev.recess.support.Admin;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Redis;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The operator talks to one node while the class is on another. */
class OperatorOnRedisIT {

    private static Redis redis;
    private static Server first;
    private static Server second;

    private final Admin admin = new Admin(second.api());

    @BeforeAll
    static void start() {
        redis = Redis.single();
        String[] settings = redis.settings(
                Admin.SETTING, "recess.trusted-proxies=127.0.0.1", "recess.limits.wrong-operator-tokens-per-hour=2");
        first = Server.with(settings);
        second = Server.with(settings);
    }

    @AfterAll
    static void stop() {
        first.close();
        second.close();
        redis.close();
    }

    @Test
    void everyActionReachesTheOtherNode() {
        Guest lost = Admin.classOf(first.api(), "Frogs", "Ada", "Sam");
        Guest ada = first.api().join(lost.code(), "pupil", "p1");
        Guest host = first.api().createRoom("Mia");
        String room = "/rooms/" + lost.room();

        assertThat(admin.rooms(1))
                .extracting(row -> row.get("id").asString())
                .containsExactlyInAnyOrder(lost.room(), host.room());
        assertThat(Json.each(admin.search("text", "frogs sam").ok().get("rooms"), "id"))
                .containsExactly(lost.room());
        assertThat(admin.get(room + "/pupils/p1").ok().at("/members/0/id").asString())
                .isEqualTo(ada.member());
        assertThat(second.bean(Rooms.class).roomsInMemory()).isZero();

        try (Stomp teachers = lost.connect();
                Stomp adas = ada.connect();
                Stomp hosts = host.connect()) {
            Guest teacher = admin.recover(lost).on(first.api());
            assertThat(teachers.error()).isEqualTo("unauthenticated");
            assertThat(admin.send("DELETE", room + "/pupils/p1").status()).isEqualTo(204);
            assertThat(adas.error()).isEqualTo("unauthenticated");
            assertThat(Json.each(teacher.roomView().at("/lesson/roster"), "name"))
                    .containsExactly("Sam");
            assertThat(admin.send("DELETE", "/rooms/" + host.room()).status()).isEqualTo(204);
            assertThat(hosts.error()).isEqualTo("no-such-room");
        }
    }

    @Test
    void thereIsNoBackupToDownloadAndTheAnswerSaysWhy() {
        Api.Reply reply = admin.get("/backup");

        assertThat(reply.refusal()).isEqualTo("400 invalid-request");
        assertThat(reply.json().get("reason").asString()).isEqualTo("not-sqlite");
        assertThat(admin.get("/status").ok().get("backup").asBoolean()).isFalse();
    }

    @Test
    void moreNodesGiveNoMoreGuesses() {
        assertThat(List.of(
                        tryOn(first, "wrong"),
                        tryOn(second, Admin.TOKEN),
                        tryOn(first, "wrong"),
                        tryOn(second, Admin.TOKEN)))
                .containsExactly(401, 200, 401, 429);
    }

    @Test
    void whileRedisIsDownTheStatusSaysSoAndTheListIsRefused() {
        redis.kill();
        try {
            JsonNode status = admin.get("/status").ok();
            assertThat(status.get("healthy").asBoolean()).isFalse();
            assertThat(status.get("rooms").isNull()).isTrue();
            assertThat(admin.get("/rooms").refusal()).isEqualTo("503 unavailable");
        } finally {
            redis.start();
            soon().until(() -> Stream.of(first, second)
                    .allMatch(node -> new Admin(node.api())
                            .get("/status")
                            .ok()
                            .get("healthy")
                            .asBoolean()));
        }
    }

    private static int tryOn(Server node, String token) {
        return node.api()
                .get("/actuator/prometheus", "X-Forwarded-For", "10.0.0.1", "Authorization", "Bearer " + token)
                .status();
    }
}
