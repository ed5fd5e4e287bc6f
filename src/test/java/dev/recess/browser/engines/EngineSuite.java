package dev.recess.browser.engines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.recess.support.Admin;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What every browser engine must finish, with its animations on. The details of each page are tested in Chromium. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class EngineSuite {

    private static final String ENTER = "\uE007";

    private final List<Window> windows = new ArrayList<>();
    private WebDriver driver;
    Server server;

    @RegisterExtension
    private final AfterTestExecutionCallback photographer = test -> {
        if (test.getExecutionException().isPresent()) {
            windows.forEach(window -> window.photograph(
                    Path.of("target/failures"),
                    test.getRequiredTestMethod().getName() + "-" + windows.indexOf(window)));
        }
    };

    abstract WebDriver start(Path home) throws IOException;

    @BeforeAll
    void startTheBrowser(@TempDir Path home) throws IOException {
        driver = start(home);
        server = Server.with(Admin.SETTING);
    }

    @AfterEach
    void nobodyMetAnError() {
        windows.forEach(Window::close);
        List<String> faults =
                windows.stream().flatMap(window -> window.faults().stream()).toList();
        windows.clear();
        assertThat(faults).isEmpty();
    }

    @AfterAll
    void stopTheBrowser() {
        if (driver != null) {
            driver.close();
        }
        if (server != null) {
            server.close();
        }
    }

    @Test
    void unoIsPlayedToAWinner() {
        Window mia = createRoom();
        Guest leo = mia.member().invite("Leo");
        mia.sees("Leo").look("lobby").click("[data-start]").shows(".uno").look("uno");

        JsonNode table = leo.tableView();
        for (; table.path("result").isNull(); table = leo.tableView()) {
            if (table.at("/waitingFor/0").equals(table.path("seat"))) {
                leo.move(table, table.at("/moves/0")).ok();
            } else {
                int turn = table.path("turn").asInt();
                mia.until("shown('.uno')[0]?.dataset.turn >= arguments[0]", turn)
                        .click(".uno .fits");
                mia.until("shown('.uno-choice').length || shown('.uno')[0].dataset.turn > arguments[0]", turn);
                if (mia.run("return shown('.uno-choice').length > 0;").asBoolean()) {
                    mia.click(".uno-choice").until("shown('.uno')[0].dataset.turn > arguments[0]", turn);
                }
            }
        }

        assertThat(mia.text("#result-title"))
                .contains(table.at("/result/winners/0").equals(table.path("seat")) ? "Leo" : "You");
        mia.look("uno-result");
    }

    @Test
    void rockPaperScissorsIsPlayedToAWinner() {
        Window mia = createRoom();
        Guest leo = mia.member().invite("Leo");
        startGame(mia, "rps", Json.of("opponent", "person", "wins", 2, "countdown", 0));

        leo.move(leo.tableView(), Json.of("type", "throw", "hand", "scissors")).ok();
        mia.click(".rps-pick[data-hand=rock]").sees("Rock beats scissors.").look("rps");
        leo.move(leo.tableView(), Json.of("type", "throw", "hand", "rock")).ok();
        mia.click(".rps-pick[data-hand=paper]");

        assertThat(mia.text("#result-title")).isEqualTo("You win!");
        mia.look("rps-result");
    }

    @Test
    void wordScrambleIsPlayedToAWinner() {
        Window mia = createRoom();
        Guest leo = mia.member().invite("Leo");
        mia.sees("Leo")
                .click("label", "Word scramble")
                .click("summary", "3 words each")
                .tap("Words each: less", "Words each: less");
        mia.click("[data-start]").shows(".scramble-field").look("scramble-type");

        mia.type(".scramble-field", "island" + ENTER).until("shown('.scramble-field').length === 0");
        for (String wrong : List.of("sdlain", "dnalsi", "nsdlia")) {
            say(leo, wrong);
        }
        say(leo, "garden");
        build(mia.tap("Next").shows("[data-tile]").look("scramble-guess"), "garden")
                .tap("Check");

        assertThat(mia.text("#result-title")).contains("You");
        mia.look("scramble-result");
    }

    @Test
    void aSpellingSittingIsFinished() {
        Window mia = createRoom();
        startGame(mia, "spelling", Json.of("length", 2));

        for (int word = 0; word < 2; word++) {
            String letters = mia.text(".spelling-scene[data-scene=look] .spelling-word");
            mia.click(".spelling-scene[data-scene=look] .spelling-main");
            build(mia, letters).look("spelling").click(".spelling-scene[data-scene=build] .spelling-main");
            mia.shows(".spelling-scene[data-scene=cheer], #result-title");
            if (word == 0) {
                mia.click(".spelling-scene[data-scene=cheer] .spelling-main");
            }
        }

        assertThat(mia.text("#result-title")).isEqualTo("You made 2 words!");
        mia.look("spelling-result");
    }

    @Test
    void aShortLessonEndsInItsReport() {
        Window teacher = window().open("/class").type("[name=name]", "Class 3b" + ENTER);
        teacher.sees("This device can forget your class").look("class-link").tap("Copy", "I have saved it");
        String room = teacher.run("return location.search;").asString();
        Window projector = window().open("/projector" + room);
        String code = projector.text(".way-in-code").replaceAll("\\D", "");
        Window pupil = window().open("/r/" + code)
                .shows(".animal")
                .look("join")
                .click(".animal")
                .shows("[data-scene=waiting]");
        String name = pupil.member().roomView().at("/members/0/name").asString();
        projector.sees(name).look("projector");

        teacher.sees("1 pupil is here")
                .click("label", "Rock, paper, scissors")
                .look("remote")
                .click("[data-start]");
        pupil.click(".rps-pick[data-hand=rock]").shows(".rps-history li");
        teacher.shows(".glance").look("remote-tables").tap("Eyes on me");
        pupil.shows("[data-scene=eyes]");
        projector.shows("[data-scene=eyes]");
        teacher.tap("Play on");
        pupil.shows(".play-area:not([inert])");

        teacher.tap("End the lesson").click(".dialog button", "End the lesson");
        pupil.shows("[data-scene=closed]");
        projector.sees("See you next time!");
        assertThat(teacher.tap("See the report").text("tbody")).contains(name);
        teacher.look("report");
    }

    @Test
    void aTypedListIsWarmedUpAndTestedAndItsMissesShowInProgress() {
        Guest api = Admin.classOf(server.api(), "Class 4a", "Ada", "Leo");
        Window teacher = window().open(api.admission().path("privateLink").asString());
        teacher.click("[data-tab=words]").tap("New list").type(".list-editor textarea", "frog" + ENTER + "drum");
        teacher.tap("Next").look("list-editor").tap("Save the list").shows(".word-list-actions");
        teacher.look("words");
        String list = api.get("/word-lists").ok().at("/own/0/id").asString();
        api.command("assign", "list", list).ok();
        teacher.shows(".word-list .chip");
        Window projector = projectorOf(api);
        Window ada = window().open("/r/" + api.code()).tap("Ada").shows("[data-scene=waiting]");

        teacher.click("[data-tab=today]").tap("Warm-up").click("[data-start-together]");
        projector.shows(".together-tiles").look("warm-up-projector");
        answer(ada.shows("[data-tile]").look("warm-up-pupil"), "frog");
        teacher.sees("Answered: 1 of 1").look("warm-up-remote").tap("Reveal");
        ada.sees("You got it!");
        projector.sees("1 of 1 right").look("warm-up-reveal");
        teacher.tap("Next word", "Reveal", "Finish").sees("The warm-up is over.");

        teacher.tap("Done", "Test").click("[data-start-together]");
        projector.shows(".together-place").look("test-projector");
        answer(ada.sees("Word 1 of 2").shows("[data-level=type]").look("test-pupil"), "frok");
        teacher.sees("Answered: 1 of 1").look("test-remote").tap("Next word");
        answer(ada.sees("Word 2 of 2"), "drum");
        teacher.tap("Finish").sees("1 of 2 right").look("test-marks");

        teacher.click("[data-tab=progress]").shows(".progress-grid td[data-word=frog][data-result=missed]");
        teacher.look("progress").click(".progress-grid th button", "Ada").shows(".progress-week");
        teacher.sees("frok").look("progress-pupil");
        teacher.open("/sheets?room=" + api.room() + "&list=" + list)
                .shows(".sheet")
                .look("sheets");
    }

    @Test
    void theOperatorRecoversALostClass() {
        Admin.classOf(server.api(), "Class 5c", "Zoë");
        Window operator = window().open("/admin").type("[name=token]", Admin.TOKEN + ENTER);
        operator.sees("The server is running").sees("Class 5c").look("admin");
        operator.tap("Manage (Class 5c)").sees("Zoë").look("admin-class").tap("New private link", "Make the link");
        String link = operator.sees("shown only once")
                .run("return shown('.dialog .invite-link .field')[0].value;")
                .asString();

        assertThat(operator.open(link).shows("[data-tab=today]").text(".remote h1"))
                .startsWith("Class 5c");
    }

    @Test
    void theScreenStaysOnForAGameThatStartsLongAfterTheLastTap() {
        Guest leo = server.api().createRoom("Leo");
        Window mia = window().open("/r/" + leo.code())
                .type("#join .field", "Mia" + ENTER)
                .shows(".lobby");
        mia.watchWakeLock().click("h2").until("window.lock?.released && !navigator.userActivation.isActive");

        leo.command("start", "game", "uno").ok();
        mia.until("!lock.released");

        leo.command("stop").ok();
        mia.until("lock.released");
    }

    @Test
    void aScriptErrorWouldBeNoticed() {
        Window page = window().open("/rules/uno");
        page.run("const script = document.createElement('script'); script.text = '1'; document.body.append(script);");
        // Firefox hides a driver's own errors from the page, so a function of the page's has to throw.
        page.run("document.body.addEventListener('click', window.JSON.parse);");
        page.click("h1").until("true");

        assertThat(page.faults()).hasSize(2);
        page.faults().clear();
    }

    Window projectorOf(Guest teacher) {
        JsonNode key = teacher.post("/keys", Json.of("role", "display")).ok();
        return window().open(key.path("link").asString());
    }

    private Window window() {
        Window window = new Window(driver, server);
        windows.add(window);
        return window;
    }

    private Window createRoom() {
        return window().open("/")
                .type("#name", "Mia")
                .click("#create .primary")
                .shows(".connection[data-state=live], .lobby");
    }

    private static void startGame(Window host, String game, JsonNode options) {
        host.member().command("start", "game", game, "options", options).ok();
    }

    /** Sets or guesses a word, whichever the table waits for. */
    private static void say(Guest player, String word) {
        JsonNode table = player.tableView();
        player.move(table, ((ObjectNode) table.at("/moves/0")).put("word", word))
                .ok();
    }

    private static void answer(Window pupil, String word) {
        build(pupil, word).click(".spelling-main").sees("Now wait for the others");
    }

    private static Window build(Window player, String word) {
        for (String letter : word.split("")) {
            player.click(":is(.letter-tile, .scramble-tile)[aria-label='" + letter + "']");
        }
        return player;
    }
}
