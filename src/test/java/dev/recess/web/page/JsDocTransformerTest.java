package dev.recess.web.page;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class JsDocTransformerTest {

    @Test
    void onlyCommentsWithLinesOfTheirOwnGoAndNoLineMoves() {
        String cast = "  /** @type {HTMLElement} */ (box).focus(); /** a * b */";
        assertThat(JsDocTransformer.bare(
                        "/**\n * @param {number} a * b\n */\nlet a;\n" + cast + "\n  /** Short. */\nlet b;"))
                .isEqualTo("\n\n\nlet a;\n" + cast + "\n\nlet b;");
    }
}
