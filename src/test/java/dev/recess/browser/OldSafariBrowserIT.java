package dev.recess.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.APIResponse;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.recess.support.Guest;
import dev.recess.support.Server;
import org.junit.jupiter.api.Test;

/** Chromium, made to behave as Safari does where no WebKit that the tests can run still would. */
class OldSafariBrowserIT extends BrowserTest {

    @Test
    void withoutFocusVisibleTheKeyboardsPlaceIsStillShown() {
        Player mia = calmPlayer();
        // A browser treats every pseudo-class that it does not know alike.
        mia.page().route("**/*.css", route -> {
            APIResponse sheet = route.fetch();
            route.fulfill(new Route.FulfillOptions()
                    .setResponse(sheet)
                    .setBody(sheet.text().replace(":focus-visible", ":unknown")));
        });
        Page page = mia.createRoom("Mia").page();

        page.locator("[data-start]").focus();
        assertThat(page.locator("[data-start]")).hasCSS("outline-width", "3px");
        Locator choice = page.locator(".picker > .choice input").first();
        choice.focus();
        assertThat(choice.locator("+ .choice-face")).hasCSS("outline-style", "solid");
    }

    @Test
    void aWakeLockThatTheDeviceRefusesOrTakesBackIsAskedForAgainAtTheNextTap() {
        Guest leo = Server.shared().api().createRoom("Leo");
        Player mia = calmPlayer();
        mia.page().addInitScript("""
                window.savingPower = true;
                navigator.wakeLock.request = async () => {
                  document.documentElement.dataset.lock = savingPower ? "refused" : "held";
                  if (savingPower) throw new DOMException("", "NotAllowedError");
                  window.lock = new EventTarget();
                  lock.release = () => {
                    document.documentElement.dataset.lock = "released";
                    lock.dispatchEvent(new Event("release"));
                  };
                  return lock;
                };""");
        Locator root = mia.join(leo.code(), "Mia").duel(leo, 5).page().locator("html");
        assertThat(root).hasAttribute("data-lock", "refused");

        mia.page().evaluate("savingPower = false");
        mia.status().click();
        assertThat(root).hasAttribute("data-lock", "held");

        mia.page().evaluate("lock.release()");
        mia.page().keyboard().press("x");
        assertThat(root).hasAttribute("data-lock", "held");

        leo.command("stop").ok();
        assertThat(root).hasAttribute("data-lock", "released");
    }
}
