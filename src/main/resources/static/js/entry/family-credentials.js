// What this device keeps of its family: the parent's credentials, and a card for each child who has played on it.

import { readItem, removeDrafts, removeItem, writeItem } from "../base/storage.js";
import { call, newId } from "../net/api.js";
import { admit } from "./admission.js";

/**
 * @typedef {object} FamilyCredentials
 * @property {string} room
 * @property {string} token The parent's.
 * @property {string} key The secret of the private link.
 * @property {boolean} [saved] A grown-up has a copy of that link.
 * @property {Record<string, {key: string, token?: string}>} [cards] By child.
 * @property {string} [child] Who played last.
 * @property {Record<string, Record<string, unknown>>} [options] By game, those that were changed.
 */

const NAME = "passes:family";

/** @returns {FamilyCredentials | null} */
export const storedFamily = () => readItem(NAME);

/** @param {Partial<FamilyCredentials>} changes */
export const saveFamily = (changes) => writeItem(NAME, { ...storedFamily(), ...changes });

export function forgetFamily() {
  const family = storedFamily();
  if (family) removeDrafts(family.room);
  removeItem(NAME);
}

/** @param {string} link */
export const keyIn = (link) => link.slice(link.lastIndexOf("#key=") + "#key=".length);

/**
 * Makes a family, unless this device has one.
 * @param {string} [passcode]
 * @returns {Promise<import("../net/api.js").Refusal | null>}
 */
export async function ensureFamily(passcode) {
  if (storedFamily()) return null;
  const { answer, refusal } = await admit("api/rooms", { kind: "class", passcode });
  if (refusal) return refusal;
  const { room, token, privateLink } = answer;
  const made = await call(`api/rooms/${room}/commands`, { token, body: { id: newId(), type: "family" } });
  // Another tab may have been quicker.
  if (!made.refusal && !storedFamily()) saveFamily({ room, token, key: keyIn(privateLink) });
  return made.refusal;
}
