package dev.recess.store;

import static dev.recess.store.SceneSteps.newKey;
import static dev.recess.store.SceneSteps.spell;

import dev.recess.support.Api;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The {@link SavedScenes} of a teacher's week and of a family. */
record ClassScenes(Api api, SavedFormat fixture) {
    private static final List<String> WORDS = List.of("frog", "drum", "ship", "nest");

    void playAll() {
        aWeekUpToItsTest();
        aPlanThatIsRunning();
        aWarmUpWithAWordRevealed();
        aFamilyAtPractice();
    }

    private void aWeekUpToItsTest() {
        Guest teacher = classOfThree();
        String list = saveList(teacher);
        teacher.command("assign", "list", list).ok();
        String card = card(teacher, "p1");
        Guest zoe = scan(card);
        teacher.command("start", "game", "spelling", "options", Json.of("words", list, "level", "listen"))
                .ok();
        missOnceAndFinish(zoe);
        teacher.command("end-lesson").ok();

        Guest atHome = scan(card);
        atHome.command("practice").ok();
        missOnceAndFinish(atHome);
        teacher.command("open-lesson").ok();

        Guest emma = scan(card(teacher, "p2"));
        teacher.command("start", "game", "spelling", "together", "test", "options", Json.of("words", list))
                .ok();
        spell(atHome, "frog");
        spell(emma, "frogg");
        teacher.command("next-word").ok();
        JsonNode test = teacher.get("/tests").ok().at("/tests/0/id");
        teacher.command("mark", "test", test, "pupil", "p2", "number", 1, "right", true)
                .ok();
        spell(emma, "drun");
        Guest projector = api.admitted(api.post("/api/keys", Json.of("key", newKey(teacher, "display"))));
        fixture.watch(List.of(teacher, projector, atHome, emma));
        fixture.afterRestart(() -> {
            fixture.keepPart(atHome, "/api/keys", Json.of("key", card), "\"member\":\"" + atHome.member() + "\"");
            fixture.keepMove(atHome, Json.of("type", "spell", "word", "drum"));
            fixture.keepCommand(teacher, "next-word");
            fixture.keep(teacher, "/tests/" + test.asString(), null);
            fixture.keep(teacher, "/progress/grid", null);
        });
    }

    private void aPlanThatIsRunning() {
        Guest teacher = classOfThree();
        JsonNode spelling = Json.of("words", saveList(teacher), "level", "type", "length", 2);
        teacher.command("plan", "game", "rps", "options", Json.of("countdown", 0))
                .ok();
        teacher.command("plan", "group", "Owls", "game", "spelling", "options", spelling)
                .ok();
        teacher.command("remember", "game", "uno", "size", 3).ok();
        teacher.command("start-plan").ok();
        Guest zoe = scan(card(teacher, "p1"));
        Guest other = scan(card(teacher, "p3"));
        teacher.command("start", "game", "uno", "bots", 1, "members", List.of(other.member()))
                .ok();
        missOnceAndFinish(zoe);
        String latecomer = card(teacher, "p2");
        fixture.watch(List.of(teacher, zoe, other));
        fixture.afterRestart(() -> {
            fixture.keepPart(teacher, "/api/keys", Json.of("key", latecomer), "\"member\":\"m4\"");
            String table = scan(latecomer).roomView().get("watching").asString();
            fixture.keepPart(teacher, "/api/rooms/" + teacher.room() + "/tables/" + table, null, "\"level\":\"type\"");
        });
    }

    private void aWarmUpWithAWordRevealed() {
        Guest teacher = api.createClass();
        Guest frog = api.join(teacher.code(), "animal", "frog");
        teacher.command(
                        "start",
                        "game",
                        "spelling",
                        "together",
                        "warm-up",
                        "options",
                        Json.of("words", saveList(teacher)))
                .ok();
        spell(frog, "forg");
        teacher.command("reveal").ok();
        fixture.watch(List.of(teacher, frog));
        fixture.afterRestart(() -> {
            fixture.keepCommand(teacher, "next-word");
            fixture.keepMove(frog, Json.of("type", "spell", "word", "drum"));
        });
    }

    private void aFamilyAtPractice() {
        Guest parent = api.createClass();
        parent.command("family").ok();
        parent.command("child", "animal", "frog", "name", "Mia").ok();
        parent.command("assign", "list", saveList(parent)).ok();
        Guest child = scan(card(parent, "p1"));
        child.command("practice").ok();
        missOnceAndFinish(child);
        child.command("practice").ok();
        spell(child, "zzz");
        fixture.watch(List.of(parent, child));
        fixture.afterRestart(() -> {
            fixture.keep(parent, "/family", null);
            fixture.keepMove(
                    child, Json.of("type", "spell", "word", child.tableView().at("/state/say")));
        });
    }

    private Guest classOfThree() {
        Guest teacher = api.createClass();
        List<JsonNode> pupils = List.of(
                Json.of("first", "Zoë", "last", "Adams", "group", "Owls"),
                Json.of("first", "Emma", "last", "Brown", "group", "Owls"),
                Json.of("first", "Emma", "last", "Baker"));
        teacher.command("roster", "students", pupils).ok();
        return teacher;
    }

    private static String saveList(Guest host) {
        List<JsonNode> entries = WORDS.stream()
                .<JsonNode>map(word -> Json.of("word", word, "hint", "Look at the " + word + "."))
                .toList();
        return host.post("/word-lists", Json.of("name", "Week 1", "language", "en", "entries", entries))
                .ok()
                .get("id")
                .asString();
    }

    private static String card(Guest teacher, String pupil) {
        JsonNode card =
                teacher.send("POST", "/pupils/" + pupil + "/cards", new byte[0]).ok();
        return card.get("link").asString().replaceAll(".*=", "");
    }

    private Guest scan(String card) {
        return api.admitted(api.post("/api/keys", Json.of("key", card)));
    }

    private static void missOnceAndFinish(Guest pupil) {
        spell(pupil, "zzz");
        Stream.generate(pupil::tableView)
                .takeWhile(view -> !view.hasNonNull("result"))
                .forEach(view -> spell(pupil, view.at("/state/say").asString()));
    }
}
