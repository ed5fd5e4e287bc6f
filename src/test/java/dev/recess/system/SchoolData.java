package dev.recess.system;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.classroom.Lesson;
import dev.recess.classroom.Report;
import dev.recess.classroom.Roster;
import dev.recess.game.Attempt;
import dev.recess.game.WordList;
import dev.recess.games.scramble.rules.WordMemory;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.results.Vocabulary;
import dev.recess.room.Animal;
import dev.recess.room.ColdKind;
import dev.recess.room.Profile;
import dev.recess.room.Progress;
import dev.recess.room.RecordKind;
import dev.recess.room.Room;
import dev.recess.room.live.Playground;
import dev.recess.room.saving.Parts;
import dev.recess.room.saving.Retention;
import dev.recess.room.view.Admission;
import dev.recess.store.MemoryStore;
import dev.recess.store.PartCodec;
import dev.recess.store.sqlite.SqliteStore;
import dev.recess.support.Json;
import dev.recess.words.BuiltInLists;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Writes a school's past into a data folder through the store, which is far quicker than playing it. */
final class SchoolData {

    static final int CLASSES = 10;
    static final int PUPILS = 30;
    static final int LESSONS_A_YEAR = 180;

    /** As a class does, this keeps the latest reports and lists. */
    private static final int KEPT_REPORTS = 200;

    private static final int KEPT_LISTS = 50;
    private static final int LESSONS_A_LIST = 5;
    private static final int LIST_WORDS = 20;
    private static final int SOLVED = 12;
    private static final int MISSED = 4;

    static final List<String> WORDS = BuiltInLists.all().stream()
            .filter(list -> list.language().equals("en"))
            .flatMap(list -> list.entries().stream().map(WordList.Entry::word))
            .distinct()
            .toList();

    private final Random random = new Random(1);
    private final long now = System.currentTimeMillis();
    private final int lessons;

    private SchoolData(int lessons) {
        this.lessons = lessons;
    }

    /** Every class has had this many lessons, and the last has ended. Gives the teachers' admissions. */
    static List<JsonNode> write(Path folder, int lessons) throws IOException, SQLException {
        SchoolData school = new SchoolData(lessons);
        MemoryStore fresh = new MemoryStore(Playground.WEIGHER);
        Playground playground = new Playground(fresh, Runnable::run);
        List<JsonNode> teachers = new ArrayList<>();
        try (SqliteStore store = new SqliteStore(folder, new PartCodec(Playground.GAMES), ForkJoinPool.commonPool())) {
            for (int number = 0; number < CLASSES; number++) {
                Admission teacher = playground.create("kind", "class").admission();
                Room room = Parts.assemble(Playground.get(fresh.load(teacher.room(), playground.time.now())));
                assertThat(Playground.get(store.save(
                                Parts.between(null, school.withPast(room), Retention.UNLABELLED, school.now))))
                        .isTrue();
                teachers.add(Json.MAPPER.valueToTree(teacher));
            }
        }
        return teachers;
    }

    private Room withPast(Room fresh) {
        Roster roster = new Roster(
                IntStream.rangeClosed(1, PUPILS)
                        .mapToObj(number -> new Roster.Pupil(
                                "p" + number, "Pupil " + number, Roster.ANIMALS.get(number), null, null, false))
                        .toList(),
                List.of(),
                PUPILS);
        Room room = roster.savedIn(fresh).with(new Lesson(lessons, openedAt(lessons), false, false, null, 0));
        for (int lesson = 1; lesson <= lessons; lesson += LESSONS_A_LIST) {
            room = room.with(room.header().withNextId());
            if (lessons - lesson < KEPT_LISTS * LESSONS_A_LIST) {
                String id = "l" + room.header().issued();
                room = room.writing(ColdKind.WORD_LISTS, id, list(id, lesson));
            }
        }
        for (int lesson = Math.max(1, lessons - KEPT_REPORTS + 1); lesson <= lessons; lesson++) {
            room = room.writing(Report.RECORDS, String.valueOf(lesson), report(roster, lesson));
        }
        return room.changing(
                RecordKind.PROGRESS,
                none -> roster.pupils().stream().collect(Collectors.toMap(Roster.Pupil::id, this::progress)));
    }

