package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ViewportSize;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.springframework.core.io.ClassPathResource;

/** Checks what a page shows just now, in both themes and at every size, and photographs it if asked to. */
final class PageAudit {

    private static final String SCREENSHOTS = System.getProperty("recess.screenshots");

    /** Colours and sizes are judged as they will stay, not halfway through an animation. */
    private static final String SETTLE = """
            async () => {
              await document.fonts.ready;
              await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
              for (const animation of document.getAnimations()) {
                if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish();
              }
            }""";

    /**
     * A theme changes only colours, so the dark one needs only the rules about them. A sticky bar half covers every
     * control at some scroll position, and Playwright leaves the page at any, so a target's size counts in mid-screen.
     */
    private static final String AXE = """
            async (coloursOnly) => {
              const faultsOf = async (part, rules) => {
                const options = { ...rules, preload: false, elementRef: true, resultTypes: ["violations"] };
                const { violations } = await axe.run(part, options);
                return violations.flatMap(({ id, nodes }) => nodes.map((node) => ({ id, ...node })));
              };
              const inMidScreen = async (element) => {
                const scrolled = [];
                for (let box = element; box; box = box.parentElement) scrolled.push([box, box.scrollLeft, box.scrollTop]);
                element.scrollIntoView({ block: "center", behavior: "instant" });
                const faults = await faultsOf(element, { runOnly: ["target-size"] });
                for (const [box, left, top] of scrolled) box.scrollTo({ left, top, behavior: "instant" });
                return faults;
              };
              const rules = coloursOnly
                ? { runOnly: ["color-contrast", "link-in-text-block"] }
                : { rules: { "target-size": { enabled: true } } };
              const faults = [];
              for (const fault of await faultsOf(document, rules)) {
                faults.push(...(fault.id === "target-size" ? await inMidScreen(fault.element) : [fault]));
              }
              return faults.map((it) => `${it.id}: ${it.html} ${it.failureSummary}`);
            }""";

    private static final String SCROLLING = """
            () => {
              const playing = Boolean(document.querySelector(".room:not([data-scene=lobby])"));
              const outside = () => [...document.body.querySelectorAll("*")]
                .filter((it) => it.getBoundingClientRect().right > innerWidth + 1 || it.scrollWidth > innerWidth)
                .slice(-4).map((it) => `${it.localName}.${it.className}`);
              return [document.documentElement, ...document.querySelectorAll(".room, .dialog-veil")].flatMap((box) => [
                ...(box.scrollWidth > box.clientWidth ? ["scrolls sideways for " + outside()] : []),
                ...(playing && !box.matches(".dialog-veil") && box.scrollHeight > box.clientHeight ? ["scrolls"] : []),
              ]);
            }""";

    /** axe reports only those that a label or an ARIA attribute refers to. */
    private static final String REPEATED_IDS = """
            () => [...document.querySelectorAll("[id]")].map((it) => it.id).filter((id, at, all) => all.indexOf(id) < at)""";

    private static final String COVERED_FOCUS = """
            () => {
              const stop = document.activeElement;
              const { left, top, width, height } = stop.getBoundingClientRect();
              let over = document.elementFromPoint(left + width / 2, top + height / 2);
              while (over && !["fixed", "sticky"].includes(getComputedStyle(over).position)) over = over.parentElement;
              const covered = stop !== document.body && over && !over.contains(stop) && !over.matches(".tap-cover");
              return covered ? [`${stop.outerHTML.slice(0, 120)} under .${over.className}`] : [];
            }""";

    private final Page page;
    private final String name;
    private final List<String> faults = new ArrayList<>();

    private PageAudit(Page page, String name) {
        this.page = page;
        this.name = name;
    }

    static void of(Page page, String name) {
        PageAudit audit = new PageAudit(page, name);
        audit.note("repeated id", page.evaluate(REPEATED_IDS));
        audit.inBothThemes();
        audit.atEverySize();
        assertThat(audit.faults).as(name).isEmpty();
    }

    static List<String> coveredStops(Page page) {
        PageAudit audit = new PageAudit(page, "focus");
        int stops = page.locator(":is(a, button, input, select, textarea, summary):visible")
                .count();
        for (String key : List.of("Tab", "Shift+Tab")) {
            for (int stop = 0; stop < stops; stop++) {
                page.keyboard().press(key);
                audit.note(key, page.evaluate(COVERED_FOCUS));
            }
        }
        return audit.faults;
    }

    private void inBothThemes() {
        if (page.evaluate("typeof axe").equals("undefined")) {
            page.evaluate(axeSource() + ";undefined");
        }
        theme(ColorScheme.DARK);
        note("dark", page.evaluate(AXE, true));
        photograph("dark");
        theme(ColorScheme.LIGHT);
        note("light", page.evaluate(AXE, false));
    }

    private void atEverySize() {
        ViewportSize before = page.viewportSize();
        for (Screen screen : Screen.ALL) {
            page.setViewportSize(screen.width(), screen.height());
            page.evaluate(SETTLE);
            note(screen.name(), page.evaluate(SCROLLING));
            photograph(screen.name());
        }
        page.setViewportSize(before.width, before.height);
    }

    private void theme(ColorScheme scheme) {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
        page.evaluate(SETTLE);
    }

    private void note(String where, Object found) {
        ((List<?>) found).forEach(fault -> faults.add(where + ": " + fault));
    }

    private void photograph(String variant) {
        if (SCREENSHOTS != null) {
            Path file = Path.of(SCREENSHOTS, name + "-" + variant + ".png");
            // In a picture of the whole page, bars and dialogs would otherwise hang halfway down.
            Object scrolled = page.evaluate("() => { const was = scrollY; scrollTo(0, 0); return was; }");
            page.screenshot(new Page.ScreenshotOptions().setPath(file).setFullPage(true));
            page.evaluate("(was) => scrollTo(0, was)", scrolled);
        }
    }

    private static String axeSource() {
        try {
            return new ClassPathResource("axe.min.js").getContentAsString(StandardCharsets.UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
