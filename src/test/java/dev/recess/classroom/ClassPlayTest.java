package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.TableView;
import dev.recess.support.Json;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** A class at many tables, with nobody idle. */
class ClassPlayTest {

    private static final JsonNode ONE_WORD = Json.of("rounds", 1, "guesses", 1);

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @Test
    void aFinishedTableDealsAgainByItselfUntilTheLastRound() {
        List<Person> pupils = playground.pupils(teacher, 4);
        Person pupil = pupils.get(0);
        teacher.command("start", "game", "uno");
        playground.playOut(pupil, pupils);
        playground.time.advanceSeconds(7);
        assertThat(pupil.table().get("status").asString()).isEqualTo("finished");
        playground.time.advanceSeconds(1);
        assertThat(pupil.table().get("round").asInt()).isEqualTo(2);

        teacher.command("last-round");
        playground.playOut(pupil, pupils);
        playground.time.advanceSeconds(120);
        assertThat(pupil.table().get("round").asInt()).isEqualTo(2);
        assertThat(refusalOf(() -> pupil.command("again", "table", pupil.tableId())))
                .isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void aThirtyFirstPupilPlaysTheComputerAtOnceAndIsSeatedNextRound() {
        List<Person> pupils = playground.pupils(teacher, 30);
        teacher.command("start", "game", "uno");
        Person late = teacher.invite().connect();
        assertThat(Json.each(late.table().get("seats"), "bot")).containsExactly("false", "true");
        playground.playOut(pupils.get(0), pupils);
        playground.time.advanceSeconds(8);
        assertThat(Json.each(late.table().get("seats"), "bot")).containsExactly("false", "false", "false");
        assertThat(teacher.room()
                        .get("tables")
                        .valueStream()
                        .map(table -> table.get("members").size()))
                .containsExactlyInAnyOrder(5, 5, 5, 5, 5, 3, 3);
    }

    @Test
    void aPupilWhoIsAwayIsDealtOutAndHasAGameOnComingBack() {
        List<Person> pupils = playground.pupils(teacher, 3);
        teacher.command("start", "game", "uno");
        pupils.get(2).tab().close();
        playground.time.advanceSeconds(31);
        playground.playOut(pupils.get(0), pupils.subList(0, 2));
        playground.time.advanceSeconds(8);
        assertThat(pupils.get(0).table().get("seats")).hasSize(2);
        assertThat(pupils.get(2).connect().table().get("status").asString()).isEqualTo("playing");
    }

    @Test
    void freeDuellistsArePairedAnewAndALonePairDoesNotWaitLong() {
        List<Person> pupils = playground.pupils(teacher, 6);
        teacher.command("start", "game", "scramble", "options", ONE_WORD, "seating", "in-order");
        playground.playOut(pupils.get(0), pupils);
        playground.playOut(pupils.get(2), pupils);
        playground.time.advanceSeconds(8);
        assertThat(partnersOf(pupils.get(0)))
                .containsAnyOf(pupils.get(2).id(), pupils.get(3).id());
        assertThat(partnersOf(pupils.get(1)))
                .containsAnyOf(pupils.get(2).id(), pupils.get(3).id());

        playground.playOut(pupils.get(4), pupils);
        playground.time.advanceSeconds(19);
        assertThat(pupils.get(4).table().get("status").asString()).isEqualTo("finished");
        playground.time.advanceSeconds(1);
        assertThat(pupils.get(4).table().get("round").asInt()).isEqualTo(2);
    }

    @Test
    void newPartnersAreNewRoundAfterRound() {
        List<Person> pupils = playground.pupils(teacher, 12);
        Set<List<String>> pairs = new HashSet<>();
        for (int round = 0; round < 5; round++) {
            teacher.command("start", "game", "scramble", "seating", "new-partners");
            pupils.stream()
                    .filter(pupil -> !pupil.table().get("moves").isEmpty())
                    .toList()
                    .forEach(Person::playAnyMove);
            pupils.forEach(
                    pupil -> pairs.add(partnersOf(pupil).stream().sorted().toList()));
        }
        assertThat(pairs).hasSize(30);
    }

    @Test
    void similarResultsSitTogether() {
        List<Person> pupils = playground.pupils(teacher, 8);
        teacher.command("start", "game", "uno", "size", 2, "seating", "in-order");
        teacher.command("last-round");
        pupils.forEach(pupil -> playground.playOut(pupil, pupils));
        teacher.command("start", "game", "uno", "size", 4, "seating", "similar");
        assertThat(pupils)
                .allMatch(pupil -> new HashSet<>(Json.each(pupil.room().get("members"), "won")).size() == 1);
    }

    @Test
    void aChosenGroupGetsAnotherGameWhileTheOthersPlayOn() {
        List<Person> pupils = playground.pupils(teacher, 6);
        teacher.command("start", "game", "uno", "size", 3, "seating", "in-order");
        JsonNode undisturbed = pupils.get(5).table();
        teacher.command("start", "game", "rps", "members", List.of(pupils.get(0).id()));
        playground.time.advanceSeconds(8);
        assertThat(pupils.get(0).table().get("game").asString()).isEqualTo("rps");
        assertThat(pupils.get(5).table()).isEqualTo(undisturbed);
        assertThat(partnersOf(pupils.get(1)))
                .containsExactlyInAnyOrder(pupils.get(1).id(), pupils.get(2).id());
        assertThat(teacher.invite().table().get("game").asString()).isEqualTo("uno");
    }

    @ParameterizedTest
    @ValueSource(strings = {"uno", "scramble"})
    void theTeacherCanSwapTwoPupils(String game) {
        List<Person> pupils = playground.pupils(teacher, 4);
        teacher.command("start", "game", game, "size", 2, "seating", "in-order");
        teacher.command(
                "swap", "members", List.of(pupils.get(1).id(), pupils.get(2).id()));
        assertThat(partnersOf(pupils.get(0)))
                .containsExactly(pupils.get(0).id(), pupils.get(2).id());
        assertThat(partnersOf(pupils.get(3)))
                .containsExactly(pupils.get(1).id(), pupils.get(3).id());
        assertThat(Json.each(teacher.room().get("tables"), "status")).containsExactly("playing", "playing");
    }

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void theTeacherCanPlayOneMoveForAChild(String game) {
        Person pupil = playground.pupils(teacher, 2).get(0);
        teacher.command("start", "game", game);
        teacher.command("play-for", "table", pupil.tableId(), "turn", 1);
        assertThat(pupil.table().get("turn").asInt()).isEqualTo(2);
        assertThat(refusalOf(() -> teacher.command("play-for", "table", pupil.tableId(), "turn", 1)))
                .isEqualTo(ErrorCode.STALE_TURN);
    }

    @Test
    void aPauseAlsoHoldsADeviceThatWakesLaterAndALatecomer() {
        Person pupil = playground.pupils(teacher, 1).get(0);
        teacher.command("start", "game", "rps");
        pupil.tab().close();
        playground.time.advanceSeconds(40);
        teacher.command("pause");
        for (Person device : List.of(pupil.connect(), teacher.invite().connect())) {
            playground.time.advanceSeconds(60);
            assertThat(device.room().get("paused").asBoolean()).isTrue();
            assertThat(device.table().get("moves")).isEmpty();
            assertThat(device.table().at("/state/history")).isEmpty();
        }
    }

    @Test
    void aMoveReachesItsOwnTableAndTheTeacherAtMostFourTimesASecond() {
        List<Person> pupils = playground.pupils(teacher, 40);
        teacher.command("start", "game", "rps", "options", Json.of("wins", 3));
        playground.time.advanceSeconds(1);
        Stream.concat(pupils.stream(), Stream.of(teacher))
                .forEach(person -> person.tab().shown.clear());
        for (Person pupil : pupils.subList(0, 20)) {
            playground.playOut(pupil, pupils);
            playground.time.advanceSeconds(0.1);
        }
        playground.time.advanceSeconds(0.25);
        assertThat(pupils.subList(20, 40)).allMatch(pupil -> pupil.tab().shown.isEmpty());
        assertThat(teacher.tab().shown).noneMatch(TableView.class::isInstance);
        List<LessonView> summaries = teacher.tab().shown.stream()
                .filter(LessonView.class::isInstance)
                .map(LessonView.class::cast)
                .toList();
        assertThat(summaries).hasSizeBetween(7, 9);
        assertThat(summaries).map(LessonView::version).isSorted().doesNotHaveDuplicates();
        assertThat(summaries.get(summaries.size() - 1).tables())
                .filteredOn(table -> table.status().equals("finished"))
                .hasSize(20);
    }

    private static List<String> partnersOf(Person pupil) {
        return Json.each(pupil.table().get("seats"), "member");
    }
}
