// Gives games that were played under a pupil's name to the child who really played them.

import { plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { pupilButtons, withAnimal } from "./identify.js";
import { timeOfDay } from "./time.js";

/**
 * It asks no second time, since it can be corrected the same way.
 * @param {import("./report.js").Pupil} row
 * @param {number} lesson
 * @param {import("./views.js").Pupil[]} roster
 * @param {import("./identify.js").Send} send
 */
export function moveGames(row, lesson, roster, send) {
  const sittings = [...new Set(row.games.map(({ member }) => member))].map((member) => {
    const games = row.games.filter((game) => game.member === member);
    const { at } = games[games.length - 1];
    return { value: member, label: plural("class.move.games", games.length, at ? timeOfDay(at) : "…") };
  });
  let member = sittings[0].value;
  let failure = "";
  openDialog({
    title: t("class.move"),
    body: ({ close, redraw }) => {
      const move = async (/** @type {import("./views.js").Pupil} */ into) => {
        failure = (await send("move-games", { lesson, member, pupil: row.id, into: into.id }))?.detail ?? "";
        if (failure) return redraw();
        close();
        notice(t("class.move.done", into.name));
      };
      const pick = (/** @type {string} */ chosen) => {
        member = chosen;
        redraw();
      };
      return html`${sittings.length > 1 ? choice({ label: t("class.report.played"), value: member, options: sittings, change: pick }) : nothing}
        <p>${t("class.move.text", withAnimal(row))}</p>
        ${failure ? html`<p class="note bad" role="alert">${failure}</p>` : nothing}
        ${pupilButtons(
          roster.filter(({ id }) => id !== row.id),
          move,
        )}`;
    },
  });
}
