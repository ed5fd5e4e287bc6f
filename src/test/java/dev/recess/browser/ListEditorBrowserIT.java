package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** The editor of word lists loses no work, and lets the host overrule the rude-word screen. */
class ListEditorBrowserIT extends BrowserTest {

    @Test
    void correctionsOutlastEveryAnswer() {
        Player mia = editing("big,large\nf4st,quick\ncold,chilly").sees("What does it hold?");
        mia.field("Word 2").fill("fast");
        mia.field("Hint 1").fill("huge");
        mia.tap("Remove cold", "Add a word");
        mia.field("Word 3").fill("slow");

        mia.radio("More words").click();
        showsWords(mia, "big", "huge", "fast", "quick", "chilly", "slow");
        mia.tap("Remove quick");
        mia.radio("Hints").click();
        showsWords(mia, "big", "fast", "slow");
        assertThat(mia.field("Hint 1")).hasValue("huge");
        mia.radio("More words").click();
        showsWords(mia, "big", "huge", "fast", "chilly", "slow");
    }

    @Test
    void correctionsOutlastAChangeOfEncoding() {
        Player mia = openEditor(calmPlayer().createRoom("Mia"));
        byte[] file = "Käse,aus Milch\nBär,er brummt laut\nLöwe,er brüllt laut".getBytes(Charset.forName("x-MacRoman"));
        mia.page().locator("input[type=file]").setInputFiles(new FilePayload("list.csv", "text/csv", file));
        mia.field("Word 1").fill("Quark");
        mia.page().locator(".list-rows .circle").nth(1).click();

        mia.page().getByLabel("MacRoman").click();

        showsWords(mia, "Quark", "Löwe");
    }

    @Test
    void downloadGivesWhatIsOnTheScreenAndSavesNothing() throws IOException {
        Player mia = editing("rain\nsnail\ntrain").tap("Save the list", "See or change", "Remove snail");
        mia.field("Hint 1").fill("wet, \"cold\";=1");

        Download download = mia.page().waitForDownload(() -> mia.tap("Download"));
        mia.tap("Discard");

        assertThat(Files.readString(download.path()))
                .isEqualTo("\uFEFFWord,Hint\r\nrain,\"wet, \"\"cold\"\";'=1\"\r\ntrain,\r\n");
        assertThat(savedWords(mia)).containsExactly(List.of("rain", "snail", "train"));
    }

    @Test
    void aSaveWhoseAnswerIsLostMakesOneListEvenAfterAReloadAndAnEdit() {
        Player mia = editing("rain\nsnail").expectNetworkErrors();
        onNextSave(mia, route -> {
            route.fetch();
            route.abort();
        });
        mia.tap("Save the list").sees("The server did not answer").page().reload();

        assertThat(mia.button("Carry on")).isInViewport();
        mia.sees("“My words” is not saved yet.").look("list-draft").tap("Carry on");
        mia.field("Word 2").fill("train");
        mia.tap("Save the list");

        assertThat(mia.page().locator(".dialog")).hasCount(0);
        assertThat(savedWords(mia)).containsExactly(List.of("rain", "train"));
        assertThat(storedDrafts(mia)).isEmpty();
    }

    @Test
    void aSaveThatHangsGivesTheButtonBack() {
        Player mia = calmPlayer().expectNetworkErrors();
        mia.page().clock().install();
        paste(openEditor(mia.createRoom("Mia")), "rain\nsnail");
        onNextSave(mia, route -> {});
        mia.tap("Save the list").sees("One moment");
        assertThat(mia.button("Discard")).isEnabled();

        mia.page().clock().fastForward(16_000);

        mia.sees("The server did not answer").tap("Save the list").sees("2 words, such as");
        assertThat(savedWords(mia)).containsExactly(List.of("rain", "snail"));
    }

    @Test
    void aListThatWasDeletedElsewhereIsSavedAnew() {
        Player mia = editing("rain\nsnail").tap("Save the list", "See or change", "Remove snail");
        assertThat(mia.api().send("DELETE", "/word-lists/l1", new byte[0]).status())
                .isEqualTo(204);

        mia.tap("Save the list").sees("1 word: rain");

        assertThat(savedWords(mia)).containsExactly(List.of("rain"));
    }

