// Word lists that the host has not saved yet, kept in the browser so that a reload loses nothing.

import { readItem, removeItem, storedKeys, writeItem } from "../base/storage.js";

/** @typedef {{id: string, name: string, own: boolean}} Source The list that an editor was opened on. */
/** @typedef {{word: string, hint: string | null, allowed?: boolean, section?: string}} Entry */

/**
 * @typedef {object} Draft
 * @property {string} game The game whose options it was opened from.
 * @property {Source | null} source
 * @property {string} name
 * @property {string} language
 * @property {Entry[]} entries
 * @property {string} text What she has typed or pasted, and not yet had read.
 * @property {import("./list-saver.js").SaveState} saving
 * @property {import("./term.js").TermState} [term]
 */

const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

/**
 * By storage key. It also holds a draft that the storage had no space for.
 * @type {Map<string, Draft>}
 */
const drafts = new Map();

for (const key of storedKeys().filter((each) => each.startsWith("list-draft:"))) {
  const draft = readItem(key);
  if (Date.now() - draft?.seen < KEPT_MS) drafts.set(key, draft);
  else removeItem(key);
}

/**
 * @param {string} room
 * @param {Source | null} [source]
 */
const keyOf = (room, source) => `list-draft:${room}:${source?.id ?? ""}`;

/** @param {string} room */
export const draftsIn = (room) => [...drafts].flatMap(([key, draft]) => (key.startsWith(keyOf(room)) ? draft : []));

/**
 * @param {string} room
 * @param {Source | null} source
 */
export const draftOf = (room, source) => drafts.get(keyOf(room, source));

/**
 * @param {string} room
 * @param {Draft} draft
 * @returns {boolean} False if the browser has no space for it, so that it lasts only as long as the page.
 */
export function keepDraft(room, draft) {
  const key = keyOf(room, draft.source);
  drafts.set(key, draft);
  try {
    writeItem(key, { ...draft, seen: Date.now() });
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} room
 * @param {Source | null} source
 */
export function dropDraft(room, source) {
  drafts.delete(keyOf(room, source));
  removeItem(keyOf(room, source));
}
