// What pupils are called: an animal, a name from the teacher's list, or one that they type.

import { listOf, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button, toggle } from "../ui/controls.js";
import { notice } from "../ui/notice.js";
import { stopwatch } from "./time.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {{first: string, last: string | null}} PupilName */

/**
 * Names that the server refused, kept so that the teacher can correct them instead of starting again.
 * @type {PupilName[] | null}
 */
let unsaved = null;

/** @param {Remote} remote */
export function rosterPanel(remote) {
  const { room, connection } = remote;
  const { roster } = room.lesson;
  return html`<h2>${t("class.names")}</h2>
    ${roster.length > 0 ? joinWindow(remote) : html`<p class="muted">${t("class.names.text")}</p>`}
    ${button(roster.length > 0 ? t("class.roster.edit", roster.length) : t("class.roster.add"), () => edit(remote))}
    ${toggle({
      label: t("class.typed-names"),
      description: t("class.typed-names.description"),
      checked: room.typedNames,
      change: (typedNames) => connection.command("settings", { typedNames }),
    })}`;
}

/** @param {Remote} remote */
function joinWindow({ room, connection }) {
  const { roster, rosterUntil } = room.lesson;
  const left = rosterUntil ? Date.parse(rosterUntil) - connection.now() : 0;
  const missing = roster.filter((pupil) => !pupil.member).map((pupil) => pupil.name);
  const someCame = missing.length > 0 && missing.length < roster.length;
  const hidden = left <= 0;
  return html`<div class="note stack tight ${hidden ? "" : "good"}">
      <p>${hidden ? t("class.roster.hidden") : t("class.roster.shown", stopwatch(left))}</p>
      ${button(t(hidden ? "class.roster.show" : "class.roster.hide"), () => connection.command("show-roster", { shown: hidden }), hidden ? "primary" : "")}
    </div>
    ${someCame ? html`<p class="muted">${plural("class.roster.missing", missing.length, listOf(missing))}</p>` : nothing}`;
}

/**
 * Splits "Emma B." so that saving it unchanged gives the same name, and the pupil keeps their results.
 * @param {{name: string}} pupil
 * @returns {PupilName}
 */
function splitName({ name }) {
  const [, first = name, last = null] = /^(.+) (\p{L}\p{M}*)\.$/u.exec(name) ?? [];
  return { first, last };
}

/** @param {Remote} remote */
async function edit(remote) {
  const { connection } = remote;
  const editor = await import("../lists/roster-editor.js").catch(() => null);
  if (!editor) return notice(t("ui.offline"));
  const known = remote.room.lesson.roster;
  const pupils = await editor.editRoster(
    (path, init) => connection.request(path, init),
    unsaved ?? known.map(splitName),
  );
  unsaved = null;
  if (!pupils) return;
  if (await connection.command("roster", { students: pupils })) unsaved = pupils;
}
