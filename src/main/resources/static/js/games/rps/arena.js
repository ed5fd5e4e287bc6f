// The scores, the two big hands and the recent throws.

import { t } from "../../base/text.js";
import { html, keyed, nothing, vars } from "../../lib/lit.js";
import { icon } from "../../ui/icons.js";
import { picture, star } from "./hands.js";
import { bothHands, lastThrow, nameAt, reason, sides, verdict } from "./sentences.js";

/** @import { Reveal, BoardContext, View } from "./types.js" */

/**
 * @param {BoardContext} context
 * @param {View} view
 */
export function scoreboard(context, view) {
  const [near, far] = sides(view).map((seat) => {
    const score = view.state.scores[seat] ?? 0;
    return html`<div class="rps-score ${seat === view.seat ? "you" : ""}">
      ${context.player(seat)}
      <span class="rps-points">${keyed(score, html`<strong>${score}</strong>`)} / ${view.options.wins}</span>
      <span class="rps-meter" ${vars({ share: score / view.options.wins })}></span>
    </div>`;
  });
  return html`<div class="rps-scores">${near}<div class="rps-clock">${context.countdown()}</div>${far}</div>`;
}

/**
 * @param {View} view
 * @param {boolean} shaking
 * @param {unknown} card Something to show beside the hands, which then make room.
 */
export function arena(view, shaking, card) {
  const reveal = shaking || view.state.chosen ? undefined : lastThrow(view);
  const hands = sides(view).map((seat) => {
    const ready = view.status === "playing" && view.options.opponent === "person" && !view.waitingFor.includes(seat);
    return html`<div class="rps-side ${standing(reveal, seat)}">
      ${keyed(reveal, picture(reveal ? (reveal.hands[seat] ?? "missed") : "fist"))}
      ${reveal?.winner === seat ? keyed(view.state.played, star) : nothing}
      ${ready ? html`<span class="chip">${icon("check")}${t("rps.ready")}</span>` : nothing}
    </div>`;
  });
  const phase = shaking ? "shaking" : reveal ? "landed" : "waiting";
  return html`<div class="rps-arena ${card ? "crowded" : ""}" data-phase=${phase}>
    <div class="rps-duel">${hands}</div>
    <p class="rps-verdict">
      ${reveal ? html`<span class="sr-only">${bothHands(view, reveal)}</span>` : nothing}
      <strong>${reveal ? verdict(view, reveal) : view.state.chosen && !shaking ? t("rps.hidden") : t("rps.chant")}</strong>
      <span>${reveal ? reason(reveal) : nothing}</span>
    </p>
    ${card || nothing}
  </div>`;
}

/**
 * Newest first for screen readers, and drawn from right to left, so that the oldest drop off a narrow screen.
 * @param {View} view
 */
export function history(view) {
  const { history: throws, played, ladder } = view.state;
  const switches = ladder?.cracked.map((each) => each.after) ?? [];
  return html`<div class="rps-history">
    <div class="rps-rows" aria-hidden="true">
      ${sides(view).map((seat) => html`<span>${view.seats[seat]?.avatar}</span>`)}
    </div>
    ${throws.length ? nothing : html`<p class="muted">${t("rps.history.empty")}</p>`}
    <ol class="plain-list" aria-label=${t("rps.history")} ?hidden=${!throws.length}>
      ${[...throws].reverse().map(
        (reveal, ago) => html`<li class=${switches.includes(played - ago) ? "switch" : ""}>
          ${sides(view).map(
            (seat) => html`<span class=${standing(reveal, seat)}>${picture(reveal.hands[seat] ?? "missed")}</span>`,
          )}
          <span class="sr-only">
            ${bothHands(view, reveal)} ${reveal.winner === null ? "" : t("rps.point-for", nameAt(view, reveal.winner))}
          </span>
        </li>`,
      )}
    </ol>
  </div>`;
}

/**
 * @param {Reveal | undefined} reveal
 * @param {number} seat
 */
const standing = (reveal, seat) => (reveal?.winner === seat ? "won" : "");
