package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.recess.base.ErrorCode;
import dev.recess.base.Refusal;
import dev.recess.game.WordList;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.WordListService;
import dev.recess.support.Json;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A plan that is made between lessons, and the choices that the picker opens on. */
class LessonPlanTest {

    private static final String REDS = "scramble en-2";
    private static final String BLUES = "spelling en-3";
    private static final String CLASS = "uno";

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @BeforeEach
    void aPlanTheNightBefore() {
        groups("Reds", "Reds", "Blues", "Greens", "");
        teacher.command("end-lesson");
        teacher.command("plan", "game", "uno", "size", 3, "seating", "similar");
        teacher.command("plan", "group", "Reds", "game", "scramble", "options", Json.of("words", "en-2", "rounds", 1));
        teacher.command("plan", "group", "Blues", "game", "spelling", "options", Json.of("words", "en-3"));
    }

    @Test
    void oneCommandOpensTheLessonAndEachArrivalGetsTheirGroupsGame() {
        JsonNode lesson = teacher.command("start-plan").get("lesson");
        playground.restart();
        teacher.command("show-roster");

        assertThat(List.of(
                        lesson.get("number").asInt(),
                        lesson.get("open").asBoolean(),
                        lesson.get("dealing").asBoolean()))
                .containsExactly(2, true, true);
        assertThat(playing(
                        scan(1),
                        teacher.invite("pupil", "p3").connect(),
                        scan(4),
                        scan(5),
                        teacher.invite().connect()))
                .containsExactly(REDS, BLUES, CLASS, CLASS, CLASS);
    }

    @Test
    void thoseWhoAreThereSitWithTheirGroupAndSeeNothingOfThePlan() {
        List<Person> pupils = IntStream.rangeClosed(1, 5).mapToObj(this::scan).toList();

        teacher.command("start-plan");

        assertThat(playing(pupils.toArray(Person[]::new))).containsExactly(REDS, REDS, BLUES, CLASS, CLASS);
        assertThat(teacher.room().get("tables")).hasSize(3);
        assertThat(pupils.get(0).room().toString()).doesNotContain("Reds", "Blues", "en-3");
    }

    @Test
    void aGroupOfOneDuelsTheComputerUntilAPartnerComes() {
        Person first = scan(1);
        teacher.command("start-plan");
        assertThat(Json.each(first.table().get("seats"), "bot")).containsExactly("false", "true");

        Person second = scan(2);
        teacher.command("end", "table", first.tableId());
        teacher.command("end", "table", second.tableId());
        playground.time.advanceSeconds(9);

        assertThat(first.tableId()).isEqualTo(second.tableId());
        assertThat(playing(first)).containsExactly(REDS);
    }

    @Test
    void aChildWhoIsIdentifiedLaterChangesToTheirGroupsGame() {
        teacher.command("start-plan");
        Person fox = teacher.invite().connect();

        teacher.command("identify", "member", fox.id(), "pupil", "p3");

        assertThat(playing(fox)).containsExactly(BLUES);
    }

    @Test
    void aPupilWhoChangesGroupFinishesARoundWithClassmatesFirst() {
        Person moving = scan(1);
        Person staying = scan(2);
        teacher.command("start-plan");

        groups("Blues", "Reds", "Blues", "Greens", "");
        playground.restart();
        List.of(teacher, moving, staying).forEach(Person::connect);
        assertThat(playing(moving, staying)).containsExactly(REDS, REDS);
        playground.playOut(staying, List.of(moving, staying));
        assertThat(moving.table().get("status").asString()).isEqualTo("finished");
        playground.time.advanceSeconds(9);

        assertThat(playing(moving, staying)).containsExactly(BLUES, REDS);
        assertThat(staying.table().get("status").asString()).isEqualTo("playing");
    }

