// The three big buttons and their keys.

import { t } from "../../base/text.js";
import { html } from "../../lib/lit.js";
import { along, HANDS, nameOf, picture } from "./hands.js";

/** @import { Hand } from "./types.js" */

/** @param {Hand} hand */
const keyOf = (hand) => hand.charAt(0).toUpperCase();

/**
 * A keyboard without Latin letters has R, P and S where an English one does.
 * @param {KeyboardEvent} event
 */
export function handFor({ key, code }) {
  const letter = /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
  return HANDS.find((hand) => keyOf(hand) === letter);
}

/**
 * The buttons are never `disabled`, which would take the keyboard's focus away between throws.
 * @param {Hand | null} chosen
 * @param {boolean} open
 * @param {(hand: Hand) => void} pick
 */
export function picks(chosen, open, pick) {
  return html`<div class="rps-picks" role="group" aria-label=${t("rps.status.pick")}>
    ${HANDS.map(
      (hand) => html`<button type="button" class="rps-pick ${hand === chosen ? "chosen" : ""}" data-hand=${hand}
        aria-keyshortcuts=${keyOf(hand)} aria-disabled=${!open} @click=${() => pick(hand)}>
        <kbd aria-hidden="true">${keyOf(hand)}</kbd>
        ${picture(hand)}
        <strong>${nameOf(hand)}</strong>
        <span class="rps-beats" aria-hidden="true">${t("rps.beats")}${picture(along(hand, 2))}</span>
      </button>`,
    )}
  </div>`;
}
