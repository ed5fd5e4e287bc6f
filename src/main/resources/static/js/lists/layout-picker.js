// The teacher's own separator and columns, for a file that was not read as she meant it.

import { t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";

/** @typedef {{separator: string | null, columns: {number: number, sample: string}[]}} Layout */
/** @typedef {{separator?: string, columns?: string}} OwnLayout An empty or missing value is left to the server. */
/** @typedef {{main: string, extra: string, all: string}} ColumnLabels */

const SEPARATORS = ["comma", "semicolon", "tab", "space", "none"];
const OTHER = "other";
const LONGEST_SEPARATOR = 10;

export class LayoutPicker {
  open = false;
  /** Whether "Something else" is chosen, which it is before any signs are typed. */
  typing = false;

  /**
   * @param {ColumnLabels} labels
   * @param {(own: OwnLayout) => void} change
   * @param {() => void} redraw
   */
  constructor(labels, change, redraw) {
    this.labels = labels;
    this.change = change;
    this.redraw = redraw;
  }

  /**
   * @param {Layout} layout
   * @param {OwnLayout} own
   */
  view(layout, own) {
    const toggle = (/** @type {Event} */ event) => {
      this.open = /** @type {HTMLDetailsElement} */ (event.target).open;
    };
    return html`<details class="list-skipped list-layout" .open=${this.open} @toggle=${toggle}>
      <summary>${t("lists.import.layout")}</summary>
      <div class="list-layout-fields">
        ${layout.separator === null ? nothing : this.#separator(own)} ${this.#columns(layout, own)}
      </div>
    </details>`;
  }

  /** @param {OwnLayout} own */
  #separator({ separator = "", columns }) {
    const signs = SEPARATORS.includes(separator) ? "" : separator;
    const other = this.typing || signs !== "";
    // Another separator gives other columns.
    const split = (/** @type {string} */ at) => this.change({ separator: at, columns: columns === "all" ? "all" : "" });
    const choose = (/** @type {string} */ value) => {
      this.typing = value === OTHER;
      if (this.typing) this.redraw();
      else split(value);
    };
    const options = [...SEPARATORS, OTHER].map((name) => [name, t(`lists.import.separator.${name}`)]);
    const field = html`<label class="stack tight">
      <span class="label">${t("lists.import.separator.signs")}</span>
      <input class="field" maxlength=${LONGEST_SEPARATOR} autocapitalize="off" spellcheck="false" .value=${signs}
        @change=${(/** @type {Event} */ event) => split(chosenIn(event))} />
    </label>`;
    return html`${select(t("lists.import.separator"), other ? OTHER : separator, [automatic(), ...options], choose)}
      ${other ? field : nothing}`;
  }

  /**
   * @param {Layout} layout
   * @param {OwnLayout} own
   */
  #columns(layout, { separator, columns = "" }) {
    const [main, extra = ""] = columns.split(",");
    const options = layout.columns.map(({ number, sample }) => [
      String(number),
      [t("lists.import.column", number), sample].filter(Boolean).join(" · "),
    ]);
    const pick = (/** @type {string[]} */ ...numbers) =>
      this.change({ separator, columns: [...new Set(numbers)].filter(Boolean).join(",") });
    const isColumn = (/** @type {string} */ value) => value !== "" && value !== "all";
    const others = [["", t("lists.import.no-column")], ...options.filter(([number]) => number !== main)];
    return html`${select(this.labels.main, main, [automatic(), ["all", this.labels.all], ...options], (value) =>
      pick(value, isColumn(value) ? extra : ""),
    )}
      ${isColumn(main) && others.length > 1 ? select(this.labels.extra, extra, others, (value) => pick(main, value)) : nothing}`;
  }
}

const automatic = () => ["", t("lists.import.automatic")];

/** @param {Event} event */
const chosenIn = (event) => /** @type {HTMLInputElement} */ (event.target).value;

/**
 * @param {string} label
 * @param {string} chosen
 * @param {string[][]} options Each is a value and its text.
 * @param {(value: string) => void} change
 */
function select(label, chosen, options, change) {
  return html`<label class="stack tight">
    <span class="label">${label}</span>
    <select class="field" @change=${(/** @type {Event} */ event) => change(chosenIn(event))}>
      ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>
  </label>`;
}
