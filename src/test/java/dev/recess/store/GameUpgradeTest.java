package dev.recess.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.game.Games;
import dev.recess.game.Upgrade;
import dev.recess.room.Progress;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Part;
import dev.recess.store.PartCodec.Encoded;
import dev.recess.support.Json;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Real games through later versions. An older version's JSON is today's, with the change taken out again. */
class GameUpgradeTest {

    /** All that a new boolean in UNO's options needs. */
    private static final Upgrade NEW_OPTION = Upgrade.ofOptions(options -> options.put("strictColor", false));

    private static final Upgrade RENAMED_IN_STATE = Upgrade.ofState(state -> state.set("since", state.remove("began")));

    private static final Games TODAY = Playground.GAMES;
    private static final Games SECOND = NextVersion.of("uno", NEW_OPTION);
    private static final Games THIRD = NextVersion.of("uno", NEW_OPTION, RENAMED_IN_STATE);

    private final MemoryStore store = new MemoryStore(Playground.WEIGHER);
    private final Playground playground = new Playground(store, Runnable::run);

    @ParameterizedTest
    @ValueSource(strings = {"room", "table/t1"})
    void aNewOptionIsFilledInWhereverOptionsAreSaved(String name) {
        Part part = partOfAClassPlaying(name, false);
        Encoded old = edited(write(TODAY, part), GameUpgradeTest::dropTheOption);

        assertThatThrownBy(() -> read(TODAY, name, old)).as("without the step").hasMessageContaining("damaged");
        assertThat(json(read(SECOND, name, old))).isEqualTo(json(part));
    }

    @Test
    void theFirstVersionGetsBothSteps() {
        Part table = partOfAClassPlaying("table/t1", false);
        Encoded first =
                edited(edited(write(TODAY, table), GameUpgradeTest::dropTheOption), GameUpgradeTest::undoRename);

        assertThat(json(read(THIRD, table.name(), first))).isEqualTo(json(table));
    }

    @Test
    void aLaterVersionKeepsWhatItsHostChose() {
        Part table = partOfAClassPlaying("table/t1", true);
        Encoded second = edited(write(SECOND, table), GameUpgradeTest::undoRename);

        assertThat(json(read(THIRD, table.name(), second))).isEqualTo(json(table));
        assertThat(json(read(THIRD, table.name(), write(THIRD, table)))).isEqualTo(json(table));
    }

    @Test
    void onlyPartsThatHoldTheChangedGameAreClosedToOlderServers() {
        Part table = partOfAClassPlaying("table/t1", false);

        assertThat(write(SECOND, table).format()).isEqualTo(PartCodec.VERSIONED);
        assertThatThrownBy(() -> read(TODAY, table.name(), write(SECOND, table)))
                .hasMessageContaining("needs a newer Recess")
                .hasMessageContaining("of uno");
        assertThat(write(NextVersion.of("rps", NEW_OPTION), table))
                .usingRecursiveComparison()
                .isEqualTo(write(TODAY, table));
    }

    @Test
    void aNoteIsUpgradedOnceAndThenClosedToOlderServers() {
        Person mia = playground.friends("Mia").get(0);
        mia.command("start", "game", "rps", "options", Json.of("opponent", "master", "wins", 1));
        playground.playOut(mia, List.of(mia));
        Part progress = part(mia, "progress/" + mia.id());
        String note = ((Progress) progress.value()).notes().get("rps");
        Games next = NextVersion.of("rps", Upgrade.ofNote(old -> "new " + old));

        Encoded rewritten = write(next, read(next, progress.name(), write(TODAY, progress)));

        assertThat(((Progress) read(next, progress.name(), rewritten).value()).notes())
                .containsEntry("rps", "new " + note);
        assertThatThrownBy(() -> read(TODAY, progress.name(), rewritten)).hasMessageContaining("of rps");
    }

    private Part partOfAClassPlaying(String name, boolean strictColor) {
        Person teacher = playground.teacher();
        playground.pupils(teacher, 2);
        teacher.command("start", "game", "uno", "options", Json.of("strictColor", strictColor));
        return part(teacher, name);
    }

    private Part part(Person member, String name) {
        return store.load(member.admission().room(), playground.time.now()).join().stream()
                .filter(part -> part.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private static void dropTheOption(JsonNode saved) {
        saved.findParents("strictColor").forEach(options -> ((ObjectNode) options).remove("strictColor"));
    }

    private static void undoRename(JsonNode saved) {
        ObjectNode state = (ObjectNode) saved.findValue("state");
        state.set("began", state.remove("since"));
    }

    private static Encoded edited(Encoded saved, Consumer<JsonNode> edit) {
        JsonNode body = Json.MAPPER.readTree(saved.body());
        edit.accept(body);
        return new Encoded(saved.format(), Json.MAPPER.writeValueAsBytes(body));
    }

    private static JsonNode json(Part part) {
        return Json.MAPPER.readTree(write(TODAY, part).body());
    }

    private static Encoded write(Games games, Part part) {
        return new PartCodec(games).write(part);
    }

    private static Part read(Games games, String name, Encoded saved) {
        return new PartCodec(games).read("r1", name, 1, saved.format(), saved.body());
    }
}
