// A link that carries word lists in its fragment. No server is sent that part, and it says nothing of the sender's class.

/** @typedef {{name: string, language: string, entries: {word: string, hint?: string | null, allowed?: boolean}[]}} WholeList */

/** Some mail programs cut a link off near here. */
export const LONG_LINK = 2_000;

export const LONGEST_LINK = 60_000;

/**
 * Each list is `[name, language, ...entries]`, where an entry is a word or `[word, clue]`. Links that have been sent must
 * stay readable, so another layout needs another parameter. Whether a rude word is allowed is each teacher's own decision.
 * @param {WholeList[]} lists
 * @returns {string} Relative to the home page.
 */
export function linkTo(lists) {
  const packed = lists.map(({ name, language, entries }) => [
    name,
    language,
    ...entries.map(({ word, hint }) => (hint ? [word, hint] : word)),
  ]);
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(packed)), (byte) => String.fromCharCode(byte));
  return `class#lists=${btoa(bytes.join("")).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

/** @returns {WholeList[] | null} Null if this page's address has no lists, and empty if they cannot be read. */
export function sharedInAddress() {
  const text = new URLSearchParams(location.hash.slice(1)).get("lists");
  if (text === null) return null;
  try {
    const bytes = Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (char) => char.charCodeAt(0));
    return text.length > LONGEST_LINK
      ? []
      : JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes)).map(unpack);
  } catch {
    return [];
  }
}

/**
 * Checks only what showing the list needs. The server checks the rest when it is saved.
 * @param {any} packed
 * @returns {WholeList}
 */
function unpack(packed) {
  const [name, language, ...entries] = packed;
  if (entries.length === 0 || !packed.flat().every((/** @type {unknown} */ part) => typeof part === "string")) {
    throw new TypeError("Not a list");
  }
  const entryOf = (/** @type {string | string[]} */ entry) =>
    Array.isArray(entry) ? { word: entry[0], hint: entry[1] } : { word: entry };
  return { name, language, entries: entries.map(entryOf) };
}
