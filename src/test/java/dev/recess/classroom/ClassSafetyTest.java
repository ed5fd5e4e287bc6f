package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.ReportService;
import dev.recess.results.History;
import dev.recess.results.Scorecard;
import dev.recess.room.RecordKind;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.Invitation;
import dev.recess.room.view.LessonView;
import dev.recess.room.view.TableView;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** What pupils and the projector can and cannot do, and what is kept about whom. */
class ClassSafetyTest {

    private static final List<JsonNode> STUDENTS = List.of(
            Json.of("first", "Emma", "last", "Stone"),
            Json.of("first", "Emma", "last", "Smith"),
            Json.of("first", "Al"));

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    static Stream<String> commandsNotForPupils() {
        return Playground.TYPES.commands().keySet().stream()
                .filter(type ->
                        !List.of("leave", "react", "again", "ready", "hold").contains(type));
    }

    @ParameterizedTest
    @MethodSource("commandsNotForPupils")
    void aPupilCanDoNothingOfTheTeachers(String command) {
        List<Person> pupils = playground.pupils(teacher, 2);
        teacher.command("start", "game", "uno");
        assertThat(refusalOf(() -> pupils.get(0)
                        .command(command, "table", "t1", "member", pupils.get(1).id(), "name", "Bo")))
                .isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void aPupilIsNeverPromoted() {
        Person pupil = playground.pupils(teacher, 1).get(0);
        assertThat(refusalOf(() -> teacher.command("host", "member", pupil.id())))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> teacher.command("leave"))).isEqualTo(ErrorCode.FORBIDDEN);
        teacher.tab().close();
        playground.time.advance(Duration.ofMinutes(30));
        assertThat(pupil.room().get("host").asString()).isEqualTo(teacher.id());
        assertThat(refusalOf(() -> HostAccess.of(pupil.visit()).room())).isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> playground.newKey(pupil, Role.HOST))).isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void aPupilSeesOnlyTheirOwnTableAndTypesNoName() {
        List<Person> pupils = playground.pupils(teacher, 6);
        teacher.command("start", "game", "uno", "seating", "in-order");
        assertThat(Json.each(pupils.get(0).room().get("members"), "id")).containsExactly("m2", "m3", "m4");
        assertThat(Json.each(pupils.get(0).room().get("tables"), "id")).containsExactly("t1");
        assertThat(refusalOf(() -> pupils.get(0).visit().tableView("t2"))).isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> teacher.invite("name", "Bo"))).isEqualTo(ErrorCode.INVALID_NAME);
        teacher.command("settings", "typedNames", true);
        assertThat(teacher.invite("name", "Bo").self().get("name").asString()).isEqualTo("Bo");
    }

    @Test
    void theProjectorGetsNoTableNoTallyAndNoSay() {
        playground.pupils(teacher, 2);
        Person projector = trade(playground.newKey(teacher, Role.DISPLAY)).connect();
        teacher.command("start", "game", "scramble");
        playground.time.advanceSeconds(1);
        assertThat(projector.tab().shown).noneMatch(TableView.class::isInstance).anyMatch(LessonView.class::isInstance);
        assertThat(Json.each(projector.room().get("members"), "won")).hasSize(3).containsOnlyNulls();
        assertThat(refusalOf(() -> projector.visit().tableView("t1"))).isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(refusalOf(() -> projector.command("watch", "table", "t1"))).isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void thePrivateLinkReopensTheClassFor120DaysAndCanBeReplaced() {
        teacher.tab().close();
        playground.time.advance(Duration.ofMinutes(10));
        playground.time.jump(Duration.ofDays(119));
        Person phone = trade(teacher.admission().key());
        String replaced = playground.newKey(phone, Role.HOST);
        assertThat(refusalOf(() -> trade(teacher.admission().key()))).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(teacher::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(trade(replaced).id()).isEqualTo(phone.id());
        playground.time.advance(Duration.ofMinutes(10));
        playground.time.jump(Duration.ofDays(120));
        assertThat(refusalOf(() -> trade(replaced))).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void replacingThePrivateLinkShutsOutAProjectorThatTheOldOneOpened() {
        String key = playground.newKey(teacher, Role.DISPLAY);
        Person projector = trade(key);
        playground.newKey(teacher, Role.HOST);
        assertThat(refusalOf(projector::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(() -> trade(key))).isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void theTeacherTakesNoPupilsPlace() {
        IntStream.range(0, 210).forEach(each -> teacher.invite());
        assertThat(refusalOf(teacher::invite)).isEqualTo(ErrorCode.ROOM_FULL);
    }

    @Test
    void rosterNamesShowForTenMinutesAndAreClaimedOnce() {
        String code =
                teacher.command("roster", "students", STUDENTS).get("code").asString();
        assertThat(playground.invitation(code).roster()).isNull();
        assertThat(refusalOf(() -> teacher.invite("pupil", "p1"))).isEqualTo(ErrorCode.FORBIDDEN);
        teacher.command("show-roster");
        assertThat(teacher.invite("pupil", "p1").self().get("name").asString()).isEqualTo("Emma St.");
        assertThat(refusalOf(() -> teacher.invite("pupil", "p1"))).isEqualTo(ErrorCode.NAME_TAKEN);
        assertThat(playground.invitation(code).roster())
                .map(Invitation.Pupil::name)
                .containsExactly("Emma Sm.", "Al");
        playground.time.advance(Duration.ofMinutes(10));
        assertThat(playground.invitation(code).roster()).isNull();
    }

    @Test
    void endingTheLessonAtASetTimeFreesEveryDeviceClosesTheCodeAndFilesTheReport() {
        List<Person> pupils = duelOfRosterPupils();
        teacher.command("end-at", "minutes", 1);
        playground.time.advanceSeconds(61);
        assertThat(pupils)
                .allMatch(pupil ->
                        "lesson-over".equals(pupil.tab().dismissal.extras().get("reason")));
        assertThat(refusalOf(teacher::invite)).isEqualTo(ErrorCode.ROOM_LOCKED);

        teacher.command("open-lesson");
        teacher.invite();
        playground.restart();
        List<Report> reports = reports();
        assertThat(reports).map(report -> report.rows().size()).containsExactly(1, 2);
        assertThat(reports.get(1).rows())
                .allMatch(row -> row.scorecard().played() == 1
                        && row.scorecard().missed().size() == 1);
        assertThat(reports.get(1).hardestWords()).hasSize(2);
    }

    @Test
    void aPupilWhoLeavesStaysInTheReportUntilForgotten() {
        List<Person> pupils = duelOfRosterPupils();
        pupils.get(0).command("leave");
        assertThat(namesInReports()).containsExactly("Al", "Emma St.");
        teacher.command("end-lesson");
        teacher.command("forget", "pupil", "p1");
        assertThat(namesInReports()).containsExactly("Al");
        Room room = HostAccess.of(teacher.visit()).room();
        assertThat(room.records().all(RecordKind.PROGRESS)).containsOnlyKeys("p3");
        assertThat(Roster.of(room).find("p1")).isEmpty();
    }

    @Test
    void theTopLeavesOutTheBottomEvenInASmallClass() {
        assertThat(topOf(5, 4, 3, 3, 2, 1, 0, 0)).containsExactly(5, 4, 3, 3);
        assertThat(topOf(3, 2, 1)).containsExactly(3);
        assertThat(topOf(0, 0)).isEmpty();
    }

    private static List<Integer> topOf(Integer... wins) {
        List<Report.Row> rows = Arrays.stream(wins)
                .map(won -> new Report.Row(
                        "", "", "", false, new History(new Scorecard(9, won, Map.of(), Map.of()), List.of())))
                .toList();
        return new Report(1, 0, null, rows)
                .top(row -> true).stream().map(row -> row.scorecard().won()).toList();
    }

    private List<Person> duelOfRosterPupils() {
        teacher.command("roster", "students", STUDENTS);
        teacher.command("show-roster");
        List<Person> pupils = Stream.of("p1", "p3")
                .map(id -> teacher.invite("pupil", id).connect())
                .toList();
        teacher.command("start", "game", "scramble", "options", Json.of("rounds", 1));
        teacher.command("last-round");
        playground.playOut(pupils.get(0), pupils);
        return pupils;
    }

    /** The newest first. */
    private List<Report> reports() {
        HostAccess access = HostAccess.of(teacher.visit());
        return Playground.get(new ReportService().report(teacher.visit(), null)).lessons().stream()
                .map(lesson -> lesson.endedAt() == null
                        ? Reports.running(access.room(), null)
                        : Playground.get(access.cold().read(Report.RECORDS, String.valueOf(lesson.lesson())))
                                .orElseThrow())
                .toList();
    }

    private List<String> namesInReports() {
        return reports().stream()
                .flatMap(report -> report.rows().stream())
                .map(Report.Row::name)
                .toList();
    }

    private Person trade(String key) {
        return new Person(playground, Playground.get(playground.rooms().tradeKey(key)));
    }
}
