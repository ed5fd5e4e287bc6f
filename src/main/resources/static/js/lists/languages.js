import { language, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";

const TAGS =
  "af ar bg bn ca cs cy da de el en es et eu fa fi fr ga he hi hr hu id is it ja ko la lt lv mi nb nl pa pl pt ro ru sk sl so sr sv sw ta th tl tr uk ur vi zh";

/** The languages of `Dictionary.java`. */
const DICTIONARIES = ["en", "es", "fr", "de"];

/**
 * Says what follows when the words' language has no dictionary.
 * @param {string} tag
 */
export function dictionaryNote(tag) {
  if (DICTIONARIES.includes(tag.replace(/-.*/, "").toLowerCase())) return nothing;
  return html`<p class="muted" role="status">${t("lists.no-dictionary")}</p>`;
}

/**
 * The languages that a list can be set to, by name.
 * @param {string} current It is offered even if it is not among the usual ones.
 */
export function languageChoices(current) {
  const names = new Intl.DisplayNames([language], { type: "language" });
  return [...new Set([...TAGS.split(" "), current])]
    .map((tag) => ({ tag, name: names.of(tag) ?? tag }))
    .sort((one, other) => one.name.localeCompare(other.name, language));
}
