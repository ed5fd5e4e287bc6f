// The dialog in which a host makes, checks and changes a word list.

import { serverSettings } from "../base/server-settings.js";
import { language, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { openDialog } from "../ui/dialog.js";
import { csvQuery, saveFile } from "../ui/download.js";
import { notice } from "../ui/notice.js";
import { deleteList } from "./delete-list.js";
import { Grid, newRow, typedIn } from "./grid.js";
import { Importer } from "./importer.js";
import { languageChoices } from "./languages.js";
import { messageOf, send, sendJson } from "./requests.js";
import { loadStyles } from "./styles.js";

/** @typedef {import("./requests.js").Request} Request */
/** @typedef {import("./grid.js").Row} Row */
/** @typedef {{id: string, name: string, own: boolean}} Source */
/** @typedef {{saved: string | null}} Outcome The id of the saved list, or null after deleting it. */
/** @typedef {{entries: {word: string, hint: string | null}[]}} Entries */

const CHECK_AFTER_MS = 400;

/**
 * Unsaved work by list id, so that a stray tap beside the dialog loses nothing.
 * @type {Map<string, Editor>}
 */
const drafts = new Map();

/**
 * @param {Request} request
 * @param {Source | null} source The list to change; a built-in one is saved as a copy. Null starts a new list.
 * @returns {Promise<Outcome | null>} Null if nothing was changed.
 */
export async function editList(request, source) {
  const key = source?.id ?? "";
  const editor = drafts.get(key) ?? new Editor(request, source);
  await Promise.all([loadStyles(), drafts.has(key) || editor.load()]);
  drafts.delete(key);
  const outcome = await editor.open();
  if (editor.unsaved()) {
    drafts.set(key, editor);
    notice(t("lists.draft-kept"));
  }
  return outcome;
}

class Editor {
  name = "";
  language = language;
  edited = false;
  finished = false;
  busy = false;
  failure = "";
  checks = 0;
  timer = 0;
  /** @type {Outcome | null} */
  outcome = null;
  /** @type {import("../ui/dialog.js").Dialog | null} */
  dialog = null;

  /**
   * @param {Request} request
   * @param {Source | null} source
   */
  constructor(request, source) {
    this.request = request;
    this.source = source;
    this.id = source?.own ? source.id : null;
    this.grid = new Grid(
      { left: "lists.word", right: "lists.hint", add: "lists.editor.add", count: "lists.editor.count" },
      this,
    );
    const kind = {
      route: "word-lists/preview",
      prompt: t("lists.editor.prompt"),
      example: t("lists.editor.example"),
      forms: t("lists.editor.forms"),
      rows: (/** @type {Entries} */ preview, /** @type {string} */ fileName) => {
        this.name ||= fileName
          .replace(/\.\w+$/, "")
          .replace(/_/g, " ")
          .slice(0, serverSettings.listNameLength);
        return rowsOf(preview);
      },
    };
    this.importer = new Importer(kind, this.grid, request);
  }

  async load() {
    if (!this.source) return;
    const list = await sendJson(this.request, `word-lists/${this.source.id}`);
    Object.assign(this, { name: this.source.name, language: list.language });
    this.grid.replace(rowsOf(list));
    this.importer.open = false;
    this.#check();
  }

  /** @returns {Promise<Outcome | null>} */
  open() {
    this.outcome = null;
    return new Promise((resolve) => {
      this.dialog = openDialog({
        title: this.source?.name ?? t("lists.editor.title"),
        wide: true,
        body: () => this.importer.dropZone(this.importer.open ? this.importer.form() : this.#review()),
        closed: () => resolve(this.outcome),
      });
    });
  }

  unsaved() {
    return !this.finished && ((this.edited && this.grid.rows.length > 0) || this.importer.text.trim() !== "");
  }

  redraw() {
    this.dialog?.redraw();
  }

  changed() {
    Object.assign(this, { edited: true, failure: "" });
    clearTimeout(this.timer);
    this.checks++;
    this.timer = window.setTimeout(() => this.#check(), CHECK_AFTER_MS);
    this.redraw();
  }

  #review() {
    const set = (/** @type {"name" | "language"} */ field) => (/** @type {Event} */ event) => {
      this[field] = typedIn(event);
      this.changed();
    };
    const action = (/** @type {string} */ style, /** @type {string} */ label, /** @type {() => unknown} */ work) =>
      html`<button type="button" class="button ${style}" aria-disabled=${this.busy} @click=${() => this.#run(work)}>
        ${label}</button>`;
    return html`<div class="list-about" data-review tabindex="-1">
        <label class="stack tight">
          <span class="label">${t("lists.editor.name")}</span>
          <input class="field" maxlength=${serverSettings.listNameLength} placeholder=${t("lists.editor.default-name")}
            .value=${live(this.name)} @input=${set("name")} />
        </label>
        <label class="stack tight">
          <span class="label">${t("lists.editor.language")}</span>
          <select class="field" @change=${set("language")}>
            ${languageChoices(this.language).map(
              ({ tag, name }) => html`<option value=${tag} .selected=${tag === this.language}>${name}</option>`,
            )}
          </select>
        </label>
      </div>
      ${this.importer.findings()} ${this.grid.view(this.language)}
      <div class="row list-extras">
        ${this.importer.moreButton()} ${action("quiet", t("lists.editor.download"), () => this.#download())}
        ${this.id ? action("quiet danger", t("lists.editor.delete"), () => this.#delete()) : nothing}
      </div>
      <div class="list-foot stack tight">
        ${this.failure ? html`<p class="note bad" role="alert">${this.failure}</p>` : nothing}
        <div class="row dialog-actions">
          ${action("", t(this.edited ? "lists.discard" : "ui.cancel"), () => this.#finish())}
          ${action("primary", t(this.source && !this.id ? "lists.editor.save-copy" : "lists.editor.save"), async () => {
            await this.#save();
            this.#finish();
          })}
        </div>
      </div>`;
  }

  /** @param {Row[]} rows */
  #body(rows) {
    return {
      name: this.name.trim() || t("lists.editor.default-name"),
      language: this.language,
      entries: rows.map((row) => ({ word: row.left, hint: row.right })),
    };
  }

  async #check() {
    const check = ++this.checks;
    const rows = this.grid.filled();
    // Saving validates again and reports any failure, so one here can be ignored.
    const answer = await sendJson(this.request, "word-lists/check", "POST", this.#body(rows)).catch(() => null);
    if (!answer || check !== this.checks) return;
    for (const row of this.grid.rows) row.problem = "";
    for (const { index, detail } of answer.problems) rows[index].problem = detail;
    this.redraw();
  }

  /** @param {() => unknown} work */
  async #run(work) {
    if (this.busy) return;
    Object.assign(this, { busy: true, failure: "" });
    this.redraw();
    try {
      await work();
    } catch (error) {
      this.failure = messageOf(error);
    }
    this.busy = false;
    this.redraw();
  }

  async #save() {
    // Blank rows go first, so that a refusal's row number is the one on the screen.
    this.grid.rows = this.grid.filled();
    const path = this.id ? `word-lists/${this.id}` : "word-lists";
    const { id } = await sendJson(this.request, path, this.id ? "PUT" : "POST", this.#body(this.grid.rows));
    Object.assign(this, { id, edited: false, outcome: { saved: id } });
  }

  async #download() {
    if (this.edited) await this.#save();
    const response = await send(this.request, `word-lists/${this.id ?? this.source?.id}/words.csv?${csvQuery()}`);
    saveFile(await response.blob(), `${this.#body([]).name}.csv`);
  }

  async #delete() {
    if (!this.id || !(await deleteList(this.request, this.id, this.name))) return;
    this.outcome = { saved: null };
    this.#finish();
  }

  #finish() {
    this.finished = true;
    clearTimeout(this.timer);
    this.dialog?.close();
  }
}

/** @param {Entries} list */
const rowsOf = (list) => list.entries.map(({ word, hint }) => newRow(word, hint));
