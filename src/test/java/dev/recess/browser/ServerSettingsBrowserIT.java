package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.recess.games.scramble.rules.ScrambleOptions;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import org.junit.jupiter.api.Test;

/** The game picker, on the defaults and ranges that the server puts into the page. */
class ServerSettingsBrowserIT extends BrowserTest {

    @Test
    void aSpanishClassStartsOnTheSpanishListOfTheDefaultLevel() {
        Teacher teacher = Teacher.of(player(Server.shared().url(), phone -> phone.setLocale("es")), Server.shared());
        Guest pupil = teacher.admit(2).get(0);

        teacher.pick("scramble").start();

        assertThat(pupil.tableView().at("/options/words").asString()).isEqualTo("es-1");
    }

    @Test
    void aStepperStopsAtTheServersBound() {
        Teacher teacher = Teacher.of(player(), Server.shared());
        Guest pupil = teacher.admit(2).get(0);
        teacher.pick("scramble").unfold("Rules and options");
        Locator guesses = teacher.page().locator(".stepper:visible").last();
        Locator more = guesses.locator("button").last();
        int most = ScrambleOptions.GUESSES.max();

        for (int shown = Integer.parseInt(guesses.locator("output").textContent()); shown < most; shown++) {
            more.click();
        }

        assertThat(more).hasAttribute("aria-disabled", "true");
        teacher.player().look("class-options");
        teacher.start();
        assertThat(pupil.tableView().at("/options/guesses").asInt()).isEqualTo(most);
    }
}
