// How a word went for a pupil, as a shape and in words, so that nothing depends on colour.

import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";

/** @typedef {"first-try" | "after-tries" | "missed" | "unfinished" | "solved"} Latest */
/** @typedef {Latest | "not-met"} Result */

/** @type {Record<Result, string>} */
const SHAPES = {
  "first-try": "M5 13l4.5 4.5L19 7",
  "after-tries": "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 3.5v5h-5",
  missed: "M6 6l12 12M18 6L6 18",
  unfinished: "M5 12v.1M12 12v.1M19 12v.1",
  solved: "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  "not-met": "M9 12h6",
};

/** The others are rare, and are explained only where they occur. */
const USUAL = ["first-try", "after-tries", "missed", "not-met"];

/** @param {Result} result */
export const labelOf = (result) => t(`progress.result.${result}`);

/** @param {Result} result */
export const isMiss = (result) => result === "missed" || result === "unfinished";

/** @param {Result} result */
export const shape = (result) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SHAPES[result]} /></svg>`;

/** @param {Result} result */
export const mark = (result) => html`<span class="result-mark" data-result=${result}>${shape(result)}</span>`;

/** @param {Result[]} shown */
export function legend(shown) {
  const results = /** @type {Result[]} */ (Object.keys(SHAPES));
  return html`<ul class="result-legend row plain-list">
    ${results.map((result) =>
      USUAL.includes(result) || shown.includes(result) ? html`<li>${mark(result)} ${labelOf(result)}</li>` : nothing,
    )}
  </ul>`;
}
