package dev.recess.transfer;

import static dev.recess.room.live.Playground.get;
import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.game.WordList;
import dev.recess.lists.words.Draft;
import dev.recess.room.live.Person;
import dev.recess.room.live.Playground;
import dev.recess.room.live.WordListService;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.util.function.ThrowingSupplier;
import tools.jackson.databind.JsonNode;

/** Makes, edits and loads class files. */
public final class ClassFiles {

    private ClassFiles() {}

    /** Has a roster with groups and a former pupil, a list, a plan, a lesson with a test, cards and practice. */
    static Person busyClass(Playground school) {
        Person teacher = school.create("kind", "class", "name", "Class 3b").connect();
        JsonNode emma = Json.of("first", "Emma", "last", "Brown", "group", "Reds");
        JsonNode leo = Json.of("first", "Leo", "last", "Park", "group", "Blues");
        teacher.command("roster", "students", List.of(emma, leo, Json.of("first", "Ada", "group", "Reds")));
        teacher.command("roster", "students", List.of(emma, leo));
        List<WordList.Entry> words = Stream.of("rain", "snail", "train", "paint", "chain", "brain")
                .map(word -> new WordList.Entry(word, "A clue"))
                .toList();
        String list = get(new WordListService()
                        .add(teacher.visit(), Draft.of(words, "en").named("", "Week 1"), null))
                .id();
        teacher.command("plan", "game", "uno", "size", 3);
        teacher.command("plan", "group", "Reds", "game", "spelling", "options", Json.of("words", list));
        teacher.command("assign", "list", list);
        List<Person> pupils = List.of(
                school.scanCard(teacher, "p1").connect(),
                school.scanCard(teacher, "p2").connect());
        teacher.command("start", "game", "scramble", "options", Json.of("words", list, "rounds", 1));
        school.playOut(pupils.get(0), pupils);
        teacher.command(
                "start", "game", "spelling", "together", "test", "options", Json.of("words", list, "length", 100));
        pupils.get(0).move(Guest.moveBody(pupils.get(0).table(), Json.of("type", "spell", "word", "rane")));
        teacher.command("end-lesson");
        Person atHome = school.scanCard(teacher, "p1").connect();
        atHome.command("practice");
        school.playOut(atHome, List.of(atHome));
        teacher.command("open-lesson");
        school.scanCard(teacher, "p1").connect();
        teacher.command("end-lesson");
        return teacher;
    }

    public static byte[] download(Playground school, Person teacher) {
        return get(new ClassExport(school.settings()).file(teacher.visit()));
    }

    public static Person load(Playground school, byte[] file) {
        return new Person(school, new ClassImport(school.settings(), school.runtime(), school.rooms()).load(file, ""));
    }

    /** Over HTTP. */
    public static byte[] download(Guest teacher) throws IOException, InterruptedException {
        HttpResponse<byte[]> response = teacher.api()
                .http()
                .send(
                        HttpRequest.newBuilder(URI.create(
                                        teacher.api().url() + "/api/rooms/" + teacher.room() + "/class-file"))
                                .header("Authorization", "Bearer " + teacher.token())
                                .build(),
                        HttpResponse.BodyHandlers.ofByteArray());
        assertThat(response.statusCode()).isEqualTo(200);
        return response.body();
    }

    /** The file that the first version of the format wrote for {@link #busyClass}. It never changes. */
    public static byte[] fixture() {
        return io(() -> new ClassPathResource("class-files/0.2.0.recess").getContentAsByteArray());
    }

    public static String text(byte[] file) {
        return io(() ->
                new String(new GZIPInputStream(new ByteArrayInputStream(file)).readAllBytes(), StandardCharsets.UTF_8));
    }

    public static byte[] file(String text) {
        return io(() -> {
            ByteArrayOutputStream file = new ByteArrayOutputStream();
            try (GZIPOutputStream gzip = new GZIPOutputStream(file)) {
                gzip.write(text.getBytes(StandardCharsets.UTF_8));
            }
            return file.toByteArray();
        });
    }

    private static <T> T io(ThrowingSupplier<T> work) {
        return work.get();
    }
}
