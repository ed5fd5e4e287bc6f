// The player's own cards, along the bottom.

import { t } from "../../base/text.js";
import { classMap, html, repeat, vars } from "../../lib/lit.js";
import { COLORS, face } from "./art.js";
import { kindOf, plays } from "./moves.js";
import { cardName } from "./sentences.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {{width: number, height: number}} Size */

const TARGET = 44;
const MARGINS = 28;
const ORDER = [...COLORS, "wild"];

/**
 * How to lay out a hand: cards overlap, but never to less than a fingertip, and then take another row.
 * @param {number} count
 * @param {Size} table
 */
function spread(count, { width, height }) {
  const across = width - MARGINS;
  const largest = Math.max(52, Math.min(width / 4.7, height / 5.6));
  const fit = (/** @type {number} */ card) => Math.floor((across - card) / Math.max(TARGET, card * 0.5)) + 1;
  const card = count > fit(largest) ? Math.max(48, largest * (count > 2 * fit(largest) ? 0.68 : 0.82)) : largest;
  const columns = Math.ceil(count / Math.ceil(count / Math.max(1, fit(card)))) || 1;
  const step = Math.floor(Math.min(card * 1.06, (across - card) / Math.max(1, columns - 1)));
  return { card, step, columns };
}

/**
 * About how much of the table's height a hand takes, as its style sheet lays it out.
 * @param {number} count
 * @param {Size} table
 */
export function handHeight(count, table) {
  const { card, columns } = spread(count, table);
  return (Math.ceil(count / columns) - 1) * Math.max(TARGET, card * 0.7) + card * 1.6;
}

/**
 * Sorted by colour and value. A key stays with its card as others come and go, and so does the keyboard's focus.
 * @param {Card[]} cards
 */
function sorted(cards) {
  return cards
    .map((card, index) => {
      const twins = cards.slice(0, index).filter((other) => kindOf(other) === kindOf(card)).length;
      return { card, key: `${kindOf(card)}-${twins}` };
    })
    .sort((a, b) => ORDER.indexOf(a.card.color) - ORDER.indexOf(b.card.color) || a.key.localeCompare(b.key));
}

/**
 * @param {import("./types.js").View} view
 * @param {import("./moves.js").Moves} moves
 * @param {Size} size
 * @param {string | undefined} focused The key of the card that had the focus last.
 */
export function hand(view, moves, size, focused) {
  const held = [...view.state.hand];
  const laid = held.findIndex((card) => plays(moves.laid, card));
  if (laid >= 0) held.splice(laid, 1);
  const offered = moves.laid ? [] : view.moves;
  const cards = sorted(held).map((each) => ({ ...each, fits: offered.some((move) => plays(move, each.card)) }));
  const layout = spread(held.length, size);
  const tabStop = cards.find(({ key }) => key === focused) ?? cards.find(({ fits }) => fits) ?? cards[0];
  return html`<div class="uno-hand ${layout.columns < held.length ? "rows" : ""}" role="toolbar" aria-label=${t("uno.hand", held.length)} data-seat=${view.seat}
    ${vars({ card: `${layout.card}px`, step: `${layout.step}px`, columns: layout.columns })}>
    ${repeat(
      cards,
      ({ key }) => key,
      ({ card, key, fits }) => html`<button type="button" data-key=${key} data-kind=${kindOf(card)}
        class=${classMap({
          "uno-held": true,
          fits,
          chosen: moves.card !== null && key === `${kindOf(moves.card)}-0`,
          "uno-hinted": fits && plays(moves.hinted, card),
        })}
        tabindex=${key === tabStop?.key ? 0 : -1}
        aria-label=${fits ? t("uno.card-fits", cardName(card)) : cardName(card)}
        @click=${() => moves.tap(card, view)}>${face(card)}</button>`,
    )}
  </div>`;
}
