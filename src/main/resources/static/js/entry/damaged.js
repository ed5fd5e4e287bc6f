// What every page shows for a room whose saved data is damaged.

import { t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { homeButton, message } from "../ui/message.js";
import { notice } from "../ui/notice.js";

/**
 * @typedef {object} Deletion
 * @property {string} secret This device's token, or the key of a private link.
 * @property {(room: string) => void} done
 */

/**
 * Only the host is offered to delete the room: the server names it as `deletable` to nobody else.
 * @param {import("../net/api.js").Refusal} refusal
 * @param {Deletion} [deletion]
 */
export function damaged({ detail, deletable }, deletion) {
  const offer =
    deletable && deletion ? button(t("ui.damaged.delete"), () => deleteRoom(deletable, deletion), "danger") : nothing;
  return message({ picture: "🩹", title: t("ui.damaged"), text: detail, actions: html`${homeButton()}${offer}` });
}

/**
 * @param {string} room
 * @param {Deletion} deletion
 */
async function deleteRoom(room, { secret, done }) {
  const question = { title: t("ui.damaged.delete"), text: t("ui.damaged.warning"), yes: t("ui.damaged.yes") };
  if (!(await ask({ ...question, danger: true }))) return;
  const { refusal } = await call(`api/rooms/${encodeURIComponent(room)}`, { token: secret, method: "DELETE" });
  if (refusal && refusal.code !== "no-such-room") notice(refusal.detail);
  else done(room);
}
