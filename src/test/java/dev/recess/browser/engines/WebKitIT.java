package dev.recess.browser.engines;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** WebKitGTK, which has Safari's engine but none of iOS around it. */
class WebKitIT extends EngineSuite {

    @Override
    WebDriver start(Path home) throws IOException {
        return WebDriver.webKit(home);
    }

    @Test
    void aProjectorThatNobodyHasTappedIsRefusedTheWakeLockAndAsksForATap() {
        Window projector = projectorOf(server.api().createClass()).sees("Keep the screen on");

        projector.watchWakeLock().tap("Keep the screen on");

        projector.until("window.lock?.released === false && shown('button', 'Keep the screen on').length === 0");
    }
}
