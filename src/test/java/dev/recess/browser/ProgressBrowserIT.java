package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import com.microsoft.playwright.options.SelectOption;
import dev.recess.classroom.Lesson;
import dev.recess.classroom.PracticeLog;
import dev.recess.classroom.Report;
import dev.recess.game.Attempt;
import dev.recess.game.WordList;
import dev.recess.results.History;
import dev.recess.results.PlayedGame;
import dev.recess.room.Room;
import dev.recess.room.live.HostAccess;
import dev.recess.room.live.Rooms;
import dev.recess.support.Json;
import dev.recess.support.Server;
import dev.recess.words.BuiltInLists;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The Progress tab. The lessons are written straight into the store; other suites play them. */
class ProgressBrowserIT extends BrowserTest {

    private static final List<String> WEEK =
            List.of("said", "was", "they", "come", "friend", "because", "little", "where");

    private final Server server = Server.shared();
    private final long now = System.currentTimeMillis();

    @Test
    void theGridShowsWhoMissesWhatAndMakesAListAndAGroupOfIt() {
        Teacher teacher = teacherAfterAWeek();
        Page page = teacher.tab("progress").page();

        assertThat(cell(page, "p1", "said")).hasAttribute("data-result", "missed");
        assertThat(cell(page, "p2", "was")).hasAttribute("data-result", "after-tries");
        assertThat(cell(page, "p2", "come")).hasAttribute("data-result", "first-try");
        assertThat(cell(page, "p4", "where")).hasAttribute("data-result", "not-met");
        assertThat(page.locator(".progress-misses dd")).hasText(new String[] {"Ada and Mia", "Mia"});
        assertThat(page.locator(".progress-practice ul").first()).containsText("Leo 1 time");
        teacher.player().look("progress-week");

        cell(page, "p1", "was").locator("button").press("ArrowLeft");
        page.keyboard().press("Enter");
        assertThat(page.locator(".dialog .progress-wrote")).hasText("sed, <b>sayd");
        teacher.player()
                .tap("Close", "Leo")
                .sees("2 of 3 right the last time")
                .look("progress-pupil")
                .tap("Whole grid");

        teacher.player().button("Make a list (2)").dblclick();
        teacher.player().sees("is now under Words, with 2 words");
        JsonNode own = teacher.api().get("/word-lists").ok().get("own");
        assertThat(own).hasSize(2);
        JsonNode made =
                teacher.api().get("/word-lists/" + own.at("/1/id").asString()).ok();
        assertThat(made.get("language").asString()).isEqualTo("en-GB");
        assertThat(Json.each(made.get("entries"), "hint")).containsExactly("Clue for said", "Clue for they");

        teacher.player().tap("Make a group (2)").sees("The new group “Extra practice” has Ada and Mia.");
        teacher.player().field("Pupils").selectOption("Extra practice");
        assertThat(page.locator(".progress-grid tbody th")).hasText(new String[] {"Ada", "Mia"});
        teacher.player()
                .tap("Make a group (2)")
                .sees("would leave theirs: Ada (Extra practice)")
                .tap("Cancel");

        page.locator(".progress-head").getByText("Report").click();
        assertThat(page.locator("#report h1 ~ p strong")).hasText("Week 1");
        assertThat(page.locator(".pupils thead th").allTextContents())
                .endsWith("Words solved", "Words missed", "Games", "Won");
        teacher.player().look("progress-report");
    }

    @Test
    void aYearIsShownHardestFirstAndAPupilsPagePrintsAsOneSheetAboutThemAlone() {
        Teacher teacher = teacherOf(IntStream.rangeClosed(1, 30)
                .mapToObj(number -> number == 1 ? "Ada" : "Kim " + number)
                .toList());
        List<String> words = BuiltInLists.all().stream()
                .filter(list -> list.language().equals("en"))
                .flatMap(list -> list.entries().stream().map(WordList.Entry::word))
                .distinct()
                .limit(600)
                .toList();
        Random random = new Random(1);
        for (int week = 0; week < 30; week++) {
            List<String> some = words.subList(20 * week, 20 * week + 20);
            Attempt.Source list = new Attempt.Source("l" + (100 + week), "Week " + (week + 1));
            long at = now - Duration.ofDays(7L * (29 - week)).toMillis();
            file(
                    teacher,
                    30,
                    pupil -> some.stream()
                            .map(word -> word.equals(words.get(77)) || random.nextInt(pupil % 7 == 1 ? 5 : 14) == 0
                                    ? attempt(
                                            word,
                                            list,
                                            at,
                                            !word.equals(words.get(77)) && random.nextBoolean(),
                                            word + "e")
                                    : attempt(word, list, at, true))
                            .toList());
        }
        Page page = teacher.tab("progress").page();
        assertThat(page.locator(".progress-grid td[data-pupil=p1]")).hasCount(20);

        teacher.player().field("Words").selectOption(new SelectOption().setIndex(0));
        teacher.player().sees("Words 1–25 of 600");
        assertThat(page.locator(".progress-grid td[data-word]").first()).hasAttribute("data-word", words.get(77));
        // The 30 hardest words; and only the five pupils who miss far more than the others.
        assertThat(page.locator(".progress-tools .button"))
                .hasText(new String[] {"Make a list (30)", "Make a group (5)"});
        teacher.player().tap("Next words").sees("Words 26–50 of 600").tap("Ada");
        assertThat(page.locator(".progress-week")).hasCount(30);

        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        assertThat(page.locator("body").innerText())
                .contains("Dear family", "Ada can now spell")
                .doesNotContain("Kim", "Today", "Week 30");
        for (String paper : List.of("A4", "Letter")) {
            Page.PdfOptions options = new Page.PdfOptions().setFormat(paper);
            String folder = System.getProperty("recess.screenshots");
            byte[] file =
                    page.pdf(folder == null ? options : options.setPath(Path.of(folder, "note-" + paper + ".pdf")));
            String pdf = new String(file, StandardCharsets.ISO_8859_1);
            assertThat(Pattern.compile("/Type /Page\\b").matcher(pdf).results())
                    .as(paper)
                    .hasSize(1);
        }
    }

