package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Guest;
import dev.recess.support.Jar;
import dev.recess.support.Json;
import dev.recess.transfer.ClassFiles;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SchoolYearIT {

    @Test
    void tenClassesWithAYearOfReportsPlayIn256Megabytes() throws Exception {
        try (Jar server = SmallHeap.jar()) {
            List<Teacher> teachers =
                    SchoolData.write(server.folder().resolve("data"), SchoolData.LESSONS_A_YEAR).stream()
                            .map(admission -> new Teacher(new Guest(server.api(), admission)))
                            .toList();
            server.start();
            teachers.forEach(teacher ->
                    assertThat(teacher.guest().roomView().at("/lesson/roster")).hasSize(SchoolData.PUPILS));

            List<List<Guest>> classes =
                    teachers.parallelStream().map(SchoolYearIT::startLesson).toList();
            for (Teacher teacher : teachers) {
                JsonNode first = teacher.report(1);
                assertThat(first.get("lessons")).hasSize(SchoolData.LESSONS_A_YEAR + 1);
                assertThat(first.get("pupils")).hasSize(SchoolData.PUPILS);
            }
            byte[] file = ClassFiles.download(teachers.get(0).guest());
            Teacher moved = new Teacher(server.api().admitted(server.api().send("POST", "/api/class-files", file)));
            assertThat(moved.report(1).get("pupils"))
                    .isEqualTo(teachers.get(0).report(1).get("pupils"));
            assertThat(moved.report(1).get("lessons")).hasSize(SchoolData.LESSONS_A_YEAR + 1);
            System.out.printf(
                    "A year's class file: %d bytes, %d unpacked%n",
                    file.length, ClassFiles.text(file).length());

            teachers.get(0).guest().command("forget", "pupil", "p1").ok();

            assertThat(Json.each(teachers.get(0).report(1).get("pupils"), "id"))
                    .contains("p2")
                    .doesNotContain("p1");
            for (List<Guest> pupils : classes) {
                Guest againstMaster = pupils.get(SchoolData.PUPILS / 2);
                JsonNode table = againstMaster.tableView();
                assertThat(table.at("/options/opponent").asString()).isEqualTo("master");
                assertThat(againstMaster
                                .move(table, table.at("/moves/0"))
                                .ok()
                                .get("turn")
                                .asInt())
                        .isGreaterThan(table.get("turn").asInt());
            }
        }
    }

    private static List<Guest> startLesson(Teacher teacher) {
        List<Guest> pupils = teacher.admitPupils();
        pupils.forEach(pupil -> pupil.connect().onMessage(view -> {}));
        teacher.startThreeGames(pupils);
        return pupils;
    }
}
