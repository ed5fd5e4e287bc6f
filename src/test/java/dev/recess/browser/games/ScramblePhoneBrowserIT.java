package dev.recess.browser.games;

import static dev.recess.browser.games.ScrambleSteps.enter;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.ReducedMotion;
import dev.recess.browser.BrowserTest;
import dev.recess.browser.Player;
import dev.recess.browser.Screen;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The longest clues and words and the most hearts that a host can ask for, on the smallest screens. */
class ScramblePhoneBrowserIT extends BrowserTest {

    private static final String CLUE =
            "The process by which green plants and some other living things use the light of "
                    + "the sun to make their own food out of water and a gas in the air, and give off oxygen as they do so.";
    private static final List<String> WORDS =
            List.of("Mammutbaumwurzeln", "photosynthesis", "Schwimmweltmeisterschaft");

    /** What is cut off, sticks out of its box or is broken over two lines. */
    private static final String FAULTS = """
            async () => {
              await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
              const all = (selector) => [...document.querySelectorAll(selector)];
              const lines = (it) => {
                const range = document.createRange();
                range.selectNodeContents(it);
                return new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ top }) => top)).size;
              };
              const outside = (it) => {
                const [own, box] = [it, it.parentElement].map((each) => each.getBoundingClientRect());
                return own.left < box.left - 1 || own.right > box.right + 1;
              };
              return [
                ...all(".scramble-clue, .scramble-offer, .scramble-check")
                  .filter((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1),
                ...all(".scramble-actions > *, .scramble-word").filter(outside),
                ...all(".scramble-word, .scramble-summary bdi").filter((it) => lines(it) > 1),
              ].map((it) => `${it.className}: ${it.textContent.trim()}`);
            }""";

    @Test
    void aLongClueTenHeartsAndALongWordAllFit() {
        Guest mia = Server.shared().api().createRoom("Mia");
        Player leo = player(
                        Server.shared().url(), device -> device.setLocale("es").setReducedMotion(ReducedMotion.REDUCE))
                .join(mia.code(), "Leo");
        var entries =
                WORDS.stream().map(word -> Json.of("word", word, "hint", CLUE)).toList();
        String list = mia.post("/word-lists", Json.of("name", "Long", "language", "de", "entries", entries))
                .ok()
                .get("id")
                .asString();
        var options = Json.of("words", list, "rounds", 1, "guesses", 10, "hints", "at-once");
        mia.command("start", "game", "scramble", "options", options).ok();

        mia.move(mia.tableView(), Json.of("type", "word", "word", WORDS.get(0))).ok();
        fits(leo.sees(CLUE), "scramble-long-clue");

        leo.page().locator(".scramble-actions [aria-pressed]").click();
        enter(leo, WORDS.get(0)).page().locator(".scramble-answer").waitFor();
        fits(leo, "scramble-long-answer");

        leo.page().locator(".scramble-scene .sunny").click();
        fits(leo.sees(WORDS.get(2)), "scramble-long-offers");

        leo.page().getByText(WORDS.get(2)).click();
        leo.page().locator(".scramble-hearts").waitFor();
        mia.move(mia.tableView(), Json.of("type", "guess", "word", WORDS.get(2)))
                .ok();
        leo.awaitResult();
        fits(leo, "scramble-long-summary");
    }

    private static void fits(Player player, String name) {
        player.look(name);
        Stream.of(Screen.ALL.get(1), Screen.ALL.get(0)).forEach(screen -> {
            player.page().setViewportSize(screen.width(), screen.height());
            assertThat((List<?>) player.page().evaluate(FAULTS))
                    .as("%s, %s", name, screen.name())
                    .isEmpty();
        });
    }
}