    @Test
    void aRenamedGroupKeepsItsGameItsTablesAndItsPractice() {
        teacher.command("assign", "group", "Reds", "list", "en-2");
        teacher.command("start-plan");
        Person early = scan(1);
        String table = early.tableId();

        groups("Foxes", "Foxes", "Blues", "Greens", "Foxes");

        assertThat(planned()).containsExactly("null uno", "Foxes scramble", "Blues spelling");
        assertThat(teacher.room().at("/lesson/assignments/0/group").asString()).isEqualTo("Foxes");
        assertThat(early.tableId()).isEqualTo(table);
        assertThat(playing(scan(5))).containsExactly(REDS);
    }

    @Test
    void aDissolvedGroupLeavesThePlanAndPlaysTheClasssGame() {
        teacher.command("start-plan");
        Person pupil = scan(3);

        groups("Reds", "Reds", "", "Greens", "");
        assertThat(playing(pupil)).containsExactly(CLASS);

        groups("Reds", "Reds", "", "Greens", "Blues");
        assertThat(planned()).containsExactly("null uno", "Reds scramble");
    }

    @Test
    void aGroupThatJoinsAnotherDoesNotBringItsGameAlong() {
        groups("Greens", "Greens", "Blues", "Greens", "");

        assertThat(planned()).containsExactly("null uno", "Blues spelling");
    }

