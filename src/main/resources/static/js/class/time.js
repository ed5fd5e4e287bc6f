import { language } from "../base/text.js";

const clock = new Intl.DateTimeFormat(language, { timeStyle: "short" });
const calendar = new Intl.DateTimeFormat(language, { dateStyle: "medium" });

/** @param {string | number} instant */
export const timeOfDay = (instant) => clock.format(new Date(instant));

/** @param {string | number} instant */
export const dayOf = (instant) => calendar.format(new Date(instant));

/**
 * As a stopwatch shows it: "2:05".
 * @param {number} millis
 */
export function stopwatch(millis) {
  const seconds = Math.max(0, Math.floor(millis / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
