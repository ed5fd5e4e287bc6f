package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.support.Party;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Visitors create classes and save two 2 MB lists in each, with the container's flags in 512 MB. */
class StorageIT {

    private static final int MEGABYTE = 1 << 20;
    private static final int MOST_CLASSES = 40;
    private static final byte[] LARGEST_LIST = largestList();

    private final List<Guest> teachers = new ArrayList<>();

    @Test
    void oneAddressRunsOutFirstThenTheServerAndAllOfItOpensAfterARestart() throws Exception {
        try (Jar server = inContainer("recess.storage.budget=120MB").start()) {
            Party party = new Party(server.api(), "rps", 1);

            assertThat(fill(server, "192.0.2.1")).isEqualTo("429 rate-limited");
            assertThat(teachers.size()).isBetween(16, 18);
            assertThat(fill(server, "192.0.2.2")).isEqualTo("503 unavailable");
            assertThat(teachers.size()).isGreaterThanOrEqualTo(28);
            assertThat(metric(server, "recess_storage_used_bytes")).isBetween(108.0 * MEGABYTE, 120.0 * MEGABYTE);
            party.finishRound();
            server.stop();
            assertThat(Files.size(server.folder().resolve("data/recess.db"))).isLessThan(121 * MEGABYTE);

            server.start();

            teachers.forEach(
                    teacher -> server.api().get("/api/join/" + teacher.code()).ok());
            assertThat(metric(server, "recess_memory_open_rooms_bytes")).isBetween(1.0, 1.0 * MEGABYTE);
            assertThat(teachers.get(0).get("/word-lists/l2").ok().get("entries"))
                    .hasSize(4_000);
            assertThat(metric(server, "recess_memory_record_cache_bytes")).isGreaterThan(MEGABYTE);
        }
    }

    @Test
    void theMemoryStoreStopsWithinTheHeapAndDeletingFreesSpace() {
        try (Jar server = inContainer("recess.store=memory").start()) {
            Party party = new Party(server.api(), "rps", 1);

            List<String> refusals = IntStream.rangeClosed(1, 4)
                    .mapToObj(visitor -> fill(server, "192.0.2." + visitor))
                    .toList();

            assertThat(refusals).startsWith("429 rate-limited").containsAnyOf("413 too-large", "503 unavailable");
            assertThat(metric(server, "recess_storage_used_bytes"))
                    .isLessThanOrEqualTo(metric(server, "recess_storage_budget_bytes"));
            party.finishRound();
            Guest latecomer = teachers.get(0).api().join(teachers.get(0).code());
            assertThat(latecomer.roomView().get("role").asString()).isEqualTo("player");

            assertThat(teachers.get(0).send("DELETE", "", new byte[0]).status()).isEqualTo(204);
            saveList(server.api().createClass(), "192.0.2.9").ok();
        }
    }

    /** Gives the refusal that ends it. */
    private String fill(Jar server, String address) {
        Api api = server.api();
        while (teachers.size() < MOST_CLASSES) {
            Api.Reply reply = api.post("/api/rooms", Json.of("kind", "class"), "X-Forwarded-For", address);
            if (reply.status() == 201) {
                teachers.add(api.admitted(reply));
            }
            for (int list = 0; list < 2 && reply.status() == 201; list++) {
                reply = saveList(teachers.get(teachers.size() - 1), address);
            }
            if (reply.status() != 201) {
                return reply.refusal();
            }
        }
        return "no refusal";
    }

    private static Api.Reply saveList(Guest teacher, String address) {
        String path = "/api/rooms/" + teacher.room() + "/word-lists";
        return teacher.api()
                .send(
                        "POST",
                        path,
                        LARGEST_LIST,
                        "Authorization",
                        "Bearer " + teacher.token(),
                        "X-Forwarded-For",
                        address);
    }

    private static double metric(Jar server, String name) {
        String all = server.api()
                .get("/actuator/prometheus", "Authorization", "Bearer operator")
                .text();
        return Double.parseDouble(Pattern.compile("(?m)^" + name + "\\S* (\\S+)$")
                .matcher(all)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    private static Jar inContainer(String setting) {
        return SmallHeap.jar(512)
                .set(
                        setting,
                        "recess.trusted-proxies=127.0.0.1",
                        "recess.operator-token=operator",
                        "recess.limits.actions-per-second=100000");
    }

    private static byte[] largestList() {
        List<?> entries = IntStream.range(0, 4_000)
                .mapToObj(number -> Json.of("word", "moon" + inLetters(number), "hint", "x".repeat(470)))
                .toList();
        return Json.MAPPER.writeValueAsBytes(Json.of("name", "Large", "language", "en", "entries", entries));
    }

    private static String inLetters(int number) {
        StringBuilder letters = new StringBuilder();
        String.valueOf(number).chars().forEach(digit -> letters.append("bdhlmnpvwz".charAt(digit - '0')));
        return letters.toString();
    }
}
