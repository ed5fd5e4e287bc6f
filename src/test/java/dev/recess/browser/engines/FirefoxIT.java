package dev.recess.browser.engines;

import java.io.IOException;
import java.nio.file.Path;

/** Firefox, without a window. */
class FirefoxIT extends EngineSuite {

    @Override
    WebDriver start(Path home) throws IOException {
        return WebDriver.firefox(home);
    }
}
