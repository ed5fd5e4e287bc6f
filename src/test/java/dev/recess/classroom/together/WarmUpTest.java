package dev.recess.classroom.together;

import static dev.recess.classroom.together.SpellingClass.ids;
import static dev.recess.classroom.together.SpellingClass.pick;
import static dev.recess.classroom.together.SpellingClass.spell;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.game.WordList;
import dev.recess.room.Room;
import dev.recess.room.Table;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.words.BuiltInLists;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The steps of a warm-up, which a test shares. */
class WarmUpTest {

    private final Playground playground = new Playground();
    private final SpellingClass room = new SpellingClass(playground);
    private final Person teacher = room.teacher;
    private final Person ann = room.ann;
    private final Person ben = room.ben;
    private final Person cy = room.cy;

    @Test
    void everyoneHasTheProjectorsScrambleAndTheRevealStandsBesideTheNextWord() {
        room.start("warm-up");
        JsonNode tiles = room.together().get("tiles");
        assertThat(tiles.valueStream().map(JsonNode::asString)).containsExactlyInAnyOrder("f", "r", "o", "g");
        assertThat(List.of(ann, ben, cy))
                .allMatch(pupil -> pupil.table().at("/state/tiles").equals(tiles));

        assertThat(pick(spell(ann, "Frog").get("state"), "answer", "say")).isEqualTo("Frog null");
        spell(ben, "forg");
        assertThat(pick(room.together(), "kind", "number", "length", "word", "answered", "pupils"))
                .isEqualTo("warm-up 1 3 frog 2 3");
        assertThat(ben.table().toString()).doesNotContain("frog", "right");

        room.nextWord(1);
        assertThat(pick(room.together(), "number", "word", "answered", "hint"))
                .isEqualTo("2 whale 0 A ___ lives in the sea.");
        assertThat(pick(room.together().at("/words/0"), "word", "answered", "right"))
                .isEqualTo("frog 2 1");
        assertThat(Stream.of(ann, ben, cy)
                        .map(pupil -> pick(pupil.table().at("/state/words/0"), "word", "answer", "right")))
                .containsExactly("frog Frog true", "frog forg false", "frog null null");
    }

