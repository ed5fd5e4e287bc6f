package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.FilePayload;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WordListBrowserIT extends BrowserTest {

    private static final Path SAMPLES = Path.of("src/test/resources/lists");

    /** The roster editor by itself, as a page of the class would open it. */
    private static final String OPEN_ROSTER = """
            async ([room, token]) => {
              const entry = document.querySelector("script[type=module]").src;
              const { editRoster } = await import(new URL("../lists/roster-editor.js", entry));
              const request = (path, init) =>
                fetch(`/api/rooms/${room}/${path}`, { ...init, headers: { ...init.headers, Authorization: `Bearer ${token}` } });
              const save = async (students) => void (window.roster = students);
              await editRoster({ request, pupils: () => ({ roster: [], former: [] }), save });
            }""";

    @Test
    void anUploadedWorkbookIsPlayedToTheEndByTapsAlone() {
        Player mia = player().createRoom("Mia");
        Player leo = player().join(mia, "Leo");
        openEditor(mia.sees("Leo")).look("list-intake");
        mia.page().locator("input[type=file]").setInputFiles(SAMPLES.resolve("words/title-row.xlsx"));
        mia.sees("4 words").page().getByText("2 parts were left out").click();
        mia.sees("Grade 2 Spelling - October").look("list-preview");
        mia.tap("Save the list")
                .sees("4 words, such as pumpkin, leaf, acorn, harvest")
                .look("list-picker");
        mia.tap("Words each: less", "Words each: less").start("scramble");

        String first = setAWord(mia);
        solve(leo, first).sees("You got it!").tap("Next");
        String second = setAWord(leo);
        solve(mia.sees("Leo got it!").tap("Next"), second);
        mia.awaitResult();
        assertThat(List.of(first, second)).doesNotHaveDuplicates().isSubsetOf("pumpkin", "leaf", "acorn", "harvest");
        assertThat(mia.api().tableView().at("/result/scores")).hasToString("[1,1]");
    }

    @Test
    void theEditorSaysThatALanguageHasNoDictionary() {
        Player mia = paste(openEditor(player().createRoom("Mia")), "kot\nkto").sees("2 words");
        assertThat(mia.page().getByText("There is no dictionary")).hasCount(0);
        mia.page().locator(".list-about select").selectOption("pl");
        mia.sees("There is no dictionary for this language").look("list-no-dictionary");
    }

    @Test
    void aPastedListIsAskedAboutFixedDownloadedAndDeleted() throws IOException {
        Player mia =
                paste(openEditor(player().createRoom("Mia")), "Word,Meaning").sees("only a heading row");
        paste(mia, "big,large\nf4st,quick").sees("What does it hold?");
        mia.radio("More words").click();
        mia.sees("4 words").sees("cannot have numbers").look("list-question");

        mia.tap("1 to check");
        assertThat(rows(mia)).hasCount(1);
        mia.field("Word 3").fill("fast");
        mia.tap("0 to check", "Remove large", "Remove quick", "Put back “quick”");
        mia.field("Hint 1").fill("=not small");
        mia.page().keyboard().press("Escape");
        mia.sees("Not saved yet").radio("Your own list").click();
        mia.field("Name of the list").fill("Sizes");

        Download download = mia.page().waitForDownload(() -> mia.tap("Download"));
        assertThat(download.suggestedFilename()).isEqualTo("Sizes.csv");
        assertThat(Files.readString(download.path()))
                .isEqualTo("\uFEFFWord,Hint\r\nbig,'=not small\r\nfast,\r\nquick,\r\n");
        mia.tap("Save the list", "See or change", "Delete the list")
                .sees("gone for good")
                .tap("Delete the list");
        assertThat(mia.radio("Levels")).isChecked();
        assertThat(mia.api().get("/word-lists").ok().get("own")).isEmpty();
    }

    @Test
    void theTeacherSeesEachReadingAndCanChooseTheSeparatorAndColumnsHerself() {
        Player mia = paste(
                openEditor(player().createRoom("Mia")), "apple,Apfel,pomme\nhorse,Pferd,cheval\ncloud,Wolke,nuage");
        mia.sees("Apfel (apple), Pferd (horse)").look("list-readings");
        mia.radio("Every cell is a word").click();
        mia.sees("9 words").page().getByText("Not read right?").click();
        Locator choices = mia.page().locator(".list-layout select");

        choices.nth(1).selectOption("3");
        assertThat(mia.field("Word 1")).hasValue("pomme");
        List<Route> held = new ArrayList<>();
        mia.page().route("**/preview?*", held::add, new Page.RouteOptions().setTimes(1));
        choices.nth(2).selectOption("1");
        mia.page().waitForCondition(() -> !held.isEmpty());
        // A choice that is made while the one before is still being read must not be lost.
        choices.nth(2).selectOption("2");
        held.get(0).resume();
        assertThat(mia.field("Hint 1")).hasValue("Apfel");
        mia.look("list-own-columns");

        choices.first().selectOption("other");
        mia.page().getByLabel("The signs between the cells").fill("Apfel");
        mia.page().keyboard().press("Tab");
        assertThat(mia.field("Word 1")).hasValue("apple");
    }

    @Test
    void aListThatIsTakenForARosterCanBeReadAnyway() {
        Player mia = paste(
                openEditor(player().createRoom("Mia")),
                "First name,Last name\nrose,lily\nfern,ivy\nMay,June\nSky,Rain");

        mia.sees("looks like a class roster").tap("Choose the columns myself");
        mia.page().locator(".list-layout select").nth(1).selectOption("all");

        assertThat(mia.field("Word 4")).hasValue("lily");
    }

    @Test
    void deletingAListThatIsBeingPlayedSaysWhatWillHappen() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        teacher.admit(2);
        teacher.pick("scramble")
                .unfold("Rules and options")
                .player()
                .radio("Your own list")
                .click();
        paste(teacher.player(), "garden\nyellow\nwindow").tap("Save the list").sees("3 words, such as");
        String list = teacher.api().get("/word-lists").ok().at("/own/0/id").asString();
        teacher.api()
                .command("start", "game", "scramble", "options", Json.of("words", list))
                .ok();

        teacher.awaitScene("tables")
                .picker()
                .unfold("Rules and options")
                .player()
                .tap("See or change", "Delete the list")
                .sees("is being played right now")
                .look("list-in-play");
        assertThat(teacher.api().get("/word-lists").ok().get("own")).hasSize(1);
        teacher.player().tap("Delete the list");

        assertThat(teacher.player().radio("Levels")).isChecked();
        assertThat(teacher.admit(1).get(0).tableView().at("/options/words").asString())
                .isEqualTo("en-1");
    }

    @Test
    void aDroppedListOfFiveThousandWordsIsPagedAndSearched() {
        Player mia = openEditor(player().createRoom("Mia"));
        String text = IntStream.range(0, 5_000)
                .mapToObj(row -> "cat" + (row == 4321 ? "9" : inLetters(row)) + "\tit is number " + row)
                .collect(Collectors.joining("\n"));
        var files = mia.page()
                .evaluateHandle(
                        "text => { const data = new DataTransfer(); data.items.add(new File([text], 'cats.txt')); return data; }",
                        text);
        mia.page().dispatchEvent(".list-editor", "drop", Map.of("dataTransfer", files));
        mia.sees("5000 words").sees("1 to check").tap("Next").sees("2 of 250");
        assertThat(rows(mia)).hasCount(20);
        mia.field("Search").fill("number 4321");
        mia.field("Word 4322").fill("kitten");
        assertThat(mia.page().getByText("1 to check")).isHidden();
        mia.look("list-large").tap("Save the list").sees("5000 words, such as");
    }

    @Test
    void aBuiltInListCanBeSeenAndCopied() {
        Player mia = chooseScramble(player().createRoom("Mia"));
        mia.radio("Themes").click();
        mia.radio("Food").click();
        mia.look("list-themes")
                .tap("See the words", "Remove egg", "Save as my list")
                .sees("such as pie, cake");
        assertThat(Json.each(mia.api().get("/word-lists").ok().get("own"), "name"))
                .containsExactly("Food");
    }

    @Test
    void aRosterIsReadCorrectedAndHandedBack() {
        Player teacher = openRoster();
        teacher.page().locator("input[type=file]").setInputFiles(SAMPLES.resolve("rosters/canvas.csv"));
        teacher.sees("3 pupils").tap("Remove Tobin", "Add a pupil");
        teacher.field("Last name 3").fill("Ash");
        teacher.tap("Use these names").sees("Put in a first name").look("list-roster");
        teacher.field("First name 3").fill("Zoë");
        assertThat(teacher.tap("Use these names").page().evaluate("roster"))
                .isEqualTo(List.of(
                        Map.of("first", "Mira", "last", "Fernwhistle"),
                        Map.of("first", "José Luis", "last", "de la Brisa"),
                        Map.of("first", "Zoë", "last", "Ash")));
    }

    @Test
    void aGarbledListIsMarkedUntilItsEncodingIsChosen() {
        Player mia = openEditor(player().createRoom("Mia"));
        upload(mia, "x-MacRoman", "Käse,aus Milch\nHund,er bellt laut\nLöwe,er brüllt laut");
        mia.sees("2 to check").sees("Some letters look garbled").look("list-garbled");

        mia.radio("“Käse, Löwe, brüllt” (MacRoman)").click();
        assertThat(mia.field("Word 3")).hasValue("Löwe");
        assertThat(mia.page().getByText("to check")).isHidden();
        mia.tap("Save the list").sees("3 words, such as Käse, Hund, Löwe");
    }

    @Test
    void aGarbledNameIsMarkedUntilItIsRetyped() {
        Player teacher = openRoster();
        upload(teacher, "UTF-16", "Mira Fern\nZoÃ« Ash");
        teacher.sees("Some letters look garbled").look("list-roster-garbled");

        teacher.field("First name 2").fill("Zoë");
        assertThat(teacher.page().getByText("to check")).isHidden();
    }

    @Test
    void theEncodingCanBeChangedWhenNothingIsMarked() {
        Player mia = openEditor(player().createRoom("Mia"));
        upload(mia, "x-MacRoman", "el gato\nel día\nla casa");
        mia.sees("3 words")
                .look("list-encoding")
                .page()
                .getByText("Do some letters look wrong?")
                .click();

        mia.radio("“día” (MacRoman)").click();
        assertThat(mia.field("Word 2")).hasValue("el día");
    }

    private static void upload(Player player, String charset, String text) {
        FilePayload file = new FilePayload("list.csv", "text/csv", text.getBytes(Charset.forName(charset)));
        player.page().locator("input[type=file]").setInputFiles(file);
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

    private static String inLetters(int number) {
        return Pattern.compile("\\d")
                .matcher(String.valueOf(number))
                .replaceAll(digit -> String.valueOf("bdhlmnpvwz".charAt(Integer.parseInt(digit.group()))));
    }

    private static Player paste(Player host, String text) {
        host.page().locator(".list-editor textarea").fill(text);
        return host.tap("Next");
    }

    private static String setAWord(Player setter) {
        Locator offer = setter.page().locator(".scramble-offer .scramble-word").first();
        String word = offer.textContent();
        offer.click();
        return word;
    }

    private static Player solve(Player guesser, String word) {
        for (String letter : word.split("")) {
            guesser.page()
                    .locator("[data-tile][aria-disabled=false][aria-label='" + letter + "']")
                    .first()
                    .click();
        }
        return guesser.tap("Check");
    }

    private static Locator rows(Player player) {
        return player.page().locator(".list-rows > li");
    }

    private Player openRoster() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        teacher.page()
                .evaluate(
                        OPEN_ROSTER, List.of(teacher.api().room(), teacher.api().token()));
        return teacher.player();
    }
}
