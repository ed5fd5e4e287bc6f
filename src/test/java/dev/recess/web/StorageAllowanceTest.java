package dev.recess.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class StorageAllowanceTest {

    private static final String FORWARDED = "X-Forwarded-For";
    private static final String SCHOOL = "192.0.2.1";
    private static final String ELSEWHERE = "192.0.2.2";
    private static final List<?> ROSTER = IntStream.range(0, 20)
            .mapToObj(pupil -> Json.of("first", "Anna" + (char) ('a' + pupil)))
            .toList();

    @Test
    void anAddressPastItsAllowanceAddsNothingUntilItRefillsButPlaysOn() {
        ManualTimers time = new ManualTimers();
        try (Server server = Server.with(time, "recess.trusted-proxies=127.0.0.1", "recess.storage.per-address=20KB")) {
            Api api = server.api();
            Guest teacher = api.admitted(create(api, SCHOOL));
            saveList(teacher, "POST", "", SCHOOL).ok();
            int rooms = 0;
            while (create(api, SCHOOL).status() == 201 && rooms < 100) {
                rooms++;
            }
            assertThat(rooms).isBetween(5, 20);

            Api.Reply refused = saveList(teacher, "POST", "", SCHOOL);
            assertThat(refused.refusal()).isEqualTo("429 rate-limited");
            assertThat(Integer.parseInt(refused.header("Retry-After"))).isBetween(60, 86_400);
            assertThat(sendRoster(teacher, SCHOOL).path("reason").asString()).isEqualTo("storage-allowance");

            saveList(teacher, "PUT", "/l1", SCHOOL).ok();
            api.post("/api/join/" + teacher.code(), Json.of(), FORWARDED, SCHOOL)
                    .ok();
            assertThat(sendRoster(teacher, ELSEWHERE).path("type").asString()).isEqualTo("room");
            create(api, ELSEWHERE).ok();

            time.jump(Duration.ofHours(12));
            saveList(teacher, "POST", "", SCHOOL).ok();
        }
    }

    private static Api.Reply create(Api api, String address) {
        return api.post("/api/rooms", Json.of("kind", "class"), FORWARDED, address);
    }

    private static JsonNode sendRoster(Guest teacher, String address) {
        try (Stomp socket = Stomp.open(teacher.api(), FORWARDED, address)) {
            return socket.connect(teacher.token()).subscribeAndWait().command("roster", "students", ROSTER);
        }
    }

    private static Api.Reply saveList(Guest teacher, String method, String list, String address) {
        List<?> entries = List.of(
                Json.of("word", "planet", "hint", "x".repeat(500)), Json.of("word", "garden", "hint", "y".repeat(500)));
        return teacher.api()
                .send(
                        method,
                        "/api/rooms/" + teacher.room() + "/word-lists" + list,
                        Json.MAPPER.writeValueAsBytes(Json.of("name", "Words", "language", "en", "entries", entries)),
                        "Authorization",
                        "Bearer " + teacher.token(),
                        FORWARDED,
                        address);
    }
}
