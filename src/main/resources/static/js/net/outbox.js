import { newId } from "./api.js";

/** @typedef {import("./api.js").Refusal} Refusal */

/**
 * @typedef {object} Action
 * @property {string} id
 * @property {string} path `commands`, or `tables/ID/moves`.
 * @property {object} fields
 * @property {Promise<Refusal | null>} answer
 * @property {(refusal: Refusal | null) => void} resolve
 */

const RETRY_MS = 1000;

/** Error codes of transient failures. */
const RETRYABLE = ["offline", "unavailable"];

/** Sends actions one at a time, in order, and retries each until it is answered. Its id is the idempotency key. */
export class Outbox {
  /** @type {Action[]} */
  waiting = [];

  /** @type {number | undefined} */
  retry;

  /** @param {(action: Action) => void} transmit */
  constructor(transmit) {
    this.transmit = transmit;
  }

  /**
   * An identical pending action is not queued twice, which absorbs double taps.
   * @param {string} path
   * @param {object} fields
   */
  add(path, fields) {
    const same = this.waiting.find((it) => it.path === path && JSON.stringify(it.fields) === JSON.stringify(fields));
    if (same) return same.answer;
    const action = /** @type {Action} */ ({ id: newId(), path, fields });
    action.answer = new Promise((resolve) => {
      action.resolve = resolve;
    });
    if (this.waiting.push(action) === 1) this.flush();
    return action.answer;
  }

  flush() {
    clearTimeout(this.retry);
    if (this.waiting[0]) this.transmit(this.waiting[0]);
  }

  /**
   * @param {string | null} id An answer to anything but the action in flight is a duplicate, or another tab's.
   * @param {Refusal | null} refusal
   * @returns {boolean} Whether this was about that action.
   */
  answer(id, refusal) {
    if (this.waiting[0]?.id !== id) return false;
    if (refusal && RETRYABLE.includes(refusal.code)) {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.flush(), RETRY_MS * (1 + Math.random()));
    } else {
      this.waiting.shift()?.resolve(refusal);
      this.flush();
    }
    return true;
  }

  /**
   * @param {Refusal} refusal
   * @param {string | null} [accepted] The id of one that has succeeded all the same.
   */
  refuseAll(refusal, accepted) {
    for (const action of this.waiting.splice(0)) action.resolve(action.id === accepted ? null : refusal);
  }
}
