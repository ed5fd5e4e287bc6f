import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";

/** Most interruptions are over sooner, and need no message. */
const DELAY_MS = 1500;

/** Tells the player when the connection is lost, delayed or polling. */
export class ConnectionNote {
  shown = false;

  /** @type {number | undefined} */
  timer;

  /**
   * @param {{state: string, delayed: boolean, room: object | null, damage: object | null}} connection
   * @param {() => void} redraw
   */
  constructor(connection, redraw) {
    this.connection = connection;
    this.redraw = redraw;
  }

  draw() {
    const { state, delayed } = this.connection;
    if (state === "live" && !delayed) {
      clearTimeout(this.timer);
      this.timer = undefined;
      this.shown = false;
    } else {
      this.timer ??= setTimeout(() => {
        this.shown = true;
        this.redraw();
      }, DELAY_MS);
    }
    return html`<div class="connection" aria-live="polite" data-state=${state}>${this.shown ? this.message() : nothing}</div>`;
  }

  /** @private */
  message() {
    const { state, delayed, room, damage } = this.connection;
    if (!room || damage || state === "removed" || state === "closed") return nothing;
    if (state === "connecting" || state === "offline") return html`<p class="lost">🔌 ${t("table.reconnecting")}</p>`;
    return delayed ? html`<p class="lost">⏳ ${t("table.delayed")}</p>` : html`<p>🐢 ${t("table.polling")}</p>`;
  }
}
