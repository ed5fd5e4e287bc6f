// Saves a list, or a batch of them, once: however often that is tried and whichever answers are lost.

import { sendJson } from "./requests.js";

/**
 * @typedef {object} SaveState It is kept with the draft, so that a retry after a reload is still a retry.
 * @property {string | null} id The list's id, once it is known to be on the server.
 * @property {string | null} idempotencyKey Of the request that adds the list, once that has been sent.
 * @property {boolean} [batch] Several lists have been sent under that key, so every later attempt must replace them all.
 */

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * Makes these the lists of a batch, in one step.
 * @param {import("./requests.js").Request} request
 * @param {string} batch
 * @param {object[]} lists
 * @returns {Promise<string[]>} Their ids.
 */
export async function putBatch(request, batch, lists) {
  const saved = await sendJson(request, `word-lists/batches/${batch}`, "PUT", { lists });
  return saved.lists.map((/** @type {{id: string}} */ list) => list.id);
}

/**
 * As `saveList`, for several.
 * @param {import("./requests.js").Request} request
 * @param {SaveState} state
 * @param {object[]} lists
 * @param {() => void} keepState
 */
export function saveLists(request, state, lists, keepState) {
  state.idempotencyKey ??= newKey();
  state.batch = true;
  keepState();
  return putBatch(request, state.idempotencyKey, lists);
}

/**
 * @param {import("./requests.js").Request} request
 * @param {SaveState} state Is changed in place.
 * @param {object} list
 * @param {() => void} keepState Runs before anything is sent that the state must remember.
 * @returns {Promise<string>} The list's id.
 */
export async function saveList(request, state, list, keepState) {
  const first = state.id === null && state.idempotencyKey === null;
  try {
    if (state.id === null) {
      state.idempotencyKey ??= newKey();
      keepState();
      const headers = { "Idempotency-Key": state.idempotencyKey };
      state.id = /** @type {string} */ ((await sendJson(request, "word-lists", "POST", list, headers)).id);
    }
    // A repeated addition changes nothing, and she may have edited the list since the first attempt.
    if (!first) await sendJson(request, `word-lists/${state.id}`, "PUT", list);
    return state.id;
  } catch (error) {
    if (first || !(await wasDeleted(request, state.id, error))) throw error;
    Object.assign(state, { id: null, idempotencyKey: null });
    return saveList(request, state, list, keepState);
  }
}

/**
 * Whether a request was refused because the list is gone, as it is after a deletion on another device.
 * @param {import("./requests.js").Request} request
 * @param {string | null} id
 * @param {any} error
 */
async function wasDeleted(request, id, error) {
  if (error.code !== "invalid-request") return false;
  const { own } = await sendJson(request, "word-lists");
  return !own.some((/** @type {{id: string}} */ list) => list.id === id);
}
