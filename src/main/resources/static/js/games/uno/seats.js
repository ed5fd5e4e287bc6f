// The players around the table.

import { plural, t } from "../../base/text.js";
import { classMap, html, nothing, vars } from "../../lib/lit.js";
import { back } from "./art.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").BoardContext} BoardContext */

const MOST_FANNED = 7;

/**
 * Everyone but the viewer, from the viewer's left, so that rising seat numbers go clockwise on every screen.
 * @param {View} view
 * @param {BoardContext} context
 */
export function opponents(view, context) {
  const first = view.seat === null ? 0 : view.seat + 1;
  const others = view.seats.map((_, index) => (first + index) % view.seats.length).filter((seat) => seat !== view.seat);
  return html`<ul class="uno-opponents plain-list" aria-label=${t("uno.players")} ${vars({ seats: others.length })}>
    ${others.map((seat, place) => {
      const count = view.state.counts[seat] ?? 0;
      const outer = others.length > 2 && (place === 0 || place === others.length - 1);
      const active = view.waitingFor.includes(seat);
      return html`<li class=${classMap({ "uno-seat": true, outer, active })} aria-current=${active}>
        ${nameplate(view, context, seat)}
        <span class="uno-holding" data-seat=${seat}>
          ${fan(Math.min(count, MOST_FANNED))}
          <span class="uno-count ${count === 1 ? "last" : ""}" aria-hidden="true">${count}</span>
          <span class="sr-only">${plural("uno.cards", count)}</span>
          ${score(view, seat)}
        </span>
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
 * Points or rounds won, once anyone has some.
 * @param {View} view
 * @param {number} seat
 */
export function score(view, seat) {
  const scores = view.result?.scores ?? view.state.scores;
  if (scores.every((each) => each === 0)) return nothing;
  return html`<span class="uno-score">
    <span aria-hidden="true">🏆</span><span class="sr-only">${t("uno.score")}</span>${scores[seat]}
  </span>`;
}

/** @param {number} count */
function fan(count) {
  return html`<span class="uno-fan">
    ${Array.from({ length: count }, (_, index) => html`<span ${vars({ lean: index - (count - 1) / 2 })}>${back()}</span>`)}
  </span>`;
}
