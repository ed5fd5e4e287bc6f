// Gets a teacher or a parent to keep a copy of their private link, because a browser may delete what it has stored.

import { t } from "../base/text.js";
import { html } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { ask, redrawDialogs } from "../ui/dialog.js";
import { saveFile } from "../ui/download.js";
import { linkField } from "./invite.js";

/** @type {string | null} The last link that was copied, shared, mailed, downloaded or shown as a QR code. */
let taken = null;

/**
 * @param {object} content
 * @param {string} content.link
 * @param {string} content.name Of the class or the family.
 * @param {string} content.explanation Goes with the link in an e-mail or a file.
 * @param {unknown} content.qr
 */
export function waysToSave({ link, name, explanation, qr }) {
  const letter = `${explanation}\r\n\r\n${link}\r\n`;
  const mail = `mailto:?subject=${encodeURIComponent(`Recess · ${name}`)}&body=${encodeURIComponent(letter)}`;
  const file = () => saveFile(new Blob([letter], { type: "text/plain;charset=utf-8" }), `Recess ${name}.txt`);
  const note = (/** @type {{type: string, target: Element}} */ { type, target }) => {
    if (type === "click" && !target.closest("a, button, summary")) return;
    taken = link;
    redrawDialogs();
  };
  return html`<div class="stack" @click=${note} @copy=${note}>
    ${linkField(link)}
    <div class="button-wall">
      <a class="button ${taken === link ? "" : "primary"}" href=${mail} target="_blank">${t("class.link.mail")}</a>
      ${button(t("class.link.file"), file)}
    </div>
    ${qr}
  </div>`;
}

/**
 * Asks again if no way of saving the link has been used.
 * @param {string} link
 * @param {() => void} saved
 */
export function savedButton(link, saved) {
  const question = {
    title: t("class.link.sure"),
    text: t("class.link.sure.text"),
    yes: t("class.link.sure.yes"),
    danger: true,
  };
  const confirm = async () => (taken === link || (await ask(question))) && saved();
  return button(t("class.link.saved"), confirm, taken === link ? "primary big" : "big");
}

/**
 * @param {string} text
 * @param {() => void} open
 */
export const saveReminder = (text, open) =>
  html`<p class="note banner"><span>🔑 ${text}</span> ${button(t("class.link.save"), open)}</p>`;
