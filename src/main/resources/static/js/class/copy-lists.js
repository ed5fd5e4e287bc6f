import { t } from "../base/text.js";
import { credentialsFor, isRetryable, redeemKey } from "../entry/class-credentials.js";
import { putBatch } from "../lists/list-saver.js";
import { request } from "../net/api.js";

/** @param {import("../entry/class-credentials.js").ClassCredentials | null} credentials */
export const classNameOf = (credentials) => credentials?.name ?? t("class.default-name");

/**
 * Adds lists to any class that this device knows. The same batch again leaves one copy.
 * @param {string} room
 * @param {string} batch
 * @param {import("./list-link.js").WholeList[]} lists
 * @returns {Promise<string[]>} Their ids there.
 */
export async function copyLists(room, batch, lists) {
  const save = () =>
    putBatch(
      (path, init) => request(`api/rooms/${room}/${path}`, credentialsFor("class", room)?.token, init),
      batch,
      lists,
    );
  try {
    return await save();
  } catch (error) {
    if (!["unauthenticated", "no-such-room"].includes(/** @type {{code: string}} */ (error).code)) throw error;
    // The server keeps only a teacher's newest tokens, so the private link may still work.
    const credentials = credentialsFor("class", room);
    const traded = credentials?.key ? await redeemKey(credentials.key) : null;
    if (traded?.url) return save();
    const refusal = traded?.refusal;
    throw new Error(
      refusal && isRetryable(refusal) ? refusal.detail : t("words-tab.no-access", classNameOf(credentials)),
    );
  }
}
