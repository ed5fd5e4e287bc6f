// What can be done for one member: by the host for anyone, and by anyone for themselves.

import { serverSettings } from "../base/server-settings.js";
import { plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { joinInstructions, localhostWarning, shareable } from "./invite.js";
import { sendRename } from "./rename.js";
import { revealUndo } from "./undo.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/views.js").Member} Member */

/**
 * @param {Connection} connection
 * @param {Member} member
 * @param {object} [extras]
 * @param {boolean} [extras.renames] False leaves out the field for the name.
 * @param {(close: () => void) => unknown} [extras.first] Further buttons, before the usual ones.
 * @param {(close: () => void) => unknown} [extras.last] Further buttons, after them.
 */
export function openMemberDialog(connection, member, { renames = true, first, last } = {}) {
  let error = "";

  /** @param {import("../ui/dialog.js").Dialog} dialog */
  const body = ({ close, redraw }) => {
    const room = connection.room;
    const hosting = room?.role === "host" && room.owner === room.you;
    const other = member.id !== room?.you;
    const rename = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
      const refusal = await sendRename(connection, { name, member: member.id });
      error = refusal?.detail ?? "";
      (refusal ? redraw : close)();
    };
    const then = (/** @type {typeof remove} */ act) => () => {
      close();
      act(connection, member);
    };
    return html`${renames && (hosting || room?.typedNames) ? renameForm(member, rename) : nothing}
      ${error ? html`<p class="note" role="alert">${error}</p>` : nothing}
      ${first?.(close)} ${button(t("lobby.move-seat"), then(showSeatCode))}
      ${hosting && other && room.kind === "friends" ? button(t("lobby.make-host"), then(makeHost)) : nothing}
      ${hosting && other ? button(t("lobby.remove"), then(remove), "danger") : nothing}
      ${last?.(close)}`;
  };
  openDialog({ title: `${member.avatar} ${member.name}`, body });
}

/**
 * @param {Member} member
 * @param {(event: Event) => void} rename
 */
function renameForm(member, rename) {
  return html`<form class="invite-link" @submit=${rename}>
    <input name="name" class="field" aria-label=${t("lobby.name")} value=${member.name} required
      maxlength=${serverSettings.nameFieldLength} autocomplete="off" autocorrect="off" spellcheck="false" />
    <button class="button">${t("lobby.rename")}</button>
  </form>`;
}

/**
 * @param {Connection} connection
 * @param {Member} member
 */
export async function showSeatCode(connection, member) {
  const { answer, refusal } = await connection.call("seat-codes", { body: { member: member.id } });
  if (refusal) {
    notice(refusal.detail);
    return;
  }
  const code = String(connection.room?.code);
  const link = shareable(`r/${code}#seat=${answer.seatCode}`);
  openDialog({
    title: t("lobby.move-seat"),
    body: () => html`<p>${plural("lobby.move-seat.text", Math.round(answer.seconds / 60), member.name)}</p>
      ${joinInstructions(answer.seatCode, link, t("lobby.move-seat.home", t("entry.code")))}
      <p class="muted">${t("lobby.move-seat.typed", code)}</p> ${localhostWarning()}`,
  });
}

/**
 * @param {Connection} connection
 * @param {Member} member
 */
async function makeHost(connection, { id, name }) {
  const yes = t("lobby.make-host");
  if (await ask({ title: yes, text: t("lobby.make-host.text", name), yes })) connection.command("host", { member: id });
}

/**
 * Needs no confirmation, because it can be undone.
 * @param {Connection} connection
 * @param {Member} member
 */
async function remove(connection, { id, name }) {
  if (!(await connection.command("remove", { member: id }))) revealUndo(t("lobby.remove.done", name));
}
