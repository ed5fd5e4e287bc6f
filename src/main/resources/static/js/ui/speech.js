import { language } from "../base/text.js";

/** Sentences that come this close together belong together, and are read one after the other. */
const TOGETHER_MS = 500;

let lastSpoken = -Infinity;

// Some browsers only start to load their voices when first asked.
window.speechSynthesis?.getVoices();

/**
 * Only a voice on the device will do: any other would send a child's name or word to its maker's server.
 * @param {string} tag
 */
export function voiceFor(tag) {
  const wanted = tag.toLowerCase().split("-")[0];
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.toLowerCase().split(/[-_]/)[0] === wanted,
  );
  return voices.find((voice) => voice.default) ?? voices[0];
}

/**
 * @param {string} text
 * @param {string} [tag] The text's language.
 */
export function speak(text, tag = language) {
  const voice = voiceFor(tag);
  if (!voice) return;
  if (performance.now() - lastSpoken > TOGETHER_MS) speechSynthesis.cancel();
  lastSpoken = performance.now();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }));
}
