// Creating or joining a room, and storing the membership.

import { storageAvailable } from "../base/storage.js";
import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { call, newId } from "../net/api.js";
import { saveMembership } from "./memberships.js";

/**
 * Idempotency keys: a retried join keeps its id, so that a lost answer makes no second member.
 * @type {Map<string, string>}
 */
const joinIds = new Map();

/**
 * Creates a room or joins one, unless this browser cannot store the token.
 * @param {string} path
 * @param {object} body
 * @returns {ReturnType<typeof call>}
 */
export async function admit(path, body) {
  if (!storageAvailable) return { answer: null, refusal: { code: "no-storage", detail: t("entry.storage") } };
  return call(path, { body });
}

/**
 * @param {string} code
 * @param {{name?: string, animal?: string, pupil?: string, seatCode?: string, previousToken?: string}} fields
 */
export async function join(code, fields) {
  const attempt = code + JSON.stringify(fields);
  if (!joinIds.has(attempt)) joinIds.set(attempt, newId());
  const outcome = await admit(`api/join/${code}`, { ...fields, id: joinIds.get(attempt) });
  if (outcome.answer) joinIds.delete(attempt);
  return outcome;
}

/**
 * Gives up this device's token, which frees the pupil's name.
 * @param {{room: string, token: string}} membership
 * @returns {Promise<import("../net/api.js").Refusal | null>} Null also if the token had already stopped working.
 */
export async function signOut({ room, token }) {
  const { refusal } = await call(`api/rooms/${encodeURIComponent(room)}/token`, { token, method: "DELETE" });
  return refusal?.code === "unauthenticated" || refusal?.code === "no-such-room" ? null : refusal;
}

/** @param {string} room */
export const roomUrl = (room) => urlOf(`room/${encodeURIComponent(room)}`);

/**
 * Stores an admission as a membership of this device.
 * @param {{room: string, code: string, token: string, game?: string | null}} admission
 * @param {string} [partner]
 * @returns {string} The room page's URL.
 */
export function saveAdmission({ room, code, token, game }, partner) {
  saveMembership({ room, code, token, game, partner });
  return roomUrl(room);
}
