// The middle of the table: the piles, the colour, the last moves, and the question that a card asks.

import { t } from "../../base/text.js";
import { classMap, html, nothing, repeat } from "../../lib/lit.js";
import { icon } from "../../ui/icons.js";
import { back, face, shape } from "./art.js";
import { cardName, eventText } from "./sentences.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./moves.js").Moves} Moves */

/**
 * @param {View} view
 * @param {Moves} moves
 * @param {import("./types.js").Card | null} under The card that was on top before.
 */
export function piles(view, moves, under) {
  const { top, color, direction, drawPile, owed } = view.state;
  const shown = moves.laid?.card ?? top;
  const beneath = moves.laid ? top : under;
  const offered = (/** @type {string} */ type) => view.moves.some((move) => move.type === type);
  const deck = {
    "uno-deck": true,
    fits: offered("draw") && !offered("play"),
    empty: drawPile === 0,
    pressed: moves.context.pending?.type === "draw",
    "uno-hinted": moves.hinted?.type === "draw",
  };
  return html`<div class="uno-piles">
    <button type="button" class=${classMap(deck)} ?disabled=${view.seat === null}
      aria-label=${t("uno.deck", drawPile)} @click=${() => moves.make({ type: "draw" })}>
      ${back()}<span class="uno-count" aria-hidden="true">${drawPile}</span>
    </button>
    <div class="uno-discard" role="img" aria-label=${t("uno.top", cardName(shown))}>
      ${beneath ? html`<span class="uno-under">${face(beneath)}</span>` : nothing}
      <span class="uno-top">${face(shown)}</span>
      ${owed ? html`<span class="uno-owed">+${owed}</span>` : nothing}
    </div>
    <div class="uno-color" role="img" data-color=${color}
      aria-label=${direction > 0 ? t("uno.clockwise", t(`uno.color.${color}`)) : t("uno.anticlockwise", t(`uno.color.${color}`))}>
      ${shape(color)}<span>${t(`uno.color.${color}`)}</span>
    </div>
  </div>`;
}

/**
 * Newest first, and shown from the bottom up.
 * @param {View} view
 * @param {(event: number) => View["seats"]} seatsAt Who sat where at the event of that number.
 */
export function log(view, seatsAt) {
  const { events, eventCount } = view.state;
  return html`<ol class="uno-log plain-list" aria-label=${t("uno.log")}>
    ${repeat(
      [...events].reverse(),
      (_, index) => eventCount - index,
      (event, index) => {
        const seats = seatsAt(eventCount - index);
        const color = event.color ?? event.card?.color;
        return html`<li>
          <span class="uno-log-mark" aria-hidden="true">${color ? shape(color) : seats[event.seat ?? -1]?.avatar}</span>
          <span>${eventText(event, { ...view, seats })}</span>
        </li>`;
      },
    )}
  </ol>`;
}

/**
 * Asks for a colour or a swap partner. It leaves the hand in sight, since the answer depends on that.
 * @param {View} view
 * @param {Moves} moves
 */
export function picker(view, moves) {
  const choices = moves.choices(view);
  if (choices.length === 0) return nothing;
  const question = choices[0]?.color ? t("uno.pick-color") : t("uno.pick-target");
  return html`<div class="uno-picker" role="group" aria-label=${question}>
    <p>${question}</p>
    <div class="uno-choices">
      ${choices.map((move) => {
        const { color, target = 0 } = move;
        const hinted = moves.hinted && moves.hinted.color === color && moves.hinted.target === move.target;
        return html`<button type="button" class="uno-choice ${hinted ? "uno-hinted" : ""}" data-color=${color ?? nothing}
          @click=${() => moves.make(move)}>
          ${
            color
              ? html`${shape(color)}${t(`uno.color.${color}`)}`
              : html`${moves.context.player(target)}<span class="uno-count">${view.state.counts[target]}</span>`
          }
        </button>`;
      })}
    </div>
    ${
      moves.card
        ? html`<button type="button" class="button quiet circle uno-cancel" aria-label=${t("uno.put-back")}
            @click=${() => moves.choose(null)}>${icon("close")}</button>`
        : nothing
    }
  </div>`;
}
