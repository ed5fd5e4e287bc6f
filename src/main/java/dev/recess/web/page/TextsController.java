package dev.recess.web.page;

import dev.recess.web.i18n.Texts;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.json.JsonMapper;

/** Hands a language's messages to the browser as one more asset, which {@code js/base/text.js} reads. */
@RestController
class TextsController {

    private static final MediaType SCRIPT = MediaType.parseMediaType("text/javascript;charset=UTF-8");

    private final Map<String, String> scripts = new HashMap<>();
    private final Assets assets;

    TextsController(Texts texts, Assets assets) {
        this.assets = assets;
        for (String language : Texts.LANGUAGES) {
            Map<String, String> messages = new TreeMap<>(texts.all(Locale.forLanguageTag(language)));
            // Only the server says these: in templates, and as the detail of a refusal.
            messages.keySet().removeIf(key -> key.startsWith("page.") || key.startsWith("refusal."));
            scripts.put(language + "-family", scriptOf(messages));
            // Only the family's page needs these, and the other pages have a weight to keep to.
            messages.keySet().removeIf(key -> key.startsWith("family."));
            scripts.put(language, scriptOf(messages));
        }
    }

    private static String scriptOf(Map<String, String> messages) {
        return "window.recessTexts=" + JsonMapper.shared().writeValueAsString(messages);
    }

    @GetMapping("/assets/{version}/texts/{language}.js")
    ResponseEntity<String> script(@PathVariable String version, @PathVariable String language) {
        String script = scripts.get(language);
        if (script == null || !assets.folder().equals("assets/" + version + "/")) {
            return ResponseEntity.notFound().build();
        }
        return ResponseEntity.ok()
                .contentType(SCRIPT)
                .cacheControl(PageConfiguration.FOR_EVER)
                .body(script);
    }
}
