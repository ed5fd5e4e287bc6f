package dev.recess.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.view.GoalView;
import dev.recess.room.view.LessonView;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The picture that a class uncovers together. */
class ClassGoalTest {

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();
    private final List<Person> pupils = playground.pupils(teacher, 2);

    @Test
    void eachSolvedWordCountsOnceAndAtOnceUntilTheNextLesson() {
        teacher.command("start", "game", "spelling", "options", Json.of("level", "look"));
        spellRight(pupils.get(0));
        spellRight(pupils.get(1));
        spell(pupils.get(1), "zzz");
        teacher.command("play-for", "table", pupils.get(0).tableId());
        assertThat(uncovered()).isEqualTo(2);

        teacher.command("remove", "member", pupils.get(1).id());
        teacher.command("restore", "member", pupils.get(1).id());
        teacher.command("start", "game", "spelling", "options", Json.of("level", "look"));
        playground.restart();
        spellRight(pupils.get(0));
        assertThat(uncovered()).isEqualTo(3);

        teacher.command("end-lesson");
        assertThat(uncovered()).isEqualTo(3);
        teacher.command("open-lesson");
        assertThat(uncovered()).isZero();
    }

    @Test
    void aTestEarnsNothing() {
        teacher.command("start", "game", "spelling", "together", "test", "options", Json.of("words", "en-1"));
        spell(
                pupils.get(0),
                Json.MAPPER.valueToTree(overview()).at("/together/word").asString());
        teacher.command("next-word");
        assertThat(uncovered()).isZero();

        teacher.command("stop");

        assertThat(pupils.get(0).table().at("/result/scores/0").asInt()).isOne();
        assertThat(uncovered()).isZero();
    }

    @Test
    void eachThrowWonCounts() {
        teacher.command("start", "game", "rps", "options", Json.of("opponent", "random", "wins", 5, "countdown", 0));

        playground.playOut(pupils.get(0), pupils);

        assertThat(uncovered())
                .isPositive()
                .isEqualTo(pupils.get(0).table().at("/result/scores/0").asInt());
    }

    @Test
    void unoCountsEachTimeThatThePlayGoesRound() {
        teacher.command("start", "game", "uno");
        teacher.command("last-round");
        int first = pupils.get(0).table().get("turn").asInt();

        playground.playOut(pupils.get(0), pupils);

        int turns = pupils.get(0).table().get("turn").asInt() - first;
        assertThat(goal()).isEqualTo(GoalView.after(turns / 2 * 2)).isNotEqualTo(GoalView.after(0));
    }

    @ParameterizedTest
    @CsvSource({"0, 0, 54, 0", "53, 0, 54, 53", "54, 1, 96, 0", "810, 5, 384, 0", "1200, 6, 384, 6"})
    void picturesGrow(int earned, int picture, int pieces, int uncovered) {
        assertThat(GoalView.after(earned)).isEqualTo(new GoalView(picture, pieces, uncovered));
    }

    private int uncovered() {
        return goal().uncovered();
    }

    private GoalView goal() {
        return overview().goal();
    }

    private LessonView overview() {
        return teacher.openTab().shown.stream()
                .filter(LessonView.class::isInstance)
                .map(LessonView.class::cast)
                .findFirst()
                .orElseThrow();
    }

    private static void spellRight(Person pupil) {
        spell(pupil, pupil.table().at("/state/say").asString());
    }

    private static void spell(Person pupil, String word) {
        pupil.move(Guest.moveBody(pupil.table(), Json.of("type", "spell", "word", word)));
    }
}
