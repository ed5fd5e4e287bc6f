package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import dev.recess.support.Guest;
import dev.recess.support.Json;
import dev.recess.support.Server;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** German has the longest words, and 320 px is the narrowest phone. */
class NarrowPhoneBrowserIT extends BrowserTest {

    /** Buttons that leave the screen, or whose words touch the edge or are split where no hyphen belongs. */
    private static final String CUT_OFF = """
            async () => {
              await document.fonts.ready;
              for (const animation of document.getAnimations()) animation.cancel();
              const cut = (button) => {
                const box = button.getBoundingClientRect();
                if (box.width === 0) return false;
                const texts = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
                while (texts.nextNode()) {
                  if (texts.currentNode.parentElement.closest(".sr-only, .player-name")) continue;
                  for (const word of texts.currentNode.data.matchAll(/[\\p{L}\\u00ad]+/gu)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, word.index);
                    range.setEnd(texts.currentNode, word.index + word[0].length);
                    const parts = [...range.getClientRects()];
                    const outside = (it) => it.left < box.left + 4 || it.right > box.right - 4 || it.bottom > box.bottom;
                    const split = parts.length > 1 && !word[0].includes("\\u00ad");
                    if (split || parts.some(outside)) return true;
                  }
                }
                return box.left < 0 || box.right > innerWidth;
              };
              return [...document.querySelectorAll("button, .button, .choice-face")].filter(cut).map((it) => it.innerText);
            }""";

    private final List<Object> cutOff = new ArrayList<>();

    @Test
    void noGermanButtonOfALessonIsCutOff() {
        Teacher teacher = Teacher.of(phone(), Server.shared());
        Guest api = teacher.api();
        api.command("roster", "students", List.of(Json.of("first", "Maximiliane", "last", "Weber")))
                .ok();
        Player pupil = phone().open("/r/" + teacher.code()).sees("Schmetterling");
        check(pupil.page());
        api.command("show-roster").ok();
        check(pupil.sees("Maximiliane").page());
        check(pupil.tap("Maximiliane W.").awaitScene("waiting").page());

        api.command("remove", "member", teacher.admit(4).get(0).member()).ok();
        api.command("end-at", "minutes", 30).ok();
        check(teacher.player().sees("Rückgängig").page());
        for (String dialog : List.of("Einstellungen", "Neue entfernen", "Eine neu drucken oder sperren")) {
            check(teacher.player().tap(dialog).page());
            teacher.page().keyboard().press("Escape");
        }
        for (String game : List.of("uno", "rps", "scramble")) {
            teacher.pick(game).page().evaluate("document.querySelectorAll('details').forEach((it) => it.open = true)");
            check(teacher.page());
        }
        check(teacher.start().page());
        api.command("pause").ok();
        check(pupil.awaitScene("eyes").page());
        check(teacher.page());
        api.command("end-lesson").ok();
        check(teacher.awaitScene("between").page());
        api.command("plan", "game", "scramble").ok();
        check(teacher.player().sees("Plan starten").page());
        check(pupil.awaitScene("closed").page());

        assertThat(cutOff).isEmpty();
    }

    private Player phone() {
        return player(
                        Server.shared().url(),
                        device -> device.setViewportSize(320, 568).setLocale("de"))
                .expectNetworkErrors();
    }

    private void check(Page page) {
        cutOff.addAll((List<?>) page.evaluate(CUT_OFF));
    }
}
