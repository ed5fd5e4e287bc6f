// The teacher's and the projector's tokens. They are stored apart from memberships, so that a teacher can also join the
// class as a pupil, and so that the home page does not list them. Browsers already hold them under `passes:`.

import { serverSettings } from "../base/server-settings.js";
import { readItem, removeDrafts, writeItem } from "../base/storage.js";
import { urlOf } from "../base/urls.js";
import { admit, saveAdmission, signOut } from "./admission.js";
import { forgetMembership, membershipIn } from "./memberships.js";

/** @typedef {"class" | "projector"} Page */

/**
 * @typedef {object} ClassCredentials
 * @property {string} room
 * @property {string} token
 * @property {string} [key] The secret of the private link, where this device has seen it.
 * @property {boolean} [unsaved] The teacher has not yet confirmed having a copy of that link.
 * @property {string} [name]
 * @property {number} [seen]
 */

/** A year, or as long as the server keeps a class if that is longer. */
const KEPT_MS = Math.max(365 * 24, serverSettings.retentionHours.class) * 60 * 60 * 1000;

/**
 * Newest first.
 * @param {Page} page
 * @returns {ClassCredentials[]}
 */
export function allCredentials(page) {
  const all = /** @type {ClassCredentials[]} */ (readItem(`passes:${page}`) ?? []);
  const kept = all.filter(({ seen = 0 }) => Date.now() - seen < KEPT_MS);
  if (kept.length < all.length) writeItem(`passes:${page}`, kept);
  for (const old of all) if (page === "class" && !kept.includes(old)) removeDrafts(old.room);
  return kept;
}

/**
 * @param {Page} page
 * @param {string | null} room
 */
export const credentialsFor = (page, room) =>
  allCredentials(page).find((credentials) => credentials.room === room) ?? null;

/**
 * Adds credentials, or changes those for that room.
 * @param {Page} page
 * @param {Partial<ClassCredentials> & {room: string}} changes
 */
export function saveCredentials(page, changes) {
  const credentials = /** @type {ClassCredentials} */ ({
    ...credentialsFor(page, changes.room),
    ...changes,
    seen: Date.now(),
  });
  if (credentials.token)
    writeItem(`passes:${page}`, [credentials, ...allCredentials(page).filter(({ room }) => room !== credentials.room)]);
  return credentials;
}

/**
 * @param {Page} page
 * @param {string} room
 */
export function removeCredentials(page, room) {
  const others = allCredentials(page).filter((credentials) => credentials.room !== room);
  writeItem(`passes:${page}`, others);
  if (page === "class") removeDrafts(room);
}

/** @param {string} room */
export function forgetClass(room) {
  removeCredentials("class", room);
  removeCredentials("projector", room);
}

/**
 * @param {Page | "report"} page
 * @param {string} room
 */
export const pageUrl = (page, room) => urlOf(`${page}?room=${encodeURIComponent(room)}`);

export const roomInAddress = () => new URLSearchParams(location.search).get("room");

/** @param {string} link */
export const keyOf = (link) => new URLSearchParams(new URL(link).hash.slice(1)).get("key") ?? undefined;

/** Removes a private link's key from the address bar, where a class might read it and the history would keep it. */
export function takeKeyFromAddress() {
  // A link that is opened over its own page changes only the fragment, which loads nothing.
  window.addEventListener("hashchange", () => location.reload());
  const key = keyOf(location.href);
  if (key) history.replaceState(null, "", location.pathname);
  return key;
}

/**
 * Exchanges the key of a private link or a card for a token. The role in the answer decides which page it opens.
 * @param {string} key
 * @returns {Promise<{url: string, refusal: null} | {url: null, refusal: import("../net/api.js").Refusal}>}
 */
export async function redeemKey(key) {
  const { answer, refusal } = await admit("api/keys", { key });
  return refusal ? { url: null, refusal } : { url: await saveKeyAdmission(answer, key), refusal: null };
}

/**
 * @param {{role: string, room: string, code: string, token: string}} admission What a key was exchanged for.
 * @param {string} [key]
 * @returns {Promise<string>} The URL of the page for its role.
 */
export async function saveKeyAdmission(admission, key) {
  const { role, room, token } = admission;
  if (role === "player") return takeOverDevice(admission);
  const page = pageOf(role);
  saveCredentials(page, { room, token, ...(page === "class" && { key }) });
  return pageUrl(page, room);
}

/**
 * A device is one pupil's at a time in a class, so a card signs out whoever had it before.
 * @param {{room: string, code: string, token: string}} admission
 */
async function takeOverDevice(admission) {
  const before = membershipIn(admission.room);
  const url = saveAdmission(admission);
  if (before && before.token !== admission.token) await signOut(before);
  return url;
}

/**
 * Moves a membership that turns out to be the teacher's or the projector's into the class credentials.
 * @param {{id: string, role: string}} room
 * @returns {string} The URL of the page for that role.
 */
export function adoptMembership({ id, role }) {
  const membership = membershipIn(id);
  if (membership) saveCredentials(pageOf(role), { room: id, token: membership.token });
  forgetMembership(id);
  return pageUrl(pageOf(role), id);
}

/**
 * @param {string} role
 * @returns {Page}
 */
const pageOf = (role) => (role === "display" ? "projector" : "class");

/**
 * Whether trying again could help.
 * @param {{code: string}} refusal
 */
export const isRetryable = ({ code }) => ["offline", "unavailable", "rate-limited"].includes(code);
