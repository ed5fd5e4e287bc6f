// Rows of two text boxes that can be fixed in place. One page is drawn at a time, so 5,000 rows cost what 20 do.

import { plural, t } from "../base/text.js";
import { html, live, nothing, repeat } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { announce } from "../ui/notice.js";
import { Corrections, swap } from "./corrections.js";

/**
 * @typedef {object} Row
 * @property {number} key
 * @property {string} left
 * @property {string} right
 * @property {string} problem
 * @property {string} garbled The preview's warning about the row's letters, until the row is edited.
 * @property {boolean} [overrulable] The problem is that the word could be rude, which the host may overrule.
 * @property {boolean} [allowed] She has overruled it, for the word as it stands.
 * @property {string} [picture] An emoji that is on offer as its clue.
 * @property {boolean} [swapped] Its two cells have changed places since it was read.
 * @property {string} [section] The heading that it stood under, in a file with several lists.
 */

const PAGE = 20;
let nextKey = 0;

/**
 * @param {string} left
 * @param {string | null} [right]
 * @returns {Row}
 */
export const newRow = (left, right) => ({ key: nextKey++, left, right: right ?? "", problem: "", garbled: "" });

/** @param {Row} row */
export const noteOn = (row) => row.garbled || row.problem;

/** @param {Row} row */
const offered = (row) => (row.right.trim() ? "" : (row.picture ?? ""));

/** @param {Row} row */
const isFilled = (row) => row.left.trim() || row.right.trim();

export class Grid {
  /** @type {Row[]} */
  rows = [];
  page = 0;
  search = "";
  /**
   * The rows that a filter matched when it was set. A row that is being fixed must not vanish under the cursor.
   * @type {Set<Row> | null}
   */
  matched = null;
  onlyProblems = false;
  /** @type {{row: Row, index: number} | null} */
  removed = null;
  /** The right column holds sentences, so its boxes grow with their text. */
  wrapsRight = false;
  /** @type {string | null} Only this section's rows are shown and numbered, and new rows join it. */
  section = null;
  #corrections = new Corrections();

  /**
   * @param {{left: string, right: string, add: string, count: string}} keys The messages that name the columns, the
   *   button for another row, and the number of rows.
   * @param {{redraw: () => void, changed: () => void}} editor
   */
  constructor(keys, editor) {
    this.keys = keys;
    this.editor = editor;
  }

  /** The rows that have something in them. */
  filled() {
    return this.rows.filter(isFilled);
  }

