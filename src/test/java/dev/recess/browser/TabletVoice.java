package dev.recess.browser;

import java.util.List;

/**
 * Stands in for an iPad's speech, since headless Chromium has no voices. As in Safari, every voice is marked as the
 * default, novelty voices come first, and all speech is dropped until one call has been made inside a tap.
 */
public final class TabletVoice {

    private static final String SCRIPT = """
            window.heard = [];
            let unlocked = false;
            window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
            speechSynthesis.getVoices = () => [
              ["Bulles", "en-US", "com.apple.speech.synthesis.voice.Bubbles"],
              ["Eddy", "en-US", "com.apple.eloquence.en-US.Eddy"],
              ["Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"],
              ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
              ["Amélie", "fr-CA", "com.apple.voice.compact.fr-CA.Amelie"],
              ["Thomas", "fr-FR", "com.apple.voice.compact.fr-FR.Thomas"],
            ].map(([name, lang, voiceURI]) => ({ name, lang, voiceURI, localService: true, default: true }));
            speechSynthesis.speak = ({ text, voice, onstart }) => {
              unlocked ||= ["click", "keydown"].includes(window.event?.type) && window.event.isTrusted;
              if (!unlocked || !text) return;
              heard.push({ text, voice: voice.name });
              queueMicrotask(() => onstart?.());
            };""";

    private final Player player;

    /** Call it before the player opens a page. The device speaks English and French. */
    public TabletVoice(Player player) {
        this.player = player;
        player.page().addInitScript("{" + SCRIPT + "}");
    }

    /** What has been said since this was last asked. */
    public List<String> heard() {
        return texts("heard.splice(0).map(({ text }) => text)");
    }

    /** Who has said what {@link #heard} would give. */
    public List<String> speakers() {
        return texts("[...new Set(heard.map(({ voice }) => voice))]");
    }

    private List<String> texts(String expression) {
        return ((List<?>) player.page().evaluate(expression))
                .stream().map(String::valueOf).toList();
    }
}
