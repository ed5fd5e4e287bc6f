package dev.recess.classroom;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.base.Secrets;
import dev.recess.classroom.live.CardService;
import dev.recess.classroom.live.ReportService;
import dev.recess.room.Role;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.Invitation;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A card lets its pupil in, whatever else is going on, until it is cancelled. */
class CardsTest {

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();
    private final CardService cards = new CardService(new Secrets(new Random(1)));

    @BeforeEach
    void miaAndLeo() {
        teacher.command("roster", "students", List.of(Json.of("first", "Mia"), Json.of("first", "Leo")));
    }

    @Test
    void aCardAdmitsItsPupilWhileTheNamesAreHiddenAndTheClassIsLocked() {
        teacher.command("lock");

        Person leo = scan(card("p2"));

        JsonNode row = teacher.room().at("/lesson/roster/1");
        assertThat(leo.admission().role()).isEqualTo(Role.PLAYER);
        assertThat(leo.self().get("name").asString()).isEqualTo("Leo");
        assertThat(leo.self().get("avatar")).isEqualTo(row.get("avatar"));
        assertThat(row.get("member").asString()).isEqualTo(leo.id());
    }

    @Test
    void earlierCardsOutlastAReprintANewCodeANewLessonAndARestart() {
        String first = card("p1");
        String second = card("p1");
        teacher.command("new-code");
        teacher.command("end-lesson");
        teacher.command("open-lesson");
        playground.restart();

        assertThat(scan(first).id()).isEqualTo(scan(second).id());
    }

