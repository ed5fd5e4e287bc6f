package dev.recess.classroom;

import static dev.recess.room.live.Playground.refusalOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.support.Json;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Saving the class list: who keeps which id, and what everyone is called. */
class RosterTest {

    private final Playground playground = new Playground();
    private final Person teacher = playground.teacher();

    /** Entries as {@code id=First/Last}, with a comma between them. */
    static List<ObjectNode> list(String entries) {
        return Arrays.stream(entries.split(", "))
                .map(entry -> {
                    String[] name = entry.replaceFirst(".*=", "").split("/", -1);
                    return Json.of("first", name[0])
                            .put("last", name.length > 1 ? name[1] : null)
                            .put("id", entry.contains("=") ? entry.substring(0, entry.indexOf('=')) : null);
                })
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Emma/Brown, Emma/Baker, Emma/Cole, Leo/Brown | Emma Br., Emma Ba., Emma C., Leo B.
            Emma/Brown, Emma/Brady, Emma/Baker           | Emma Bro., Emma Bra., Emma Ba.
            María/García López, María/García Pérez       | María G. L., María G. P.
            Ida/Meyer-Wolf, Ida/Meyer                    | Ida M. W., Ida M.
            Jan/van Dijk, Jan/van Dam                    | Jan v. Di., Jan v. Da.
            Emma/Brown, Emma/Browne                      | Emma B., Emma B. 2
            Emma/Brown, Emma/Browning                    | Emma B., Emma B. 2
            Kim/Li, Kim/Lu                               | Kim L., Kim L. 2
            Emma/Brown, Emma/Brown                       | Emma B., Emma B. 2
            Emma/B., Emma/Baker, Emma                    | Emma B., Emma Ba., Emma
            Emma/Brown., Leo/D                           | Emma B., Leo D.
            小明/王, 민준/김                             | 小明, 민준
            """)
    void namesakesGetTheLettersThatTellThemApartButNeverAWholeSurname(String entries, String labels) {
        save(entries);
        assertThat(String.join(", ", column("name"))).isEqualTo(labels);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            without the first namesake | Emma/Brown, Emma/Baker | Emma/Baker             | p2=Emma Ba.
            in another order           | Emma/Brown, Emma/Baker | Emma/Baker, Emma/Brown | p2=Emma Ba., p1=Emma Br.
            with one label between two | Kim/Li, Kim/Lu         | Kim/Lu                 | p2=Kim L. 2
            a namesake takes her place | Emma/Brown             | Emma/Baker             | p2=Emma Ba.
            a namesake arrives         | Emma/Brown             | Emma/Baker, Emma/Brown | p2=Emma Ba., p1=Emma Br.
            beside a label alone       | Emma/Brown             | Emma/B, Emma/Baker     | p1=Emma B., p2=Emma Ba.
            in capitals, split anew    | Ana/Roble Paz          | Ana Roble/PAZ          | p1=Ana Roble P.
            the labels sent back       | Emma/Brown, Emma/Baker | Emma Ba., Emma/Br.     | p2=Emma Ba., p1=Emma Br.
            numbered labels sent back  | Emma/B, Emma/B         | Emma/B, Emma B. 2      | p1=Emma B., p2=Emma B. 2
            only the numbered one      | Emma/B, Emma/B         | Emma B. 2              | p2=Emma B. 2
            one of two equal initials  | Emma/B, Emma/B         | Emma/B                 | p3=Emma B.
            one of two equal names     | Emma/Brown, Emma/Brown | Emma/Brown             | p3=Emma Br.
            an initial is spelt out    | Mia/P                  | Mia/Park               | p1=Mia P.
            two fit one initial        | Mia/P                  | Mia/Park, Mia/Pohl     | p2=Mia Pa., p3=Mia Po.
            one fits two initials      | Emma/B, Emma/B         | Emma/Baker             | p3=Emma Ba.
            an id outranks the name    | Mia/Park, Leo/Diaz     | p1=Leo/Diaz, Mia/Park  | p1=Leo Di., p3=Mia P.
            a corrected last name      | Emma/Brown, Emma/Baker | p1=Emma/Cole           | p1=Emma C.
            """)
    void savingTheListAgainGivesNobodyAnothersId(String how, String before, String after, String pupils) {
        save(before);
        save(after);
        assertThat(pupils()).as(how).isEqualTo(pupils);
    }

    @Test
    void aLabelOfTheTeachersOwnOutlastsTheNextUpload() {
        save("Emma/Brown, Emma/Baker");
        save("p1=Emmy, p2=Emma/Bak.");
        playground.restart();
        save("Emma/Baker, Emma/Brown");
        assertThat(pupils()).isEqualTo("p2=Emma Bak., p1=Emmy");
    }

