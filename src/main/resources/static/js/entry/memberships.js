// The rooms that this device is a member of. Browsers already hold them under `seat:`, so that prefix must stay.

import { serverSettings } from "../base/server-settings.js";
import { readItem, removeDrafts, removeItem, storedKeys, writeItem } from "../base/storage.js";

/**
 * @typedef {object} Membership
 * @property {string} room
 * @property {string} code
 * @property {string} token
 * @property {string | null} [game] What was being played on arrival, which the room page fetches without waiting.
 * @property {string} [partner] The token of a second member who shares this device.
 * @property {string} [name]
 * @property {string} [avatar]
 * @property {"friends" | "class"} [kind]
 * @property {number} [lesson] The number of the lesson that a pupil's token is for.
 * @property {boolean} [gone] The seat has moved to another device, or the server no longer has it.
 * @property {number} seen When this device was last in the room.
 */

const DAY_MS = 24 * 60 * 60 * 1000;

/**
 * @param {string} room
 * @returns {Membership | null}
 */
export const membershipIn = (room) => readItem(`seat:${room}`);

/** @param {Omit<Membership, "seen">} membership */
export function saveMembership(membership) {
  writeItem(`seat:${membership.room}`, { ...membership, seen: Date.now() });
}

/** @param {string} room */
export function forgetMembership(room) {
  removeItem(`seat:${room}`);
  // A teacher's drafts go with her class's credentials, and must outlast a seat that she tried on the same device.
  if (!readItem("passes:class")?.some((/** @type {{room: string}} */ each) => each.room === room)) removeDrafts(room);
}

/**
 * The memberships used within the time for which a friends' room is kept, newest first. Older ones are hidden but kept,
 * since other members may have kept the room alive, and are deleted after a year.
 * @returns {Membership[]}
 */
export function recentMemberships() {
  const memberships = storedKeys()
    .filter((key) => key.startsWith("seat:"))
    .flatMap((key) => readItem(key) ?? []);
  const days = (/** @type {Membership} */ membership) => (Date.now() - membership.seen) / DAY_MS;
  for (const membership of memberships) if (days(membership) > 365) forgetMembership(membership.room);
  const keptDays = serverSettings.retentionHours.friends / 24;
  return memberships
    .filter((membership) => days(membership) < keptDays && !membership.gone)
    .sort((a, b) => b.seen - a.seen);
}
