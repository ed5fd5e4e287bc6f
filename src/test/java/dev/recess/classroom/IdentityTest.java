package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.ReportService;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Results follow the child through corrections, merges and deletions. */
class IdentityTest {

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @BeforeEach
    void listTheClass() {
        save("Emma/Brown, Emma/Baker, Zoe/Quinn");
        teacher.command("show-roster");
    }

    @Test
    void aNamesakeKeepsHerOwnHistoryWhenTheOtherLeavesTheList() {
        play(join("p1"), 2);
        play(join("p2"), 1);
        nextLesson();
        save("Emma/Baker, Zoe/Quinn");
        assertThat(rows(1)).containsExactly("p2 Emma Ba. 1", "p1 Emma Br. 2");

        assertThat(teacher.room().at("/lesson/former/0/name").asString()).isEqualTo("Emma Br.");
        teacher.command("forget", "pupil", "p1");
        assertThat(rows(1)).containsExactly("p2 Emma Ba. 1");
        assertThat(teacher.room().at("/lesson/former")).isEmpty();
    }

    @Test
    void aChildWhoTappedAnothersNameTakesOnlyHerOwnGamesWithHer() {
        play(join("p1"), 2);
        nextLesson();
        Person zoe = join("p1");
        play(zoe, 1);
        teacher.command("rename", "member", zoe.id(), "name", "Zoe");
        assertThat(refusalOf(() -> teacher.command("forget", "pupil", zoe.id())))
                .isEqualTo(ErrorCode.INVALID_REQUEST);

        JsonNode room = teacher.command("identify", "member", zoe.id(), "pupil", "p3");
        playground.restart();
        assertThat(zoe.self().get("avatar")).isEqualTo(room.at("/lesson/roster/2/avatar"));
        assertThat(rows(2)).containsExactly("p3 Zoe Q. 1");
        join("p1");

        teacher.command("forget", "pupil", zoe.id());
        assertThat(rows(1)).containsExactly("p1 Emma Br. 2");
        assertThat(rows(2)).containsExactly("p1 Emma Br. 0");
    }

    @Test
    void aCorrectedPupilIsOnePupilAndIsWhollyDeleted() {
        play(join("p3"), 1);
        nextLesson();
        save("Emma/Brown, Emma/Baker, p3=Zoë/Quinn");
        play(join("p3"), 2);
        assertThat(rows(1)).containsExactly("p3 Zoë Q. 1");
        assertThat(rows(2)).containsExactly("p3 Zoë Q. 2");

        teacher.command("forget", "pupil", "p3");
        assertThat(rows(1)).isEmpty();
        assertThat(rows(2)).isEmpty();
    }

    @Test
    void aRemovedPupilIsDeletedByHerMemberId() {
        Person emma = join("p1");
        play(emma, 1);
        teacher.command("remove", "member", emma.id());
        JsonNode room = teacher.command("forget", "pupil", emma.id());
        assertThat(room.toString()).doesNotContain("Emma Br.");
        assertThat(rows(1)).isEmpty();
        assertThat(refusalOf(() -> teacher.command("restore", "member", emma.id())))
                .isEqualTo(ErrorCode.INVALID_REQUEST);
    }

    @Test
    void anAnimalsResultsGoToTheChildDuringTheLessonAndAfterIt() {
        Person fox = teacher.invite().connect();
        Person cat = teacher.invite().connect();
        play(fox, 1);
        play(cat, 2);
        teacher.command("identify", "member", fox.id(), "pupil", "p1");
        play(fox, 2);
        nextLesson();
        teacher.command("identify", "member", cat.id(), "pupil", "p3");
        assertThat(rows(1)).containsExactly("p1 Emma Br. 3", "p3 Zoe Q. 2");
    }

    @Test
    void twoWhoSwappedNamesAreSortedOutByWayOfAGuest() {
        Person second = join("p1");
        Person first = join("p2");
        play(first, 1);
        play(second, 2);
        assertThat(refusalOf(() -> teacher.command("identify", "member", first.id(), "pupil", "p1")))
                .isEqualTo(ErrorCode.NAME_TAKEN);
        teacher.command("identify", "member", second.id(), "name", "Guest");
        teacher.command("identify", "member", first.id(), "pupil", "p1");
        teacher.command("identify", "member", second.id(), "pupil", "p2");
        assertThat(rows(1)).containsExactly("p2 Emma Ba. 2", "p1 Emma Br. 1");
    }

