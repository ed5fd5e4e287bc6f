package dev.recess.classroom;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.ReportService;
import dev.recess.room.Animal;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.Invitation;
import dev.recess.support.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Joining a class by its code: animals, a freed name, a return after removal, and clearing out strangers. */
class ClassJoiningTest {

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @BeforeEach
    void miaAndLeo() {
        teacher.command("roster", "students", List.of(Json.of("first", "Mia"), Json.of("first", "Leo")));
        teacher.command("show-roster");
    }

    @Test
    void aPupilOnTheRosterGetsHerOwnAnimalAndNobodyElseDoes() {
        Invitation.Pupil mia = invitation().roster().get(0);
        assertThat(invitation().animals()).map(Invitation.Choice::id).doesNotContain(mia.animal());

        assertThat(avatarOf(teacher.invite("animal", mia.animal()))).isNotEqualTo(mia.avatar());
        assertThat(avatarOf(teacher.invite("pupil", "p1", "animal", "badger"))).isEqualTo(mia.avatar());
    }

    @Test
    void noAnimalIsGivenTwiceWhileAnotherIsFree() {
        Person removed = teacher.invite("animal", "frog");
        teacher.command("remove", "member", removed.id());
        IntStream.range(4, Animal.values().length).forEach(each -> teacher.invite("animal", "frog"));
        teacher.invite("pupil", "p1");
        teacher.invite("pupil", "p2");

        JsonNode members = teacher.command("restore", "member", removed.id()).get("members");

        assertThat(Json.each(members, "avatar")).hasSize(Animal.values().length).doesNotHaveDuplicates();
    }

    @Test
    void theAnimalOfAChildWhoPlayedAndLeftStaysHersForTheLesson() {
        Person frog = teacher.invite("animal", "frog");
        teacher.command("start", "game", "rps", "options", Json.of("countdown", 0));
        frog.playAnyMove();

        get(frog.visit().signOut());

        assertThat(invitation().animals()).map(Invitation.Choice::id).doesNotContain("frog");
    }

    @Test
    void aClassLargerThanTheAnimalsSharesThemEvenly() {
        IntStream.range(3, 2 * Animal.values().length).forEach(each -> teacher.invite("animal", "frog"));

        assertThat(Json.each(teacher.room().get("members"), "avatar").stream()
                        .collect(Collectors.groupingBy(avatar -> avatar, Collectors.counting()))
                        .values())
                .allMatch(holders -> holders <= 2);
    }

    @Test
    void signingOutFreesTheNameEvenAfterARetriedJoin() {
        teacher.invite("pupil", "p1", "id", "tap");
        Person mistaken = teacher.invite("pupil", "p1", "id", "tap");

        get(mistaken.visit().signOut());

        assertThat(invitation().roster()).map(Invitation.Pupil::name).containsExactly("Mia", "Leo");
        assertThat(refusalOf(() -> get(teacher.visit().signOut()))).isEqualTo(ErrorCode.FORBIDDEN);
    }

    @Test
    void anUndoAfterSheTappedHerNameAgainPutsHerNewDeviceInHerOldSeat() {
        Person mia = teacher.invite("pupil", "p1");
        teacher.invite("pupil", "p2");
        teacher.command("start", "game", "uno");
        JsonNode before = mia.table();
        teacher.command("remove", "member", mia.id());
        Person again = teacher.invite("pupil", "p1");

        teacher.command("restore", "member", mia.id());

        assertThat(namesInClass()).containsExactlyInAnyOrder("Mia", "Leo");
        assertThat(again.room().get("you").asString()).isEqualTo(mia.id());
        assertThat(again.table().get("state")).isEqualTo(before.get("state"));
    }

    @Test
    void anUndoAfterSheCameBackAsAnAnimalLeavesNoSecondPupil() {
        Person mia = teacher.invite("pupil", "p1");
        teacher.command("remove", "member", mia.id());
        Person animal = teacher.invite("previousToken", mia.admission().token());
        teacher.command("start", "game", "rps", "options", Json.of("countdown", 0));
        animal.playAnyMove();

        teacher.command("restore", "member", mia.id());

        assertThat(namesInClass()).containsExactly("Mia");
        assertThat(animal.room().get("you").asString()).isEqualTo(mia.id());
        teacher.command("end-lesson");
        JsonNode rows = Json.MAPPER
                .valueToTree(get(new ReportService().report(teacher.visit(), null)))
                .get("pupils");
        assertThat(Json.each(rows, "name")).containsExactly("Mia");
        assertThat(rows.at("/0/played").asInt()).isEqualTo(1);
    }

    @Test
    void anUndoDoesNotTurnAChildWhoFoundHerOwnNameBackIntoAnother() {
        Person mistaken = teacher.invite("pupil", "p1");
        teacher.command("remove", "member", mistaken.id());
        teacher.invite("pupil", "p2", "previousToken", mistaken.admission().token());

        assertThat(refusalOf(() -> teacher.command("restore", "member", mistaken.id())))
                .isEqualTo(ErrorCode.NAME_TAKEN);
        assertThat(namesInClass()).containsExactly("Leo");
    }

    @Test
    void clearingSparesAPupilWhoHasNotMovedAndTakesAStrangerWhoHas() {
        teacher.invite("pupil", "p1");
        Person stranger = teacher.invite().connect();
        teacher.command("start", "game", "rps", "options", Json.of("countdown", 0));
        stranger.playAnyMove();
        assertThat(Json.each(teacher.room().at("/lesson/newcomers"), "member")).containsExactly(stranger.id());
        assertThat(stranger.room().at("/lesson/newcomers")).isEmpty();

        teacher.command("clear", "seconds", 60);

        assertThat(namesInClass()).containsExactly("Mia");
    }

    @Test
    void clearingChosenMembersTakesNoOthersAndNoPupilOnTheRoster() {
        Person mia = teacher.invite("pupil", "p1");
        Person frog = teacher.invite("animal", "frog");
        teacher.invite("animal", "otter");

        teacher.command("clear", "members", List.of(mia.id(), frog.id(), teacher.id(), "m99"));

        assertThat(namesInClass()).containsExactly("Mia", "otter");
    }

    private Invitation invitation() {
        return playground.invitation(teacher.admission().code());
    }

    private List<String> namesInClass() {
        List<String> names = Json.each(teacher.room().get("members"), "name");
        return names.subList(1, names.size());
    }

    private static String avatarOf(Person pupil) {
        return pupil.self().get("avatar").asString();
    }
}
