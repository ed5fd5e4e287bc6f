// The card page while nobody is practising: the kept cards' animals, or a request to scan a card.

import { t } from "../base/text.js";
import { signOut } from "../entry/admission.js";
import { html, nothing } from "../lib/lit.js";
import { letterKeys, readToMe } from "../table/preferences.js";
import { button, disclosure, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { message } from "../ui/message.js";
import { dropCard, keptCards, station } from "./cards.js";

/** @typedef {import("./cards.js").KeptCard} KeptCard */

/**
 * @param {(key: string) => void} choose
 * @param {() => void} redraw
 */
export function startScreen(choose, redraw) {
  const cards = keptCards();
  const animal = (/** @type {KeptCard} */ card) =>
    button(face(card, cards), () => choose(card.key), "animal practice-child");
  const heading =
    cards.length > 0
      ? { picture: "🐝", title: t("practice.who"), text: t("practice.who.text"), actions: cards.map(animal) }
      : { picture: "🎫", title: t("entry.card.scan"), text: t("entry.card.scan.text") };
  return html`<div class="stack">
    ${message(heading)} ${disclosure({ label: t("practice.grown-ups"), content: settings(cards, redraw) })}
  </div>`;
}

/**
 * A name shows only where the animal is not enough, as it may not be for children of two classes.
 * @param {KeptCard} card
 * @param {KeptCard[]} cards
 */
function face({ avatar, name }, cards) {
  const shared = cards.filter((card) => card.avatar === avatar).length > 1;
  return html`<span class="animal-face">${avatar}</span> ${shared ? html`<bdi>${name}</bdi>` : nothing}`;
}

/**
 * @param {KeptCard[]} cards
 * @param {() => void} redraw
 */
function settings(cards, redraw) {
  /** @type {(going: KeptCard[], title: string) => Promise<boolean>} */
  const forget = async (going, title) => {
    const text = t("practice.forget.text", going.map(({ avatar }) => avatar).join(" "));
    const agreed = going.length === 0 || (await ask({ title, text, yes: t("practice.forget"), danger: true }));
    for (const card of agreed ? going : []) {
      dropCard(card.key);
      signOut(card);
    }
    redraw();
    return agreed;
  };
  const change = async (/** @type {boolean} */ on) => {
    station.set(on && (await forget(cards, t("practice.station"))));
    redraw();
  };
  const row = (/** @type {KeptCard} */ card) =>
    button(html`${face(card, cards)} ${t("practice.forget")}`, () => forget([card], t("practice.forget")));
  return html`${cards.length > 0 ? html`<div class="button-wall">${cards.map(row)}</div>` : nothing}
    ${toggle({ label: t("practice.station"), description: t("practice.station.text"), checked: station.on(), change })}
    ${preference(readToMe, t("table.read-to-me"), redraw)} ${preference(letterKeys, t("table.letter-keys"), redraw)}`;
}

/**
 * One that the room page's menu has too. It holds for every class on this device.
 * @param {typeof readToMe} setting
 * @param {string} label
 * @param {() => void} redraw
 */
function preference(setting, label, redraw) {
  const anyClass = /** @type {import("../net/views.js").RoomView} */ ({ kind: "class" });
  const change = (/** @type {boolean} */ on) => {
    setting.set(anyClass, on);
    redraw();
  };
  return toggle({ label, checked: setting.on(anyClass), change });
}
