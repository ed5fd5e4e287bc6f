package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ReducedMotion;
import dev.recess.support.Server;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.AfterTestExecutionCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/**
 * Hands out players, each with a browser profile of their own. A test fails if any of them met a script error, a breach
 * of the content security policy, or a request to another host.
 *
 * <pre>{@code
 * Player mia = player().createRoom("Mia");
 * Player leo = player().join(mia, "Leo");
 * mia.start("uno", Json.of("rules", "simple"), 0);
 * leo.awaitTable().look("uno-deal");
 * }</pre>
 */
public abstract class BrowserTest {

    private final List<Player> players = new ArrayList<>();

    @RegisterExtension
    private final AfterTestExecutionCallback photographer = test -> test.getExecutionException()
            .ifPresent(failure -> photograph(test.getRequiredTestMethod().getName()));

    /** Someone with a phone, on the shared server. */
    protected Player player() {
        return player(Server.shared().url());
    }

    /** @param home the home page's address, without a trailing slash */
    protected Player player(String home) {
        return player(home, options -> {});
    }

    /** @param device changes the phone, such as {@code options -> options.setLocale("de")} */
    protected Player player(String home, Consumer<Browser.NewContextOptions> device) {
        Player player = Player.onPhone(home, device);
        players.add(player);
        return player;
    }

    /** Someone who has turned animations off. Playwright waits for them to end before it taps, which slows a long game. */
    protected Player calmPlayer() {
        return calmPlayer(Server.shared().url());
    }

    protected Player calmPlayer(String home) {
        return player(home, device -> device.setReducedMotion(ReducedMotion.REDUCE));
    }

    /** What each player saw when a test failed goes to {@code target/failures}. */
    private void photograph(String test) {
        for (Player player : players) {
            Path file = Path.of("target/failures", test + "-" + players.indexOf(player) + ".png");
            if (!player.page().isClosed()) {
                player.page().screenshot(new Page.ScreenshotOptions().setPath(file));
            }
        }
    }

    @AfterEach
    protected void nobodyMetAnError() {
        players.forEach(player -> player.page().context().close());
        assertThat(players.stream().flatMap(player -> player.errors().stream())).isEmpty();
    }
}
