// The private link is the teacher's only lasting credential. These dialogs save it and replace it.

import { keptFor } from "../base/retention.js";
import { t } from "../base/text.js";
import { credentialsFor, keyOf, saveCredentials } from "../entry/class-credentials.js";
import { html, nothing } from "../lib/lit.js";
import { linkField, qrCode, shareable } from "../lobby/invite.js";
import { savedButton, saveReminder, waysToSave } from "../lobby/link-saving.js";
import { button, disclosure } from "../ui/controls.js";
import { ask, openDialog, redrawDialogs } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";

/** @typedef {import("./remote.js").Remote} Remote */

/** @param {Remote} remote */
export function openPrivateLink(remote) {
  const { id } = remote.room;
  openDialog({
    title: t("class.link"),
    closed: remote.redraw,
    body: ({ close }) => {
      const { key, name = "", unsaved } = credentialsFor("class", id) ?? {};
      const saved = () => {
        saveCredentials("class", { room: id, unsaved: false });
        close();
      };
      const link = shareable(`class#key=${key}`);
      return html`<p>${t("class.link.text")}</p>
        ${key ? waysToKeep(link, name) : html`<p class="note">${t("class.link.unknown")}</p>`}
        ${unsaved ? savedButton(link, saved) : button(t("class.link.replace"), () => replace(remote), "danger")}`;
    },
  });
}

/**
 * @param {string} link
 * @param {string} name
 */
function waysToKeep(link, name) {
  // The teacher's screen may be projected just now, so the QR code is hidden until asked for.
  const qr = disclosure({
    label: t("class.link.phone"),
    description: t("class.link.phone.description"),
    content: html`<div class="big-qr">${qrCode(link)}</div>`,
  });
  return waysToSave({ link, name, explanation: t("class.link.letter", name, keptFor("class")), qr });
}

/** @param {Remote} remote */
async function replace({ connection, room }) {
  const yes = t("class.link.replace");
  if (!(await ask({ title: yes, text: t("class.link.replace.text"), yes, danger: true }))) return;
  const { answer, refusal } = await connection.call("keys", { body: { role: "host" } });
  if (answer) saveCredentials("class", { room: room.id, key: keyOf(answer.link), unsaved: true });
  notice(refusal?.detail ?? t("class.link.replaced"));
  redrawDialogs();
  /** @type {HTMLElement | null} */ (document.querySelector(".dialog"))?.focus();
}

/**
 * Shown until the teacher confirms having saved the link.
 * @param {Remote} remote
 */
export function linkReminder(remote) {
  if (!credentialsFor("class", remote.room.id)?.unsaved) return nothing;
  return saveReminder(t("class.link.reminder"), () => openPrivateLink(remote));
}

/**
 * For a projector that is attached to another computer. Its link gives read-only access.
 * @param {Remote} remote
 */
export async function openProjectorLink({ connection }) {
  const { answer, refusal } = await connection.call("keys", { body: { role: "display" } });
  if (refusal) return notice(refusal.detail);
  const link = shareable(`projector#key=${keyOf(answer.link)}`);
  openDialog({
    title: t("class.projector.elsewhere"),
    body: () => html`<p>${t("class.projector.elsewhere.text")}</p>
      ${linkField(link)} <div class="big-qr">${qrCode(link)}</div>`,
  });
}
