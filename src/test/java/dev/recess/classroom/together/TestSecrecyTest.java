package dev.recess.classroom.together;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.support.Stomp;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What a pupil's token can learn of a test or a warm-up, over a real socket and every route that can be read. */
class TestSecrecyTest {

    private static final List<String> SECRETS = List.of("anchor", "⚓", "quilt", "lies on", "anker");

    private final Api api = Server.shared().api();
    private final Guest teacher = api.createClass();
    private final Guest ann = api.join(teacher.code());
    private final Guest ben = api.join(teacher.code());

    @ParameterizedTest
    @ValueSource(strings = {"", "partial:true\n"})
    void nothingTellsAPupilAWordItsCluesOrAnotherAnswer(String header) {
        try (Stomp socket = Stomp.open(api).connect(ann.token())) {
            socket.raw("SUBSCRIBE\nid:s1\ndestination:/user/queue/views\n" + header + "\n\0")
                    .roundTrip();
            String list = start("test");
            spell(ben, "anker");
            List<String> seen = new ArrayList<>(readEverything(list));
            spell(ann, "ancor");
            teacher.command("next-word").ok();
            seen.addAll(readEverything(list));
            socket.roundTrip().drain().forEach(view -> seen.add(view.toString()));

            assertThat(String.join("\n", seen)).contains("ancor").doesNotContain(SECRETS);
            assertThat(teacher.get("/views").text()).contains("A quilt lies on the bed.");
        }
    }

    @Test
    void aWarmUpTellsItsWordOnlyOnceThatIsRevealedAndNeverTheNextOrAnotherAnswer() {
        String list = start("warm-up");
        spell(ben, "anker");
        assertThat(String.join("\n", readEverything(list))).contains("⚓").doesNotContain("anchor", "quilt", "anker");

        teacher.command("reveal").ok();

        assertThat(String.join("\n", readEverything(list)))
                .contains("anchor")
                .doesNotContain("quilt", "lies on", "anker");
    }

    @Test
    void aPupilWhoMayYetTakeATestIsNotToldItsWordsWhenItEnds() {
        String list = start("test");
        spell(ben, "anker");
        teacher.command("next-word").ok();
        teacher.command("next-word").ok();

        assertThat(String.join("\n", readEverything(list))).contains("finished").doesNotContain(SECRETS);
        assertThat(ben.tableView().toString()).contains("anchor").doesNotContain("quilt");
    }

    @Test
    void neitherAnOverruledMarkNorAPauseNorHerMakeUpTellsAPupilAWordThatSheLacks() {
        String list = start("test");
        spell(ben, "anker");
        teacher.command("next-word").ok();
        spell(ben, "quilt");
        teacher.command("next-word").ok();
        try (Stomp socket = Stomp.open(api).connect(ann.token()).subscribeAndWait()) {
            teacher.command("mark", "test", 1, "pupil", ben.member(), "number", 1, "right", true)
                    .ok();
            teacher.command("make-up", "test", 1).ok();
            teacher.command("say-word").ok();
            teacher.command("pause").ok();
            List<String> seen = new ArrayList<>(readEverything(list));
            teacher.command("resume").ok();
            teacher.command("next-word").ok();
            spell(ann, "kwilt");
            seen.addAll(readEverything(list));
            socket.roundTrip().drain().forEach(view -> seen.add(view.toString()));

            assertThat(String.join("\n", seen)).contains("kwilt").doesNotContain(SECRETS);
        }
    }

    @Test
    void aPupilCannotDealHerselfTheListOrLookAtAnotherTable() {
        String list = start("test");
        teacher.command("assign", "list", list).ok();

        assertThat(List.of(
                        ann.command("practice"),
                        ann.command("start", "game", "spelling", "options", Json.of("words", list, "level", "look")),
                        ann.command("watch", "table", ben.tableView().get("id").asString()),
                        ann.command("reveal")))
                .allSatisfy(
                        reply -> assertThat(reply.json().get("code").asString()).isEqualTo("forbidden"));
    }

    @Test
    void aRightAnswerAndAWrongOneLookTheSame() {
        start("test");
        ObjectNode right = (ObjectNode) spell(ann, "anchor");
        ObjectNode wrong = (ObjectNode) spell(ben, "anker");
        for (ObjectNode table : List.of(right, wrong)) {
            table.remove(List.of("id", "ack", "seats"))
                    .withObjectProperty("state")
                    .remove("answer");
        }
        assertThat(right).isEqualTo(wrong);
        assertThat(right.at("/state/tiles").isNull()).isTrue();
        assertThat(right.at("/state/alphabet")).hasSize(26);
    }

    private String start(String kind) {
        List<JsonNode> entries = List.of(
                Json.of("word", "anchor", "hint", "⚓"), Json.of("word", "quilt", "hint", "A quilt lies on the bed."));
        String list = teacher.post("/word-lists", Json.of("name", "Week 3", "language", "en", "entries", entries))
                .json()
                .get("id")
                .asString();
        teacher.command("start", "game", "spelling", "together", kind, "options", Json.of("words", list))
                .ok();
        return list;
    }

    /** Every GET of the OpenAPI description that is about a room, for her own table and for her neighbour's. */
    private List<String> readEverything(String list) {
        List<String> answers = new ArrayList<>();
        String prefix = "/api/rooms/{room}";
        api.get("/api/openapi.json").ok().get("paths").forEachEntry((path, methods) -> {
            if (path.startsWith(prefix) && methods.has("get")) {
                for (Guest owner : List.of(ann, ben)) {
                    String route = path.substring(prefix.length())
                            .replace("{table}", owner.tableView().get("id").asString())
                            .replace("{list}", list)
                            .replaceAll("\\{\\w+}", "1");
                    answers.add(ann.get(route).text());
                }
            }
        });
        assertThat(answers).hasSizeGreaterThan(20);
        return answers;
    }

    private static JsonNode spell(Guest pupil, String word) {
        return pupil.move(pupil.tableView(), Json.of("type", "spell", "word", word))
                .ok();
    }
}
