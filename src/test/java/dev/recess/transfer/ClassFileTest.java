package dev.recess.transfer;

import static dev.recess.room.live.Playground.get;
import static dev.recess.transfer.ClassFiles.busyClass;
import static dev.recess.transfer.ClassFiles.download;
import static dev.recess.transfer.ClassFiles.file;
import static dev.recess.transfer.ClassFiles.fixture;
import static dev.recess.transfer.ClassFiles.load;
import static dev.recess.transfer.ClassFiles.text;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.base.ErrorCode;
import dev.recess.classroom.live.MarksService;
import dev.recess.classroom.live.ReportService;
import dev.recess.room.Role;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.RoomStore;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.store.sqlite.SqliteStore;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.ManualTimers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tools.jackson.databind.JsonNode;

/** A class moves whole, and without its secrets. */
class ClassFileTest {

    private final Playground school = new Playground();
    private final Playground other =
            new Playground(new MemoryStore(Playground.WEIGHER), Runnable::run, new ManualTimers(), 8);
    private final ReportService reports = new ReportService();

    @Test
    void aClassIsTheSameOnAnotherServerButForItsLinkAndCode() throws IOException {
        Person before = busyClass(school);
        other.time.jump(Duration.ofDays(1));
        byte[] file = download(school, before);
        Files.write(Path.of("target/class.recess"), file);
        Person after = load(other, file);

        assertThat(after.admission().room()).isNotEqualTo(before.admission().room());
        assertThat(after.admission().code()).isNotEqualTo(before.admission().code());
        other.restart();
        assertThat(get(other.rooms().tradeKey(after.admission().key())).role()).isEqualTo(Role.HOST);
        assertThat(get(reports.report(after.visit(), 1))).isEqualTo(get(reports.report(before.visit(), 1)));
        assertThat(get(reports.progress(after.visit()))).isEqualTo(get(reports.progress(before.visit())));
        assertThat(after.room().at("/lesson/roster"))
                .hasSize(2)
                .isEqualTo(before.room().at("/lesson/roster"));
        assertThat(get(new MarksService().marks(after.visit(), 1)))
                .isEqualTo(get(new MarksService().marks(before.visit(), 1)));
        assertThat(get(reports.grid(after.visit()))).isEqualTo(get(reports.grid(before.visit())));
        assertThat(partsOf(other, after))
                .containsKeys(
                        "lesson-plan", "last-choices", "assignments", "test/1", "practice/p1", "practice-totals/p1")
                .isEqualTo(partsOf(school, before));
    }

    @Test
    void totalsAreSummedAgainAndNeverTakenFromAFile() {
        Person before = busyClass(school);
        String text = text(download(school, before));
        assertThat(text).doesNotContain("totals/");

        Person after = load(other, file(text + """
                {"part":"totals/1","version":1,"games":{},"value":{"lessons":[1,2],"complete":true,"lists":[],"rows":[]}}
                {"part":"practice-totals/p1","version":1,"games":{},"value":{"lessons":[],"complete":true,"lists":[],"rows":[]}}
                """));

        assertThat(progressOf(after)).isEqualTo(progressOf(before));
        assertThat(get(other.runtime().store().names(after.admission().room(), "totals/")))
                .containsExactly("totals/1");
    }

    @Test
    void theFirstFormatStillLoadsAndTheClassGoesOn() {
        Person teacher = load(other, fixture()).connect();

        assertThat(teacher.self().get("name").asString()).isEqualTo("Class 3b");
        assertThat(get(reports.report(teacher.visit(), 1)).pupils()).hasSize(2);
        assertThat(progressOf(teacher).at("/pupils/0/words")).hasSize(6);
        teacher.command(
                "roster",
                "students",
                List.of(
                        Json.of("first", "Leo", "last", "Park"),
                        Json.of("first", "Emma", "last", "Brown"),
                        Json.of("first", "Sam")));
        assertThat(Json.each(teacher.room().at("/lesson/roster"), "id")).containsExactlyInAnyOrder("p1", "p2", "p4");
        teacher.command("start-plan");
        Person emma = other.scanCard(teacher, "p1").connect();
        other.time.advanceSeconds(30);
        assertThat(emma.table().at("/options/listName").asString()).isEqualTo("Week 1");
        other.playOut(emma, List.of(emma));
        teacher.command("end-lesson");
        assertThat(get(reports.report(teacher.visit(), null)).lessons()).hasSize(3);
    }

    @Test
    void aRunningLessonGoesOnAndTheFileHasItsReportButNoSecret() {
        Person teacher = school.teacher();
        teacher.command(
                "roster", "students", List.of(Json.of("first", "Emma", "last", "Brown"), Json.of("first", "Leo")));
        Person setter = school.scanCard(teacher, "p1").connect();
        Person guesser = school.scanCard(teacher, "p2").connect();
        school.newKey(teacher, Role.DISPLAY);
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"));
        setter.move(Guest.moveBody(setter.table(), Json.of("type", "word", "word", "giraffe")));
        guesser.move(Guest.moveBody(guesser.table(), Json.of("type", "guess", "word", "giraffe")));
        school.time.advanceSeconds(10);
        guesser.move(Guest.moveBody(guesser.table(), Json.of("type", "word", "word", "pudding")));
        setter.playAnyMove();
        JsonNode table = setter.table();

        byte[] file = download(school, teacher);

        assertThat(setter.table()).isEqualTo(table);
        assertThat(text(file))
                .contains("giraffe")
                .doesNotContain("pudding", teacher.admission().code())
                .doesNotContainPattern("[0-9a-f]{32}");
        Person moved = load(other, file);
        assertThat(moved.room().get("members")).hasSize(1);
        assertThat(get(reports.report(moved.visit(), 1)).pupils()).hasSize(2);
    }

