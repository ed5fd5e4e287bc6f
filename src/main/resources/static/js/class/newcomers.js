// "Remove newcomers": the teacher sees whom it will take, and the server removes exactly those.

import { t } from "../base/text.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { revealUndo } from "../lobby/undo.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { timeOfDay } from "./time.js";

/** @typedef {import("./remote.js").Remote} Remote */

const JUST_CAME_MS = 60_000;

/**
 * The pupils who are not on the class list, the latest first.
 * @param {Remote} remote
 */
function newcomers({ room }) {
  return [...room.lesson.newcomers].reverse().flatMap(({ member, joinedAt }) => {
    const known = room.members.find(({ id }) => id === member);
    return known ? { ...known, joinedAt } : [];
  });
}

/** @param {Remote} remote */
export function openRemoveNewcomers(remote) {
  const { connection } = remote;
  // Where pupils join by name, anyone else stands out. Where all are animals, only the time of arrival tells.
  const byName = remote.room.lesson.roster.some((pupil) => pupil.member);
  const suspects = newcomers(remote).filter(
    ({ joinedAt }) => byName || connection.now() - Date.parse(joinedAt) <= JUST_CAME_MS,
  );
  let chosen = new Set(suspects.map(({ id }) => id));

  /** @param {import("../ui/dialog.js").Dialog} dialog */
  const body = ({ close, redraw }) => {
    const all = newcomers(remote);
    if (all.length === 0) return html`<p>${t("class.clear.nobody")}</p>`;
    const members = all.map(({ id }) => id).filter((id) => chosen.has(id));
    const everyone = members.length === all.length;
    const chooseAll = () => {
      chosen = new Set(everyone ? [] : all.map(({ id }) => id));
      redraw();
    };
    const row = (/** @type {(typeof all)[0]} */ { id, name, avatar, joinedAt }) =>
      toggle({
        label: `${avatar} ${name}`,
        description: t("class.clear.came", timeOfDay(joinedAt)),
        checked: chosen.has(id),
        change(on) {
          if (on) chosen.add(id);
          else chosen.delete(id);
          redraw();
        },
      });
    const remove = async () => {
      close();
      if (!(await connection.command("clear", { members }))) revealUndo(t("class.removed", members.length));
    };
    return html`<p>${t("class.clear.text")}</p>
      ${all.length > 1 ? button(t(everyone ? "class.clear.none" : "class.clear.all"), chooseAll, "quiet link") : nothing}
      <div class="stack tight">${repeat(all, ({ id }) => id, row)}</div>
      <button type="button" class="button danger" ?disabled=${members.length === 0} @click=${remove}>
        ${t("class.clear.yes", members.length)}
      </button>`;
  };
  openDialog({ title: t("lobby.tool.clear"), body });
}
