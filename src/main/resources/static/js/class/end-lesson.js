// Ending a lesson, now or at a set time.

import { serverSettings } from "../base/server-settings.js";
import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { stopwatch, timeOfDay } from "./time.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("../net/connection.js").Connection} Connection */

const SOON_MINUTES = [5, 10, 15, 20, 30, 45];
const MINUTE_MS = 60_000;

/** @param {Remote} remote */
export function endingButtons({ connection }) {
  const end = async () => {
    const yes = t("class.end");
    if (await ask({ title: yes, text: t("class.end.text"), yes, danger: true })) connection.command("end-lesson");
  };
  return html`${button(t("class.end-at"), () => openTimer(connection))} ${button(t("class.end"), end, "danger")}`;
}

/** @param {Remote} remote */
export function endingNote({ room, connection }) {
  const { endsAt } = room.lesson;
  if (!endsAt) return nothing;
  return html`<p class="note banner">
    <span>⏰ ${t("class.ends", timeOfDay(endsAt), stopwatch(Date.parse(endsAt) - connection.now()))}</span>
    ${button(t("class.end-at.cancel"), () => connection.command("end-at", { minutes: 0 }))}
  </p>`;
}

/**
 * Rounded up, so that the lesson ends within the chosen minute.
 * @param {string} time Such as "14:05".
 * @param {number} now
 */
function minutesUntil(time, now) {
  const [hours, minutes] = time.split(":").map(Number);
  const then = new Date(now);
  if (then.setHours(hours, minutes, 0, 0) <= now) then.setDate(then.getDate() + 1);
  return Math.ceil((then.getTime() - now) / MINUTE_MS);
}

/** @param {Connection} connection */
function openTimer(connection) {
  let passed = false;
  openDialog({
    title: t("class.end-at.title"),
    body: ({ close, redraw }) => {
      const set = (/** @type {number} */ minutes) => {
        close();
        connection.command("end-at", { minutes });
      };
      const submit = (/** @type {Event} */ event) => {
        event.preventDefault();
        const time = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("time");
        const minutes = minutesUntil(String(time), connection.now());
        passed = minutes > serverSettings.lessonMinutes;
        return passed ? redraw() : set(minutes);
      };
      return html`<p>${t("class.end.text")}</p>
        <div class="end-soon">${SOON_MINUTES.map((minutes) => button(t("class.end-at.in", minutes), () => set(minutes)))}</div>
        <form class="invite-link" @submit=${submit}>
          <label class="label" for="end-time">${t("class.end-at.time")}</label>
          <input id="end-time" name="time" class="field" type="time" required />
          <button class="button primary">${t("class.end-at.set")}</button>
        </form>
        ${passed ? html`<p class="note bad" role="alert">${t("class.end-at.passed")}</p>` : nothing}`;
    },
  });
}