    @Test
    void aPupilWhoComesBackToTheListIsThemselvesAgain() {
        save("Mia/Park, Leo");
        String animal = column("animal").get(0);
        save("Ada");
        assertThat(teacher.room().at("/lesson/former").findValuesAsString("name"))
                .containsExactly("Mia P.", "Leo");
        save("Ada, Leo, Mia/Park");
        assertThat(pupils()).as("a first name alone identifies nobody").isEqualTo("p3=Ada, p4=Leo, p1=Mia P.");
        assertThat(column("animal")).doesNotHaveDuplicates().endsWith(animal);
    }

    @Test
    void anIdIsNeverGivenOutTwice() {
        save("Mia/Park");
        teacher.command("forget", "pupil", "p1");
        assertThat(refusalOf(() -> save("p1=Mia/Park"))).isEqualTo(ErrorCode.INVALID_REQUEST);
        save("Mia/Park");
        assertThat(refusalOf(() -> save("p2=Mia, p2=Leo"))).isEqualTo(ErrorCode.INVALID_REQUEST);
        assertThat(pupils()).isEqualTo("p2=Mia P.");
    }

    @Test
    void animalsDifferAsFarAsTheyGoAndThenAmongNamesakes() {
        String guests = teacher.invite("animal", "fox").self().get("avatar").asString();
        save("Emma/Brown, " + numbered(0, 45));
        List<String> first = column("avatar");
        assertThat(first).doesNotHaveDuplicates().doesNotContain(guests, "🦉");

        save("Emma/Brown, " + numbered(0, 46) + ", Emma/Baker, " + numbered(46, 92));
        List<String> all = column("avatar");
        assertThat(all.subList(0, 46)).isEqualTo(first);
        assertThat(all.subList(47, 94)).doesNotHaveDuplicates();
        assertThat(all.get(47)).isNotEqualTo(all.get(0));
    }

    @Test
    void groupsStayUnlessTheListNamesSome() {
        List<ObjectNode> pupils = list("Mia, Leo, Ada");
        pupils.get(0).put("group", " Blue ");
        pupils.get(1).put("group", "blue");
        teacher.command("roster", "students", pupils);
        save("Mia, Leo, Ada");
        assertThat(column("group")).containsExactly("Blue", "Blue", null);

        pupils.get(0).put("group", "");
        pupils.get(1).put("group", "x".repeat(25));
        assertThat(refusalOf(() -> teacher.command("roster", "students", pupils)))
                .isEqualTo(ErrorCode.INVALID_NAME);
        pupils.get(1).put("group", "Red");
        teacher.command("roster", "students", pupils);
        assertThat(column("group")).containsExactly(null, "Red", null);
    }

    @Test
    void aCorrectedNameShowsAtOnceAtTheTableAndAfterAnUndo() {
        save("Emam/Brown, Loe");
        teacher.command("show-roster");
        Person emma = teacher.invite("pupil", "p1").connect();
        Person leo = teacher.invite("pupil", "p2").connect();
        teacher.command("start", "game", "uno");
        teacher.command("remove", "member", leo.id());
        save("p1=Emma/Brown, p2=Leo");
        teacher.command("restore", "member", leo.id());
        assertThat(emma.table().get("seats").findValuesAsString("name")).contains("Emma B.", "Leo");
    }

    @Test
    void formerPupilsAreBoundedAndOnlyThoseWithoutResultsAreDropped() {
        save("Mia/Park");
        teacher.command("show-roster");
        teacher.invite("pupil", "p1");
        teacher.command("end-lesson");
        IntStream.range(0, 3).forEach(round -> save(numbered(round * 150, round * 150 + 150)));
        assertThat(Roster.of(HostAccess.of(teacher.visit()).room()).former())
                .hasSize(250)
                .anyMatch(pupil -> pupil.id().equals("p1"));
    }

    @Test
    void pupilsAreShownNeitherList() {
        save("Mia/Park, Leo");
        save("Mia/Park");
        assertThat(teacher.invite().room().toString()).doesNotContain("Mia", "Leo");
    }

    private static String numbered(int from, int to) {
        return String.join(
                ", ",
                IntStream.range(from, to).mapToObj(number -> "N" + number + "x").toList());
    }

    private void save(String entries) {
        teacher.command("roster", "students", list(entries));
    }

    private List<String> column(String field) {
        return rows().stream().map(row -> row.get(field).stringValue(null)).toList();
    }

    private String pupils() {
        return String.join(
                ", ",
                rows().stream()
                        .map(row ->
                                row.get("id").asString() + "=" + row.get("name").asString())
                        .toList());
    }

    private List<JsonNode> rows() {
        return teacher.room().at("/lesson/roster").valueStream().toList();
    }
}
