package dev.recess.browser;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.recess.support.Programs;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The one browser that all tests share: the one on the PATH, or else Playwright's own. */
public final class Chromium {

    /** A name for the loopback address that, like an address on a school's network, is not a secure context. */
    public static final String PLAIN_HOST = "recess.test";

    /** Only a failing test waits this long. */
    static final double PATIENCE_MILLIS = 20_000;

    private static Browser shared;
    private static String trouble;

    private Chromium() {}

    static synchronized Browser shared() {
        if (shared == null && trouble == null) {
            try {
                shared = launch();
            } catch (RuntimeException failure) {
                trouble = "No Chromium is on the PATH or could be downloaded and started: " + failure.getMessage();
            }
        }
        return shared == null ? Programs.missing(trouble) : shared;
    }

    private static Browser launch() {
        // The whole browser draws a window with toolbars for every player, even when it is headless.
        Optional<Path> installed =
                Programs.find("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
        Playwright playwright = Playwright.create(new Playwright.CreateOptions()
                .setEnv(installed.isPresent() ? Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1") : Map.of()));
        Runtime.getRuntime().addShutdownHook(new Thread(playwright::close));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
        BrowserType.LaunchOptions options = new BrowserType.LaunchOptions()
                .setArgs(List.of(
                        "--disable-gpu",
                        "--no-proxy-server",
                        "--host-resolver-rules=MAP " + PLAIN_HOST + " 127.0.0.1"));
        installed.ifPresent(options::setExecutablePath);
        return playwright.chromium().launch(options);
    }
}
