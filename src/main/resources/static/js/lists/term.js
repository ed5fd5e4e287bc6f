// A file with several headings in the list editor: the choice between one list and several, and each of those lists.

import { serverSettings } from "../base/server-settings.js";
import { plural, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { button, choice } from "../ui/controls.js";
import { focus, noteOn, typedIn } from "./grid.js";

/** @typedef {import("./grid.js").Row} Row */
/** @typedef {{weekly: boolean, sections: {name: string, entries: number[]}[]}} Sections As a preview has them. */
/** @typedef {{heading: string, name: string, leftOut?: boolean}} Section The heading is "" for words under none. */
/** @typedef {{divide: boolean | null, sections: Section[]}} TermState It is kept with the draft. */

const SAMPLE = 12;

export class Term {
  /** @type {TermState} */
  state = { divide: null, sections: [{ heading: "", name: "" }] };

  /**
   * @param {import("./grid.js").Grid} grid
   * @param {() => string} defaultName For the words that stand under no heading.
   */
  constructor(grid, defaultName) {
    this.grid = grid;
    this.defaultName = defaultName;
  }

  get divided() {
    return this.state.divide === true && this.#all().length > 1;
  }

  /**
   * Notes each new row's heading. Rows that have none join the list that is open.
   * @param {Sections | null} term
   * @param {Row[]} rows
   */
  read(term, rows) {
    for (const row of rows) row.section = this.grid.section ?? undefined;
    if (!term) return;
    const { state } = this;
    state.divide ??= term.weekly;
    for (const { name, entries } of term.sections) {
      for (const index of entries) rows[index].section = name;
      if (!state.sections.some(({ heading }) => heading === name)) state.sections.push({ heading: name, name });
    }
    this.grid.section = null;
  }

  /** The lists to save, in order. */
  lists() {
    return this.#all().filter(({ section, rows }) => !section.leftOut && rows.length > 0);
  }

  /** @param {string} text A part of the file that gave no word. */
  isHeading(text) {
    return (
      this.state.divide === true &&
      this.state.sections.length > 2 &&
      this.state.sections.some(({ heading }) => heading === text.replace(/\s*:$/, ""))
    );
  }

  choice() {
    const count = this.#all().length;
    if (count < 2) return nothing;
    const change = (/** @type {boolean} */ divide) => {
      this.state.divide = divide;
      this.grid.section = null;
      this.grid.replace(this.grid.rows);
      this.grid.editor.changed();
    };
    const options = [
      { value: true, label: t("lists.term.several", count) },
      { value: false, label: t("lists.term.single") },
    ];
    return html`<div class="term-choice">${choice({ label: t("lists.term.question"), value: this.divided, options, change })}</div>`;
  }

  /** @param {string} language */
  view(language) {
    if (!this.divided) return this.grid.view(language);
    const all = this.#all();
    const open = all.find(({ section }) => section.heading === this.grid.section);
    return open
      ? this.#one(open.section, language)
      : html`<div class="row">${this.grid.pictureOffer()}</div>
        <ol class="plain-list term-lists">${all.map((list, index) => this.#summary(list, index))}</ol>`;
  }

  /** The sections that have words, and the open one even if she has emptied it. */
  #all() {
    /** @type {Map<string, Row[]>} */
    const rows = new Map(this.state.sections.map(({ heading }) => [heading, []]));
    for (const row of this.grid.filled()) rows.get(row.section ?? "")?.push(row);
    return this.state.sections
      .map((section) => ({
        section,
        name: section.name.trim() || section.heading || this.defaultName(),
        rows: rows.get(section.heading) ?? [],
      }))
      .filter((list) => list.rows.length > 0 || list.section.heading === this.grid.section);
  }

  /**
   * @param {{section: Section, name: string, rows: Row[]}} list
   * @param {number} index
   */
  #summary({ section, name, rows }, index) {
    const problems = rows.filter(noteOn).length;
    const sample = rows.slice(0, SAMPLE).map((row) => row.left);
    const leaveOut = () => {
      section.leftOut = !section.leftOut;
      this.grid.editor.changed();
    };
    return html`<li>
      <button type="button" class="term-list" data-list=${index} @click=${() => this.#show(section.heading, "[data-back]")}>
        <bdi class="label">${name}</bdi>
        ${problems > 0 ? html`<span class="list-problem">${plural("lists.grid.problems", problems)}</span>` : nothing}
        <span class="muted">${plural("lists.editor.count", rows.length)} · <bdi>${sample.join(", ")}</bdi></span>
      </button>
      <label class="term-leave-out muted">
        <input type="checkbox" aria-label="${t("lists.term.leave-out")}: ${name}" .checked=${live(section.leftOut === true)}
          ?disabled=${!section.leftOut && this.lists().length === 1} @change=${leaveOut} />
        ${t("lists.term.leave-out")}
      </label>
    </li>`;
  }

  /**
   * @param {Section} section
   * @param {string} language
   */
  #one(section, language) {
    const index = this.#all().findIndex((list) => list.section === section);
    const rename = (/** @type {Event} */ event) => {
      section.name = typedIn(event);
      this.grid.editor.changed();
    };
    return html`<div class="row" data-back tabindex="-1">
        ${button(html`<span aria-hidden="true">←</span> ${t("lists.term.back")}`, () => this.#show(null, `[data-list="${index}"]`))}
      </div>
      <label class="stack tight">
        <span class="label">${t("lists.editor.name")}</span>
        <input class="field" maxlength=${serverSettings.listNameLength} placeholder=${section.heading || this.defaultName()}
          .value=${live(section.name)} @input=${rename} />
      </label>
      ${this.grid.view(language)}`;
  }

  /**
   * @param {string | null} heading
   * @param {string} focused
   */
  #show(heading, focused) {
    this.grid.section = heading;
    this.grid.replace(this.grid.rows);
    this.grid.editor.redraw();
    focus(focused);
  }
}