    @Test
    void aPupilWhoWasRemovedInTheirFirstRoundKeepsItsWords() {
        Person teacher = school.teacher();
        teacher.command("roster", "students", List.of(Json.of("first", "Emma"), Json.of("first", "Leo")));
        Person setter = school.scanCard(teacher, "p1").connect();
        Person guesser = school.scanCard(teacher, "p2").connect();
        teacher.command("start", "game", "scramble", "seating", "in-order", "options", Json.of("words", "typed"));
        setter.move(Guest.moveBody(setter.table(), Json.of("type", "word", "word", "giraffe")));
        guesser.move(Guest.moveBody(guesser.table(), Json.of("type", "guess", "word", "giraffe")));
        teacher.command("remove", "member", guesser.admission().member());

        Person moved = load(other, download(school, teacher));

        assertThat(progressOf(moved).findValuesAsString("word")).containsExactly("giraffe");
        assertThat(progressOf(moved)).isEqualTo(progressOf(teacher));
    }

    @ParameterizedTest
    @FieldSource("dev.recess.RegisteredGames#IDS")
    void aClassCanBeMovedAtAnyMomentOfAnyGameAndBackAgain(String game) {
        Person teacher = busyClass(school);
        teacher.command("open-lesson");
        List<Person> pupils = List.of(
                school.scanCard(teacher, "p1").connect(), teacher.invite().connect());
        teacher.command("start", "game", game);
        for (int step = 0; step < 12; step++) {
            pupils.stream()
                    .filter(pupil -> !pupil.table().get("moves").isEmpty())
                    .findFirst()
                    .ifPresent(Person::playAnyMove);
            school.time.advanceSeconds(2);
            Person moved = load(school, download(other, load(other, download(school, teacher))));
            assertThat(progressOf(moved).findValues("attempts"))
                    .isEqualTo(progressOf(teacher).findValues("attempts"));
        }
    }

    @Test
    void aRunningTestComesAlongWithItsAnswersAndCanBeMadeUp() {
        Person teacher = busyClass(school);
        teacher.command("open-lesson");
        Person emma = school.scanCard(teacher, "p1").connect();
        teacher.command("start", "game", "spelling", "together", "test", "options", Json.of("words", "l1"));
        emma.move(Guest.moveBody(emma.table(), Json.of("type", "spell", "word", "rayn")));

        Person moved = load(other, download(school, teacher)).connect();

        assertThat(get(new MarksService().marks(moved.visit(), 2)).toString()).contains("rayn");
        moved.command("open-lesson");
        Person back = other.scanCard(moved, "p1").connect();
        moved.command("make-up", "test", 2);
        assertThat(back.table().at("/state/length").asInt()).isEqualTo(5);
    }

    @Test
    void aClassThatTheFirstReleaseSavedCanBeMoved(@TempDir Path data) throws Exception {
        Files.copy(Path.of("src/test/resources/saved/format-1.db"), data.resolve("recess.db"));
        String key = Json.MAPPER
                .readTree(Path.of("src/test/resources/saved/format-1.json"))
                .get("key")
                .asString();
        try (SqliteStore store = new SqliteStore(data, new PartCodec(Playground.GAMES), Runnable::run)) {
            school.restartOn(store);
            Person teacher = new Person(school, get(school.rooms().tradeKey(key)));
            Person moved = load(other, download(school, teacher));
            assertThat(moved.room().at("/lesson/roster").findValues("name"))
                    .isNotEmpty()
                    .isEqualTo(teacher.room().at("/lesson/roster").findValues("name"));
        }
    }

    @Test
    void partsOfOlderVersionsGoThroughTheUpgradeSteps() {
        String header = text(fixture()).lines().limit(2).collect(Collectors.joining("\n"));
        Person teacher = load(other, file(header + """

                {"part":"roster","version":1,"games":{},"value":{"pupils":[{"id":"p1","name":"Mia"}],"issued":1}}
                """));
        assertThat(teacher.room().at("/lesson/roster/0/animal").isString()).isTrue();
    }

    @Test
    void onlyTheTeacherOfAClassGetsAFile() {
        Person pupil = school.teacher().invite();
        Person friend = school.friends("Mia").get(0);
        assertThat(Playground.refusalOf(() -> download(school, pupil))).isEqualTo(ErrorCode.FORBIDDEN);
        assertThat(Playground.refusalOf(() -> download(school, friend))).isEqualTo(ErrorCode.FORBIDDEN);
    }

    private JsonNode progressOf(Person teacher) {
        return Json.MAPPER.valueToTree(get(reports.progress(teacher.visit())));
    }

    /** All that is saved, but for the parts that hold credentials or fingerprints, and the lessons' totals. */
    private static Map<String, Object> partsOf(Playground server, Person teacher) {
        RoomStore store = server.runtime().store();
        String room = teacher.admission().room();
        return get(store.names(room, "")).stream()
                .filter(name -> !name.matches("room|roster|card.*|totals/.*"))
                .collect(Collectors.toMap(
                        name -> name,
                        name -> get(store.read(room, name)).orElseThrow().value()));
    }
}
