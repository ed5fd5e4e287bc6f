package dev.recess.browser;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

/** The audit of a target's size gives one verdict wherever the page is scrolled to, and can still fail. */
class PageAuditBrowserIT extends BrowserTest {

    private static final String PAGE = """
            <!doctype html><html lang="en"><title>Audit</title>
            <style>
              body { margin: 0 }
              button { display: block; width: 300px; height: 48px; padding: 0; font-size: 10px }
              nav { position: sticky; top: 0; background: white }
              h1 { height: 100vh; margin: 0 }
              main { padding-bottom: 100vh }
            </style>
            <nav><button>Bar</button></nav>
            <main>%s</main>""";

    private final Player player = player();

    @Test
    void aButtonThatIsScrolledHalfUnderABarPasses() {
        show("<h1>Title</h1><button>Go</button>", Screen.PHONE.height() + 36);

        assertThatNoException().isThrownBy(() -> player.look("scrolled"));
    }

    @Test
    void aButtonThatCannotBeScrolledClearOfABarFails() {
        show("<div style='margin-top: -36px'><button>Go</button></div><h1>Title</h1>", 0);

        assertThatThrownBy(() -> player.look("covered")).hasMessageContaining("target-size: <button>Go");
    }

    @Test
    void smallButtonsFailEvenOffTheScreen() {
        show("<h1>Title</h1><button style='height: 16px'>A</button><button style='height: 16px'>B</button>", 0);

        assertThatThrownBy(() -> player.look("small")).hasMessageContaining("target-size");
    }

    private void show(String main, int scrolled) {
        player.page().setContent(PAGE.formatted(main));
        player.page().evaluate("(top) => scrollTo(0, top)", scrolled);
    }
}
