package dev.recess.classroom.together;

import static dev.recess.room.live.Playground.get;

import dev.recess.classroom.live.MarksService;
import dev.recess.classroom.view.ClassVisibility;
import dev.recess.classroom.view.MarksView;
import dev.recess.game.WordList;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.WordListService;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A class with three words on a list. Ann, Ben and Cy are present, and Dee is on the roster but absent. */
final class SpellingClass {

    static final WordList WEEK = new WordList(
            "",
            "Week 3",
            "en",
            List.of(
                    new WordList.Entry("frog", "🐸"),
                    new WordList.Entry("whale", "A whale lives in the sea."),
                    new WordList.Entry("quilt", null)));

    final Playground playground;
    final Person teacher;
    final String list;
    final Person ann;
    final Person ben;
    final Person cy;

    SpellingClass(Playground playground) {
        this.playground = playground;
        teacher = playground.teacher();
        teacher.command(
                "roster",
                "students",
                Stream.of("Ann", "Ben", "Cy", "Dee")
                        .map(name -> Json.of("first", name))
                        .toList());
        list = get(new WordListService().add(teacher.visit(), WEEK, null)).id();
        ann = arrive("p1");
        ben = arrive("p2");
        cy = arrive("p3");
    }

    Person arrive(String pupil) {
        return playground.scanCard(teacher, pupil).connect();
    }

    /** @param group nobody for the whole class */
    void start(String kind, Person... group) {
        teacher.command(
                "start",
                "game",
                "spelling",
                "together",
                kind,
                "options",
                Json.of("words", list),
                "members",
                group.length == 0 ? null : ids(group));
    }

    void nextWord(int times) {
        IntStream.range(0, times).forEach(each -> teacher.command("next-word"));
    }

    void mark(String pupil, int number, boolean right) {
        teacher.command("mark", "test", 1, "pupil", pupil, "number", number, "right", right);
    }

    Room room() {
        return HostAccess.of(teacher.visit()).room();
    }

    JsonNode lesson() {
        Room room = room();
        return Json.MAPPER.valueToTree(new ClassVisibility()
                .overview(room, room.members().require(teacher.id()))
                .view()
                .get());
    }

    JsonNode together() {
        return lesson().get("together");
    }

    /** A line for each pupil of the first test: what they wrote, {@code +} if it is right, and {@code !} if overruled. */
    List<String> marks() {
        return get(new MarksService().marks(teacher.visit(), 1)).pupils().stream()
                .map(row -> row.name() + ": "
                        + row.marks().stream().map(SpellingClass::cell).collect(Collectors.joining(" ")))
                .toList();
    }

    static JsonNode spell(Person pupil, String word) {
        return pupil.move(Guest.moveBody(pupil.table(), Json.of("type", "spell", "word", word)));
    }

    static List<String> ids(Person... people) {
        return Stream.of(people).map(Person::id).toList();
    }

    /** These fields' values, with a space between them. */
    static String pick(JsonNode object, String... fields) {
        return Stream.of(fields)
                .map(field -> object.get(field).asString("null"))
                .collect(Collectors.joining(" "));
    }

    private static String cell(MarksView.Mark mark) {
        return mark == null ? "_" : mark.answer() + (mark.right() ? "+" : "") + (mark.overruled() ? "!" : "");
    }
}
