import { language, plural, t } from "../../base/text.js";
import { html } from "../../lib/lit.js";
import { dictionaryNote } from "../../lists/languages.js";
import { listName, wordsPicker } from "../../lists/words-picker.js";
import { choice, stepper, toggle } from "../../ui/controls.js";

/** @typedef {import("./types.js").Options} Options */
/** @typedef {import("../contract.js").Setup} Setup */

const HINT_TIMES = ["at-once", "after-miss", "never"];
const HELP = /** @type {const} */ (["hearWord", "keepTiles"]);

/** Turkish is always on offer, because its capital I is another letter than everyone else's. */
const LANGUAGES = ["en", "es", "fr", "de", "tr"];

/**
 * The server's default list is an English one. This takes the list of the same level in the page's language, and drops
 * the list's name, which the server fills in for whichever list is chosen.
 * @param {Options} defaults
 * @returns {Options}
 */
export function localize({ listName, ...defaults }) {
  return { ...defaults, words: defaults.words.replace(/^en-/, `${language}-`), language };
}

/**
 * @param {Options} chosen
 * @param {Setup} setup
 */
export function options(chosen, setup) {
  const count = (/** @type {"rounds" | "guesses"} */ name) =>
    stepper({
      label: t(`scramble.option.${name}`),
      value: chosen[name],
      ...setup.ranges[name],
      change: (value) => setup.change({ [name]: value }),
    });
  const help = (/** @type {(typeof HELP)[number]} */ name) =>
    toggle({
      label: t(`scramble.option.${name}`),
      checked: chosen[name],
      change: (on) => setup.change({ [name]: on }),
    });
  return html`${wordsPicker(chosen.words, setup)}
    ${chosen.words === "typed" ? typedLanguage(chosen, setup) : [hintTime(chosen, setup), ...HELP.map(help)]}
    ${count("rounds")} ${count("guesses")}`;
}

/** @param {Options} chosen */
export function describe(chosen) {
  const counts = [
    plural("scramble.describe.rounds", chosen.rounds),
    plural("scramble.describe.guesses", chosen.guesses),
  ];
  if (chosen.words === "typed") return [t("scramble.describe.typed"), ...counts];
  const name = listName(chosen.words, chosen.listName ?? "");
  const source = name ? t("scramble.describe.named", name) : t("scramble.describe.list");
  const help = HELP.filter((name) => chosen[name]).map((name) => t(`scramble.option.${name}`));
  return [source, ...counts, t(`scramble.describe.hints.${chosen.hints}`), ...help];
}

/** @param {Options} chosen */
export const brief = (chosen) => describe(chosen).slice(0, 2);

/**
 * @param {Options} chosen
 * @param {Setup} setup
 */
function hintTime(chosen, setup) {
  return choice({
    label: t("scramble.option.hints"),
    value: chosen.hints,
    options: HINT_TIMES.map((value) => ({ value, label: t(`scramble.hints.${value}`) })),
    change: (hints) => setup.change({ hints }),
  });
}

/**
 * @param {Options} chosen
 * @param {Setup} setup
 */
function typedLanguage(chosen, setup) {
  const names = new Intl.DisplayNames([language], { type: "language" });
  const tags = new Set([
    ...LANGUAGES,
    // WebKit on Linux passes on a locale such as "C", for which `names.of` would throw.
    ...navigator.languages.flatMap((tag) => tag.match(/^[a-z]{2,3}\b/) ?? []),
    chosen.language,
  ]);
  const change = (/** @type {Event} */ event) =>
    setup.change({ language: /** @type {HTMLSelectElement} */ (event.target).value });
  return html`<label class="stack tight">
    <span class="label">${t("scramble.option.language")}</span>
    <select class="field" @change=${change}>
      ${[...tags].map((tag) => html`<option value=${tag} .selected=${tag === chosen.language}>${names.of(tag)}</option>`)}
    </select>
  </label>
  ${dictionaryNote(chosen.language)}`;
}
