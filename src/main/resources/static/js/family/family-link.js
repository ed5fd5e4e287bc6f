// The family's private link, and the reminder to save it.

import { t } from "../base/text.js";
import { saveFamily, storedFamily } from "../entry/family-credentials.js";
import { html, nothing } from "../lib/lit.js";
import { localhostWarning, qrCode, shareable } from "../lobby/invite.js";
import { savedButton, saveReminder, waysToSave } from "../lobby/link-saving.js";
import { disclosure } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";

/** @typedef {import("./family-page.js").FamilyPage} FamilyPage */

/**
 * Shown from the first child on, until a grown-up confirms having saved the link.
 * @param {FamilyPage} page
 */
export function linkReminder(page) {
  if (storedFamily()?.saved || page.household.view.children.length === 0) return nothing;
  const body = (/** @type {{close: () => void}} */ { close }) => linkToSave(close);
  return saveReminder(t("family.link.reminder"), () =>
    openDialog({ title: t("family.link"), closed: page.redraw, body }),
  );
}

/** @param {() => void} saved Runs once a grown-up has confirmed having a copy. */
export function linkToSave(saved) {
  const family = storedFamily();
  const link = shareable(`family#key=${family?.key}`);
  const qr = disclosure({ label: t("family.link.qr"), content: html`<div class="family-qr">${qrCode(link)}</div>` });
  const confirmed = () => {
    saveFamily({ saved: true });
    saved();
  };
  return html`<p>${t("family.link.text")}</p>
    ${waysToSave({ link, name: t("family.link"), explanation: t("family.link.text"), qr })} ${localhostWarning()}
    ${family?.saved ? nothing : savedButton(link, confirmed)}`;
}
