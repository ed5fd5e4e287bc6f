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

    /** A theme changes only colours, so the dark one needs only the rules about them. */
    private static final String AXE = """
            async (coloursOnly) => {
              const scope = coloursOnly
                ? { runOnly: ["color-contrast", "link-in-text-block"] }
                : { rules: { "target-size": { enabled: true } } };
              const { violations } = await axe.run({ ...scope, preload: false, resultTypes: ["violations"] });
              return violations.flatMap(({ id, nodes }) => nodes.map((it) => `${id}: ${it.html} ${it.failureSummary}`));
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
