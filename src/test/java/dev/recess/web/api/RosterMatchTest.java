package dev.recess.web.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RosterMatchTest {

    private final Guest teacher = Server.shared().api().createClass();

    @Test
    void eachNameGetsAVerdictAndNothingIsSaved() {
        JsonNode before = teacher.command("roster", "students", list("Emma Brown", "Emma Baker", "Mia P", "Zoe Quinn"))
                .ok()
                .at("/lesson/roster");
        JsonNode answer = match(teacher, "EMMA BAKER", "Emma Brwon", "Mia Park", "Zoë Quinn", "Sam Oak")
                .ok();
        assertThat(answer.get("matches"))
                .map(match ->
                        match.get("verdict").asString() + " " + match.get("pupil") + " " + match.get("candidates"))
                .containsExactly(
                        "same \"p2\" []",
                        "unsure null [\"p1\"]",
                        "likely \"p3\" []",
                        "unsure null [\"p4\"]",
                        "new null []");
        assertThat(teacher.roomView().at("/lesson/roster")).isEqualTo(before);
    }

    @Test
    void onlyATeacherCanTestAGuessAtAName() {
        assertThat(match(teacher.api().join(teacher.code()), "Emma Brown").refusal())
                .isEqualTo("403 forbidden");
        assertThat(match(teacher.api().createRoom("Mia"), "Emma Brown").refusal())
                .isEqualTo("403 forbidden");
    }

    private static Api.Reply match(Guest sender, String... names) {
        return sender.post("/rosters/match", Json.of("students", list(names)));
    }

    private static List<JsonNode> list(String... names) {
        return Arrays.stream(names)
                .<JsonNode>map(name -> Json.of("first", name.split(" ", 2)[0], "last", name.split(" ", 2)[1]))
                .toList();
    }
}
