// What this device remembers of pupils' cards: those that it was asked to keep, and who is practising now.

import { readItem, removeItem, writeItem } from "../base/storage.js";

/**
 * A token ends with the next lesson, so a device that is to remember a child for longer needs the card's key.
 * @typedef {{key: string, room: string, token: string, name: string, avatar: string, seen: number}} KeptCard
 */

/** @typedef {{room: string, code: string, token: string}} Admission */

const KEPT_MS = 365 * 24 * 60 * 60 * 1000;

/** @returns {KeptCard[]} In the order in which they were added, so that each child's animal stays in its place. */
export function keptCards() {
  const all = /** @type {KeptCard[]} */ (readItem("cards") ?? []);
  const kept = all.filter(({ seen }) => Date.now() - seen < KEPT_MS);
  if (kept.length < all.length) writeItem("cards", kept);
  return kept;
}

/**
 * The kept card of this pupil. A reprinted card has another key, and a corrected name the same one.
 * @param {{key?: string, room: string, name: string}} pupil
 */
export const keptCardOf = ({ key, room, name }) =>
  keptCards().find((card) => card.key === key || (card.room === room && card.name === name));

/** @param {Omit<KeptCard, "seen">} card */
export function keepCard({ key, room, token, name, avatar }) {
  const card = { key, room, token, name, avatar, seen: Date.now() };
  const cards = keptCards();
  const index = cards.findIndex((each) => each.key === keptCardOf(card)?.key);
  cards[index < 0 ? cards.length : index] = card;
  writeItem("cards", cards);
}

/** @param {string} key */
export function dropCard(key) {
  const others = keptCards().filter((card) => card.key !== key);
  writeItem("cards", others);
}

/** A classroom station keeps no card, and soon forgets a child who has walked away. */
export const station = {
  on: () => readItem("station") === true,
  set: (/** @type {boolean} */ on) => writeItem("station", on),
};

/** The one child who is practising. It is no membership, since the home page lists those by name. */
export const practising = {
  /** @type {() => (Admission & {seen: number}) | null} */
  get: () => readItem("practising"),
  set: (/** @type {Admission} */ { room, code, token }) =>
    writeItem("practising", { room, code, token, seen: Date.now() }),
  clear: () => removeItem("practising"),
};

/**
 * How long it is until this device takes the child to have walked away.
 * @param {{seen: number}} visit
 */
export const timeLeft = ({ seen }) => seen + (station.on() ? 2 : 15) * 60_000 - Date.now();