    @Test
    void aListIsPlayedAsItIsNowAndOneThatIsGoneStartsNothing() {
        WordListService lists = new WordListService();
        String id =
                Playground.get(lists.add(teacher.visit(), list("Week 1"), null)).id();
        teacher.command("plan", "group", "Blues", "game", "spelling", "options", Json.of("words", id));
        Playground.get(lists.replace(teacher.visit(), list("Short a").withId(id), null));
        teacher.command("start-plan");
        assertThat(scan(3).table().at("/options/listName").asString()).isEqualTo("Short a");

        teacher.command("end-lesson");
        Playground.get(lists.delete(teacher.visit(), id, null));

        assertThatThrownBy(() -> teacher.command("start-plan"))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.arguments()).containsExactly("Blues"));
        assertThat(teacher.room().at("/lesson/open").asBoolean()).isFalse();
    }

    @Test
    void withNoGameForTheClassTheOthersWait() {
        teacher.command("plan", "none", true);
        teacher.command("start-plan");

        assertThat(scan(5).tableId()).isNull();
        assertThat(playing(scan(1))).containsExactly(REDS);
    }

    @Test
    void theTeachersOwnChoiceForAPupilOutlastsARemovalAndItsUndo() {
        teacher.command("start-plan");
        Person pupil = scan(1);
        teacher.command("start", "game", "rps", "members", List.of(pupil.id()));

        teacher.command("remove", "member", pupil.id());
        teacher.command("restore", "member", pupil.id());

        assertThat(playing(pupil.connect(), scan(2))).containsExactly("rps", REDS);
    }

    @Test
    void planningTomorrowChangesNothingToday() {
        teacher.command("start-plan");
        teacher.command("plan", "group", "Reds", "game", "rps");
        assertThat(playing(scan(1))).containsExactly(REDS);

        teacher.command("end-lesson");
        teacher.command("start-plan");
        assertThat(playing(scan(1))).containsExactly("rps");
    }

    @Test
    void aGameForEveryoneOrTheNextLessonEndsTheRunningPlan() {
        teacher.command("start-plan");
        scan(5);
        teacher.command("start", "game", "rps");
        assertThat(playing(scan(1))).containsExactly("rps");

        teacher.command("start-plan");
        teacher.command("end-lesson");
        teacher.command("open-lesson");
        assertThat(scan(1).tableId()).isNull();
        assertThat(planned()).hasSize(3);
    }

    @Test
    void itTakesOverFromATournamentAndEndsAPauseIfAsked() {
        teacher.command("open-lesson");
        Person red = scan(1);
        Person blue = scan(3);
        teacher.command("start", "game", "uno", "tournament", Json.of("rounds", 2));
        teacher.command("pause");

        JsonNode room = teacher.command("start-plan", "resume", true);

        assertThat(playing(red, blue)).containsExactly(REDS, BLUES);
        assertThat(List.of(room.get("tournament").isNull(), room.get("paused").asBoolean()))
                .containsExactly(true, false);
    }

    @Test
    void itFollowsAWarmUp() {
        teacher.command("open-lesson");
        Person red = scan(1);
        teacher.command("start", "game", "spelling", "together", "warm-up", "options", Json.of("words", "en-1"));

        teacher.command("start-plan");

        assertThat(playing(red, scan(3))).containsExactly(REDS, BLUES);
    }

    @Test
    void whatCannotBePlannedIsRefusedAndChangesNothing() {
        Person pupil = scan(1);

        assertThat(Stream.<Runnable>of(
                                () -> teacher.command("plan", "group", "Pinks", "game", "uno"),
                                () -> teacher.command("plan", "game", "uno", "size", 99),
                                () -> teacher.command("plan", "game", "spelling", "options", Json.of("words", "l99")),
                                () -> teacher.command("remember", "game", "chess"),
                                () -> playground.teacher().command("start-plan"))
                        .map(Playground::refusalOf))
                .containsOnly(ErrorCode.INVALID_REQUEST);
        for (String type : List.of("plan", "start-plan", "remember")) {
            assertThat(refusalOf(() -> pupil.command(type, "game", "uno"))).isEqualTo(ErrorCode.FORBIDDEN);
            assertThatThrownBy(() -> playground.friends("Mia").get(0).command(type, "game", "uno"))
                    .isInstanceOf(Refusal.class);
        }
        assertThat(planned()).containsExactly("null uno", "Reds scramble", "Blues spelling");
    }

    @Test
    void theLastChoiceOfEachGameOutlastsTheLessonAndARestart() {
        teacher.command("open-lesson");
        List.of(1, 2).forEach(this::scan);
        teacher.command("start", "game", "spelling", "options", Json.of("words", "en-1"));
        teacher.command("remember", "game", "spelling", "options", Json.of("words", "en-4"), "seating", "similar");
        teacher.command("start", "game", "uno", "size", 3, "tournament", Json.of("rounds", 2));
        teacher.command("end-lesson");
        playground.restart();

        JsonNode choices = teacher.room().at("/lesson/lastChoices");

        assertThat(Json.each(choices, "game")).containsExactly("uno", "spelling");
        assertThat(Json.each(choices, "seating")).containsExactly("similar", "similar");
        assertThat(List.of(
                        choices.at("/0/size").asInt(),
                        choices.at("/1/options/words").asString()))
                .containsExactly(3, "en-4");
    }

    private void groups(String... ofEachPupil) {
        boolean known = !teacher.room().at("/lesson/roster").isEmpty();
        teacher.command(
                "roster",
                "students",
                IntStream.range(0, ofEachPupil.length)
                        .mapToObj(index -> Json.of("first", "Al" + "a".repeat(index + 1), "group", ofEachPupil[index])
                                .put("id", known ? "p" + (index + 1) : null))
                        .toList());
    }

    private static WordList list(String name) {
        return new WordList("", name, "en", List.of(new WordList.Entry("cat", null)), null, List.of(), null);
    }

    private Person scan(int pupil) {
        return playground.scanCard(teacher, "p" + pupil).connect();
    }

    private List<String> planned() {
        return teacher.room()
                .at("/lesson/plan")
                .valueStream()
                .map(row ->
                        row.get("group").asString(null) + " " + row.get("game").asString())
                .toList();
    }

    private static List<String> playing(Person... pupils) {
        return Stream.of(pupils)
                .map(Person::table)
                .map(table -> (table.get("game").asString() + " "
                                + table.at("/options/words").asString(""))
                        .trim())
                .toList();
    }
}
