package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.FamilyService;
import dev.recess.classroom.view.FamilyView;
import dev.recess.room.Animal;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Retention;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FamilyTest {

    private static final Map<String, String> BEATEN_BY =
            Map.of("rock", "paper", "paper", "scissors", "scissors", "rock");

    private final Playground playground = new Playground();
    private final Person parent = playground.teacher();

    @BeforeEach
    void aFamilyWithTwoChildren() {
        parent.command("family");
        parent.command("child", "animal", "frog", "name", "Frog");
        parent.command("child", "animal", "fox", "name", "Fox");
    }

    @ParameterizedTest
    @CsvSource({"uno, 2, 3", "rps, 0, 2", "scramble, 1, 2", "spelling, 0, 1"})
    void aChildPlaysAnyGameAgainstTheComputerAndASecondTapDealsNothing(String game, int bots, int seats) {
        Person frog = scan("p1");
        frog.command("practice", "game", game, "bots", bots);
        String table = frog.tableId();
        frog.command("practice", "game", game, "bots", bots);

        assertThat(frog.tableId()).isEqualTo(table);
        assertThat(frog.table().path("game").asString()).isEqualTo(game);
        assertThat(frog.table().path("seats")).hasSize(seats);
    }

    @Test
    void herLevelAndStickersAreThereNextWeekAndAreNotHerBrothers() {
        Person frog = scan("p1");
        frog.command("practice", "game", "rps", "options", Map.of("countdown", 0));
        for (int thrown = 0; thrown < 40 && rung(frog) == 1; thrown++) {
            if (!frog.table().get("result").isNull()) {
                frog.command("again", "table", frog.tableId());
            }
            JsonNode history = frog.table().at("/state/history");
            String hand = history.size() < 2
                    ? "rock"
                    : BEATEN_BY.get(
                            history.get(history.size() - 2).at("/hands/1").asString());
            frog.move(Guest.moveBody(frog.table(), Json.of("type", "throw", "hand", hand)));
        }
        String word = spellOne(frog);

        playground.time.jump(Duration.ofDays(7));
        playground.restart();

        Person later = scan("p1");
        Person fox = scan("p2");
        List.of(later, fox).forEach(child -> child.command("practice", "game", "rps"));
        assertThat(List.of(rung(later), rung(fox))).containsExactly(2, 1);
        assertThat(later.self().path("avatar").asString()).isEqualTo("🐸");
        assertThat(family().children().get(0).stickers()).singleElement().satisfies(sticker -> {
            assertThat(List.of(sticker.word(), sticker.language())).containsExactly(word, "en");
            assertThat(sticker.clue()).matches("\\P{L}+");
        });
        assertThat(family().children().get(1).stickers()).isEmpty();
    }

    @Test
    void aStickerComesWithTheWordAndSurvivesAnotherAnimal() {
        String word = spellOne(scan("p1"));
        parent.command("child", "pupil", "p1", "animal", "bee", "name", "Bee");

        assertThat(family().children())
                .extracting(FamilyView.Child::id, FamilyView.Child::name, FamilyView.Child::animal)
                .containsExactly(tuple("p1", "Bee", Animal.BEE), tuple("p2", "Fox", Animal.FOX));
        assertThat(family().children().get(0).stickers())
                .extracting(FamilyView.Sticker::word)
                .containsExactly(word);
        assertThat(family().animals())
                .extracting(FamilyView.FreeAnimal::id)
                .contains(Animal.FROG)
                .doesNotContain(Animal.BEE, Animal.FOX, Animal.OWL);
    }

    @ParameterizedTest
    @CsvSource({"uno, 2", "rps, 0", "scramble, 1", "spelling, 0"})
    void aGameWaitsForAChildWhoHasGoneToAnotherScreen(String game, int bots) {
        Person frog = playground.scanCard(parent, "p1");
        Person.Tab tab = frog.openTab();
        frog.command("practice", "game", game, "bots", bots);
        String table = frog.tableId();
        tab.close();
        playground.time.advance(Duration.ofHours(1));

        frog.connect().command("practice", "game", game, "bots", bots);
        assertThat(frog.tableId()).isEqualTo(table);
        assertThat(frog.table().path("turn").asInt()).isEqualTo(1);
    }

    @Test
    void aDeletedChildLeavesNothingToTheNextWithHerAnimal() {
        spellOne(scan("p1"));
        parent.command("forget", "pupil", "p1");
        parent.command("child", "animal", "frog", "name", "Frog");

        assertThat(family().children().get(1))
                .isEqualTo(new FamilyView.Child("p3", "Frog", Animal.FROG, "🐸", List.of()));
    }

    @Test
    void whatAFamilyCannotDoIsRefused() {
        Person frog = scan("p1");
        assertThat(refusalOf(() -> parent.command("open-lesson"))).isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> parent.command("child", "animal", "fox", "name", "Fox")))
                .isEqualTo(ErrorCode.NAME_TAKEN);
        assertThat(refusalOf(() -> parent.command("child", "animal", "owl", "name", "Owl")))
                .isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> frog.command("child", "animal", "bee", "name", "Bee")))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> frog.command("practice", "game", "rps", "bots", 2)))
                .isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> Playground.get(new FamilyService(Retention.UNLABELLED).view(frog.visit()))))
                .isEqualTo(ErrorCode.FORBIDDEN);

        family().animals().stream()
                .limit(Family.MOST_CHILDREN - 2)
                .forEach(animal -> parent.command("child", "animal", animal.id().id(), "name", "Kim"));
        assertThat(refusalOf(() -> parent.command("child", "animal", "badger", "name", "Badger")))
                .isEqualTo(ErrorCode.TOO_LARGE);
    }

    @Test
    void aSchoolClassIsNoFamily() {
        Person teacher = playground.teacher();
        teacher.command("roster", "students", List.of(Map.of("first", "Mia")));
        assertThat(refusalOf(() -> teacher.command("family"))).isEqualTo(ErrorCode.FORBIDDEN);
        teacher.command("end-lesson");
        Person pupil = playground.scanCard(teacher, "p1").connect();

        assertThat(refusalOf(() -> pupil.command("practice", "game", "uno", "bots", 1)))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> teacher.command("child", "animal", "bee", "name", "Bee")))
                .isEqualTo(ErrorCode.FORBIDDEN);
    }

    private Person scan(String child) {
        return playground.scanCard(parent, child).connect();
    }

    private FamilyView family() {
        return Playground.get(new FamilyService(Retention.UNLABELLED).view(parent.visit()));
    }

    private static int rung(Person child) {
        return child.table().at("/state/ladder/rung").asInt();
    }

    /** Gets the first word of a sitting right, and leaves the sitting open. */
    private static String spellOne(Person child) {
        child.command("practice", "game", "spelling", "options", Map.of("words", "en-phonics-1"));
        String word = child.table().at("/state/say").asString();
        child.move(Guest.moveBody(child.table(), Json.of("type", "spell", "word", word)));
        return word;
    }
}