    @Test
    void aSecondDeviceGetsTheSameSeatAndSignsOutAlone() {
        String key = card("p1");
        Person tablet = scan(key).connect();
        teacher.command("start", "game", "uno", "bots", 1);

        Person spare = scan(key);
        assertThat(spare.table()).isEqualTo(tablet.table());
        get(spare.visit().signOut());

        assertThat(refusalOf(spare::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(tablet.table().get("seat").isNull()).isFalse();
        get(tablet.visit().signOut());
        assertThat(teacher.room().get("members")).hasSize(1);
        assertThat(room().records().all(Cards.TOKENS)).isEmpty();
    }

    @Test
    void aChildWhoTappedAnothersNameSignsOutWithoutThrowingOutItsOwner() {
        teacher.command("show-roster");
        Person mistaken = teacher.invite("pupil", "p1");
        Person mia = scan(card("p1"));

        get(mistaken.visit().signOut());

        assertThat(refusalOf(mistaken::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(mia.self().get("name").asString()).isEqualTo("Mia");
    }

    @Test
    void aTokenFromBetweenLessonsWaitsForTheNextAndEndsWithIt() {
        teacher.command("end-lesson");
        Person mia = scan(card("p1")).connect();
        assertThat(mia.room().at("/lesson/open").asBoolean()).isFalse();
        assertThat(refusalOf(() -> teacher.command("start", "game", "rps"))).isEqualTo(ErrorCode.ROOM_LOCKED);
        assertThat(pupilsInReport()).isEmpty();

        teacher.command("open-lesson");
        teacher.command("start", "game", "rps");
        assertThat(mia.table().get("game").asString()).isEqualTo("rps");

        teacher.command("end-lesson");
        assertThat(refusalOf(mia::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void aScanAtHomeIsNoAttendanceAndLeavesTheNameFree() {
        teacher.command("end-lesson");
        Person miaAtHome = scan(card("p1"));
        Person leoAsleep = scan(card("p2"));
        playground.time.advance(Duration.ofMinutes(2));
        teacher.command("open-lesson");
        teacher.command("show-roster");

        assertThat(teacher.room().get("members")).hasSize(1);
        assertThat(teacher.room().at("/lesson/roster/0/member").isNull()).isTrue();
        assertThat(pupilsInReport()).isEmpty();
        assertThat(namesOnOffer()).containsExactly("Mia", "Leo");

        teacher.invite("pupil", "p1");
        leoAsleep.connect();

        assertThat(Json.each(teacher.room().get("members"), "name")).containsExactly("owl", "Mia", "Leo");
        assertThat(pupilsInReport()).containsExactly("Leo", "Mia");
        assertThat(refusalOf(miaAtHome::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void cancellingStopsEveryCardAndItsTokensAndNothingElse() {
        teacher.command("show-roster");
        Person byName = teacher.invite("pupil", "p1");
        List<String> keys = List.of(card("p1"), card("p1"));
        Person finder = scan(keys.get(0)).connect();
        Person leo = scan(card("p2"));

        cancel("p1");

        assertThat(finder.tab().dismissal.code()).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(finder::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(keys).map(key -> refusalOf(() -> scan(key))).containsOnly(ErrorCode.UNAUTHENTICATED);
        assertThat(List.of(byName, leo))
                .map(pupil -> pupil.self().get("name").asString())
                .containsExactly("Mia", "Leo");
    }

    @Test
    void afterCancellingTheNameIsFreeAndANewCardGetsTheSeatBack() {
        teacher.command("show-roster");
        Person before = scan(card("p1"));
        teacher.command("start", "game", "uno", "bots", 1);
        String table = before.tableId();

        cancel("p1");

        assertThat(namesOnOffer()).contains("Mia");
        assertThat(scan(card("p1")).tableId()).isEqualTo(table);
    }

    @Test
    void neitherASeatCodeNorAnUndoneRemovalOutlastsCancelling() {
        Person finder = scan(card("p1"));
        Person moved =
                teacher.invite("seatCode", get(finder.visit().newSeatCode(null)).secret());
        String unused = get(moved.visit().newSeatCode(null)).secret();
        teacher.command("remove", "member", moved.id());

        cancel("p1");
        teacher.command("restore", "member", moved.id());

        assertThat(refusalOf(moved::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(() -> teacher.invite("seatCode", unused))).isEqualTo(ErrorCode.NO_SUCH_ROOM);
    }

    @Test
    void aLockKeepsOutAPupilWhoWasJustRemoved() {
        String key = card("p1");
        teacher.command("remove", "member", scan(key).id());
        teacher.command("lock");
        assertThat(refusalOf(() -> scan(key))).isEqualTo(ErrorCode.ROOM_LOCKED);

        teacher.command("unlock");
        assertThat(scan(key).self().get("name").asString()).isEqualTo("Mia");
    }

    @Test
    void theLimitRefusesANewCardAndBreaksNoOldOne() {
        List<String> keys =
                IntStream.range(0, Cards.MOST).mapToObj(each -> card("p2")).toList();

        assertThat(refusalOf(() -> card("p2"))).isEqualTo(ErrorCode.TOO_LARGE);
        assertThat(refusalOf(() -> card(null))).isEqualTo(ErrorCode.TOO_LARGE);
        assertThat(room().records().all(Cards.KEYS)).containsOnlyKeys("p2");
        assertThat(keys).map(key -> scan(key).id()).containsOnly("m2");
        assertThat(room().records().all(Cards.TOKENS).get("p2").hashes()).hasSize(16);
    }

    @Test
    void aCardGoesWithADeletedPupilAndRestsWhileSheIsOffTheList() {
        String mia = card("p1");
        String leo = card("p2");
        scan(mia);

        teacher.command("forget", "pupil", "p1");
        assertThat(room().records().all(Cards.KEYS)).containsOnlyKeys("p2");
        assertThat(room().records().all(Cards.TOKENS)).isEmpty();

        teacher.command("roster", "students", List.of(Json.of("first", "Mia")));
        assertThat(List.of(mia, leo)).map(key -> refusalOf(() -> scan(key))).containsOnly(ErrorCode.UNAUTHENTICATED);
    }

    @Test
    void aCardFollowsAMergedPupilAndIsCancelledWithTheOthers() {
        String key = card("p1");
        Person tablet = scan(key);

        teacher.command("merge", "pupil", "p1", "into", "p2");
        assertThat(scan(key).self().get("name").asString()).isEqualTo("Leo");

        cancel("p2");
        assertThat(refusalOf(() -> scan(key))).isEqualTo(ErrorCode.UNAUTHENTICATED);
        assertThat(refusalOf(tablet::room)).isEqualTo(ErrorCode.UNAUTHENTICATED);
    }

    private String card(String pupil) {
        return get(cards.issue(teacher.visit(), pupil, null)).get(0).key();
    }

    private void cancel(String pupil) {
        get(cards.cancel(teacher.visit(), pupil, null));
    }

    private Person scan(String key) {
        return new Person(playground, get(playground.rooms().tradeKey(key)));
    }

    private Room room() {
        return HostAccess.of(teacher.visit()).room();
    }

    private List<String> namesOnOffer() {
        return playground.invitation(teacher.admission().code()).roster().stream()
                .map(Invitation.Pupil::name)
                .toList();
    }

    private List<String> pupilsInReport() {
        JsonNode report = Json.MAPPER.valueToTree(get(new ReportService().report(teacher.visit(), null)));
        return Json.each(report.get("pupils"), "name");
    }
}
