// A throw, told in words. Wins are praised, and a loss is only ever stated.

import { t } from "../../base/text.js";
import { nameOf } from "./hands.js";

/** @import { Reveal, View } from "./types.js" */

const PRAISES = 4;

/**
 * The viewer's seat first. A spectator gets seat 0's side.
 * @param {View} view
 * @returns {[number, number]}
 */
export const sides = (view) => (view.seat === 1 ? [1, 0] : [0, 1]);

/**
 * @param {View} view
 * @param {number} seat
 */
export const nameAt = (view, seat) => view.seats[seat]?.name ?? "";

/** @param {View} view */
export const lastThrow = ({ state }) => state.history[state.history.length - 1];

/**
 * What beats what.
 * @param {Reveal} reveal
 */
export function reason({ hands, winner }) {
  if (hands.includes(null)) return t("rps.time-ran-out");
  return winner === null ? t("rps.same-hand") : t(`rps.beats.${hands[winner]}`);
}

/**
 * Whose point it is.
 * @param {View} view
 * @param {Reveal} reveal
 */
export function verdict(view, { hands, winner }) {
  if (winner === null) return hands.includes(null) ? t("rps.no-point") : t("rps.tie");
  if (winner === view.seat) return t(`rps.praise.${(view.state.scores[winner] ?? 0) % PRAISES}`);
  return t("rps.point-for", nameAt(view, winner));
}

/**
 * Who threw what.
 * @param {View} view
 * @param {Reveal} reveal
 */
export const bothHands = (view, { hands }) =>
  sides(view)
    .map((seat) => t("rps.threw", seat === view.seat ? t("rps.you") : nameAt(view, seat), nameOf(hands[seat])))
    .join(" ");

/** @param {View} view */
export function status(view) {
  if (view.status === "finished") return t("rps.status.over");
  if (view.seat !== null && view.waitingFor.includes(view.seat)) {
    return view.state.resting ? t("rps.status.resting") : t("rps.status.pick");
  }
  const [only, more] = view.waitingFor;
  return only === undefined || more !== undefined ? t("rps.status.both") : t("rps.status.waiting", nameAt(view, only));
}
