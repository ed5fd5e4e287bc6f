// The page's messages. The layout loads them, in the player's language, before any module runs.

/** @type {Record<string, string>} */
const texts = Reflect.get(globalThis, "recessTexts") ?? {};

export const language = document.documentElement.lang || "en";

const plurals = new Intl.PluralRules(language);

/**
 * @param {string} key
 * @param {...(string | number)} args They replace `{0}`, `{1}` and so on.
 */
export function t(key, ...args) {
  const text = texts[key];
  if (text === undefined) {
    console.error(`No message for ${key}`);
    return key;
  }
  return text.replace(/\{(\d)\}/g, (_, index) => String(args[Number(index)]));
}

/**
 * Picks `KEY.one` or `KEY.other`.
 * @param {string} key
 * @param {number} count It replaces `{0}`.
 * @param {...(string | number)} args They replace `{1}` and onwards.
 */
export function plural(key, count, ...args) {
  return t(`${key}.${plurals.select(count) === "one" ? "one" : "other"}`, count, ...args);
}

/**
 * "Mia, Leo and Ada".
 * @param {string[]} names
 */
export function listOf(names) {
  return new Intl.ListFormat(language).format(names);
}

/**
 * A code in groups of four, which are easier to read out and to copy.
 * @param {string} code
 */
export const spaced = (code) => code.replace(/(.{4})(?=.)/g, "$1 ");
