// The table of pupils by words. It shows a page of words at a time, since a year has hundreds.

import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { icon } from "../ui/icons.js";
import { hardestFirst } from "./matrix.js";
import { isMiss, labelOf, legend, shape } from "./results.js";

/** @typedef {import("./matrix.js").GridPupil} GridPupil */
/** @typedef {import("./matrix.js").Column} Column */

const PAGE = 25;

/** With no more words than this, a laptop has room for level headings, and for what was written in each cell. */
const FEW = 12;

/** More words than this do not fit side by side on a phone. */
const ON_A_PHONE = 8;

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {object} GridActions
 * @property {(page: number) => void} turn
 * @property {(pupil: GridPupil) => void} openPupil
 * @property {(pupil: GridPupil, word: string) => void} openCell
 */

/**
 * @param {import("./matrix.js").Matrix} matrix
 * @param {number} wantedPage
 * @param {GridActions} actions
 */
export function gridPanel({ pupils, columns }, wantedPage, actions) {
  const pages = Math.ceil(columns.length / PAGE);
  const page = Math.min(wantedPage, pages - 1);
  const shown = pages > 1 ? hardestFirst(columns).slice(page * PAGE, (page + 1) * PAGE) : columns;
  const row = (/** @type {GridPupil} */ pupil, /** @type {number} */ index) => html`<tr>
    <th scope="row"><button type="button" @click=${() => actions.openPupil(pupil)}><bdi>${pupil.name}</bdi></button></th>
    <td class="progress-count">${columns.filter(({ results }) => isMiss(results[index])).length}</td>
    ${shown.map((column, place) => cell(pupil, column.word, column.results[index], index + place === 0, actions))}
  </tr>`;
  return html`<section class="panel stack tight progress-panel">
    ${legend(shown.flatMap(({ results }) => results))}
    ${pages > 1 ? pager(page, columns.length, actions.turn) : nothing}
    ${shown.length > ON_A_PHONE ? html`<p class="muted progress-small progress-swipe screen-only">${t("progress.grid.swipe")}</p>` : nothing}
    <div class="progress-scroller">
      <table class="progress-grid ${shown.length <= FEW ? "few" : ""}" aria-label=${t("progress.grid")} @keydown=${moveFocus}>
        <thead>
          <tr>
            <th scope="col"><span class="sr-only">${t("class.tab.pupils")}</span></th>
            <th scope="col" class="progress-count"><span>${t("progress.missed")}</span></th>
            ${shown.map(({ word }) => html`<th scope="col"><span><bdi>${word}</bdi></span></th>`)}
          </tr>
        </thead>
        <tbody>${pupils.map(row)}</tbody>
        <tfoot>
          <tr>
            <th scope="row">${t("progress.missed")}</th>
            <td></td>
            ${shown.map(({ missedBy }) => html`<td class="progress-count">${missedBy.length}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>
    <p class="muted progress-small screen-only">${t("progress.grid.help")}</p>
  </section>`;
}

/**
 * @param {GridPupil} pupil
 * @param {string} word
 * @param {import("./results.js").Result} result
 * @param {boolean} first The cells are one stop for the Tab key, and the arrow keys move among them.
 * @param {GridActions} actions
 */
function cell(pupil, word, result, first, { openCell }) {
  const wrote = typeof pupil.wrote[word] === "string" ? pupil.wrote[word] : "";
  const label = `${pupil.name}, ${word}: ${labelOf(result)}${wrote && ` (${wrote})`}`;
  return html`<td data-pupil=${pupil.id} data-word=${word} data-result=${result}>
    <button type="button" class="result-mark" data-result=${result} tabindex=${first ? 0 : -1} aria-label=${label}
      title=${label} @click=${() => openCell(pupil, word)}>${shape(result)}${wrote ? html`<bdi>${wrote}</bdi>` : nothing}</button>
  </td>`;
}

/**
 * @param {number} page
 * @param {number} words
 * @param {(page: number) => void} turn
 */
function pager(page, words, turn) {
  const last = Math.min(words, (page + 1) * PAGE);
  /** @type {(label: string, step: number, possible: boolean) => unknown} */
  const arrow = (label, step, possible) =>
    html`<button type="button" class="button circle ${step < 0 ? "backwards" : ""}" aria-label=${label}
      aria-disabled=${!possible} @click=${() => possible && turn(page + step)}>${icon("arrow")}</button>`;
  return html`<div class="progress-pager">
    ${arrow(t("progress.page.previous"), -1, page > 0)}
    <p aria-live="polite">${t("progress.page", page * PAGE + 1, last, words)}</p>
    ${arrow(t("progress.page.next"), 1, last < words)}
  </div>`;
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const from = /** @type {HTMLElement} */ (event.target).closest("td, th");
  const step = STEPS[event.key];
  if (!step || !(from instanceof HTMLTableCellElement)) return;
  const { rowIndex } = /** @type {HTMLTableRowElement} */ (from.parentElement);
  const row = /** @type {HTMLTableElement} */ (event.currentTarget).rows[rowIndex + step[0]];
  event.preventDefault();
  row?.cells[from.cellIndex + step[1]]?.querySelector("button")?.focus();
}
