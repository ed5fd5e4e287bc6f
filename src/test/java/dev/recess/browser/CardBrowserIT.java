package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.DecodeHintType;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.ReaderException;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

/** From the teacher's printer to a child's device. */
class CardBrowserIT extends BrowserTest {

    private static final String COUNT_PRINTS = "window.prints = 0; window.print = () => window.prints++; undefined";

    private final Server server = Server.shared();

    @Test
    void theCodeOnAPrintedCardLeadsToThatChildsRowInTheReport() throws Exception {
        Teacher teacher = teacherOf(List.of("Mia", "Leo", "Zoë"));
        print(teacher, "Print everyone’s card");
        String link = scan(teacher, "Leo");

        Player tablet = calmPlayer();
        tablet.page().navigate(link);
        tablet.sees("Hello, Leo!");
        assertThat((String) tablet.page().evaluate("location.href + JSON.stringify(localStorage)"))
                .doesNotContain(link.split("#key=", 2)[1]);
        teacher.api()
                .command("start", "game", "rps", "options", Json.of("countdown", 0, "wins", 9))
                .ok();
        tablet.awaitTable()
                .page()
                .locator("[data-hand=rock][aria-disabled=false]")
                .click();
        tablet.page()
                .waitForCondition(() -> tablet.api().tableView().path("ack").isString());
        teacher.api().command("end-lesson").ok();
        teacher.player().tapLink("See the report");

        Locator rows = teacher.page().locator("#report tbody tr");
        assertThat(rows).hasCount(1);
        assertThat(rows).containsText("Leo");
        assertThat(rows.locator("[data-label=Games]")).hasText("1");
    }

    @Test
    void aClassLargerThanTheRateLimitPrintsEightToAPage() {
        try (Server strict = Server.with("recess.limits.actions-per-second=20")) {
            Teacher teacher = Teacher.of(player(strict.url()).expectNetworkErrors(), strict);
            enrol(
                    teacher,
                    IntStream.range(0, 32).mapToObj(number -> "Kim " + number).toList());

            print(teacher, "Print everyone’s card");

            assertThat(teacher.page().locator(".pupil-card > svg")).hasCount(32);
            assertThat(teacher.page().locator(".card-sheet")).isHidden();
            for (String paper : List.of("A4", "Letter")) {
                byte[] pdf = teacher.page().pdf(new Page.PdfOptions().setFormat(paper));
                String text = new String(pdf, StandardCharsets.ISO_8859_1);
                assertThat(Pattern.compile("/Type /Page\\b").matcher(text).results())
                        .as(paper)
                        .hasSize(4);
            }
        }
    }

    @Test
    void aCardWaitsBetweenLessonsAndStopsWhenItIsCancelled() throws Exception {
        Teacher teacher = teacherOf(List.of("Mia", "Leo"));
        teacher.api().command("end-lesson").ok();
        teacher.awaitScene("between")
                .tab("pupils")
                .player()
                .sees("Cards printed here")
                .tap("Reprint or cancel one");
        teacher.player().look("cards-one");
        print(teacher, "Print: Mia");
        assertThat(teacher.page().locator(".pupil-card")).hasCount(1);
        String link = scan(teacher, "Mia");

        Player tablet = player().expectNetworkErrors();
        tablet.page().navigate(link);
        tablet.sees("Hello, Mia!");
        teacher.api().command("open-lesson").ok();
        tablet.awaitScene("waiting");

        teacher.player().tap("Cancel card: Mia", "Cancel the cards");
        tablet.awaitScene("removed").sees("This device was signed out").page().reload();
        tablet.sees("This device was signed out").look("card-signed-out").page().navigate(link);
        tablet.sees("This card does not work any more").look("card-cancelled");
    }

    @Test
    void aSecondCardOnOneDeviceSignsOutTheFirstChild() {
        Teacher teacher = teacherOf(List.of("Mia", "Leo"));
        List<String> links =
                Json.each(teacher.api().post("/cards", Json.of()).ok().get("cards"), "link");
        Player tablet = player().expectNetworkErrors();
        tablet.page().navigate(links.get(0));
        Page firstTab = tablet.sees("Hello, Mia!").newTab();

        tablet.page().navigate(links.get(1));

        tablet.sees("Hello, Leo!");
        assertThat(firstTab.locator("h1")).hasText("Hello, Leo!");
        assertThat(Json.each(teacher.api().roomView().get("members"), "name")).containsExactly("Class 3b", "Leo");
    }

    private Teacher teacherOf(List<String> names) {
        Teacher teacher = Teacher.of(player(server.url(), device -> device.setDeviceScaleFactor(2)), server);
        enrol(teacher, names);
        return teacher;
    }

    private static void enrol(Teacher teacher, List<String> names) {
        teacher.api()
                .command(
                        "roster",
                        "students",
                        names.stream().map(name -> Json.of("first", name)).toList())
                .ok();
    }

    private static void print(Teacher teacher, String button) {
        teacher.page().evaluate(COUNT_PRINTS);
        teacher.player().tap(button);
        teacher.page()
                .waitForCondition(() -> teacher.page().evaluate("window.prints").equals(1));
    }

    /**
     * Reads the QR code from a picture of it, as it is laid out for paper. ZXing's search for a code in a photograph
     * can miss, so the picture is cropped to the code and scaled to one pixel for each module.
     */
    private static String scan(Teacher teacher, String name) throws IOException, ReaderException {
        Page page = teacher.page();
        page.setViewportSize(720, 1000);
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
        Locator code = page.locator(".pupil-card", new Page.LocatorOptions().setHasText(name))
                .locator("svg");
        BufferedImage printed = ImageIO.read(new ByteArrayInputStream(code.screenshot()));
        int modules = (int) code.evaluate("(svg) => svg.viewBox.baseVal.width");
        page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.SCREEN));

        BufferedImage scaled = new BufferedImage(modules, modules, BufferedImage.TYPE_INT_RGB);
        scaled.createGraphics().drawImage(printed, 0, 0, modules, modules, null);
        int[] pixels = scaled.getRGB(0, 0, modules, modules, null, 0, modules);
        return new QRCodeReader()
                .decode(
                        new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(modules, modules, pixels))),
                        Map.of(DecodeHintType.PURE_BARCODE, true))
                .getText();
    }
}
