// REST calls.

import { language, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";

/**
 * @typedef {object} Refusal
 * @property {string} code The error code.
 * @property {string} detail A sentence in the player's language.
 * @property {string} [suggestion]
 * @property {boolean} [overrulable] The host may send it again with `overrule`.
 * @property {string} [reason]
 * @property {string} [seatIn] The code was a seat code, of the room with this code.
 * @property {number} [lesson] The lesson that is open, in answer to a token that a class does not know.
 * @property {string} [deletable] The id of a damaged room, for its host.
 */

const TIMEOUT_MS = 8000;

/** An id that nobody can guess. `crypto.randomUUID` would need a secure context. */
export function newId() {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Fetches in the page's language.
 * @param {string} path
 * @param {string | undefined} token
 * @param {RequestInit} [init]
 */
export function request(path, token, init = {}) {
  const headers = new Headers(init.headers);
  headers.set("Accept-Language", language);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  return fetch(urlOf(path), { cache: "no-store", ...init, headers });
}

/**
 * Sends and reads JSON, and never throws. A timeout, or an answer that is not this server's, such as a proxy's error
 * page, becomes the refusal `offline`.
 * @param {string} path
 * @param {{token?: string, body?: object, method?: string}} [options]
 * @returns {Promise<{answer: any, refusal: Refusal | null}>}
 */
export async function call(path, { token, body, method = body ? "POST" : "GET" } = {}) {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), TIMEOUT_MS);
  try {
    const response = await request(path, token, {
      method,
      signal: controller.signal,
      ...(body && { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } }),
    });
    const answer = response.status === 204 ? null : await response.json();
    if (response.ok) return { answer, refusal: null };
    if (answer.code && answer.detail) return { answer: null, refusal: answer };
  } catch {
    // Reported below, like an answer without an error code.
  } finally {
    clearTimeout(timer);
  }
  return { answer: null, refusal: { code: "offline", detail: t("ui.offline") } };
}
