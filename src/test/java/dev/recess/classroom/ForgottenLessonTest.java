package dev.recess.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.classroom.live.ReportService;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Homework must not depend on the teacher's remembering to end the lesson. */
class ForgottenLessonTest {

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @BeforeEach
    void anOpenLessonWithHomework() {
        teacher.command("roster", "students", List.of(Map.of("first", "Ada"), Map.of("first", "Ben")));
        teacher.command("assign", "list", "en-1");
    }

    @Test
    void aScanEndsItAnHourAfterEveryoneHasLeftAndItsResultsAreKept() {
        Person ben = benPlaysInClass();
        String word = ben.table().at("/state/say").asString();
        ben.move(Guest.moveBody(ben.table(), Json.of("type", "spell", "word", word)));
        ben.tab().close();
        teacher.tab().close();
        playground.time.advance(Duration.ofMinutes(65));
        playground.restart();

        Person ada = playground.scanCard(teacher, "p1").connect();
        ada.command("practice");

        assertThat(ada.table().at("/options/words").asString()).isEqualTo("en-1");
        assertThat(Playground.get(new ReportService().report(teacher.visit(), 1))
                        .pupils())
                .anyMatch(row -> !row.games().isEmpty());
    }

    @Test
    void aPupilWhoWaitsAtHomeDoesNotKeepItOpen() {
        teacher.tab().close();

        assertThat(List.of(openAtAScanAfter(50), openAtAScanAfter(15))).containsExactly(true, false);
    }

    @Test
    void itStaysOpenWhileTheTeacherIsThere() {
        assertThat(openAtAScanAfter(65)).isTrue();
    }

    @Test
    void itStaysOpenWhileAPupilIsAtATable() {
        benPlaysInClass();
        teacher.tab().close();

        assertThat(openAtAScanAfter(65)).isTrue();
    }

    @Test
    void itKeepsItsEndTime() {
        teacher.command("end-at", "minutes", 120);
        teacher.tab().close();

        assertThat(openAtAScanAfter(65)).isTrue();
    }

    @Test
    void itStaysOpenWithoutHomework() {
        teacher.command("assign", "none", true);
        teacher.tab().close();

        assertThat(openAtAScanAfter(65)).isTrue();
    }

    private Person benPlaysInClass() {
        Person ben = playground.scanCard(teacher, "p2").connect();
        teacher.command("start", "game", "spelling");
        return ben;
    }

    private boolean openAtAScanAfter(int minutes) {
        playground.time.advance(Duration.ofMinutes(minutes));
        return playground
                .scanCard(teacher, "p1")
                .connect()
                .room()
                .at("/lesson/open")
                .asBoolean();
    }
}
