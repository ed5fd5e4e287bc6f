package dev.recess.classroom;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.recess.classroom.live.ReportService;
import dev.recess.classroom.view.ReportView;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The record when the teacher changes her mind about a removal, a name or a swap. */
class LateCorrectionsTest {
    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    @ParameterizedTest
    @CsvSource({"identify, member, pupil", "merge, pupil, into"})
    void aStrangerWhoIsRecognisedAfterTheLessonGetsARowInThatLessonAndNotInTheNext(
            String command, String from, String into) {
        teacher.command("roster", "students", List.of(Json.of("first", "Mia")));
        Person animal = playground.pupils(teacher, 1).get(0);
        teacher.command("start", "game", "rps");
        animal.playAnyMove();
        teacher.command("remove", "member", animal.id());
        teacher.command("end-lesson");

        teacher.command(command, from, animal.id(), into, "p1");
        teacher.command("open-lesson");

        assertThat(report(1).pupils()).extracting("id", "played").containsExactly(tuple("p1", 1));
        assertThat(report(2).pupils()).isEmpty();
    }

    @Test
    void aCorrectedNameIsToldApartFromThatOfAPupilWhoHasLeftTheClass() {
        teacher.command(
                "roster",
                "students",
                List.of(Json.of("first", "Noah", "last", "Peters"), Json.of("first", "Noa", "last", "Park")));

        JsonNode room =
                teacher.command("roster", "students", List.of(Json.of("id", "p2", "first", "Noah", "last", "Park")));

        assertThat(Json.each(room.at("/lesson/roster"), "name")).containsExactly("Noah Pa.");
    }

    @Test
    void aPupilWhoIsSwappedAwayAndBackDoesNotWinByAnotherChildsCards() {
        List<Person> pupils = playground.pupils(teacher, 4);
        Person mia = pupils.get(0);
        Person leo = pupils.get(2);
        teacher.command("start", "game", "uno", "size", 2, "seating", "in-order");
        mia.playAnyMove();
        teacher.command("swap", "members", List.of(mia.id(), leo.id()));
        for (boolean leads = false; !leads; ) {
            Person mover = leo.table().get("moves").isEmpty() ? pupils.get(1) : leo;
            JsonNode counts = mover.playAnyMove().at("/state/counts");
            leads = mover.equals(leo) && counts.get(0).asInt() < counts.get(1).asInt();
        }
        teacher.command("swap", "members", List.of(mia.id(), leo.id()));

        teacher.command("end", "table", mia.tableId());

        assertThat(mia.table().at("/result/winners")).hasToString("[0]");
        assertThat(mia.self().get("played").asInt()).isOne();
        assertThat(mia.self().get("won").asInt()).isZero();
    }

    private ReportView report(int lesson) {
        return Playground.get(new ReportService().report(teacher.visit(), lesson));
    }
}