    @Test
    void asManyNextWordsAsWordsFinishTheRoundWhichIsNoWinAndDealsNoOther() {
        room.start("warm-up");
        spell(ann, "frog");
        room.nextWord(3);
        playground.time.advanceSeconds(60);

        assertThat(room.together().isNull()).isTrue();
        assertThat(Json.each(room.lesson().at("/togetherEnded/words"), "word"))
                .containsExactly("frog", "whale", "quilt");
        assertThat(ann.table().get("result").toString()).isEqualTo("{\"winners\":[0],\"scores\":[1]}");
        assertThat(pick(ann.self(), "played", "won")).isEqualTo("1 0");
        assertThat(refusalOf(() -> ann.command("again", "table", ann.tableId())))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> room.nextWord(1))).isEqualTo(ErrorCode.INVALID_REQUEST);

        teacher.command("end-together");
        assertThat(room.lesson().get("togetherEnded").isNull()).isTrue();
    }

    @Test
    void aRevealClosesTheWordAndEvenTheLastWaitsForNextWord() {
        room.start("warm-up");
        room.nextWord(2);
        spell(ann, "quilt");
        teacher.command("reveal");
        teacher.command("reveal");

        assertThat(pick(room.together(), "number", "open", "answered")).isEqualTo("3 false 1");
        assertThat(room.together().get("words")).hasSize(3);
        assertThat(pick(ben.table().get("state"), "open", "say")).isEqualTo("false quilt");
        assertThat(refusalOf(() -> spell(ben, "quilt"))).isEqualTo(ErrorCode.NOT_YOUR_TURN);
        assertThat(room.arrive("p4").table().get("moves")).isEmpty();

        room.nextWord(1);
        assertThat(ann.table().get("status").asString()).isEqualTo("finished");
    }

    @Test
    void aDoubleTapSkipsNoWordAndALateAnswerIsNotTakenForTheNext() {
        room.start("warm-up");
        JsonNode late = Guest.moveBody(ann.table(), Json.of("type", "spell", "word", "frog"));
        teacher.command("next-word", "number", 1);
        teacher.command("next-word", "number", 1);
        teacher.command("reveal", "number", 1);
        teacher.command("say-word", "number", 2);

        assertThat(pick(room.together(), "number", "open", "said")).isEqualTo("2 true 1");
        assertThat(refusalOf(() -> ann.move(late))).isEqualTo(ErrorCode.STALE_TURN);
        assertThat(refusalOf(() -> teacher.command("next-word", "number", 3))).isEqualTo(ErrorCode.STALE_TURN);

        room.nextWord(2);
        teacher.command("next-word", "number", 3);
        assertThat(room.lesson().at("/togetherEnded/words")).hasSize(3);
    }

    @Test
    void itWorksWithNoPupilsAtAll() {
        List.of(ann, ben, cy).forEach(pupil -> pupil.command("leave"));
        room.start("warm-up");
        room.nextWord(1);
        assertThat(pick(room.together(), "word", "pupils")).isEqualTo("whale 0");
        room.nextWord(2);
        assertThat(room.lesson().at("/togetherEnded/words")).hasSize(3);
    }

    @Test
    void lengthDrawsSomeWordsAndABuiltInListIsShuffled() {
        List<String> all = BuiltInLists.find("en-1").orElseThrow().entries().stream()
                .map(WordList.Entry::word)
                .toList();
        teacher.command("start", "game", "spelling", "together", "warm-up", "options", Json.of("length", 12));
        room.nextWord(12);

        List<String> words = Json.each(room.lesson().at("/togetherEnded/words"), "word");
        assertThat(words).hasSize(12).doesNotHaveDuplicates().isSubsetOf(all);
        assertThat(words).isNotEqualTo(all.stream().filter(words::contains).toList());
    }

    @Test
    void aStartThatCannotBeMetLeavesTheGamesAlone() {
        teacher.command("start", "game", "uno");
        List<JsonNode> wrong = List.of(
                Json.of("together", "quiz"),
                Json.of("game", "uno"),
                Json.of("tournament", Json.of("rounds", 2)),
                Json.of("options", Json.of("words", "l99")),
                Json.of("options", Json.of("length", 101)),
                Json.of("members", ids(teacher)));
        for (JsonNode fields : wrong) {
            ObjectNode start = Json.of("id", Guest.newId(), "type", "start", "game", "spelling", "together", "test");
            assertThat(refusalOf(() -> teacher.send(start.setAll((ObjectNode) fields))))
                    .as("%s", fields)
                    .isEqualTo(ErrorCode.INVALID_REQUEST);
        }
        assertThat(pick(ann.table(), "game", "status")).isEqualTo("uno playing");

        teacher.command("end-lesson");
        assertThat(refusalOf(() -> room.start("test"))).isEqualTo(ErrorCode.ROOM_LOCKED);
        Person friend = playground.friends("Mia").get(0);
        assertThat(refusalOf(() -> friend.command("start", "game", "spelling", "together", "warm-up")))
                .isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void anAnswerChangesOneTableAndReachesNoOtherPupil() {
        room.start("warm-up");
        Room before = room.room();
        int shown = ben.tab().shown.size();
        spell(ann, "frog");
        playground.time.advanceSeconds(1);

        assertThat(room.room().header().version()).isEqualTo(before.header().version());
        assertThat(room.room().tables().values())
                .filteredOn(table -> table.version() != before.table(table.id()).version())
                .map(Table::id)
                .containsExactly(ann.tableId());
        assertThat(ben.tab().shown).hasSize(shown);
    }
}
