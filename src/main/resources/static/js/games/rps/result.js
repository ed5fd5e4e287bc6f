// The end of a match: the two sides face each other, with the score between them and the hands of the last throw.

import { t } from "../../base/text.js";
import { html, nothing } from "../../lib/lit.js";
import { picture } from "./hands.js";
import { summary } from "./summary.js";

/** @import { BoardContext, View } from "./types.js" */

/**
 * @param {View} view
 * @param {BoardContext} context
 * @returns {import("../contract.js").ResultScreen}
 */
export function result(view, context) {
  const { scores, history } = view.state;
  const last = history[history.length - 1];
  const side = (/** @type {number} */ seat) => {
    const won = view.result?.winners.includes(seat);
    return html`<li class=${won ? "won" : ""}>
      ${picture(last?.hands[seat] ?? "fist")} ${context.player(seat)} <strong>${scores[seat]}</strong>
      ${won ? html`<span class="rps-crown" role="img" aria-label=${t("table.winner-mark")}>👑</span>` : nothing}
    </li>`;
  };
  const near = view.seat ?? 0;
  return {
    classes: "rps-result",
    body: html`<ul class="plain-list rps-final">${side(near)}${side(1 - near)}</ul>${summary(view)}`,
  };
}
