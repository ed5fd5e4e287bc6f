import { t } from "../base/text.js";

const URGENT_SECONDS = 3;

/** The seconds until a deadline. It ticks by itself, so that nothing else has to be drawn again. */
class Countdown extends HTMLElement {
  /** @type {() => number} The milliseconds that are left. */
  left = () => 0;

  /** @type {number | undefined} */
  ticking;

  connectedCallback() {
    this.setAttribute("role", "timer");
    this.ticking = setInterval(() => this.tick(), 200);
    queueMicrotask(() => this.tick());
  }

  disconnectedCallback() {
    clearInterval(this.ticking);
  }

  tick() {
    const seconds = Math.max(0, Math.ceil(this.left() / 1000));
    if (this.textContent === String(seconds)) return;
    this.textContent = String(seconds);
    this.setAttribute("aria-label", t("table.seconds-left", seconds));
    this.classList.toggle("urgent", seconds <= URGENT_SECONDS);
  }
}

customElements.define("recess-countdown", Countdown);
