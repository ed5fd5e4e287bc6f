import { t } from "../base/text.js";

/** @typedef {import("../games/contract.js").Setup["request"]} Request */

const TIMEOUT_MS = 15_000;

/** A slow school network, in bytes a millisecond. An upload gets that much longer. */
const SLOWEST_UPLOAD = 20;

/**
 * Sends a request to one of the room's routes, and gives up if the whole answer does not come in time. If it fails, the
 * error's message is a sentence for the teacher, and its `code` is the server's error code, if there was an answer.
 * @param {Request} request
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function send(request, path, init = {}) {
  const controller = new AbortController();
  const bytes = init.body instanceof Blob ? init.body.size : String(init.body).length;
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS + bytes / SLOWEST_UPLOAD);
  const response = await request(path, { ...init, signal: controller.signal })
    // Reading a copy to its end puts the body under the timeout too.
    .then((answer) =>
      answer
        .clone()
        .arrayBuffer()
        .then(() => answer),
    )
    .catch(() => null);
  clearTimeout(timer);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw Object.assign(new Error(refusal?.detail ?? t("lists.offline")), { code: refusal?.code });
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} [method]
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 */
export async function sendJson(request, path, method, body, headers) {
  const init = { method, headers: { "Content-Type": "application/json", ...headers }, body: JSON.stringify(body) };
  return (await send(request, path, method ? init : {})).json();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