    @Test
    void anOldMisspellingOfAWordThatIsNowRightIsCalledEarlier() {
        Teacher teacher = teacherOf(List.of("Ada"));
        Attempt.Source list = new Attempt.Source("en-1", "Level 1");
        Attempt missed = attempt("cat", list, now - Duration.ofDays(1).toMillis(), false, "kat");
        History history = history(List.of(missed, attempt("cat", list, now, true)));
        change(teacher, room -> room.writing(PracticeLog.RECORDS, "p1", new PracticeLog(history)));
        Page page = teacher.tab("progress").page();

        cell(page, "p1", "cat").locator("button").click();
        assertThat(page.locator(".dialog .progress-written")).hasText("Earlier, wrote: kat");
        teacher.player().tap("Close", "Ada").sees("Earlier, wrote:").look("progress-earlier");
    }

    @Test
    void aCellThatSheIsReadingStaysOpenWhenTheLessonEnds() {
        Teacher teacher = teacherAfterAWeek();
        teacher.api().command("open-lesson").ok();
        Page page = teacher.tab("progress").page();
        assertThat(page.locator(".dock-pause")).isAttached();
        cell(page, "p1", "said").locator("button").click();
        assertThat(page.locator(".dialog")).isVisible();

        teacher.api().command("end-lesson").ok();

        assertThat(page.locator(".dock-pause")).not().isAttached();
        assertThat(page.locator(".dialog .progress-wrote")).hasText("sed, <b>sayd");
    }

    private Teacher teacherAfterAWeek() {
        Teacher teacher = teacherOf(List.of("Ada", "Leo", "Mia", "Zoë"));
        List<Map<String, String>> entries = WEEK.stream()
                .map(word -> Map.of("word", word, "hint", "Clue for " + word))
                .toList();
        String id = teacher.api()
                .post("/word-lists", Json.of("name", "Week 1", "language", "en-GB", "entries", entries))
                .ok()
                .get("id")
                .asString();
        Attempt.Source list = new Attempt.Source(id, "Week 1");
        file(teacher, 3, pupil -> switch (pupil) {
            case 1 -> List.of(attempt("said", list, now, false, "sed", "<b>sayd"), attempt("was", list, now, true));
            case 2 -> List.of(attempt("said", list, now, true), attempt("was", list, now, true, "woz"));
            default -> List.of(attempt("said", list, now, false, "siad"), attempt("they", list, now, false, "thay"));
        });
        change(
                teacher,
                room -> room.writing(
                        PracticeLog.RECORDS,
                        "p2",
                        new PracticeLog(history(List.of(attempt("come", list, now, true))))));
        return teacher;
    }

    private Teacher teacherOf(List<String> names) {
        Teacher teacher = Teacher.of(calmPlayer(), server);
        teacher.api()
                .command(
                        "roster",
                        "students",
                        names.stream().map(name -> Map.of("first", name)).toList())
                .ok();
        teacher.api().command("end-lesson").ok();
        return teacher;
    }

    private static Locator cell(Page page, String pupil, String word) {
        return page.locator(".progress-grid td[data-pupil=%s][data-word=%s]".formatted(pupil, word));
    }

    private void file(Teacher teacher, int pupils, IntFunction<List<Attempt>> words) {
        List<Report.Row> rows = IntStream.rangeClosed(1, pupils)
                .mapToObj(pupil -> new Report.Row("p" + pupil, "", "🦊", false, history(words.apply(pupil))))
                .toList();
        change(teacher, room -> {
            Lesson lesson = Lesson.of(room).next(now).ended();
            return room.with(lesson)
                    .writing(Report.RECORDS, "" + lesson.number(), new Report(lesson.number(), now, now, rows));
        });
    }

    private void change(Teacher teacher, UnaryOperator<Room> change) {
        server.bean(Rooms.class)
                .enter(teacher.api().room(), teacher.api().token())
                .thenCompose(session -> HostAccess.of(session).change(null, (room, host, work) -> change.apply(room)))
                .join();
    }

    private static History history(List<Attempt> words) {
        return History.EMPTY.plus(
                new PlayedGame("m2", "scramble", words.get(0).at(), PlayedGame.Outcome.PLAYED, words, null));
    }

    private static Attempt attempt(String word, Attempt.Source list, long at, boolean solved, String... wrong) {
        return new Attempt(1, word, list, at, List.of(wrong), solved ? Attempt.Outcome.SOLVED : Attempt.Outcome.MISSED);
    }
}
