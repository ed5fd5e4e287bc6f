package dev.recess.browser.engines;

import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.Callable;
import org.awaitility.Awaitility;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One window of a {@link WebDriver}'s browser. Every step waits until the page is ready for it. */
final class Window implements AutoCloseable {

    private static final String SCREENSHOTS = System.getProperty("recess.screenshots");
    private static final String ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

    /** WebDriver has no log, so each script first makes sure that the page keeps one, and brings back what is in it. */
    private static final String SCRIPT = """
            if (!window.faults) {
              window.faults = [];
              addEventListener("error", (event) => faults.push(`${event.message} at ${event.filename}`));
              addEventListener("unhandledrejection", (event) => faults.push(String(event.reason)));
              addEventListener("securitypolicyviolation", (event) => faults.push(event.violatedDirective));
            }
            const shown = (selector, text = "") => [...document.querySelectorAll(selector)].filter((it) =>
              it.getClientRects().length > 0 && (it.getAttribute("aria-label") === text || it.textContent.includes(text)));
            const frame = () => new Promise(requestAnimationFrame);
            return (async () => { %s })().then((value) => ({ value: value ?? null, faults: faults.splice(0) }));""";

    /** The first such element that stands still, with nothing over its middle. */
    private static final String TAPPABLE = """
            for (const it of shown(...arguments)) {
              if (it.closest("[inert], [aria-disabled=true], [aria-busy=true], :disabled")) continue;
              const middle = () => {
                const { x, y, width, height } = it.getBoundingClientRect();
                return [x + width / 2, y + height / 2];
              };
              const free = () => it.contains(document.elementFromPoint(...middle()));
              if (!free()) it.scrollIntoView({ block: "center" });
              await frame();
              const before = String(middle());
              await frame();
              if (before === String(middle()) && free()) return it;
            }""";

    private static final String SCROLLING = """
            await document.fonts.ready;
            await frame();
            await frame();
            for (const it of document.getAnimations()) if (it.effect.getComputedTiming().endTime !== Infinity) it.finish();
            const playing = shown(".play-area").length > 0;
            return [document.documentElement, ...shown(".room")].some((box) =>
              box.scrollWidth > box.clientWidth || (playing && box.scrollHeight > box.clientHeight));""";

    private final WebDriver driver;
    private final Server server;
    private final String handle;
    private final List<String> faults = new ArrayList<>();

    /** Opens a window of a tablet's size. It shares its storage with the browser's other windows. */
    Window(WebDriver driver, Server server) {
        this.server = server;
        this.driver = driver;
        handle = driver.post("/window/new", "type", "window").path("handle").asString();
        resize(1024, 768);
    }

    /** Script errors and breaches of the content security policy, from each page's first step on. */
    List<String> faults() {
        return faults;
    }

    /** @param address a path, or a whole link */
    Window open(String address) {
        focused().post("/url", "url", URI.create(server.url()).resolve(address).toString());
        return this;
    }

    /** @param body of an async function, which may use {@code arguments} and {@code shown(selector, text)} */
    JsonNode run(String body, Object... arguments) {
        JsonNode answer = focused().post("/execute/sync", "script", SCRIPT.formatted(body), "args", List.of(arguments));
        answer.path("faults").forEach(fault -> faults.add(fault.asString()));
        return answer.path("value");
    }

    Window until(String expression, Object... arguments) {
        await(
                expression + List.of(arguments),
                () -> run("return Boolean(" + expression + ");", arguments).asBoolean());
        return this;
    }

    Window shows(String selector) {
        return until("shown(arguments[0]).length", selector);
    }

    Window sees(String text) {
        return until("document.body.innerText.includes(arguments[0])", text);
    }

    String text(String selector) {
        return shows(selector)
                .run("return shown(arguments[0])[0].textContent.trim();", selector)
                .asString();
    }

    Window click(String selector) {
        return click(selector, "");
    }

    /** @param text a part of the element's text, or all of its label */
    Window click(String selector, String text) {
        await("a tap on " + selector + " " + text, () -> {
            JsonNode element = run(TAPPABLE, selector, text);
            if (element.has(ELEMENT)) {
                driver.post("/element/" + element.path(ELEMENT).asString() + "/click");
            }
            return element.has(ELEMENT);
        });
        return this;
    }

    /** Taps the buttons or links with these words, one after the other. */
    Window tap(String... names) {
        for (String name : names) {
            click("button, a", name);
        }
        return this;
    }

    Window type(String selector, String keys) {
        String field = click(selector)
                .run("return document.activeElement;")
                .path(ELEMENT)
                .asString();
        driver.post("/element/" + field + "/value", "text", keys);
        return this;
    }

    /** From now on the page has {@code lock}, the last wake lock that the browser granted. */
    Window watchWakeLock() {
        // WebKit may collect the object `navigator.wakeLock` and make another, so the prototype is changed.
        run("""
                const { request } = window.WakeLock.prototype;
                window.WakeLock.prototype.request = (type) =>
                  request.call(navigator.wakeLock, type).then((lock) => (window.lock = lock));""");
        return this;
    }

    /** The member whose room page this is, over REST. */
    Guest member() {
        String stored = shows(".room")
                .run("return localStorage['recess:/:seat:' + location.pathname.split('/').pop()];")
                .asString();
        return new Guest(server.api(), (ObjectNode) Json.MAPPER.readTree(stored));
    }

    /** Checks that nothing scrolls which should not, upright and sideways, and takes pictures if it is asked to. */
    Window look(String name) {
        for (int[] size : new int[][] {{500, 800}, {1024, 768}}) {
            resize(size[0], size[1]);
            await(name + " to fit " + size[0] + " px", () -> !run(SCROLLING).asBoolean());
            if (SCREENSHOTS != null) {
                photograph(Path.of(SCREENSHOTS), name + "-" + size[0]);
            }
        }
        return this;
    }

    void photograph(Path folder, String name) {
        // WebKit takes a screenshot at its next paint, and a still page has none.
        run("document.body.animate({ opacity: [1, 0.999] }, 2000);");
        byte[] picture = Base64.getDecoder().decode(driver.get("/screenshot").asString());
        try {
            Files.write(Files.createDirectories(folder).resolve(driver.name() + "-" + name + ".png"), picture);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() {
        run("localStorage.clear();");
        driver.post("/window", "handle", driver.delete("/window").path(0).asString());
    }

    private void resize(int width, int height) {
        focused().post("/window/rect", "width", width, "height", height);
        until("Math.abs(innerWidth - arguments[0]) < 40", width);
    }

    private WebDriver focused() {
        if (!driver.get("/window").asString().equals(handle)) {
            driver.post("/window", "handle", handle);
        }
        return driver;
    }

    /** The driver refuses a step while the page is being replaced, or if its element has just gone. */
    private static void await(String what, Callable<Boolean> done) {
        Awaitility.await(what)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .atMost(WebDriver.PATIENCE)
                .ignoreException(WebDriver.Failure.class)
                .until(done);
    }
}
