package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.recess.browser.games.SpellingSteps.build;
import static dev.recess.browser.games.SpellingSteps.forward;
import static dev.recess.browser.games.SpellingSteps.wordOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A family on one tablet, and its little ones. */
class FamilyBrowserIT extends BrowserTest {

    /** She finds each thing by its picture or colour, each word by ear, and each letter by what its tile says. */
    @Test
    void aChildWhoReadsNothingGoesFromTheHomePageToHerStickers() {
        Player child = calmPlayer();
        TabletVoice voice = new TabletVoice(child);
        Page page = child.page();
        child.open("/").look("family-home");
        page.locator("img[src$='robot.svg']").click();
        page.locator(".robot").click();
        assertThat(voice.heard()).containsExactly("Pick your animal!", "Tap the one you like best.");
        child.look("little-animals");

        page.getByText("🐸").click();
        Locator bee = page.locator("img[src$='spelling/icon.svg']");
        bee.waitFor();
        assertThat(String.join(" ", voice.heard())).startsWith("Hello, Frog! Tap the bee");
        child.look("little-shelf");
        bee.click();

        List<String> words = new ArrayList<>();
        for (int number = 1; number <= 3; number++) {
            words.add(buildByEar(child, voice));
            assertThat(page.locator(".robot")).hasAttribute("data-mood", "cheer");
            if (number < 3) {
                assertThat(page.locator(".family-pocket > i")).hasCount(number);
                assertThat(voice.heard()).endsWith("Tap the arrow.");
                if (number == 2) {
                    child.look("little-cheer");
                }
                page.locator(".button.sunny").click();
            }
        }
        assertThat(page.locator(".sticker")).hasCount(3);
        assertThat(voice.heard()).contains("Hooray! For your sticker book!");
        child.look("little-party");

        page.getByText("📖").click();
        page.locator(".family-book .sticker").first().click();
        assertThat(voice.heard()).endsWith(words.stream().sorted().findFirst().orElseThrow());
        child.look("little-book");
    }

    @Test
    void littleOnesThrowWithoutAClockASealOrStatistics() {
        Player child = calmPlayer().open("/family?little").tap("Panda", "Rock, paper, scissors");
        Page page = child.awaitTable().page();
        for (int thrown = 0; child.api().tableView().get("result").isNull(); thrown++) {
            page.locator(".rps-pick[aria-disabled=false]").first().click();
            assertThat(page.locator(".rps-history li")).hasCount(thrown + 1);
            if (thrown == 0) {
                assertThat(page.locator(".countdown, .rps-tools:visible, .rps-history:visible"))
                        .hasCount(0);
                child.look("little-rps");
            }
        }
        child.sees("That was fun!");
        assertThat(page.locator(".rps-summary")).hasCount(0);
        child.tap("Play again").awaitTable();
    }

    @Test
    void aParentsListAndHerChildrensStickersMoveToAnotherDevice() {
        Player tablet = calmPlayer().playSolo("uno").look("family-uno").tap("All games");
        tablet.sees("Hello, Fox!").sees("are kept until").look("family-shelf").tap("For grown-ups");
        Page page = tablet.page();
        page.getByText("Words to practise").click();
        page.locator(".choice-option:has-text('📝') input").click();
        page.locator(".list-editor textarea").fill("otter");
        tablet.tap("Next", "Save the list").sees("1 word: otter");
        assertThat(page.locator(".list-editor")).hasCount(0);
        page.locator(".dialog summary").getByText("Private link").click();
        String link = page.locator(".dialog input[readonly]").inputValue();
        tablet.look("family-grown-ups");

        tablet.playSolo("spelling");
        assertThat(wordOf(tablet)).isEqualTo("otter");
        build(forward(tablet, "look"), "otter").awaitResult();

        Player phone = calmPlayer().open(link.substring(link.indexOf("/family")));
        phone.sees("Who is playing?")
                .look("family-children")
                .tap("Fox", "My stickers")
                .sees("otter");
        phone.tap("All games", "Spelling").awaitTable();

        phone.tap("All games", "For grown-ups");
        phone.page().getByText("Settings and deleting").click();
        phone.tap("Delete the family", "Delete the family").sees("Play the computer");
        tablet.open("/family")
                .sees("This family is no longer here")
                .tap("Start afresh")
                .sees("Pick your animal!");
    }

    @Test
    void aFamilyIsRemindedUntilItsLinkIsSavedAndTheLinkOutlivesTheDevicesStorage() {
        Player tablet = calmPlayer().open("/family").tap("Frog").sees("this device can forget your family");
        tablet.tap("Save it")
                .look("family-link")
                .tap("I have saved it")
                .sees("Do you really have a copy?")
                .tap("Cancel");
        String link = Teacher.linkOnShow(tablet);
        tablet.tap("Copy", "I have saved it");
        assertThat(tablet.page().locator(".banner, .dialog")).hasCount(0);

        tablet.page().evaluate("localStorage.clear()");
        tablet.open("/")
                .open(link.substring(link.indexOf("/family")))
                .sees("Who is playing?")
                .sees("Frog");
        assertThat(tablet.page().locator(".banner")).hasCount(0);

        tablet.tap("For grown-ups")
                .page()
                .locator(".dialog summary")
                .getByText("Private link")
                .click();
        tablet.tap("Replace the link", "Replace the link").sees("I have saved it");
        tablet.tap("Close").sees("this device can forget your family");
    }

    @Test
    void theHomePageSeatsTheLastChildWithHerOptionsAndAReloadGoesOn() {
        Player tablet = calmPlayer().open("/family").tap("Frog", "Frog: change player", "New player", "Cat");
        tablet.tap("Options for Rock, paper, scissors");
        tablet.page().locator(".choice-option:has-text('🎲') input").check();
        tablet.tap("Play")
                .awaitTable()
                .page()
                .locator("[data-hand=rock].rps-pick")
                .click();
        Locator thrown = tablet.page().locator(".rps-history li");
        assertThat(thrown).hasCount(1);

        tablet.page().reload();
        assertThat(thrown).hasCount(1);
        tablet.playSolo("rps");
        assertThat(thrown).hasCount(1);
        assertThat(tablet.api().tableView().at("/options/opponent").asString()).isEqualTo("random");

        tablet.tap("Cat: change player", "Frog", "Rock, paper, scissors").awaitTable();
        assertThat(thrown).hasCount(0);
    }

    private static String buildByEar(Player child, TabletVoice voice) {
        Page page = child.page();
        page.getByText("🙈").waitFor();
        voice.heard();
        page.locator("button.spelling-card").click();
        String word = voice.heard().get(0);
        assertThat(word).hasSize(3);
        page.getByText("🙈").click();
        for (String letter : word.split("")) {
            for (int tile = 0; tile < word.length(); tile++) {
                voice.heard();
                page.locator(".letter-tile[aria-disabled=false]").nth(tile).click();
                if (voice.heard().get(0).equals(letter)) {
                    break;
                }
                page.locator(".letter-slot[tabindex='0']").last().click();
            }
        }
        page.locator(".button.sunny").click();
        page.locator(".spelling-card.cheering").waitFor();
        return word;
    }
}
