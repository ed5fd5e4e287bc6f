package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** With {@code -Drecess.screenshots=FOLDER} it also writes each PDF there. */
class SheetsBrowserIT extends BrowserTest {

    private static final List<String> SHEETS = List.of("Word scramble", "Look, cover, write, check", "Letter tiles");

    /** In CSS pixels, inside the margins: the width of A4 and the height of Letter. */
    private static final int WIDTH = 687;

    private static final int HEIGHT = 950;

    /** What is cut off, sticks out of its box or the page, cannot be kept on one page, or is not black on white. */
    private static final String FAULTS = """
            ([width, height]) => [...document.querySelectorAll(".sheet, .sheet *")].flatMap((element) => {
              const box = element.getBoundingClientRect();
              const style = getComputedStyle(element);
              const faults = {
                outside: box.left < -2 || box.right > width + 2,
                overflows: element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 2,
                tall: element.matches("li, tr") && box.height > height,
                coloured: style.color !== "rgb(0, 0, 0)" || !/0, 0, 0, 0|255, 255, 255/.test(style.backgroundColor),
              };
              return Object.keys(faults).filter((name) => faults[name]).map((name) => `${name}: ${element.textContent.trim()}`);
            })""";

    private final Teacher teacher = Teacher.of(calmPlayer(), Server.shared());
    private final Page page = teacher.page();

    private void open(String name, String language, String... entries) {
        List<?> words = Stream.of(entries)
                .map(entry -> entry.split("=", 2))
                .map(parts -> Json.of("word", parts[0], "hint", parts.length > 1 ? parts[1] : ""))
                .toList();
        String id = teacher.api()
                .post("/word-lists", Json.of("name", name, "language", language, "entries", words))
                .ok()
                .get("id")
                .asString();
        teacher.player().open("/sheets?room=" + teacher.api().room() + "&list=" + id);
    }

    /** Checks that each sheet fits, and gives its number of pages on A4 and on Letter. */
    private List<String> printAll(String name) {
        return SHEETS.stream()
                .map(sheet -> {
                    teacher.player().radio(sheet).click();
                    assertThat(page.locator(".sheet h2").first()).containsText(sheet);
                    page.setViewportSize(WIDTH, HEIGHT);
                    page.emulateMedia(
                            new Page.EmulateMediaOptions().setMedia(Media.PRINT).setColorScheme(ColorScheme.DARK));
                    assertThat((List<?>) page.evaluate(FAULTS, List.of(WIDTH, HEIGHT)))
                            .as(sheet)
                            .isEmpty();
                    String file = name + "-" + SHEETS.indexOf(sheet);
                    String pages = pages(file, "A4") + " " + pages(file, "Letter");
                    page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));
                    return pages;
                })
                .toList();
    }

    private long pages(String name, String paper) {
        Page.PdfOptions options = new Page.PdfOptions().setFormat(paper);
        String folder = System.getProperty("recess.screenshots");
        byte[] pdf = page.pdf(folder == null ? options : options.setPath(Path.of(folder, name + "-" + paper + ".pdf")));
        return Pattern.compile("/Type /Page\\b")
                .matcher(new String(pdf, StandardCharsets.ISO_8859_1))
                .results()
                .count();
    }

    @Test
    void aWeeksListTakesOnePageAndItsAnswersAnother() {
        open(
                "Week 1",
                "en",
                "rain=🌧️",
                "snail=🐌",
                "train=The train runs on rails.",
                "was",
                "saw",
                "play",
                "day",
                "paint",
                "tail",
                "stay",
                "away",
                "mail",
                "I");
        teacher.player().sees("cannot be scrambled: I").look("sheets");
        assertThat(page.locator(".sheet").first()).not().containsText("train");
        assertThat(page.locator(".sheet").last()).containsText("was (or saw)");

        assertThat(printAll("week")).containsExactly("2 2", "1 1", "1 1");
    }

    @Test
    void longWordsPhrasesAccentsAndRightToLeftScriptsFit() {
        open(
                "W".repeat(60),
                "de",
                "Donaudampfschifffahrt=" + "Ein sehr langer Hinweis. ".repeat(19),
                "mwmwmwmwmwmwmwmwmwmwmwmw=" + "x".repeat(300),
                "l'arc-en-ciel=🌈",
                "a stormy night at sea",
                "Größe",
                "élève",
                "W".repeat(100),
                "مدرسة=مكان للتعلم",
                "שלום");
        printAll("awkward");

        open("الأسبوع ١", "ar", "مدرسة=🏫", "كتاب=نقرأ فيه", "قلم", "شمس");
        assertThat(printAll("arabic")).containsExactly("2 2", "1 1", "1 1");
        assertThat(page.locator(".sheet-tiles span").first().boundingBox().x)
                .isGreaterThan(page.locator(".sheet-tiles span").nth(1).boundingBox().x);
    }

    @Test
    void accentsStayOnTheirLettersHoweverTheyWereTyped() {
        open(
                "Semaine 3",
                "fr",
                "e\u0301le\u0300ve",
                "Noël=🎄",
                "garçon",
                "cœur",
                "Île",
                "forêt",
                "aujourd’hui",
                "niño",
                "Straße",
                "żółw",
                "người");

        assertThat(printAll("accents")).containsExactly("2 2", "1 1", "1 1");
        assertThat(page.locator(".sheet-tiles li").first().locator("span"))
                .hasText(new String[] {"é", "l", "è", "v", "e"});
    }

    @Test
    void aLongBuiltInListPrintsFromTheWordsTab() {
        teacher.tab("words").unfold("Built-in lists").player().radio("Levels").click();
        page.locator("[data-list=en-5] .word-list").click();
        teacher.player().look("words-built-in").tapLink("Print");
        assertThat(page.locator(".sheet-puzzles > li")).hasCount(90);

        printAll("built-in");

        teacher.player().tapLink("Back to Words");
        teacher.awaitScene("words");
    }
}
