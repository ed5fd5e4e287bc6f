// Calls to /api/admin. The token is held in memory alone, so it goes with the tab.

import { t } from "../base/text.js";
import { call, request } from "../net/api.js";

/** @typedef {import("../net/api.js").Refusal} Refusal */

export class Operator {
  /**
   * @param {string} token
   * @param {(refusal: Refusal) => void} rejected Runs when the server does not take the token.
   */
  constructor(token, rejected) {
    this.token = token;
    this.rejected = rejected;
  }

  /**
   * @param {string} path
   * @param {{body?: object, method?: string}} [options]
   */
  async call(path, options) {
    const result = await call(`api/admin/${path}`, { token: this.token, ...options });
    if (result.refusal?.code === "unauthenticated") this.rejected(result.refusal);
    return result;
  }

  /**
   * Like `call` with no time limit, for what grows with the data.
   * @param {string} path
   * @param {string} [method]
   * @returns {Promise<{content: Blob, refusal: null} | {content: null, refusal: Refusal}>}
   */
  async fetch(path, method = "GET") {
    try {
      const response = await request(`api/admin/${path}`, this.token, { method });
      if (response.ok) return { content: await response.blob(), refusal: null };
      const refusal = await response.json();
      if (refusal.code === "unauthenticated") this.rejected(refusal);
      if (refusal.detail) return { content: null, refusal };
    } catch {
      // Reported below, like an answer that is not this server's.
    }
    return { content: null, refusal: { code: "offline", detail: t("ui.offline") } };
  }
}
