package dev.recess.web.page;

import dev.recess.web.i18n.Texts;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Hands a language's messages to the browser as assets, which {@code js/base/text.js} reads. */
@RestController
class TextsController {

    private static final MediaType SCRIPT = MediaType.parseMediaType("text/javascript;charset=UTF-8");

    private final Map<String, String> scripts = new HashMap<>();
    private final Assets assets;

    TextsController(Texts texts, Assets assets) {
        this.assets = assets;
        for (String language : Texts.LANGUAGES) {
            Map<String, String> messages = texts.all(Locale.forLanguageTag(language));
            scripts.put(language, scriptOf(messages, PageTexts::isShared));
            for (String page : PageTexts.PAGES) {
                scripts.put(language + "-" + page, scriptOf(messages, key -> PageTexts.isOwn(key, page)));
            }
        }
    }

    private static String scriptOf(Map<String, String> all, Predicate<String> wanted) {
        Map<String, String> messages = new TreeMap<>(all);
        messages.keySet().removeIf(wanted.negate());
        return "window.recessTexts=Object.assign(" + JsonMapper.shared().writeValueAsString(messages)
                + ",window.recessTexts)";
    }

    @GetMapping("/assets/{version}/texts/{name}.js")
    ResponseEntity<String> script(@PathVariable String version, @PathVariable String name) {
        String script = scripts.get(name);
        if (script == null || !assets.folder().equals("assets/" + version + "/")) {
            return ResponseEntity.notFound().build();
        }
        return ResponseEntity.ok()
                .contentType(SCRIPT)
                .cacheControl(PageConfiguration.FOR_EVER)
                .body(script);
    }
}
