// The dialog in which a teacher imports and corrects the names of a class.

import { listOf, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { focus } from "./grid.js";
import { Importer } from "./importer.js";
import { Comparison, confirmRenames } from "./roster-comparison.js";
import { RosterDraft } from "./roster-draft.js";
import { loadStyles } from "./styles.js";
import { Task } from "./task.js";

/**
 * @typedef {object} RosterSource
 * @property {import("./requests.js").Request} request
 * @property {() => import("./roster-draft.js").Pupils} pupils As they are now.
 * @property {(students: import("./roster-draft.js").Entry[]) => Promise<{detail: string} | null | undefined>} save
 *   Gives the refusal, if there is one.
 */

/**
 * Unsaved work, so that a stray tap beside the dialog loses nothing.
 * @type {RosterEditor | null}
 */
let unsaved = null;

/** @param {RosterSource} source */
export async function editRoster(source) {
  await loadStyles();
  const editor = unsaved?.isCurrent() ? unsaved : new RosterEditor(source);
  unsaved = null;
  editor.open();
}

/** @param {import("./roster-draft.js").Pupil[]} pupils */
const summary = (pupils) => JSON.stringify(pupils.map(({ id, name }) => [id, name]));

class RosterEditor {
  /** @type {Comparison | null} Shown instead of the rows, after a list was read into a class that has pupils. */
  comparison = null;
  /** @type {import("../ui/dialog.js").Dialog | null} */
  dialog = null;
  edited = false;
  justRead = false;
  task = new Task(() => this.redraw());

  /** @param {RosterSource} source */
  constructor(source) {
    this.source = source;
    this.draft = new RosterDraft(source.pupils());
    this.grid = this.draft.grid;
    const kind = {
      route: "rosters/preview",
      prompt: t("lists.roster.prompt"),
      example: t("lists.roster.example"),
      forms: t("lists.roster.forms"),
      columns: { main: t("lists.import.name"), extra: t("lists.roster.last"), all: t("lists.import.every-name") },
      rows: (/** @type {{students: import("./roster-draft.js").Entry[]}} */ { students }) => {
        this.justRead = true;
        return this.draft.rowsOf(students);
      },
    };
    this.importer = new Importer(kind, this.grid, source.request);
    this.importer.open = this.grid.rows.length === 0;
    this.grid.editor = { redraw: () => this.redraw(), changed: () => this.#changed() };
  }

  /** Saving an older draft would undo what was changed since. */
  isCurrent() {
    return summary(this.draft.roster) === summary(this.source.pupils().roster);
  }

  open() {
    const { importer } = this;
    this.dialog = openDialog({
      title: t("lists.roster.title"),
      wide: true,
      stays: true,
      body: () => importer.dropZone(importer.open ? importer.form() : this.#review()),
      closed: () => {
        if ((this.edited && this.grid.rows.length > 0) || importer.text.trim()) {
          unsaved = this;
          notice(t("lists.draft-kept"));
        }
      },
    });
  }

  redraw() {
    this.dialog?.redraw();
  }

  #review() {
    const { comparison, importer } = this;
    const { groups } = this.draft;
    const comparing = comparison !== null || (this.task.busy && this.justRead);
    const note = this.draft.roster.length > 0 && !comparing ? "lists.roster.labels" : "lists.roster.only-names";
    const extra = comparison
      ? button(t("lists.roster.correct"), () => this.#leaveComparison(), "quiet")
      : importer.moreButton();
    return html`<p class="muted" data-review tabindex="-1">${t(note)}</p>
      ${groups.length > 0 ? html`<p class="note good">${t("lists.roster.groups", listOf(groups))}</p>` : nothing}
      ${importer.findings()} ${comparing ? comparison?.view(() => this.redraw()) : this.grid.view()}
      <div class="row list-extras">${extra}</div>
      <div class="list-foot row dialog-actions">
        ${this.task.failure ? html`<p class="note bad" role="alert">${this.task.failure}</p>` : nothing}
        ${button(t(this.edited ? "lists.discard" : "ui.cancel"), () => this.#finish())}
        <button type="button" class="button primary" aria-busy=${this.task.busy} @click=${() => this.task.run(() => this.#save())}>
          ${t("lists.roster.use")}
        </button>
      </div>`;
  }

  async #changed() {
    this.edited = true;
    this.task.failure = "";
    for (const row of this.grid.rows) {
      row.problem = row.right.trim() && !row.left.trim() ? t("lists.roster.no-first-name") : "";
    }
    this.comparison = null;
    if (this.justRead && this.draft.roster.length > 0) {
      await this.task.run(async () => {
        this.comparison = await Comparison.of(this.source.request, this.draft, true);
      });
    }
    this.justRead = false;
    this.redraw();
  }

  #leaveComparison() {
    this.comparison?.apply();
    this.comparison = null;
    this.redraw();
    focus("[data-review]");
  }

  async #save() {
    const { draft, source } = this;
    if (this.comparison && !this.comparison.answered) return this.#askForAnswers();
    if (this.comparison) this.#leaveComparison();
    if (this.grid.rows.some((row) => row.problem)) {
      this.grid.filter("", true);
      return focus("[aria-invalid=true]");
    }
    if (draft.everyone.length > 0 && draft.unsettled().length > 0) {
      const typed = await Comparison.of(source.request, draft, false);
      if (!typed.allNew) {
        this.comparison = typed;
        this.redraw();
        return focus(typed.answered ? "[data-review]" : "[data-unanswered]");
      }
      typed.apply();
    }
    if (!(await confirmRenames(source.request, draft))) return;
    const refusal = await source.save(draft.entries(source.pupils().roster));
    if (refusal) this.task.failure = refusal.detail;
    else this.#finish();
  }

  #askForAnswers() {
    notice(t("lists.roster.unanswered"));
    focus("[data-unanswered]");
  }

  #finish() {
    this.edited = false;
    this.importer.text = "";
    unsaved = null;
    this.dialog?.close();
  }
}
