// Cards, events and turns as sentences.

import { plural, t } from "../../base/text.js";

/** @typedef {import("./types.js").View} View */

/** @param {import("./types.js").Card} card */
export function cardName({ color, value }) {
  const printed = /^\d$/.test(value) ? value : t(`uno.value.${value}`);
  return color === "wild" ? printed : t("uno.card", t(`uno.color.${color}`), printed);
}

/**
 * @param {View} view
 * @param {number | undefined} seat
 */
export const nameOf = (view, seat) => view.seats[seat ?? -1]?.name ?? "";

/**
 * @param {import("./types.js").Event} event
 * @param {View} view
 */
export function eventText({ type, seat, card, color, count, target }, view) {
  const who = nameOf(view, seat);
  if (type === "draw") return count ? plural("uno.draws", count, who) : t("uno.draws-nothing", who);
  if (card && color) return t("uno.plays-wild", who, cardName(card), t(`uno.color.${color}`));
  const what = card ? cardName(card) : color ? t(`uno.color.${color}`) : nameOf(view, target);
  return t(`uno.event.${type}`, who, what);
}

/** @param {View} view */
export function status(view) {
  const { phase, owed } = view.state;
  const [onTurn] = view.waitingFor;
  if (onTurn === undefined) return t("uno.status.over");
  const can = (/** @type {string} */ type) => view.moves.some((move) => move.type === type);
  if (onTurn !== view.seat) return can("play") ? t("uno.status.jump-in") : t("uno.status.other", nameOf(view, onTurn));
  if (phase === "color") return t("uno.status.color");
  if (phase === "drawn") return t("uno.status.drawn");
  if (phase !== "penalty") return can("play") ? t("uno.status.play") : t("uno.status.draw");
  if (can("play")) return t("uno.status.stack", owed);
  return can("challenge") ? t("uno.status.challenge", owed) : t("uno.status.take", owed);
}

/**
 * @param {import("./types.js").Move} move
 * @param {View} view
 */
export function hintText({ type, card, color, target }, view) {
  if (card && color) return t("uno.hint.wild", cardName(card), t(`uno.color.${color}`));
  if (card && target !== undefined) return t("uno.hint.swap", cardName(card), nameOf(view, target));
  return t(`uno.try.${type}`, card ? cardName(card) : color ? t(`uno.color.${color}`) : "");
}
