// The named groups of the class list.

import { serverSettings } from "../base/server-settings.js";
import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { byName } from "./identify.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("./views.js").Pupil} Pupil */

/** @param {Pupil[]} roster */
export function groupsOf(roster) {
  const names = new Set(roster.flatMap(({ group }) => group ?? []));
  return byName([...names].map((name) => ({ name }))).map(({ name }) => name);
}

/**
 * Saves these pupils as the class list, under their labels.
 * @param {Remote} remote
 * @param {Pupil[]} pupils
 */
export function saveRoster({ connection }, pupils) {
  const students = pupils.map(({ id, name, group }) => ({ id, first: name, group: group ?? "" }));
  return connection.command("roster", { students }, { quiet: true });
}

/**
 * @param {Remote} remote
 * @param {string | null} group Null makes a new one.
 */
export function openGroup(remote, group) {
  const belongs = (/** @type {Pupil} */ pupil) => group !== null && pupil.group === group;
  let failure = "";
  openDialog({
    title: group ?? t("class.groups.new"),
    wide: true,
    body: ({ close, redraw }) => {
      const { roster } = remote.room.lesson;
      const save = async (/** @type {string} */ name, /** @type {unknown[]} */ chosen) => {
        const groupOf = (/** @type {Pupil} */ pupil) => {
          if (chosen.includes(pupil.id)) return name;
          return belongs(pupil) ? null : pupil.group;
        };
        const pupils = roster.map((pupil) => ({ ...pupil, group: groupOf(pupil) }));
        failure = (await saveRoster(remote, pupils))?.detail ?? "";
        (failure ? redraw : close)();
      };
      const submit = (/** @type {Event} */ event) => {
        event.preventDefault();
        const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
        const [name, chosen] = [String(data.get("name")).trim(), data.getAll("pupil")];
        failure = name && chosen.length > 0 ? "" : t("class.groups.incomplete");
        return failure ? redraw() : save(name, chosen);
      };
      const option = (/** @type {Pupil} */ pupil) => html`<label class="choice-option">
        <input type="checkbox" name="pupil" value=${pupil.id} ?checked=${belongs(pupil)} />
        <span class="choice-face">
          ${player(pupil)} ${pupil.group && !belongs(pupil) ? html`<bdi class="muted">${pupil.group}</bdi>` : nothing}
          <span class="choice-tick">${icon("check")}</span>
        </span>
      </label>`;
      return html`<form class="stack" @submit=${submit}>
        <p class="muted">${t("class.groups.text")}</p>
        <label class="stack tight">
          <span class="label">${t("class.groups.name")}</span>
          <input name="name" class="field" dir="auto" value=${group ?? ""} maxlength=${serverSettings.nameFieldLength}
            autocomplete="off" />
        </label>
        <fieldset class="choice">
          <legend class="label">${t("class.tab.pupils")}</legend>
          <div class="choice-options">${byName(roster).map(option)}</div>
        </fieldset>
        ${failure ? html`<p class="note bad" role="alert">${failure}</p>` : nothing}
        <div class="row dialog-actions">
          ${group === null ? nothing : button(t("class.groups.dissolve"), () => save("", []))}
          <button class="button primary">${t("class.pupil.save")}</button>
        </div>
      </form>`;
    },
  });
}