  #inSection() {
    return this.section === null ? this.rows : this.rows.filter((row) => (row.section ?? "") === this.section);
  }

  /**
   * @param {Row[]} rows
   * @param {number} [shown] The index of the row to turn to.
   */
  replace(rows, shown = 0) {
    Object.assign(this, { rows, search: "", matched: null, onlyProblems: false, removed: null });
    this.page = Math.floor(Math.max(0, this.#inSection().indexOf(rows[shown])) / PAGE);
  }

  /**
   * Adds the rows that were read from a file or pasted text.
   * @param {Row[]} rows
   * @param {boolean} again They are another reading of the last source, and replace its rows. Her changes stay.
   */
  import(rows, again) {
    if (!again) this.#corrections = new Corrections();
    const merged = this.#corrections.merge(this.filled(), rows);
    this.replace(merged.rows, merged.first);
  }

  /**
   * @param {string} search
   * @param {boolean} onlyProblems
   */
  filter(search, onlyProblems) {
    const wanted = search.trim().toLowerCase();
    const matches = (/** @type {Row} */ row) =>
      (!onlyProblems || noteOn(row)) && `${row.left}\n${row.right}`.toLowerCase().includes(wanted);
    const matched = wanted || onlyProblems ? new Set(this.rows.filter(matches)) : null;
    Object.assign(this, { search, onlyProblems, matched, page: 0 });
    this.editor.redraw();
  }

  /** @param {string} [left] */
  add(left = "") {
    const row = { ...newRow(left), section: this.section ?? undefined };
    this.replace([...this.rows, row], this.rows.length);
    this.editor.changed();
    focusRow(row);
  }

  /** @param {string} [lang] The language of the left column. */
  view(lang) {
    const shown = this.#inSection().filter((row) => this.matched?.has(row) ?? true);
    const pages = Math.max(1, Math.ceil(shown.length / PAGE));
    this.page = Math.min(this.page, pages - 1);
    const visible = shown.slice(this.page * PAGE, (this.page + 1) * PAGE);
    return html`<div class="stack tight">
      ${this.#toolbar()}
      <div class="list-row list-columns label" aria-hidden="true">
        <span></span><span>${t(this.keys.left)}</span><span>${t(this.keys.right)}</span>
      </div>
      <ol class="plain-list list-rows">
        ${repeat(
          visible,
          (row) => row.key,
          (row) => this.#row(row, visible, lang),
        )}
      </ol>
      ${this.matched && shown.length === 0 ? html`<p class="muted">${t("lists.grid.no-match")}</p>` : nothing}
      ${pages > 1 ? this.#pager(pages) : nothing}
      <div class="row">
        <button type="button" class="button quiet" data-add-row @click=${() => this.add()}>
          ${icon("plus")} ${t(this.keys.add)}
        </button>
        <button type="button" class="button quiet" @click=${() => this.#swap()}>${t("lists.grid.swap")}</button>
        ${
          this.removed
            ? html`<button type="button" class="button quiet" @click=${() => this.#putBack()}>
              ${icon("again")} ${t("lists.grid.put-back", this.removed.row.left.slice(0, 24))}</button>`
            : nothing
        }
      </div>
    </div>`;
  }

  #toolbar() {
    const rows = this.#inSection();
    const problems = rows.filter(noteOn).length;
    return html`<div class="row list-toolbar">
      <h3 aria-live="polite">${plural(this.keys.count, rows.filter(isFilled).length)}</h3>
      ${
        problems > 0 || this.onlyProblems
          ? html`<button type="button" class="button danger" aria-pressed=${this.onlyProblems}
            @click=${() => this.filter(this.search, !this.onlyProblems)}>
            ${this.onlyProblems ? icon("check") : nothing} ${plural("lists.grid.problems", problems)}</button>`
          : nothing
      }
      ${this.pictureOffer()}
      ${
        rows.length > PAGE || this.search
          ? html`<input type="search" class="field" aria-label=${t("lists.grid.search")}
            placeholder=${t("lists.grid.search")} .value=${live(this.search)}
            @input=${(/** @type {Event} */ event) => this.filter(typedIn(event), this.onlyProblems)} />`
          : nothing
      }
    </div>`;
  }

  /**
   * @param {Row} row
   * @param {Row[]} visible
   * @param {string} [lang]
   */
  #row(row, visible, lang) {
    const rows = this.#inSection();
    const number = rows.indexOf(row) + 1;
    const next = visible[visible.indexOf(row) + 1];
    const field = (/** @type {"left" | "right"} */ side) => {
      const faulty = side === "left" && noteOn(row) !== "";
      const input = (/** @type {Event} */ event) => {
        row[side] = typedIn(event);
        row.garbled = "";
        if (side === "left") Object.assign(row, { allowed: false, overrulable: false, picture: "" });
        this.editor.changed();
      };
      const keydown = (/** @type {KeyboardEvent} */ event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        if (next) focusRow(next);
        else if (number === rows.length && row.left) this.add();
      };
      if (side === "right" && this.wrapsRight) {
        return html`<span class="list-right list-growing" data-text=${row.right}>
          <textarea class="field" rows="1" dir="auto" autocapitalize="off" aria-label="${t(this.keys.right)} ${number}"
            placeholder=${`${t(this.keys.right)} ${offered(row)}`.trim()} .value=${live(row.right)} @input=${input} @keydown=${keydown}></textarea>
        </span>`;
      }
      return html`<input class="field list-${side}" dir="auto" autocomplete="off" autocapitalize="off"
        lang=${(side === "left" && lang) || nothing} aria-label="${t(this.keys[side])} ${number}"
        aria-invalid=${faulty} aria-describedby=${faulty ? `list-problem-${row.key}` : nothing}
        placeholder=${side === "right" ? t(this.keys.right) : nothing} .value=${live(row[side])}
        @input=${input} @keydown=${keydown} />`;
    };
    return html`<li class="list-row" id="list-row-${row.key}">
      <span class="muted" aria-hidden="true">${number}</span>
      ${field("left")} ${field("right")}
      <button type="button" class="button quiet circle" aria-label=${t("lists.grid.remove", row.left || number)}
        @click=${() => this.#remove(row, next ?? visible[visible.length - 2])}>${icon("close")}</button>
      ${noteOn(row) ? html`<p class="list-problem" id="list-problem-${row.key}">${noteOn(row)}</p>` : nothing}
      ${row.overrulable || row.allowed ? this.#overrule(row) : nothing}
    </li>`;
  }

  pictureOffer() {
    const rows = this.#inSection().filter(offered);
    if (rows.length === 0) return nothing;
    const label = plural("lists.grid.pictures", rows.length);
    const take = () => {
      for (const row of rows) row.right = offered(row);
      this.editor.changed();
      focus("[data-review]");
    };
    return html`<button type="button" class="button" @click=${take}>
      <span aria-hidden="true">${rows.slice(0, 3).map(offered).join(" ")}</span> ${label}</button>`;
  }

  /** @param {Row} row */
  #overrule(row) {
    const toggle = () => {
      Object.assign(row, { allowed: !row.allowed, overrulable: row.allowed, problem: "" });
      this.editor.changed();
    };
    return html`<div class="list-overrule row">
      ${row.allowed ? html`<span class="muted">${t("lists.grid.allowed")}</span>` : nothing}
      ${button(t(row.allowed ? "lists.grid.disallow" : "lists.grid.allow"), toggle, row.allowed ? "quiet" : "")}
    </div>`;
  }

  /** @param {number} pages */
  #pager(pages) {
    const turn = (/** @type {string} */ label, /** @type {number} */ page) =>
      html`<button type="button" class="button" aria-disabled=${page < 0 || page >= pages} @click=${() => {
        this.page = Math.max(0, Math.min(pages - 1, page));
        this.editor.redraw();
      }}>${label}</button>`;
    return html`<div class="row centered">
      ${turn(t("lists.grid.previous"), this.page - 1)}
      <span role="status">${t("lists.grid.page", this.page + 1, pages)}</span>
      ${turn(t("lists.grid.next"), this.page + 1)}
    </div>`;
  }

  /**
   * @param {Row} row
   * @param {Row | undefined} neighbour
   */
  #remove(row, neighbour) {
    this.removed = { row, index: this.rows.indexOf(row) };
    this.rows = this.rows.filter((other) => other !== row);
    this.editor.changed();
    announce(t("lists.grid.removed", row.left));
    // Focus goes to a button, since a text box would bring up a phone's keyboard.
    focus(neighbour ? `#list-row-${neighbour.key} button` : "[data-add-row]");
  }

  #putBack() {
    if (!this.removed) return;
    const { row, index } = this.removed;
    this.replace([...this.rows.slice(0, index), row, ...this.rows.slice(index)], index);
    this.editor.changed();
    focus(`#list-row-${row.key} button`);
  }

  #swap() {
    for (const row of this.#inSection()) if (row.right) swap(row);
    this.editor.changed();
  }
}

/** @param {Event} event */
export const typedIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/** @param {string} selector */
export function focus(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(`.list-editor ${selector}`))?.focus();
}

/** @param {Row} row */
const focusRow = (row) => focus(`#list-row-${row.key} input`);
