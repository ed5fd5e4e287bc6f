// The buttons beside the hand: only those that can be used now, and the hint.

import { t } from "../../base/text.js";
import { classMap, html, nothing, repeat } from "../../lib/lit.js";
import { nameOf } from "./sentences.js";

/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").View} View */
/** @typedef {import("./moves.js").Moves} Moves */

/**
 * The moves that are not made by tapping a card or the deck.
 * @param {View} view
 */
export const answers = ({ moves, state }) =>
  moves.filter(({ type }) => ["keep", "challenge", "catch"].includes(type) || (type === "draw" && state.owed > 0));

/**
 * @param {View} view
 * @param {Moves} moves
 * @param {() => void} hint
 */
export function actions(view, moves, hint) {
  const onTurn = view.seat !== null && view.waitingFor.includes(view.seat);
  return html`<div class="uno-actions">
    ${repeat(
      answers(view),
      ({ type, target }) => `${type}${target}`,
      (move) => (move.type === "catch" ? catchButton(move, view, moves) : answerButton(move, view, moves)),
    )}
    ${
      view.moves.some((move) => move.type === "uno" || move.uno)
        ? html`<button type="button" class="button sunny uno-call" aria-pressed=${moves.calling}
            @click=${() => moves.callUno(view)}>${t("uno.call")}</button>`
        : nothing
    }
    ${
      view.options.hints
        ? html`<button type="button" class="button circle uno-hint" aria-label=${t("uno.hint")} title=${t("uno.hint")}
            aria-disabled=${!onTurn} @click=${() => onTurn && hint()}>💡</button>`
        : nothing
    }
  </div>`;
}

/**
 * @param {Move} move
 * @param {View} view
 * @param {Moves} moves
 */
function answerButton(move, view, moves) {
  return html`<button type="button" class=${classMap({ button: true, "uno-hinted": moves.hinted?.type === move.type })}
    @click=${() => moves.make(move)}>${t(`uno.action.${move.type}`, view.state.owed)}</button>`;
}

/**
 * @param {Move} move
 * @param {View} view
 * @param {Moves} moves
 */
function catchButton(move, view, moves) {
  return html`<button type="button" class="button sunny uno-catch" @click=${() => moves.interrupt(move)}>
    <span aria-hidden="true">${view.seats[move.target ?? -1]?.avatar}</span>
    ${t("uno.action.catch")} <span class="sr-only">${nameOf(view, move.target)}</span>
  </button>`;
}
