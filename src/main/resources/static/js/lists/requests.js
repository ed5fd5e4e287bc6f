import { t } from "../base/text.js";

/** @typedef {import("../games/contract.js").Setup["request"]} Request */

/**
 * Sends a request to one of the room's routes. If it fails, the error's message is a sentence for the teacher.
 * @param {Request} request
 * @param {string} path
 * @param {RequestInit} [init]
 */
export async function send(request, path, init) {
  const response = await request(path, init).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.detail ?? t("lists.offline"));
}

/**
 * @param {Request} request
 * @param {string} path
 * @param {string} [method]
 * @param {unknown} [body]
 */
export async function sendJson(request, path, method, body) {
  const init = method ? { method, headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {};
  return (await send(request, path, init)).json();
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
