// The dialog in which a teacher imports and corrects the names of a class.

import { t } from "../base/text.js";
import { html } from "../lib/lit.js";
import { openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { focus, Grid, newRow } from "./grid.js";
import { Importer } from "./importer.js";
import { loadStyles } from "./styles.js";

/** @typedef {{first: string, last: string | null}} PupilName */

/**
 * Unsaved work, so that a stray tap beside the dialog loses nothing.
 * @type {Importer | null}
 */
let draft = null;

/**
 * Saves nothing: the caller does that with the names.
 * @param {import("./requests.js").Request} request
 * @param {PupilName[]} pupils The roster so far.
 * @returns {Promise<PupilName[] | null>} Null if the teacher backed out.
 */
export async function editRoster(request, pupils) {
  await loadStyles();
  const importer = draft ?? start(request, pupils);
  const { grid } = importer;
  let edited = draft !== null;
  draft = null;

  return new Promise((resolve) => {
    const finish = (/** @type {PupilName[] | null} */ result) => {
      edited = false;
      importer.text = "";
      resolve(result);
      dialog.close();
    };
    const accept = () => {
      if (grid.rows.some((row) => row.problem)) {
        grid.filter("", true);
        return focus("[aria-invalid=true]");
      }
      finish(grid.filled().map((row) => ({ first: row.left.trim(), last: row.right.trim() || null })));
    };
    const review = () => html`<p class="muted" data-review tabindex="-1">${t("lists.roster.only-names")}</p>
      ${importer.findings()} ${grid.view()}
      <div class="row list-extras">${importer.moreButton()}</div>
      <div class="list-foot row dialog-actions">
        <button type="button" class="button" @click=${() => finish(null)}>
          ${t(edited ? "lists.discard" : "ui.cancel")}
        </button>
        <button type="button" class="button primary" @click=${accept}>${t("lists.roster.use")}</button>
      </div>`;
    const dialog = openDialog({
      title: t("lists.roster.title"),
      wide: true,
      body: () => importer.dropZone(importer.open ? importer.form() : review()),
      closed: () => {
        if ((edited && grid.rows.length > 0) || importer.text.trim()) {
          draft = importer;
          notice(t("lists.draft-kept"));
        }
        resolve(null);
      },
    });
    grid.editor = {
      redraw: dialog.redraw,
      changed() {
        edited = true;
        for (const row of grid.rows) {
          row.problem = row.right.trim() && !row.left.trim() ? t("lists.roster.no-first-name") : "";
        }
        dialog.redraw();
      },
    };
  });
}

/**
 * @param {import("./requests.js").Request} request
 * @param {PupilName[]} pupils
 */
function start(request, pupils) {
  const rows = (/** @type {{students: PupilName[]}} */ roster) =>
    roster.students.map(({ first, last }) => newRow(first, last));
  const grid = new Grid(
    { left: "lists.roster.first", right: "lists.roster.last", add: "lists.roster.add", count: "lists.roster.count" },
    { redraw() {}, changed() {} },
  );
  grid.replace(rows({ students: pupils }));
  const kind = {
    route: "rosters/preview",
    prompt: t("lists.roster.prompt"),
    example: t("lists.roster.example"),
    forms: t("lists.roster.forms"),
    rows,
  };
  const importer = new Importer(kind, grid, request);
  importer.open = pupils.length === 0;
  return importer;
}
