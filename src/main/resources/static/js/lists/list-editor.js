// The dialog in which a host makes, checks and changes a word list.

import { serverSettings } from "../base/server-settings.js";
import { language, plural, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { saveFile } from "../ui/download.js";
import { notice } from "../ui/notice.js";
import { csvFile } from "./csv.js";
import { deleteList } from "./delete-list.js";
import { draftOf, dropDraft, keepDraft } from "./drafts.js";
import { Grid, newRow, typedIn } from "./grid.js";
import { Importer } from "./importer.js";
import { dictionaryNote, languageChoices } from "./languages.js";
import { saveList, saveLists } from "./list-saver.js";
import { sendJson } from "./requests.js";
import { loadStyles } from "./styles.js";
import { Task } from "./task.js";
import { Term } from "./term.js";

/** @typedef {import("../games/contract.js").Setup} Setup */
/** @typedef {import("./grid.js").Row} Row */
/** @typedef {import("./drafts.js").Source} Source */
/** @typedef {{entries: import("./drafts.js").Entry[], term?: import("./term.js").Sections | null}} Entries */

/**
 * @typedef {object} Outcome
 * @property {string} [saved] The id of the list, or of the first of several.
 * @property {{id: string, size: number}} [batch] Where several were saved.
 * @property {boolean} [deleted]
 */

/** @typedef {(outcome: Outcome) => void} Closed */

const CHECK_AFTER_MS = 400;

/**
 * The editors that are open or hold unsaved work, by list id. Unlike a stored draft, one still has its file and questions.
 * @type {Map<string | undefined, Editor>}
 */
const editors = new Map();

/**
 * @param {Setup} setup
 * @param {Source | null} source The list to change; a built-in one is saved as a copy. Null starts a new list.
 * @param {Closed} closed Runs when the dialog closes, and again if a Save that was under way succeeds after that.
 */
export async function editList(setup, source, closed) {
  const loaded = editors.get(source?.id) ?? new Editor(setup, source, closed);
  await Promise.all([loadStyles(), editors.has(source?.id) || loaded.load()]);
  // A double tap loads two.
  const editor = editors.get(source?.id) ?? loaded;
  editors.set(source?.id, editor);
  editor.open();
}

class Editor {
  name = "";
  language = language;
  edited = false;
  edits = 0;
  finished = false;
  task = new Task(() => this.redraw());
  storageFull = false;
  checks = 0;
  timer = 0;
  /** @type {import("../ui/dialog.js").Dialog | null} */
  dialog = null;

  /**
   * @param {Setup} setup
   * @param {Source | null} source
   * @param {Closed} closed
   */
  constructor(setup, source, closed) {
    this.setup = setup;
    this.request = setup.request;
    this.source = source;
    this.closed = closed;
    /** @type {import("./list-saver.js").SaveState} */
    this.saving = { id: source?.own ? source.id : null, idempotencyKey: null };
    this.grid = new Grid(
      { left: "lists.word", right: "lists.hint", add: "lists.editor.add", count: "lists.editor.count" },
      this,
    );
    this.grid.wrapsRight = true;
    this.term = new Term(this.grid, () => this.#name());
    const kind = {
      route: "word-lists/preview",
      prompt: t("lists.editor.prompt"),
      example: t("lists.editor.example"),
      forms: t("lists.editor.forms"),
      columns: { main: t("lists.word"), extra: t("lists.hint"), all: t("lists.choice.columns.all") },
      rows: (/** @type {Entries} */ preview, /** @type {string} */ fileName) => {
        this.name ||= fileName
          .replace(/\.\w+$/, "")
          .replace(/_/g, " ")
          .slice(0, serverSettings.listNameLength);
        const rows = rowsOf(preview);
        if (!source) this.term.read(preview.term ?? null, rows);
        return rows;
      },
    };
    this.importer = new Importer(kind, this.grid, this.request);
  }

  async load() {
    const draft = draftOf(this.setup.room, this.source);
    if (!draft && !this.source) return;
    const list = draft ?? (await sendJson(this.request, `word-lists/${this.source?.id}`));
    Object.assign(this, { name: draft?.name ?? this.source?.name, language: list.language });
    if (draft) Object.assign(this, { saving: draft.saving, edited: true });
    if (draft?.term) this.term.state = draft.term;
    this.grid.replace(rowsOf(list));
    this.importer.text = draft?.text ?? "";
    this.importer.open = this.importer.text.trim() !== "" || this.grid.rows.length === 0;
    this.#check();
  }

  open() {
    this.dialog ??= openDialog({
      title: this.source?.name ?? t("lists.editor.title"),
      wide: true,
      stays: true,
      body: () => html`<div @input=${() => this.#keep()}>
        ${this.importer.dropZone(this.importer.open ? this.importer.form() : this.#review())}
      </div>`,
      closed: () => {
        this.dialog = null;
        if (this.finished) return;
        if (!this.#unsaved()) return this.#finish();
        notice(t("lists.draft-kept"));
        this.closed({});
      },
    });
  }

  redraw() {
    this.#keep();
    this.dialog?.redraw();
  }

  changed() {
    Object.assign(this, { edited: true, edits: this.edits + 1 });
    this.task.failure = "";
    clearTimeout(this.timer);
    this.checks++;
    this.timer = window.setTimeout(() => this.#check(), CHECK_AFTER_MS);
    this.redraw();
  }

  #unsaved() {
    return (this.edited && this.grid.rows.length > 0) || this.importer.text.trim() !== "";
  }

  #keep() {
    if (this.finished) return;
    const { room, game } = this.setup;
    if (!this.#unsaved()) return dropDraft(room, this.source);
    const { source, name, language, saving } = this;
    const entries = this.grid.filled().map((row) => ({ ...entryOf(row), section: row.section }));
    const draft = { game, source, name, language, entries, text: this.importer.text, saving, term: this.term.state };
    this.storageFull = !keepDraft(room, draft);
  }

  #review() {
    const set = (/** @type {"name" | "language"} */ field) => (/** @type {Event} */ event) => {
      this[field] = typedIn(event);
      this.changed();
    };
    const action = (/** @type {string} */ style, /** @type {string} */ label, /** @type {() => unknown} */ work) =>
      html`<button type="button" class="button ${style}" aria-disabled=${this.task.busy} @click=${() => this.task.run(work)}>
        ${label}</button>`;
    const { term } = this;
    const saveOne = t(this.source && !this.source.own ? "lists.editor.save-copy" : "lists.editor.save");
    const save = term.divided ? plural("lists.term.save", term.lists().length) : saveOne;
    return html`<div class="list-about" data-review tabindex="-1">
        ${term.choice()}
        <label class="stack tight" ?hidden=${term.divided}>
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
      ${dictionaryNote(this.language)}
      ${this.importer.findings((text) => term.isHeading(text))} ${term.view(this.language)}
      <div class="row list-extras">
        ${this.importer.moreButton()} ${button(t("lists.editor.download"), () => this.#download(), "quiet")}
        ${this.source?.own ? action("quiet danger", t("lists.editor.delete"), () => this.#delete()) : nothing}
      </div>
      <div class="list-foot stack tight">
        ${this.storageFull ? html`<p class="note" role="status">${t("lists.editor.storage-full")}</p>` : nothing}
        ${this.task.failure ? html`<p class="note bad" role="alert">${this.task.failure}</p>` : nothing}
        <div class="row dialog-actions">
          ${button(t(this.edited ? "lists.discard" : "ui.cancel"), () => this.#finish())}
          ${action("primary", this.task.busy ? t("lists.editor.waiting") : save, () => this.#save())}
        </div>
      </div>`;
  }

  #name() {
    return this.name.trim() || t("lists.editor.default-name");
  }

  /** @param {Row[]} rows */
  #body(rows, name = this.#name()) {
    return { name, language: this.language, entries: rows.map(entryOf) };
  }

  async #check() {
    const check = ++this.checks;
    const rows = this.grid.filled();
    const sections = this.term.divided ? rows.map((row) => row.section ?? "") : undefined;
    // Saving validates again and reports any failure, so one here can be ignored.
    const answer = await sendJson(this.request, "word-lists/check", "POST", { ...this.#body(rows), sections }).catch(
      () => null,
    );
    if (!answer || check !== this.checks) return;
    for (const row of this.grid.rows) Object.assign(row, { problem: "", overrulable: false, picture: "" });
    for (const { index, picture } of answer.pictures) rows[index].picture = picture;
    for (const { index, detail, overrulable } of answer.problems) {
      Object.assign(rows[index], { problem: detail, overrulable });
    }
    this.redraw();
  }

  async #save() {
    // Blank rows go first, so that a refusal's row number is the one on the screen.
    this.grid.rows = this.grid.filled();
    this.edited = true;
    const { edits } = this;
    const outcome = await this.#send();
    // She can go on typing while a slow Save is under way.
    if (edits !== this.edits && !this.finished) await this.#save();
    else this.#finish(outcome);
  }

  /** @returns {Promise<Outcome>} */
  async #send() {
    const { request, saving, term } = this;
    const keep = () => this.#keep();
    const whole = this.#body(this.grid.rows);
    if (!term.divided && !saving.batch) return { saved: await saveList(request, saving, whole, keep) };
    const lists = term.divided ? term.lists().map(({ rows, name }) => this.#body(rows, name)) : [whole];
    const ids = await saveLists(request, saving, lists, keep);
    return { saved: ids[0], batch: { id: String(saving.idempotencyKey), size: ids.length } };
  }

  #download() {
    const headings = [t("lists.word"), t("lists.hint")];
    const rows = this.term.divided
      ? [
          [...headings, t("lists.term.column")],
          ...this.term.lists().flatMap(({ rows, name }) => rows.map((row) => [row.left, row.right, name])),
        ]
      : [headings, ...this.grid.filled().map((row) => [row.left, row.right])];
    saveFile(csvFile(rows), `${this.#name()}.csv`);
  }

  async #delete() {
    if (this.saving.id && (await deleteList(this.request, this.saving.id, this.name))) this.#finish({ deleted: true });
  }

  /** @param {Outcome} [outcome] */
  #finish(outcome = {}) {
    if (!this.finished) {
      this.finished = true;
      editors.delete(this.source?.id);
      dropDraft(this.setup.room, this.source);
      clearTimeout(this.timer);
      this.dialog?.close();
    }
    this.closed(outcome);
  }
}

/** @param {Entries} list */
const rowsOf = (list) =>
  list.entries.map(({ word, hint, allowed, section }) => ({ ...newRow(word, hint), allowed, section }));

/** @param {Row} row */
const entryOf = (row) => ({ word: row.left, hint: row.right, allowed: row.allowed || undefined });
