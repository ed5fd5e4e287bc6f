// The players around the table.

import { plural, t } from "../../base/text.js";
import { classMap, html, nothing, vars } from "../../lib/lit.js";
import { arrow, back } from "./art.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").BoardContext} BoardContext */

const MOST_FANNED = 7;

/**
 * By the number of seats to place, clockwise from the viewer's left. A spectator's five include the near side. The
 * arrows lie on the rim in the gaps between them.
 */
const LAYOUTS = [
  { places: ["n"], arrows: ["sw", "w", "e", "se"] },
  { places: ["nw", "ne"], arrows: ["sw", "w", "n", "e", "se"] },
  { places: ["w", "n", "e"], arrows: ["sw", "nw", "ne", "se"] },
  { places: ["w", "nw", "ne", "e"], arrows: ["sw", "n", "se"] },
  { places: ["s", "w", "nw", "ne", "e"], arrows: ["sw", "n", "se"] },
];

/**
 * Everyone but the viewer, from the viewer's left, so that rising seat numbers go clockwise on every screen.
 * @param {View} view
 * @param {BoardContext} context
 */
export function opponents(view, context) {
  const first = view.seat === null ? 0 : view.seat + 1;
  const others = view.seats.map((_, index) => (first + index) % view.seats.length).filter((seat) => seat !== view.seat);
  const { places, arrows } = LAYOUTS[others.length - 1];
  return html`<div class="uno-rim-line" aria-hidden="true">
    ${arrows.map((place) => html`<span data-place=${place}>${arrow()}</span>`)}
  </div>
  <ul class="uno-opponents plain-list" role="list" aria-label=${t("uno.players")}>
    ${others.map((seat, place) => {
      const count = view.state.counts[seat] ?? 0;
      const active = view.waitingFor.includes(seat);
      return html`<li class=${classMap({ "uno-seat": true, active })} data-place=${places[place]} aria-current=${active}>
        ${nameplate(view, context, seat)}
        <span class="uno-holding" data-seat=${seat}>
          ${fan(Math.min(count, MOST_FANNED))}
          <span class="uno-count ${count === 1 ? "last" : ""}" aria-hidden="true">${count}</span>
          <span class="sr-only">${plural("uno.cards", count)}</span>
        </span>
        ${score(view, context, seat)}
      </li>`;
    })}
  </ul>`;
}

/**
 * @param {View} view
 * @param {BoardContext} context
 * @param {number} seat
 */
export function nameplate(view, context, seat) {
  return html`<span class="uno-nameplate ${view.waitingFor.includes(seat) ? "active" : ""}">${context.player(seat)}</span>`;
}

/**
 * The points in a match; otherwise the rounds won, once anyone has some. The viewer's own show the target too.
 * @param {View} view
 * @param {BoardContext} context
 * @param {number} seat
 */
export function score(view, context, seat) {
  const scores = view.result?.scores ?? view.state.scores;
  const { target } = view.state;
  if (context.tournament || (!target && scores.every((each) => each === 0))) return nothing;
  return html`<span class="uno-score">
    <span aria-hidden="true">🏆</span><span class="sr-only">${t("uno.score")}</span>${scores[seat]}${target && seat === view.seat ? html`<small>/${target}</small>` : nothing}
  </span>`;
}

/** @param {number} count */
function fan(count) {
  return html`<span class="uno-fan">
    ${Array.from({ length: count }, (_, index) => html`<span ${vars({ lean: index - (count - 1) / 2 })}>${back()}</span>`)}
  </span>`;
}
