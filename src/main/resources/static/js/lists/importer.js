// Uploads pasted text or a file for a preview, and shows the server's questions and the parts that it skipped.

import { serverSettings } from "../base/server-settings.js";
import { plural, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { choice } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { focus, typedIn } from "./grid.js";
import { LayoutPicker } from "./layout-picker.js";
import { messageOf, send } from "./requests.js";

/** @typedef {import("./grid.js").Grid} Grid */
/** @typedef {import("./grid.js").Row} Row */
/** @typedef {{value: string, label: string, sample: string[]}} Choice */
/** @typedef {{id: string, text: string, choices: Choice[], chosen: string}} Question */
/** @typedef {{sheet: string | null, line: number | null, text: string, detail: string}} Skipped */

const MEGABYTE = 1024 * 1024;
const MOST_SKIPPED_SHOWN = 200;
const FIRST_COLUMN = { columns: "1" };

/**
 * @typedef {object} ImportKind
 * @property {string} route
 * @property {string} prompt
 * @property {string} example
 * @property {string} forms
 * @property {import("./layout-picker.js").ColumnLabels} columns
 * @property {(preview: any, fileName: string) => Row[]} rows
 */

export class Importer {
  open = true;
  text = "";
  busy = false;
  dragging = false;
  failure = "";
  /** @type {Blob | null} */
  source = null;
  /** @type {Question[]} */
  questions = [];
  /** @type {Skipped[]} */
  skipped = [];
  /** @type {Question | null} */
  encoding = null;
  /** @type {import("./layout-picker.js").Layout | null} */
  layout = null;
  /**
   * What the rows were read with. Pasted text is known to be UTF-8; a file's encoding is detected until she chooses it.
   * @type {Record<string, string>}
   */
  answers = {};
  /**
   * A source that was refused, but has cells that she could choose from.
   * @type {Blob | null}
   */
  refused = null;
  anyGarbled = false;
  /** @type {Record<string, string | undefined> | null} A choice that she made while another was being read. */
  waiting = null;

  /**
   * @param {ImportKind} kind
   * @param {Grid} grid
   * @param {import("./requests.js").Request} request
   */
  constructor(kind, grid, request) {
    this.kind = kind;
    this.grid = grid;
    this.request = request;
    this.picker = new LayoutPicker(
      kind.columns,
      (own) => this.#readAgain({ encoding: this.answers.encoding, sheets: this.answers.sheets, ...own }),
      () => this.grid.editor.redraw(),
    );
  }

  /**
   * The whole editor takes a dropped file, so that a near miss does not make the browser leave the page.
   * @param {unknown} content
   */
  dropZone(content) {
    const drag = (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      this.dragging = event.type === "dragover";
      if (event.type === "drop") this.#importFrom(event.dataTransfer.files[0]);
      this.grid.editor.redraw();
    };
    return html`<div class="list-editor stack ${this.dragging ? "dragging" : ""}" @dragover=${drag} @dragleave=${drag}
      @drop=${drag}>${content}</div>`;
  }

  form() {
    const choose = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      this.#importFrom(input.files?.[0]).then(() => {
        input.value = "";
      });
    };
    return html`<label class="stack tight">
        <span class="label">${this.kind.prompt}</span>
        <textarea class="field" rows="6" dir="auto" autocapitalize="off" spellcheck="false"
          placeholder=${this.kind.example} .value=${live(this.text)}
          @input=${(/** @type {Event} */ event) => {
            this.text = typedIn(event);
          }}></textarea>
      </label>
      <label class="list-file">
        <input type="file" @change=${choose} />
        <span class="list-file-face">
          <span class="label">${icon("share")} ${t("lists.import.file")}</span>
          <span class="muted">${this.kind.forms}</span>
        </span>
      </label>
      ${this.#failure()} ${this.#anyway()}
      <div class="row dialog-actions">
        ${
          this.grid.rows.length > 0
            ? html`<button type="button" class="button" @click=${() => this.show(false)}>${t("lists.import.back")}</button>`
            : nothing
        }
        <button type="button" class="button primary" aria-disabled=${this.busy}
          @click=${() => this.#importFrom(new Blob([this.text]))}>
          ${t(this.busy ? "lists.import.reading" : "lists.import.read")}
        </button>
      </div>`;
  }

  /**
   * The questions and skipped parts, shown above the rows.
   * @param {(text: string) => boolean} [used] Whether the editor has a use for a part after all.
   */
  findings(used = () => false) {
    const skipped = this.skipped.filter(({ text }) => !used(text));
    return html`${this.#failure()} ${this.#encodingChoice()}
      ${this.questions.map(
        (question) => html`<div class="note list-question list-readings">
          ${choice({
            label: question.text,
            value: question.chosen,
            options: question.choices.map((each) => ({ ...each, detail: each.sample.join(", ") })),
            change: (value) => this.#answer(question, value),
          })}
        </div>`,
      )}
      ${this.layout ? this.picker.view(this.layout, this.answers) : nothing}
      ${
        skipped.length > 0
          ? html`<details class="list-skipped">
            <summary>${plural("lists.import.skipped", skipped.length)}</summary>
            <ul class="plain-list">${skipped.slice(0, MOST_SKIPPED_SHOWN).map((part) => this.#skipped(part))}</ul>
            ${
              skipped.length > MOST_SKIPPED_SHOWN
                ? html`<p class="muted">${t("lists.import.more-skipped", skipped.length - MOST_SKIPPED_SHOWN)}</p>`
                : nothing
            }
          </details>`
          : nothing
      }`;
  }

  moreButton() {
    return html`<button type="button" class="button quiet" @click=${() => this.show(true)}>
      ${icon("share")} ${t("lists.import.more")}
    </button>`;
  }

  /** @param {boolean} open */
  show(open) {
    this.open = open;
    this.failure = "";
    this.grid.editor.redraw();
    focus(open ? "textarea" : "[data-review]");
  }

  #failure() {
    return this.failure ? html`<p class="note bad" role="alert">${this.failure}</p>` : nothing;
  }

  #anyway() {
    const source = this.refused;
    if (!source || !this.failure) return nothing;
    return html`<button type="button" class="button quiet" @click=${() => this.#importFrom(source, FIRST_COLUMN)}>
      ${t("lists.import.anyway")}
    </button>`;
  }

  /** Open when something looks garbled, and otherwise folded away, since some wrong letters only a reader can see. */
  #encodingChoice() {
    if (!this.encoding) return nothing;
    const options = choice({
      label: this.encoding.text,
      // With nothing selected, she can also confirm the detected encoding.
      value: this.anyGarbled ? (this.answers.encoding ?? "") : this.encoding.chosen,
      options: this.encoding.choices,
      change: (encoding) =>
        this.#readAgain({ encoding, separator: this.answers.separator, columns: this.answers.columns }),
    });
    return html`<details class="list-skipped list-question list-encoding"
      ?open=${this.anyGarbled || "encoding" in this.answers}>
      <summary>${t("lists.import.encoding")}</summary>${options}
    </details>`;
  }

  /** @param {Skipped} part */
  #skipped(part) {
    const place = [part.sheet, part.line && t("lists.import.line", part.line), part.detail].filter(Boolean).join(" · ");
    const keep = () => {
      this.skipped = this.skipped.filter((other) => other !== part);
      this.grid.add(part.text);
    };
    return html`<li>
      <span class="control-text"><bdi>${part.text}</bdi><span class="muted">${place}</span></span>
      ${
        part.line && part.text
          ? html`<button type="button" class="button quiet circle" aria-label=${t("lists.import.keep", part.text)}
            @click=${keep}>${icon("plus")}</button>`
          : nothing
      }
    </li>`;
  }

  /**
   * @param {Blob | undefined} source
   * @param {Record<string, string>} [own]
   */
  async #importFrom(source, own = {}) {
    if (!source || this.busy) return;
    this.refused = null;
    if (source.size > serverSettings.uploadBytes) {
      this.failure = t("lists.refusal.bytes", serverSettings.uploadBytes / MEGABYTE);
      return this.grid.editor.redraw();
    }
    if (await this.#read(source, source instanceof File ? own : { ...own, encoding: "UTF-8" }, false)) {
      Object.assign(this.picker, { open: "columns" in own, typing: false });
      if (!(source instanceof File)) this.text = "";
      this.show(false);
    }
  }

  /**
   * @param {Question} question
   * @param {string} value
   */
  #answer(question, value) {
    // A later question may not arise once an earlier one is answered differently.
    const earlier = this.questions.slice(0, this.questions.indexOf(question)).map(({ id, chosen }) => [id, chosen]);
    const { encoding, separator, columns } = this.answers;
    this.#readAgain({ encoding, separator, columns, ...Object.fromEntries(earlier), [question.id]: value });
  }

  /** @param {Record<string, string | undefined>} answers */
  async #readAgain(answers) {
    if (!this.source) return this.grid.editor.redraw();
    this.waiting = this.busy ? answers : null;
    if (this.busy) return;
    const given = Object.entries(answers).flatMap(([id, value]) => (value ? [[id, value]] : []));
    await this.#read(this.source, Object.fromEntries(given), true);
    if (this.waiting) await this.#readAgain(this.waiting);
  }

  /**
   * @param {Blob} source
   * @param {Record<string, string>} answers
   */
  async #preview(source, answers) {
    const init = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: source };
    return (await send(this.request, `${this.kind.route}?${new URLSearchParams(answers)}`, init)).json();
  }

  /**
   * @param {Blob} source
   * @param {Record<string, string>} answers
   * @param {boolean} again Whether this source has been read before.
   */
  async #read(source, answers, again) {
    Object.assign(this, { busy: true, failure: "" });
    this.grid.editor.redraw();
    try {
      const preview = await this.#preview(source, answers);
      const rows = this.kind.rows(preview, source instanceof File ? source.name : "");
      for (const { index, detail } of preview.garbled ?? []) rows[index].garbled = detail;
      this.anyGarbled = rows.some((row) => row.garbled);
      this.encoding = source instanceof File ? (preview.encoding ?? null) : null;
      this.questions = [...preview.answered, ...preview.questions].filter(({ id }) => id !== "encoding");
      Object.assign(this, { source, answers, layout: preview.layout, skipped: preview.skipped });
      this.grid.import(rows, again);
    } catch (error) {
      if (!again && /** @type {{code?: string}} */ (error).code === "unreadable-list") {
        const cells = await this.#preview(source, { ...answers, ...FIRST_COLUMN }).catch(() => null);
        this.refused = cells?.layout.columns.length > 0 ? source : null;
      }
      this.failure = messageOf(error);
    }
    this.busy = false;
    this.grid.editor.changed();
    return this.failure === "";
  }
}