    private static WordList list(String id, int lesson) {
        List<WordList.Entry> entries = wordsOf(lesson).stream()
                .map(word -> new WordList.Entry(
                        word, "A clue as long as a teacher writes, with " + word.length() + " letters"))
                .toList();
        return new WordList(id, "Week " + (lesson / LESSONS_A_LIST + 1), "en", entries);
    }

    private Report report(Roster roster, int lesson) {
        List<Report.Row> rows = new ArrayList<>();
        for (Roster.Pupil pupil : roster.pupils()) {
            List<String> words = new ArrayList<>(wordsOf(lesson));
            Collections.shuffle(words, random);
            rows.add(new Report.Row(pupil.id(), pupil.name(), Animal.OWL.emoji(), false, history(words, lesson)));
        }
        return new Report(
                lesson,
                openedAt(lesson),
                openedAt(lesson) + Duration.ofMinutes(45).toMillis(),
                rows);
    }

    /** All the words of the year so far, up to its bound. */
    private Vocabulary vocabulary() {
        Vocabulary vocabulary = Vocabulary.EMPTY;
        for (int lesson = 1; lesson <= lessons; lesson += LESSONS_A_LIST) {
            vocabulary = vocabulary.after(history(wordsOf(lesson), lesson).games());
        }
        return vocabulary;
    }

    /** Duels of three words each, with three wrong tries at each word that is missed. */
    private History history(List<String> words, int lesson) {
        Attempt.Source list = new Attempt.Source("l1", "Week " + (lesson / LESSONS_A_LIST + 1));
        long at = openedAt(lesson);
        List<Attempt> attempts = new ArrayList<>();
        for (String word : words.subList(0, SOLVED + MISSED)) {
            boolean solved = attempts.size() < SOLVED;
            attempts.add(new Attempt(
                    attempts.size() % 3 + 1,
                    word,
                    list,
                    at,
                    solved ? List.of() : List.of(word + "e", "e" + word, word + "s"),
                    solved ? Attempt.Outcome.SOLVED : Attempt.Outcome.MISSED));
        }
        History history = History.EMPTY;
        for (int first = 0; first < attempts.size(); first += 3) {
            List<Attempt> three = attempts.subList(first, Math.min(first + 3, attempts.size()));
            history = history.plus(new PlayedGame(
                    "m" + 30 * lesson,
                    "scramble",
                    at,
                    random.nextBoolean() ? PlayedGame.Outcome.WON : PlayedGame.Outcome.PLAYED,
                    three,
                    null));
        }
        return history;
    }

    /** The games' notes, which grow with each lesson until they are full. */
    private Progress progress(Roster.Pupil pupil) {
        String throwsSeen = random.ints(Math.min(20 * lessons, 200), 0, 9)
                .mapToObj(hands -> Integer.toHexString(hands / 3 << 2 | hands % 3))
                .collect(Collectors.joining());
        List<String> missed = random.ints(Math.min(MISSED * lessons, 30))
                .mapToObj(Integer::toHexString)
                .toList();
        return new Progress(
                new Profile(pupil.name(), Animal.OWL, pupil.id()),
                History.EMPTY,
                Map.of("rps", "3:" + throwsSeen, "scramble", new WordMemory(missed, List.of()).note()),
                vocabulary(),
                List.of());
    }

    private static List<String> wordsOf(int lesson) {
        int first = (lesson - 1) / LESSONS_A_LIST * LIST_WORDS % (WORDS.size() - LIST_WORDS);
        return WORDS.subList(first, first + LIST_WORDS);
    }

    private long openedAt(int lesson) {
        return now - Duration.ofDays(lessons - lesson + 1L).toMillis();
    }
}
