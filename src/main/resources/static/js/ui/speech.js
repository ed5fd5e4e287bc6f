import { language } from "../base/text.js";

/** Sentences that come this close together belong together, and are read one after the other. */
const TOGETHER_MS = 500;

/** Apple's voices that sing, bleat or whisper. Safari translates their names but not their ids; Chrome gives only names. */
const NOVELTY =
  /\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Good ?News|Hysterical|Jester|Organ|Princess|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Apple's old synthesisers, which are understood but hard for a child to spell from. */
const ROBOTIC = /\b(eloquence|Eddy|Flo|Fred|Grandma|Grandpa|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b/;

const synthesis = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

/** @typedef {{text: string, tag: string, started?: () => void}} Phrase */

/** @type {Phrase[]} Those of the latest sentences that the device has not begun to say. */
let unheard = [];

/** @type {Phrase[]} Those that the tap in progress has just repeated, and need not say a second time. */
let repeated = [];

let lastSpoken = -Infinity;
let tapped = false;

/** Whether the page has had the tap without which an iPad stays silent. */
export const speechUnlocked = () => tapped;

/**
 * An ordinary voice of the tag's region, or else of the player's, or else of the language's usual one. Only a voice on
 * the device will do: any other would send a child's name or word to its maker's server.
 * @param {string} tag
 */
export function voiceFor(tag) {
  const wanted = tag.toLowerCase().split("-")[0];
  const regions = [tag, ...navigator.languages, `${wanted}-${usualRegion(tag)}`]
    .map(normal)
    .filter((it) => it.includes("-"));
  /** @param {SpeechSynthesisVoice} voice Safari marks every voice as the default, so that only breaks ties. */
  const rank = (voice) =>
    (ROBOTIC.test(idOf(voice)) ? 1000 : 0) +
    2 * [...regions, normal(voice.lang)].indexOf(normal(voice.lang)) +
    (voice.default ? 0 : 1);
  return (synthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && normal(voice.lang).split("-")[0] === wanted && !NOVELTY.test(idOf(voice)))
    .sort((one, other) => rank(one) - rank(other))[0];
}

/**
 * @param {string} text
 * @param {string} [tag] The text's language.
 * @param {() => void} [started] Runs when the voice gets to this text.
 */
export function speak(text, tag = language, started = undefined) {
  if (repeated.some((phrase) => phrase.text === text)) return;
  if (performance.now() - lastSpoken > TOGETHER_MS) hush();
  const phrase = { text, tag, started };
  unheard.push(phrase);
  utter(phrase);
}

/** Stops the voice, and forgets what it had yet to say. */
export function hush() {
  unheard = [];
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/**
 * Some browsers list their voices only a moment after the page has loaded.
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export function onVoicesChanged(listener) {
  // Before version 16, Safari's speechSynthesis is no event target.
  synthesis?.addEventListener?.("voiceschanged", listener);
  return () => synthesis?.removeEventListener?.("voiceschanged", listener);
}

/** @param {Phrase} phrase */
function utter(phrase) {
  lastSpoken = performance.now();
  const voice = voiceFor(phrase.tag);
  if (!voice) return;
  const onstart = () => {
    unheard = unheard.filter((other) => other !== phrase);
    phrase.started?.();
  };
  const utterance = new SpeechSynthesisUtterance(phrase.text);
  synthesis?.speak(Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9, onstart }));
}

function repeatUnheard() {
  if (synthesis?.speaking) return;
  for (const phrase of unheard) utter(phrase);
}

/** On each page load, iOS drops all speech until one call has been made inside a tap. Chrome waits for the tap alone. */
function unlock() {
  if (!synthesis) return;
  if (!tapped && !synthesis.speaking) {
    repeated = unheard.slice();
    setTimeout(() => {
      repeated = [];
    });
    repeatUnheard();
  }
  tapped = true;
  synthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { volume: 0 }));
}

/** @param {string} tag Android writes `en_US`. */
const normal = (tag) => tag.toLowerCase().replaceAll("_", "-");

/** @param {SpeechSynthesisVoice} voice */
const idOf = (voice) => `${voice.voiceURI} ${voice.name}`;

/** @param {string} tag A list's tag may be one that the browser calls malformed. */
function usualRegion(tag) {
  try {
    return new Intl.Locale(tag).maximize().region;
  } catch {
    return undefined;
  }
}

// Some browsers only start to load their voices when first asked.
synthesis?.getVoices();
onVoicesChanged(repeatUnheard);
for (const gesture of ["click", "keydown"]) document.addEventListener(gesture, unlock, { capture: true, once: true });
