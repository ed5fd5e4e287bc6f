// Shows who in a new class list is the same, new or gone, and asks where the server is unsure.

import { listOf, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { button, choice, disclosure } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { sendJson } from "./requests.js";
import { entryOf, nameIn } from "./roster-draft.js";

/** @typedef {import("./grid.js").Row} Row */
/** @typedef {import("./roster-draft.js").Pupil} Pupil */
/** @typedef {import("./roster-draft.js").RosterDraft} RosterDraft */
/** @typedef {{verdict: "same" | "likely" | "unsure" | "new", pupil: string | null, candidates: string[]}} Match */
/** @typedef {Match & {row: Row, answer: string}} Item The answer is a pupil's id, NEW, or empty until it is given. */

const NEW = "new";

/**
 * @param {import("./requests.js").Request} request
 * @param {Row[]} rows
 * @returns {Promise<Match[]>}
 */
const match = async (request, rows) =>
  (await sendJson(request, "rosters/match", "POST", { students: rows.map(entryOf) })).matches;

/** @param {Pupil} pupil */
const shown = ({ avatar, name }) => `${avatar} ${name}`;

export class Comparison {
  /**
   * @param {import("./requests.js").Request} request
   * @param {RosterDraft} draft
   * @param {boolean} uploaded The rows are from a file or pasted text, and so may be the whole class.
   */
  static async of(request, draft, uploaded) {
    const rows = draft.unsettled();
    const matches = await match(request, rows);
    const items = matches.map((each, index) => ({
      ...each,
      row: rows[index],
      answer: each.pupil ?? (each.verdict === "new" ? NEW : ""),
    }));
    return new Comparison(draft, items, uploaded);
  }

  /**
   * @param {RosterDraft} draft
   * @param {Item[]} items
   * @param {boolean} uploaded
   */
  constructor(draft, items, uploaded) {
    this.draft = draft;
    this.items = items;
    this.listed = uploaded ? draft.grid.filled().flatMap((row) => draft.pupilOf(row) ?? []) : [];
    // A few pasted names are additions, and must not empty the class.
    this.takeOff = items.filter(({ verdict }) => verdict !== "new").length * 2 >= this.listed.length;
  }

  get allNew() {
    return this.items.every(({ verdict }) => verdict === "new");
  }

  get answered() {
    return this.items.every(({ answer }) => answer);
  }

  get gone() {
    const wanted = this.items.flatMap(({ answer, candidates }) => (answer ? [answer] : candidates));
    return this.listed.filter(({ id }) => !wanted.includes(id));
  }

  /** Writes the answers into the draft. A row without one is asked about again. */
  apply() {
    if (this.takeOff) this.draft.takeOff(this.gone);
    for (const { row, answer } of this.items) {
      if (answer) this.draft.settle(row, this.draft.everyone.find(({ id }) => id === answer) ?? null);
    }
  }

  /** @param {() => void} redraw */
  view(redraw) {
    const having = (/** @type {string[]} */ ...verdicts) =>
      this.items.filter(({ verdict }) => verdicts.includes(verdict));
    const list = (/** @type {Item[]} */ items) =>
      html`<ul class="plain-list stack tight">${items.map((item) => this.#item(item, redraw))}</ul>`;
    /** @type {(key: string, items: Item[], summary: boolean) => unknown} */
    const fold = (key, items, summary) =>
      items.length > 0
        ? disclosure({
            label: t(key, items.length),
            description: summary ? listOf(items.map(({ row }) => nameIn(row))) : undefined,
            content: list(items),
          })
        : nothing;
    const [unsure, likely] = [having("unsure"), having("likely")];
    return html`${unsure.length > 0 ? html`<section class="note stack tight"><h3>${t("lists.roster.unsure")}</h3>${list(unsure)}</section>` : nothing}
      ${fold("lists.roster.same", having("same"), false)} ${fold("lists.roster.likely", likely, true)}
      ${fold("lists.roster.new", having("new"), true)} ${this.#gone(redraw)}`;
  }

  /**
   * @param {Item} item
   * @param {() => void} redraw
   */
  #item(item, redraw) {
    const ids = [item.pupil, item.answer, ...item.candidates, ...this.gone.map(({ id }) => id)];
    const pupils = [...new Set(ids)].flatMap((id) => this.draft.everyone.find((pupil) => pupil.id === id) ?? []);
    const option = (/** @type {string} */ value, /** @type {string} */ label) =>
      html`<option value=${value} .selected=${live(value === item.answer)}>${label}</option>`;
    const change = (/** @type {{target: HTMLSelectElement}} */ { target: { value } }) => {
      // One pupil cannot be two rows.
      for (const other of this.items) {
        if (value !== NEW && other.answer === value) Object.assign(other, { answer: "", verdict: "unsure" });
      }
      item.answer = value;
      redraw();
    };
    return html`<li><label class="roster-pair">
      <bdi class="label">${nameIn(item.row)}</bdi>
      <select class="field" ?data-unanswered=${!item.answer} @change=${change}>
        <option value="" disabled .selected=${live(!item.answer)}>${t("lists.roster.choose")}</option>
        ${pupils.map((pupil) => option(pupil.id, t("lists.roster.is", shown(pupil))))}
        ${option(NEW, t("lists.roster.is-new"))}
      </select>
    </label></li>`;
  }

  /** @param {() => void} redraw */
  #gone(redraw) {
    if (this.gone.length === 0) return nothing;
    return html`<div class="note list-question">
      ${choice({
        label: t("lists.roster.gone", listOf(this.gone.map(({ name }) => name))),
        name: "gone",
        value: this.takeOff,
        options: [
          { value: true, label: t("lists.roster.gone.off"), description: t("lists.roster.gone.off.text") },
          { value: false, label: t("lists.roster.gone.keep") },
        ],
        change: (takeOff) => {
          this.takeOff = takeOff;
          redraw();
        },
      })}
    </div>`;
  }
}

/**
 * Asks about each name that was typed over with quite another, since a new child must not get the old one's results.
 * @param {import("./requests.js").Request} request
 * @param {RosterDraft} draft
 * @returns {Promise<boolean>} False if the teacher backed out.
 */
export async function confirmRenames(request, draft) {
  const rows = draft.renamed();
  const matches = rows.length > 0 ? await match(request, rows) : [];
  for (const [index, row] of rows.entries()) {
    const pupil = /** @type {Pupil} */ (draft.pupilOf(row));
    const { pupil: found, candidates } = matches[index];
    const same = [found, ...candidates].includes(pupil.id) || (await askIfSame(nameIn(row), pupil));
    if (same === null) return false;
    draft.settle(row, same ? pupil : null);
  }
  return true;
}

/**
 * @param {string} name
 * @param {Pupil} pupil
 * @returns {Promise<boolean | null>}
 */
function askIfSame(name, pupil) {
  return new Promise((resolve) => {
    openDialog({
      title: t("lists.roster.renamed"),
      closed: () => resolve(null),
      body: ({ close }) => {
        const answer = (/** @type {boolean} */ same) => () => {
          resolve(same);
          close();
        };
        return html`<p>${t("lists.roster.renamed.text", shown(pupil), name)}</p>
          ${button(t("lists.roster.renamed.same"), answer(true))} ${button(t("lists.roster.renamed.other"), answer(false))}`;
      },
    });
  });
}
