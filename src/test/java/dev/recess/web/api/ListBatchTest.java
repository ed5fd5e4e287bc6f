package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ListBatchTest {

    private final Guest host = Server.shared().api().createRoom("Mia");

    private static JsonNode list(String name, String... words) {
        return Json.of(
                "name",
                name,
                "language",
                "en",
                "entries",
                Stream.of(words).map(word -> Json.of("word", word)).toList());
    }

    private static List<JsonNode> weeks(int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(week -> list("Week " + week, "rain", "boat"))
                .toList();
    }

    private static Api.Reply save(Guest host, String batch, List<JsonNode> lists) {
        return host.send(
                "PUT",
                "/word-lists/batches/" + batch,
                Json.of("lists", lists).toString().getBytes(StandardCharsets.UTF_8));
    }

    private List<String> own(String field) {
        return Json.each(host.get("/word-lists").ok().get("own"), field);
    }

    @Test
    void aSchoolYearIsOneRequestAndKeepsItsOrder() {
        try (Server strict = Server.with("recess.limits.actions-per-second=5")) {
            Guest teacher = strict.api().createRoom("Mia");

            JsonNode saved = save(teacher, "year", weeks(40)).ok().get("lists");

            assertThat(Json.each(saved, "name"))
                    .isEqualTo(IntStream.rangeClosed(1, 40)
                            .mapToObj(week -> "Week " + week)
                            .toList());
            assertThat(teacher.get("/word-lists").ok().get("own")).isEqualTo(saved);
        }
    }

    @Test
    void aRepeatKeepsTheIdsAndTakesTheCorrections() {
        host.post("/word-lists", list("Other", "cat")).ok();
        save(host, "term", weeks(3)).ok();
        List<String> ids = own("id");

        save(host, "term", weeks(3)).ok();
        assertThat(own("id")).isEqualTo(ids);

        save(host, "term", List.of(list("First", "sun"), list("Second", "fog"))).ok();
        assertThat(own("id")).isEqualTo(ids.subList(0, 3));
        assertThat(own("name")).containsExactly("Other", "First", "Second");

        save(host, "term", List.of()).ok();
        assertThat(own("name")).containsExactly("Other");
    }

    @Test
    void oneBadListSavesNoneAndIsNamed() {
        Api.Reply reply = save(host, "term", List.of(list("Week 1", "cat"), list("Week 2", "dog", " ")));

        assertThat(reply.json().get("code").asString()).isEqualTo("invalid-word");
        assertThat(reply.json().get("detail").asString()).startsWith("“Week 2”: Row 2 has no word.");
        assertThat(own("id")).isEmpty();
    }

    @Test
    void aBatchThatDoesNotFitSaysHowManyWould() {
        save(host, "old", weeks(195)).ok();

        Api.Reply reply = save(host, "new", weeks(6));

        assertThat(reply.refusal()).isEqualTo("413 too-large");
        assertThat(reply.text()).contains("These are 6 lists, and there is space for 5.");
        assertThat(own("id")).hasSize(195);
        save(host, "new", weeks(5)).ok();
        save(host, "new", weeks(5)).ok();
        assertThat(save(host, "more", weeks(1)).refusal()).isEqualTo("413 too-large");
        assertThat(host.post("/word-lists", list("More", "cat")).refusal()).isEqualTo("413 too-large");
    }

    @Test
    void aWordIsARepeatOnlyWithinItsOwnList() {
        ObjectNode draft = (ObjectNode) list("", "cat", "cat", "dog", "cat");

        JsonNode problems = host.post(
                        "/word-lists/check", draft.setAll(Json.of("sections", List.of("a", "b", "b", "b"))))
                .ok()
                .get("problems");

        assertThat(problems).hasToString("[{\"index\":3,\"detail\":\"This word is already in row 1.\"}]");
        assertThat(host.post("/word-lists/check", draft.setAll(Json.of("sections", List.of("a"))))
                        .refusal())
                .isEqualTo("400 invalid-request");
    }
}