    @Test
    void aChildOnANewDeviceReplacesTheOneThatSheLeftBehind() {
        Person tablet = join("p1");
        play(tablet, 1);
        tablet.tab().close();
        playground.time.advance(Duration.ofMinutes(2));
        Person spare = teacher.invite().connect();
        play(spare, 1);
        teacher.command("identify", "member", spare.id(), "pupil", "p1");
        assertThat(rows(1)).containsExactly("p1 Emma Br. 2");
        assertThat(refusalOf(tablet::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void aRemovedMemberComesBackAsWhoSheReallyIs() {
        Person fox = teacher.invite().connect();
        play(fox, 1);
        teacher.command("remove", "member", fox.id());
        teacher.command("identify", "member", fox.id(), "pupil", "p3");
        teacher.command("restore", "member", fox.id());
        assertThat(fox.self().get("name").asString()).isEqualTo("Zoe Q.");
        assertThat(rows(1)).containsExactly("p3 Zoe Q. 1");
    }

    @Test
    void mergedPupilsAreOneInEveryLesson() {
        play(join("p1"), 1);
        play(join("p2"), 2);
        nextLesson();
        Person emma = join("p1");
        play(emma, 1);
        JsonNode room = teacher.command("merge", "pupil", "p1", "into", "p2");
        assertThat(room.at("/lesson/roster").findValuesAsString("id")).containsExactly("p2", "p3");
        assertThat(room.at("/lesson/former")).isEmpty();
        assertThat(emma.self().get("name").asString()).isEqualTo("Emma Ba.");
        assertThat(rows(1)).containsExactly("p2 Emma Ba. 3");
        assertThat(rows(2)).containsExactly("p2 Emma Ba. 1");
    }

    @Test
    void aMergeOrIdentificationThatMakesNoSenseChangesNothing() {
        Person emma = join("p1");
        play(emma, 1);
        join("p2");
        assertThat(List.<Runnable>of(
                        () -> teacher.command("merge", "pupil", "p1", "into", "p1"),
                        () -> teacher.command("merge", "pupil", "p9", "into", "p1"),
                        () -> teacher.command("merge", "pupil", "p1", "into", "p9"),
                        () -> teacher.command("merge", "pupil", teacher.id(), "into", "p3"),
                        () -> teacher.command("identify", "member", teacher.id(), "pupil", "p3"),
                        () -> teacher.command("identify", "member", "p1", "pupil", "p3"),
                        () -> teacher.command("identify", "member", emma.id()),
                        () -> teacher.command("forget", "pupil", teacher.id())))
                .map(Playground::refusalOf)
                .containsOnly(ErrorCode.INVALID_REQUEST);
        assertThat(refusalOf(() -> teacher.command("merge", "pupil", "p1", "into", "p2")))
                .isEqualTo(ErrorCode.NAME_TAKEN);
        assertThat(refusalOf(() -> emma.command("identify", "member", emma.id(), "pupil", "p3")))
                .isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(rows(1)).containsExactly("p2 Emma Ba. 0", "p1 Emma Br. 1");
    }

    private void save(String entries) {
        teacher.command("roster", "students", RosterTest.list(entries));
    }

    private Person join(String pupil) {
        return teacher.invite("pupil", pupil).connect();
    }

    private void nextLesson() {
        List.of("end-lesson", "open-lesson", "show-roster").forEach(teacher::command);
    }

    private void play(Person pupil, int games) {
        for (int game = 0; game < games; game++) {
            teacher.command("start", "game", "rps", "members", List.of(pupil.id()));
            teacher.command("last-round");
            playground.playOut(pupil, List.of(pupil));
        }
    }

    /** Each row's id, name and games played. */
    private List<String> rows(int lesson) {
        JsonNode report = Json.MAPPER.valueToTree(Playground.get(new ReportService().report(teacher.visit(), lesson)));
        return report.get("pupils")
                .valueStream()
                .map(row -> row.get("id").asString() + " " + row.get("name").asString() + " " + row.get("played"))
                .toList();
    }
}
