import { t } from "../../base/text.js";
import { html } from "../../lib/lit.js";

/** @import { Hand } from "./types.js" */

/**
 * The order of the buttons, and of every list that the server sends.
 * @type {Hand[]}
 */
export const HANDS = ["rock", "paper", "scissors"];

/**
 * The hand that many places further along, going round.
 * @param {Hand} hand
 * @param {number} places
 */
export const along = (hand, places) => /** @type {Hand} */ (HANDS[(HANDS.indexOf(hand) + places) % HANDS.length]);

/** @param {Hand | null | undefined} hand */
export const nameOf = (hand) => (hand ? t(`rps.hand.${hand}`) : t("rps.no-hand"));

/**
 * A drawing, as big as the font around it. It is decoration: words for screen readers go beside it.
 * @param {Hand | "fist" | "missed" | "unknown"} hand
 */
export const picture = (hand) => html`<span class="rps-hand" data-hand=${hand} aria-hidden="true"></span>`;

export const arrow = html`<svg class="icon rps-arrow" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M4 12h15M13 6l6 6-6 6" />
</svg>`;

export const star = html`<svg class="rps-star" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M12 2.5l2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5L2.5 9.4l6.6-.9z" />
</svg>`;
