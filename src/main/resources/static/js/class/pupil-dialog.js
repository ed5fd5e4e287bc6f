// What the teacher can do for one pupil: as a member of this lesson, and as an entry of the class list.

import { serverSettings } from "../base/server-settings.js";
import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { openMemberDialog } from "../lobby/member-dialog.js";
import { button } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { askToErase } from "./erase.js";
import { groupsOf, saveRoster } from "./groups.js";
import { identifyMember, mergeInto, withAnimal } from "./identify.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("./views.js").Pupil} Pupil */

/**
 * @param {Remote} remote
 * @returns {import("./identify.js").Send}
 */
const sender = (remote) => (type, fields) => remote.connection.command(type, fields, { quiet: true });

/**
 * @param {Remote} remote
 * @param {import("../net/views.js").Member} member
 */
export function openMember(remote, member) {
  const { roster, former } = remote.room.lesson;
  const pupil = [...roster, ...former].find((each) => each.member === member.id);
  const first = (/** @type {() => void} */ close) => {
    const then = (/** @type {() => void} */ act) => () => {
      close();
      act();
    };
    const identify = then(() => identifyMember(member, remote.room.lesson.roster, sender(remote)));
    return html`${roster.length > 0 ? button(t("class.identify"), identify) : nothing}
      ${
        pupil
          ? button(
              t("class.pupil.edit"),
              then(() => openPupil(remote, pupil)),
            )
          : nothing
      }`;
  };
  // Renaming a pupil from the list would hide whose record this is.
  openMemberDialog(remote.connection, member, {
    renames: !pupil,
    first,
    last: (close) => eraseButton(remote, pupil ?? member, close),
  });
}

/**
 * @param {Remote} remote
 * @param {Pupil} pupil On the list, or a former one.
 */
export function openPupil(remote, pupil) {
  let failure = "";
  openDialog({
    title: withAnimal(pupil),
    body: ({ close, redraw }) => {
      const { roster } = remote.room.lesson;
      const others = roster.filter(({ id }) => id !== pupil.id);
      const listed = others.length < roster.length;
      const save = async (/** @type {Pupil[]} */ pupils) => {
        failure = (await saveRoster(remote, pupils))?.detail ?? "";
        (failure ? redraw : close)();
      };
      const change = async (/** @type {{name: string, group: string}} */ fields) => {
        if (fields.name !== pupil.name && !(await isSameChild(remote, pupil, fields.name))) return;
        save(remote.room.lesson.roster.map((each) => (each.id === pupil.id ? { ...each, ...fields } : each)));
      };
      const merge = () => {
        close();
        mergeInto(t("class.merge"), pupil, roster, sender(remote));
      };
      return html`${listed ? form(pupil, groupsOf(roster), change) : html`<p>${t("class.former.text")}</p>`}
        ${failure ? html`<p class="note bad" role="alert">${failure}</p>` : nothing}
        ${listed ? button(t("class.pupil.take-off"), () => save(others)) : button(t("class.pupil.put-back"), () => save([...roster, pupil]))}
        ${others.length > 0 ? button(t("class.merge"), merge) : nothing} ${eraseButton(remote, pupil, close)}`;
    },
  });
}

/**
 * Asks unless the new name is like the old one, since another child's name on this record would hide whose it is.
 * @param {Remote} remote
 * @param {Pupil} pupil
 * @param {string} name
 */
async function isSameChild({ connection }, pupil, name) {
  const { answer } = await connection.call("rosters/match", { body: { students: [{ first: name }] } });
  const match = answer?.matches[0];
  if (match && [match.pupil, ...match.candidates].includes(pupil.id)) return true;
  const text = t("class.pupil.same.text", withAnimal(pupil), name);
  return ask({ title: t("class.pupil.same"), text, yes: t("class.pupil.same.yes") });
}

/**
 * @param {Pupil} pupil
 * @param {string[]} groups
 * @param {(fields: {name: string, group: string}) => void} change
 */
function form(pupil, groups, change) {
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.target));
    change({ name: String(data.get("name")), group: String(data.get("group")) });
  };
  return html`<form class="stack" @submit=${submit}>
    <label class="stack tight">
      <span class="label">${t("lobby.name")}</span>
      <input name="name" class="field" dir="auto" value=${pupil.name} required aria-describedby="pupil-name-note"
        maxlength=${serverSettings.nameFieldLength} autocomplete="off" autocorrect="off" spellcheck="false" />
    </label>
    <p class="muted" id="pupil-name-note">${t("class.pupil.name.text")}</p>
    <label class="stack tight">
      <span class="label">${t("class.groups.one")}</span>
      <input name="group" class="field" dir="auto" value=${pupil.group ?? ""} list="pupil-groups"
        maxlength=${serverSettings.nameFieldLength} autocomplete="off" />
    </label>
    <datalist id="pupil-groups">${groups.map((group) => html`<option value=${group}></option>`)}</datalist>
    <button class="button primary">${t("class.pupil.save")}</button>
  </form>`;
}

/**
 * @param {Remote} remote
 * @param {import("./identify.js").Someone} whom
 * @param {() => void} close
 */
function eraseButton({ connection, room }, whom, close) {
  const erase = async () => {
    close();
    if (!(await askToErase(whom, room.lesson))) return;
    if (!(await connection.command("forget", { pupil: whom.id }))) notice(t("class.erase.done", whom.name));
  };
  return button(t("class.erase"), erase, "danger");
}
