// The computer's commitment: a hash of its hand, shown before the player picks and checked afterwards.

import { t } from "../../base/text.js";
import { html, nothing } from "../../lib/lit.js";
import { disclosure } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { lastThrow } from "./sentences.js";
import { sha256 } from "./sha256.js";

/** @import { View } from "./types.js" */
/** @typedef {{sealed: string, opened: string, matches: boolean}} Check */

/**
 * Opens the seal that this page showed before the last throw. The copy in the history would prove nothing.
 * @param {View} view
 * @param {View} before
 * @returns {Check | null} Null if the page did not see that seal.
 */
export function checkSeal(view, before) {
  const [reveal, sealed] = [lastThrow(view), before.state.seal];
  if (!reveal || !sealed || view.state.played !== before.state.played + 1) return null;
  const opened = `${reveal.hands[1]}:${reveal.salt}`;
  return { sealed, opened, matches: sha256(opened) === sealed };
}

/**
 * @param {string | null} seal
 * @param {Check | null} check
 */
export function sealButton(seal, check) {
  if (!seal) return nothing;
  const outcome = check ? (check.matches ? "kept" : "broken") : "unchecked";
  return html`<button type="button" class="button quiet rps-seal" data-check=${outcome}
    @click=${() => openDialog({ title: t("rps.seal.title"), body: () => explanation(seal, check) })}>
    ${icon("lock")}<span class="sr-only">${t("rps.seal.title")}</span>
    ${check ? html`<span class="rps-seal-mark">${icon(check.matches ? "check" : "close")}</span>` : nothing}
    ${check ? html`<span class="sr-only">${sealVerdict(check)}</span>` : nothing}
  </button>`;
}

/** @param {Check} check */
export const sealVerdict = (check) => (check.matches ? t("rps.seal.kept") : t("rps.seal.broken"));

/**
 * @param {string} seal
 * @param {Check | null} check
 */
function explanation(seal, check) {
  const proof = html`<p class="rps-proof">
    ${check ? html`<code>SHA-256("${check.opened}") ${check.matches ? "=" : "≠"} ${check.sealed}</code>` : nothing}
    ${t("rps.seal.now")}<code>${seal}</code>
  </p>`;
  return html`<p>${t("rps.seal.how")}</p>
    ${check ? html`<p class="note ${check.matches ? "good" : "bad"}">${sealVerdict(check)}</p>` : nothing}
    ${disclosure({ label: t("rps.seal.proof"), content: proof })}`;
}
