import { t } from "../base/text.js";
import { html } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { speak } from "../ui/speech.js";
import { practising, timeLeft } from "./cards.js";

const WARNING_MS = 30_000;
const GESTURES = ["pointerdown", "keydown"];

/** Notices that a child has walked away. The time of her last tap is in storage, so it holds across tabs and reloads. */
export class IdleWatch {
  /** @type {import("../ui/dialog.js").Dialog | null} */
  question = null;

  /**
   * @param {import("./cards.js").Admission} admission
   * @param {() => void} gone Also runs when another tab has signed her out.
   */
  constructor(admission, gone) {
    this.admission = admission;
    this.gone = gone;
    this.timer = setInterval(() => this.check(), 1000);
    for (const gesture of GESTURES) document.addEventListener(gesture, this.touched, true);
  }

  stop() {
    clearInterval(this.timer);
    for (const gesture of GESTURES) document.removeEventListener(gesture, this.touched, true);
  }

  /** The first tap on a tablet that has slept may be another child's, and can come before the timer does. */
  touched = () => {
    if (this.timeLeft() > 0) practising.set(this.admission);
    else this.gone();
  };

  /** @private */
  timeLeft() {
    const current = practising.get();
    return current?.token === this.admission.token ? timeLeft(current) : 0;
  }

  /** @private */
  check() {
    const left = this.timeLeft();
    if (left <= 0) return this.gone();
    if (left > WARNING_MS || this.question) return;
    speak(t("practice.idle"));
    this.question = openDialog({
      title: t("practice.idle"),
      body: ({ close }) =>
        button(html`<span aria-hidden="true">👋</span> ${t("practice.idle.yes")}`, close, "sunny big"),
      closed: () => {
        this.question = null;
        // A screen reader's click comes with neither gesture.
        if (this.timeLeft() > 0) practising.set(this.admission);
      },
    });
  }
}
