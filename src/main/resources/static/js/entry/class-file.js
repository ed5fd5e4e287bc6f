// A class as one file, for moving it to another server. Both ways may take longer than `call` waits.

import { storageAvailable } from "../base/storage.js";
import { t } from "../base/text.js";
import { request } from "../net/api.js";
import { saveFile } from "../ui/download.js";
import { keyOf, pageUrl, saveCredentials } from "./class-credentials.js";

/** @typedef {import("../net/api.js").Refusal} Refusal */

/**
 * @template T
 * @param {Promise<Response>} sent
 * @param {(response: Response) => Promise<T>} read
 * @returns {Promise<{answer: T, refusal: null} | {answer: null, refusal: Refusal}>}
 */
async function outcome(sent, read) {
  try {
    const response = await sent;
    if (response.ok) return { answer: await read(response), refusal: null };
    const refusal = await response.json();
    if (refusal.code && refusal.detail) return { answer: null, refusal };
  } catch {
    // Reported below, like an answer without an error code.
  }
  return { answer: null, refusal: { code: "offline", detail: t("ui.offline") } };
}

/**
 * @param {{room: string, token: string}} credentials
 * @param {string} name The class's.
 * @returns {Promise<Refusal | null>}
 */
export async function downloadClass({ room, token }, name) {
  const { answer, refusal } = await outcome(request(`api/rooms/${room}/class-file`, token), (file) => file.blob());
  // With its own type, a browser would add ".gz" to the name, or unpack it.
  if (answer) saveFile(new Blob([answer], { type: "application/octet-stream" }), `${name}.recess`);
  return refusal;
}

/**
 * Makes a new class from the file, and goes to its page.
 * @param {File} file
 * @param {string} passcode
 * @returns {Promise<Refusal | null>}
 */
export async function loadClass(file, passcode) {
  if (!storageAvailable) return { code: "no-storage", detail: t("entry.storage") };
  const headers = { "Content-Type": "application/gzip", "Recess-Passcode": encodeURIComponent(passcode) };
  const sent = request("api/class-files", undefined, { method: "POST", headers, body: file });
  const { answer, refusal } = await outcome(sent, (response) => response.json());
  if (refusal) return refusal;
  saveCredentials("class", { room: answer.room, token: answer.token, key: keyOf(answer.privateLink), unsaved: true });
  location.assign(pageUrl("class", answer.room));
  return null;
}
