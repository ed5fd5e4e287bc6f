// The page that shows a list's sheets as they will be printed.

import { t } from "../base/text.js";
import { html, nothing, render } from "../lib/lit.js";
import { sendJson } from "../lists/requests.js";
import { Task } from "../lists/task.js";
import { listName } from "../lists/words-picker.js";
import { button, choice, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { SHEETS, wordsOn } from "./sheets.js";

/** @typedef {keyof typeof SHEETS} Kind */

const KINDS = /** @type {Kind[]} */ (Object.keys(SHEETS));
const MOST_LEFT_OUT_SHOWN = 20;

export class SheetsPage {
  kind = KINDS.find((kind) => kind === new URLSearchParams(location.search).get("sheet")) ?? KINDS[0];
  clues = true;
  task = new Task(() => this.#draw());
  /** @type {(import("./sheets.js").PrintedList & {entries: {word: string}[]}) | null} */
  list = null;

  /**
   * @param {HTMLElement} root
   * @param {import("../lists/requests.js").Request} request
   * @param {string} id The list's.
   * @param {{url: string, label: string}} back
   */
  constructor(root, request, id, back) {
    this.root = root;
    this.request = request;
    this.id = id;
    this.back = back;
  }

  load() {
    return this.task.run(async () => {
      const list = await sendJson(this.request, `word-lists/${encodeURIComponent(this.id)}`);
      const { words } = await sendJson(this.request, "word-lists/worksheet", "POST", list);
      this.list = { ...list, name: listName(list.id, list.name), words };
    });
  }

  #draw() {
    const { list, kind, task } = this;
    if (list) document.title = `${list.name} · ${t(`sheets.kind.${kind}`)}`;
    const failure = html`<div class="note bad row" role="alert">
      ${task.failure} ${button(t("lists.retry"), () => this.load())}
    </div>`;
    render(
      html`<div class="sheets-tools panel stack">
          <div class="row">
            <h1>${t("sheets.title")}</h1>
            <a class="button quiet" href=${this.back.url}>${this.back.label}</a>
          </div>
          ${task.busy ? html`<p class="muted" role="status">${t("lists.loading")}</p>` : nothing}
          ${task.failure ? failure : nothing} ${list ? this.#tools(list) : nothing}
        </div>
        ${list ? html`<div class="sheets-paper">${SHEETS[kind](list, this.clues)}</div>` : nothing}`,
      this.root,
    );
  }

  /** @param {NonNullable<SheetsPage["list"]>} list */
  #tools(list) {
    const choose = (/** @type {Kind} */ kind) => {
      this.kind = kind;
      const address = new URL(location.href);
      address.searchParams.set("sheet", kind);
      history.replaceState(null, "", address);
      this.#draw();
    };
    const showClues = (/** @type {boolean} */ clues) => {
      this.clues = clues;
      this.#draw();
    };
    const options = KINDS.map((value) => ({ value, label: t(`sheets.kind.${value}`) }));
    const printed = new Set(wordsOn(this.kind, list).map(({ word }) => word));
    const leftOut = list.entries.map(({ word }) => word).filter((word) => !printed.delete(word));
    const some = leftOut.slice(0, MOST_LEFT_OUT_SHOWN).join(", ") + (leftOut.length > MOST_LEFT_OUT_SHOWN ? ", …" : "");
    const hasClues = this.kind === "scramble" && list.words.some(({ clue }) => clue);
    return html`${choice({ label: t("sheets.kind"), value: this.kind, options, change: choose })}
      ${hasClues ? toggle({ label: t("sheets.clues"), checked: this.clues, change: showClues }) : nothing}
      ${leftOut.length > 0 ? html`<p class="note">${t("sheets.left-out", some)}</p>` : nothing}
      ${button(html`${icon("print")} ${t("sheets.print")}`, () => window.print(), "primary big")}`;
  }
}
