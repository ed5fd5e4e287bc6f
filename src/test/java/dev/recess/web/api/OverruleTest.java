package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A host has the last word over the rude-word screen, and nobody else does. */
class OverruleTest {

    private final Guest host = Server.shared().api().createRoom("Mia");
    private final Guest leo = host.invite("Leo");

    @ParameterizedTest
    @ValueSource(strings = {"Van Dyke", "Kike"})
    void aRealNameFromTheHostNeedsNoOverruling(String name) {
        host.command("rename", "member", leo.member(), "name", name).ok();

        assertThat(names()).containsExactly("Mia", name);
    }

    @Test
    void theHostOverrulesForAName() {
        Api.Reply refused = host.command("rename", "member", leo.member(), "name", "Poop");
        assertThat(refused.refusal()).isEqualTo("422 invalid-name");
        assertThat(refused.json().get("overrulable").asBoolean()).isTrue();

        host.command("rename", "member", leo.member(), "name", "Poop", "overrule", true)
                .ok();

        assertThat(names()).containsExactly("Mia", "Poop");
    }

    @Test
    void theOtherRulesForANameStillHold() {
        assertThat(host.command("rename", "name", "\u200b", "overrule", true).refusal())
                .isEqualTo("422 invalid-name");
        assertThat(host.command("rename", "name", "Leo", "overrule", true).refusal())
                .isEqualTo("409 name-taken");
    }

    @Test
    void aPlayerCannotOverrule() {
        Api.Reply renamed = leo.command("rename", "name", "Poop", "overrule", true);
        assertThat(renamed.refusal()).isEqualTo("422 invalid-name");
        assertThat(renamed.json().has("overrulable")).isFalse();
        assertThat(host.api()
                        .post("/api/join/" + host.code(), Json.of("name", "Poop", "overrule", true))
                        .refusal())
                .isEqualTo("422 invalid-name");
        assertThat(leo.post("/word-lists", birds(true)).refusal()).isEqualTo("403 forbidden");

        host.command("start", "game", "scramble", "options", Json.of("words", "typed"))
                .ok();
        host.move(host.tableView(), Json.of("type", "word", "word", "wren")).ok();
        leo.move(leo.tableView(), Json.of("type", "guess", "word", "wren")).ok();
        assertThat(leo.move(leo.tableView(), Json.of("type", "word", "word", "tit", "allowed", true))
                        .refusal())
                .isEqualTo("422 invalid-word");
    }

    @Test
    void aRosterIsNotScreenedAndItsPupilsJoin() {
        Guest teacher = host.api().createClass();
        var pupils = List.of(Json.of("first", "Kike"), Json.of("first", "Poop", "last", "Van Dyke"));

        JsonNode roster = teacher.command("roster", "students", pupils).ok().at("/lesson/roster");
        teacher.command("show-roster", "shown", true).ok();
        for (String pupil : Json.each(roster, "id")) {
            teacher.api()
                    .post("/api/join/" + teacher.code(), Json.of("pupil", pupil))
                    .ok();
        }

        assertThat(Json.each(teacher.roomView().get("members"), "name")).containsAll(Json.each(roster, "name"));
        assertThat(Json.each(roster, "name")).containsExactly("Kike", "Poop V.");
    }

    @Test
    void onlyRudenessCanBeOverruledInAList() {
        var entries = List.of(
                Json.of("word", "tit"),
                Json.of("word", "t1t", "allowed", true),
                Json.of("word", "ass", "allowed", true));

        JsonNode problems = host.post("/word-lists/check", Json.of("language", "en", "entries", entries))
                .ok()
                .get("problems");

        assertThat(problems.valueStream().map(each -> each.get("index") + " " + each.has("overrulable")))
                .containsExactly("0 true", "1 false");
    }

    @Test
    void anAllowedWordIsPlayedAfterARestart(@TempDir Path data) {
        try (Server server = Server.with("recess.store=sqlite", "recess.data-dir=" + data)) {
            Guest mia = server.api().createRoom("Mia");
            Guest sam = mia.invite("Sam");
            assertThat(mia.post("/word-lists", birds(false)).refusal()).isEqualTo("422 invalid-word");
            String list = mia.post("/word-lists", birds(true)).ok().get("id").asString();

            server.restart();

            assertThat(mia.get("/word-lists/" + list)
                            .ok()
                            .at("/entries/0/allowed")
                            .asBoolean())
                    .isTrue();
            mia.command("start", "game", "scramble", "options", Json.of("words", list))
                    .ok();
            mia.move(mia.tableView(), Json.of("type", "word", "word", "tit")).ok();
            JsonNode table = sam.move(sam.tableView(), Json.of("type", "guess", "word", "tit"))
                    .ok();
            assertThat(table.at("/state/previous/solved").asBoolean()).isTrue();
        }
    }

    private static JsonNode birds(boolean allowed) {
        return Json.of(
                "name", "Birds", "language", "en", "entries", List.of(Json.of("word", "tit", "allowed", allowed)));
    }

    private List<String> names() {
        return Json.each(host.roomView().get("members"), "name");
    }
}
