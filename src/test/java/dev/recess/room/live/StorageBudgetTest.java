package dev.recess.room.live;

import static dev.recess.room.live.Playground.get;
import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.ReportService;
import dev.recess.game.WordList;
import dev.recess.room.budget.StorageBudget;
import dev.recess.support.Json;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StorageBudgetTest {

    private static final int MEGABYTE = 1 << 20;

    private final Playground playground = new Playground();
    private final WordListService lists = new WordListService();
    private final Person teacher = playground.teacher();

    @Test
    void pastTheBudgetNothingNewIsKeptButLessonsGoOnAndDeletingFreesSpace() {
        String large = add(list("", 500));
        String small = add(list("", 10));
        restartWith(used() - 1, MEGABYTE);

        assertThat(refusalOf(() -> add(list("", 1)))).isEqualTo(ErrorCode.TOO_LARGE);
        assertThat(refusalOf(() -> get(lists.replace(teacher.visit(), list(small, 11), null))))
                .isEqualTo(ErrorCode.TOO_LARGE);
        assertThat(refusalOf(() -> teacher.command("roster", "students", List.of(Json.of("first", "Ada")))))
                .isEqualTo(ErrorCode.TOO_LARGE);
        assertThat(refusalOf(playground::teacher)).isEqualTo(ErrorCode.UNAVAILABLE);

        get(lists.replace(teacher.visit(), list(small, 10), null));
        assertThat(get(lists.read(teacher.visit(), large)).entries()).hasSize(500);
        List<Person> pupils = playground.pupils(teacher, 2);
        teacher.command("start", "game", "uno");
        playground.playOut(pupils.get(0), pupils);
        teacher.command("end-lesson");
        assertThat(get(new ReportService().report(teacher.visit(), 1)).pupils()).hasSize(2);

        get(lists.delete(teacher.visit(), large, null));
        assertThat(add(list("", 10))).isNotEmpty();
        playground.teacher();
    }

    @Test
    void pastTheReserveNobodyJoinsButThoseWhoArePlayingFinish() {
        List<Person> pupils = playground.pupils(teacher, 2);
        teacher.command("start", "game", "uno");
        restartWith(1, 0);

        assertThat(refusalOf(teacher::invite)).isEqualTo(ErrorCode.UNAVAILABLE);

        pupils.forEach(Person::connect);
        playground.playOut(pupils.get(0), pupils);
        teacher.command("end-lesson");
        assertThat(get(new ReportService().report(teacher.visit(), 1)).pupils()).hasSize(2);
    }

    @Test
    void aStoreThatStartsFarPastItsBudgetStillAdmitsPupils() {
        add(list("", 500));
        restartWith(1, 10_000);

        assertThat(teacher.invite().self().get("id").asString()).isEqualTo("m2");
    }

    private void restartWith(long budget, long reserve) {
        playground.storageSizes = new StorageBudget.Sizes(budget, reserve);
        playground.restart();
    }

    private long used() {
        return playground.rooms().storage().used();
    }

    private String add(WordList list) {
        return get(lists.add(teacher.visit(), list, null)).id();
    }

    private static WordList list(String id, int words) {
        return new WordList(
                id,
                "Words",
                "en",
                IntStream.range(0, words)
                        .mapToObj(number -> new WordList.Entry("word" + number, "x".repeat(200)))
                        .toList());
    }
}
