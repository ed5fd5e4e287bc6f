package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList;
import dev.recess.game.WordList.Entry;
import dev.recess.lists.sheet.ListLimits;
import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.words.BuiltInLists;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class ListRoutesTest {

    private static final List<Entry> AWKWARD = List.of(
            new Entry("word", "definition"),
            new Entry("Term", "Meaning"),
            new Entry("café", "=1+1"),
            new Entry("-ing", "+ \"more\", or; -less"),
            new Entry("@home", "\"=quoted\""),
            new Entry("'tis", "<b>it is</b> &amp; was"),
            new Entry("Spelling words", null),
            new Entry("one", "1. first"),
            new Entry("Total", "12"),
            new Entry("cat", "🐱"));

    private final Guest host = Server.shared().api().createRoom("Mia");

    private static JsonNode list(String name, List<Entry> entries) {
        return Json.of("name", name, "language", "en", "entries", entries);
    }

    private Api.Reply upload(String path, String text, String... more) {
        Stream<String> usual =
                Stream.of("Authorization", "Bearer " + host.token(), "Content-Type", "application/octet-stream");
        String[] headers = Stream.concat(usual, Stream.of(more)).toArray(String[]::new);
        return host.api()
                .send("POST", "/api/rooms/" + host.room() + path, text.getBytes(StandardCharsets.UTF_8), headers);
    }

    private String save(List<Entry> entries) {
        Api.Reply reply = host.post("/word-lists", list("Week 1", entries));
        assertThat(reply.status()).as(reply.text()).isEqualTo(201);
        return reply.json().get("id").asString();
    }

    @Test
    void aPreviewHasPlainEntriesWithTheProblemsAndSkippedPartsBesideThem() {
        JsonNode preview =
                upload("/word-lists/preview", "Week 1\ncat - it purrs\nI").ok();
        assertThat(preview.get("entries"))
                .hasToString("[{\"word\":\"cat\",\"hint\":\"it purrs\"},{\"word\":\"I\",\"hint\":null}]");
        assertThat(preview.get("questions")).hasToString("[]");
        assertThat(preview.at("/problems/0/index").asInt()).isEqualTo(1);
        assertThat(preview.at("/problems/0/detail").asString()).contains("too short");
        assertThat(Json.each(preview.get("skipped"), "text")).containsExactly("Week 1");
    }

    @Test
    void aQuestionComesInTheHostsLanguageAndIsAnsweredInTheQuery() {
        String text = "big,large\nfast,quick";
        JsonNode asked =
                upload("/word-lists/preview", text, "Accept-Language", "de").ok();
        assertThat(asked.at("/questions/0/text").asString()).contains("zweite Spalte", "large, quick");
        JsonNode answered =
                upload("/word-lists/preview?second-column=words", text).ok();
        assertThat(answered.get("entries")).hasSize(4);
        assertThat(answered.get("questions")).isEmpty();
        assertThat(answered.at("/answered/0/chosen").asString()).isEqualTo("words");
        assertThat(upload("/word-lists/preview?second-column=no", text).refusal())
                .isEqualTo("400 invalid-request");
    }

    @ParameterizedTest
    @CsvSource({"en, garbled", "de, verstümmelt", "fr, déformées", "es, alteradas"})
    void aGarbledEntryIsMarkedInTheHostsLanguage(String language, String cause) {
        String text = "Mira\nJörg";
        JsonNode words = upload("/word-lists/preview?encoding=windows-1252", text, "Accept-Language", language)
                .ok();
        JsonNode names = upload("/rosters/preview?encoding=windows-1252", text, "Accept-Language", language)
                .ok();

        assertThat(words.get("problems")).isEqualTo(words.get("garbled")).isEqualTo(names.get("garbled"));
        assertThat(Json.each(names.get("garbled"), "detail"))
                .singleElement()
                .asString()
                .contains(cause);
        assertThat(names.at("/garbled/0/index").asInt()).isEqualTo(1);
        assertThat(names.at("/encoding/choices/0/label").asString()).contains("Jörg", "UTF-8");
    }

    @Test
    void aFileSentAsAFormIsStillAFile() {
        JsonNode preview = upload(
                        "/word-lists/preview", "cat = 100% pet", "Content-Type", "application/x-www-form-urlencoded")
                .ok();
        assertThat(preview.at("/entries/0/hint").asString()).isEqualTo("100% pet");
    }

    @Test
    void aRosterGivesOnlyNames() {
        Api.Reply reply = upload("/rosters/preview", "Name,Email\nMira Fern,m@school.example\nZoë,z@school.example");
        assertThat(reply.ok().get("students"))
                .hasToString("[{\"first\":\"Mira\",\"last\":\"Fern\"},{\"first\":\"Zoë\",\"last\":null}]");
        assertThat(reply.text()).doesNotContain("school.example");
    }

    @Test
    void anUnusableOrOversizedFileIsRefused() {
        assertThat(upload("/word-lists/preview", "").refusal()).isEqualTo("422 unreadable-list");
        assertThat(upload("/word-lists/preview", "cat\n".repeat(5_001)).refusal())
                .isEqualTo("413 too-large");
        Api.Reply huge = upload("/rosters/preview", "x".repeat(ListLimits.BYTES + 1));
        assertThat(huge.refusal()).isEqualTo("413 too-large");
        assertThat(huge.text()).contains("2 MB");
    }

    @ParameterizedTest
    @CsvSource({
        "POST, /word-lists/preview",
        "POST, /rosters/preview",
        "POST, /word-lists/check",
        "GET, /word-lists",
        "POST, /word-lists",
        "GET, /word-lists/en-1",
        "GET, /word-lists/en-1/words.csv",
        "PUT, /word-lists/l1",
        "PUT, /word-lists/batches/autumn",
        "POST, /word-lists/worksheet",
        "DELETE, /word-lists/l1"
    })
    void everyRouteIsForTheHostAlone(String method, String path) {
        assertThat(host.invite("Leo").send(method, path, new byte[0]).refusal()).isEqualTo("403 forbidden");
        assertThat(host.api()
                        .send(method, "/api/rooms/" + host.room() + path, new byte[0])
                        .refusal())
                .isEqualTo("401 unauthenticated");
    }

    @Test
    void aListIsKeptReplacedPlayedAndDeleted() {
        String id = save(List.of(new Entry("cat", null)));
        byte[] changed = Json.MAPPER.writeValueAsBytes(list("Week 2", List.of(new Entry("dog", "🐶"))));
        host.send("PUT", "/word-lists/" + id, changed).ok();
        assertThat(Json.each(host.get("/word-lists").ok().get("own"), "name")).containsExactly("Week 2");
        assertThat(host.get("/word-lists/" + id).ok().at("/entries/0/hint").asString())
                .isEqualTo("🐶");

        host.command("start", "game", "scramble", "options", Json.of("words", id))
                .ok();
        assertThat(host.tableView().toString()).contains("dog");

        assertThat(host.send("DELETE", "/word-lists/" + id, new byte[0]).status())
                .isEqualTo(204);
        assertThat(host.get("/word-lists/" + id).refusal()).isEqualTo("400 invalid-request");
        assertThat(host.send("PUT", "/word-lists/en-1", changed).refusal()).isEqualTo("400 invalid-request");
    }

    @Test
    void aListMayBeFarLargerThanOtherBodies() {
        String id = save(Collections.nCopies(5_000, new Entry("cat", "purr ".repeat(60))));
        assertThat(host.get("/word-lists/" + id).ok().get("entries")).hasSize(5_000);
    }

    @Test
    void aDownloadHoldsNoFormula() {
        Api.Reply download = host.get("/word-lists/" + save(AWKWARD) + "/words.csv");
        assertThat(download.header("Content-Disposition")).contains("attachment", "Week%201.csv");
        assertThat(download.text()).startsWith("\uFEFFWord,Hint\r\n").doesNotContainPattern("[\\n,;]\"*[=+@-]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "es", "fr", "de"})
    void aDownloadReadsBackTheSame(String language) {
        for (String id : Stream.concat(
                        Stream.of(save(AWKWARD)), BuiltInLists.all().stream().map(WordList::id))
                .toList()) {
            String path = "/api/rooms/" + host.room() + "/word-lists/" + id + "/words.csv";
            String file = host.api()
                    .get(path, "Authorization", "Bearer " + host.token(), "Accept-Language", language)
                    .text();
            assertThat(upload("/word-lists/preview", file).ok().get("entries"))
                    .isEqualTo(host.get("/word-lists/" + id).ok().get("entries"));
        }
    }
}