    @Test
    void theEditorStaysOpenWhenAGuestPlaysAgainAndItsTextOutlastsAReload() {
        Player mia = calmPlayer().createRoom("Mia");
        Guest leo = mia.api().invite("Leo");
        mia.duel(mia.api(), 1).winAThrowAgainst(leo).awaitResult();
        openEditor(mia.tap("Change game"))
                .page()
                .locator(".list-editor textarea")
                .fill("rain\nsnail");

        leo.command("again", "table", leo.tableView().get("id")).ok();

        mia.awaitScene("play").sees("A game has started");
        assertThat(mia.page().locator(".list-editor textarea")).hasValue("rain\nsnail");
        mia.api().command("stop").ok();
        mia.page().reload();
        mia.tap("Change game", "Carry on", "Next");
        showsWords(mia, "rain", "snail");
        mia.tap("Discard");
        assertThat(storedDrafts(mia)).isEmpty();
    }

    @Test
    void aLongListOpensAtItsTitleAndALongHintIsWhole() {
        Player mia = chooseScramble(calmPlayer().createRoom("Mia"));
        mia.radio("Themes").click();

        mia.tap("See the words");

        assertThat(mia.page().locator(".dialog h2")).isInViewport();
        Locator hint = mia.field("Hint 1");
        hint.fill("It is a very long hint that goes on and on. ".repeat(4) + "The end.");
        assertThat(hint.evaluate("box => box.scrollHeight - box.clientHeight")).isEqualTo(0);
        assertThat(mia.look("list-long-hint").coveredStops()).isEmpty();
    }

    @Test
    void theHostAllowsAWordAndANameWithOneTapEach() {
        Player mia = editing("wren\ntit").sees("could be rude").look("list-rude");
        mia.tap("Allow this word", "Save the list", "See or change").sees("You have allowed this word");
        assertThat(mia.api().get("/word-lists/l1").ok().at("/entries/1/allowed").asBoolean())
                .isTrue();
        mia.field("Word 2").fill("tits");
        mia.sees("could be rude").tap("Discard");

        Guest leo = mia.api().invite("Leo");
        mia.page()
                .locator(".members button", new Page.LocatorOptions().setHasText("Leo"))
                .click();
        mia.page().locator(".dialog input[name=name]").fill("Poop");
        mia.tap("Rename").sees("could be read as rude").look("rename-rude").tap("Use this name anyway");
        assertThat(mia.page().locator(".dialog")).hasCount(0);
        assertThat(Json.each(leo.roomView().get("members"), "name")).containsExactly("Mia", "Poop");
    }

    @Test
    void pastedWordsAreOfferedTheirPictures() {
        Player host = editing("fish\nship\nthe\nwhale - a big one")
                .sees("Add 2 pictures")
                .look("list-pictures")
                .tap("Add 2 pictures");
        assertThat(host.page().locator(".list-right textarea").all())
                .map(Locator::inputValue)
                .containsExactly("🐟", "🚢", "", "a big one");
    }

    private Player editing(String text) {
        return paste(openEditor(calmPlayer().createRoom("Mia")), text);
    }

    private static void onNextSave(Player host, Consumer<Route> network) {
        host.page().locator(".list-rows").waitFor();
        // The route stays, since Playwright lets a held request go on when its last route is used up.
        AtomicBoolean taken = new AtomicBoolean();
        host.page().route("**/word-lists", route -> {
            if (route.request().method().equals("POST") && !taken.getAndSet(true)) {
                network.accept(route);
            } else {
                route.resume();
            }
        });
    }

    private static void showsWords(Player host, String... words) {
        Locator boxes = host.page().locator(".list-left");
        assertThat(boxes).hasCount(words.length);
        for (int row = 0; row < words.length; row++) {
            assertThat(boxes.nth(row)).hasValue(words[row]);
        }
    }

    private static List<List<String>> savedWords(Player host) {
        Guest api = host.api();
        return Json.each(api.get("/word-lists").ok().get("own"), "id").stream()
                .map(id -> Json.each(api.get("/word-lists/" + id).ok().get("entries"), "word"))
                .toList();
    }

    private static List<?> storedDrafts(Player host) {
        return (List<?>) host.page().evaluate("Object.keys(localStorage).filter((key) => key.includes('list-draft:'))");
    }

    private static Player chooseScramble(Player host) {
        host.page().locator("label:has(img[src*='/scramble/']) input").check();
        host.page().getByText("3 words each").click();
        return host;
    }

    private static Player openEditor(Player host) {
        chooseScramble(host).radio("Your own list").click();
        return host.sees("Type or paste your words");
    }

    private static Player paste(Player host, String text) {
        host.page().locator(".list-editor textarea").fill(text);
        return host.tap("Next");
    }
}
