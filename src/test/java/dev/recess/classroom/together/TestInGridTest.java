package dev.recess.classroom.together;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.progress.LatestResult;
import dev.recess.classroom.view.PupilView;
import dev.recess.room.live.Playground;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How a test's marks show in the grid. */
class TestInGridTest {

    private final SpellingClass room = new SpellingClass(new Playground());

    @Test
    void noAnswerIsNotMetAndAMarkThatIsOverruledLessonsLaterChangesItsCell() {
        room.start("test");
        SpellingClass.spell(room.ann, "frogg");
        SpellingClass.spell(room.ben, "frog");
        room.nextWord(3);
        room.teacher.command("end-lesson");
        room.teacher.command("open-lesson");
        assertThat(Playground.get(new ReportService().grid(room.teacher.visit()))
                        .pupils())
                .extracting("latest", "wrote")
                .containsExactly(
                        tuple(Map.of("missed", List.of(0)), Map.of("frog", "frogg")),
                        tuple(Map.of("first-try", List.of(0)), Map.of()),
                        tuple(Map.of(), Map.of()),
                        tuple(Map.of(), Map.of()));

        room.mark("p1", 1, true);
        room.mark("p2", 1, false);
        room.playground.restart();

        assertThat(Playground.get(new ReportService().pupils(room.teacher.visit())))
                .flatExtracting(PupilView::words)
                .extracting("latest", "attempts", "misspellings", "overruled")
                .containsExactly(
                        tuple(LatestResult.FIRST_TRY, 1, List.of(), "frogg"),
                        tuple(LatestResult.MISSED, 1, List.of(), "frog"));
    }
}
