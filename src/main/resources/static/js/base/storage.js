// JSON values in the browser's storage.

import { urlOf } from "./urls.js";

/** Two servers may share an origin under different paths. */
const PREFIX = `recess:${new URL(urlOf("")).pathname}:`;

/** Falls back to sessionStorage where localStorage is blocked, so that a membership still survives a reload. */
const storage = /** @type {const} */ (["localStorage", "sessionStorage"]).flatMap((kind) => {
  try {
    window[kind].setItem(PREFIX, "");
    window[kind].removeItem(PREFIX);
    return [window[kind]];
  } catch {
    return [];
  }
})[0];

export const storageAvailable = storage !== undefined;

/**
 * @param {string} key
 * @returns {any} Null when nothing readable is there.
 */
export function readItem(key) {
  try {
    return JSON.parse(storage?.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function writeItem(key, value) {
  storage?.setItem(PREFIX + key, JSON.stringify(value));
}

/** @param {string} key */
export function removeItem(key) {
  storage?.removeItem(PREFIX + key);
}

/**
 * Removes the unsaved word lists of a room that this device is forgetting.
 * @param {string} room
 */
export function removeDrafts(room) {
  for (const key of storedKeys()) if (key.startsWith(`list-draft:${room}:`)) removeItem(key);
}

/** The keys that this server's pages have stored. */
export const storedKeys = () =>
  Object.keys(storage ?? {})
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
