import { language, t } from "../base/text.js";
import { html, keyed } from "../lib/lit.js";
import { listName } from "../lists/words-picker.js";
import { openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { MarkSheet } from "./mark-sheet.js";

/** @typedef {{id: number, at: string, list: {id: string, name: string}}} Test */

const dates = new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });

/**
 * Opens the marks of the latest test, with a choice of the earlier ones.
 * @param {import("../net/connection.js").Connection} connection The teacher's.
 * @param {import("./mark-sheet.js").Listeners} listeners
 */
export async function openPastTests(connection, listeners) {
  const { answer, refusal } = await connection.call("tests");
  if (refusal) return notice(refusal.detail);
  /** @type {Test[]} */
  const tests = answer.tests;
  let chosen = 0;
  /** @type {MarkSheet | undefined} */
  let sheet;
  openDialog({
    title: t("marks.past"),
    wide: true,
    body: ({ close, redraw }) => {
      if (tests.length === 0) return html`<p>${t("marks.past.none")}</p>`;
      const makeUpStarted = () => {
        close();
        listeners.makeUpStarted?.();
      };
      const choose = (/** @type {Event} */ event) => {
        chosen = /** @type {HTMLSelectElement} */ (event.target).selectedIndex;
        redraw();
      };
      const { id } = tests[chosen];
      if (sheet?.test !== id) sheet = new MarkSheet(connection, id, redraw, { ...listeners, makeUpStarted });
      return html`<select class="field" aria-label=${t("together.test")} @change=${choose}>
          ${tests.map(({ at, list }) => html`<option>${listName(list.id, list.name)} · ${dates.format(new Date(at))}</option>`)}
        </select>
        ${keyed(sheet, sheet.draw())}`;
    },
  });
}
