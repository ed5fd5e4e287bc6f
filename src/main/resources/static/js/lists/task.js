import { messageOf } from "./requests.js";

/** Runs one piece of work at a time, so that a double tap does it once, and keeps the sentence for its failure. */
export class Task {
  busy = false;
  failure = "";

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** @param {() => unknown} work */
  async run(work) {
    if (this.busy) return;
    Object.assign(this, { busy: true, failure: "" });
    this.redraw();
    try {
      await work();
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.busy = false;
    this.redraw();
  }
}
