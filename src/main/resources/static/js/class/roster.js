// What pupils are called: an animal, a name from the teacher's list, or one that they type.

import { listOf, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button, disclosure, toggle } from "../ui/controls.js";
import { notice } from "../ui/notice.js";
import { groupsOf, openGroup } from "./groups.js";
import { pupilButtons } from "./identify.js";
import { openPupil } from "./pupil-dialog.js";
import { stopwatch } from "./time.js";

/** @typedef {import("./remote.js").Remote} Remote */

/** @param {Remote} remote */
export function rosterPanel(remote) {
  const { room, connection } = remote;
  const { roster, open } = room.lesson;
  return html`<h2>${t("class.names")}</h2>
    ${roster.length > 0 ? nothing : html`<p class="muted">${t("class.names.text")}</p>`}
    ${roster.length > 0 && open ? joinWindow(remote) : nothing} ${listedPupils(remote)} ${formerPupils(remote)}
    ${button(roster.length > 0 ? t("class.roster.edit", roster.length) : t("class.roster.add"), () => edit(remote))}
    ${toggle({
      label: t("class.typed-names"),
      description: t("class.typed-names.description"),
      checked: room.typedNames,
      change: (typedNames) => connection.command("settings", { typedNames }),
    })}`;
}

/** @param {Remote} remote */
export function joinWindow({ room, connection }) {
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

/** @param {Remote} remote */
function listedPupils(remote) {
  const { roster } = remote.room.lesson;
  if (roster.length === 0) return nothing;
  const groups = groupsOf(roster);
  const pupilsIn = (/** @type {string | null} */ group) =>
    pupilButtons(
      roster.filter((pupil) => pupil.group === group),
      (pupil) => openPupil(remote, pupil),
    );
  const section = (/** @type {string} */ group) => html`<div class="pupils-tab-count">
      <h3><bdi>${group}</bdi></h3>
      <button type="button" class="button quiet link" aria-label="${t("class.groups.edit")}: ${group}"
        @click=${() => openGroup(remote, group)}>${t("class.groups.edit")}</button>
    </div>
    ${pupilsIn(group)}`;
  return disclosure({
    label: t("class.roster.pupils"),
    description: groups.length > 0 ? listOf(groups) : undefined,
    content: html`${roster.some(({ group }) => group === null) ? pupilsIn(null) : nothing} ${groups.map(section)}
      ${button(t("class.groups.new"), () => openGroup(remote, null))}`,
  });
}

/** @param {Remote} remote */
function formerPupils(remote) {
  const { former } = remote.room.lesson;
  if (former.length === 0) return nothing;
  return disclosure({
    label: t("class.former", former.length),
    content: html`<p class="muted">${t("class.former.text")}</p>
      ${pupilButtons(former, (pupil) => openPupil(remote, pupil))}`,
  });
}

/** @param {Remote} remote */
async function edit(remote) {
  const { connection } = remote;
  const editor = await import("../lists/roster-editor.js").catch(() => null);
  if (!editor) return notice(t("ui.offline"));
  await editor.editRoster({
    request: (path, init) => connection.request(path, init),
    pupils: () => remote.room.lesson,
    save: (students) => connection.command("roster", { students }, { quiet: true }),
  });
}
