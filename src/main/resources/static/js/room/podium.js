// The end of a friends' evening: who won most across all games, and a few awards.

import { language, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { confetti } from "../table/result.js";
import { button } from "../ui/controls.js";
import { saveFile } from "../ui/download.js";
import { podiumPicture } from "./podium-picture.js";

/** @typedef {import("../net/views.js").RoomView} RoomView */
/** @typedef {{name: string, avatar: string, place: number, wins: string}} Step */
/** @typedef {{name: string, avatar: string, text: string}} Award */

const PLACES = 3;
const MOST_STEPS = 5;

/**
 * Those who tie share a place. A tie that is too large to show is left out whole.
 * @param {RoomView} room
 * @returns {Step[]}
 */
function stepsOf({ members }) {
  const winners = members.filter(({ won }) => won > 0).sort((a, b) => b.won - a.won);
  const tooMany = winners[MOST_STEPS]?.won ?? 0;
  return winners
    .filter(({ won }) => won > tooMany)
    .map(({ name, avatar, won }) => ({
      name,
      avatar,
      place: winners.findIndex((it) => it.won === won) + 1,
      wins: plural("lobby.wins", won),
    }))
    .filter(({ place }) => place <= PLACES);
}

/**
 * @param {RoomView} room
 * @returns {Award[]}
 */
function awardsOf({ podium, members }) {
  return (podium?.awards ?? []).flatMap(({ feat, member, count }) =>
    members
      .filter(({ id }) => id === member)
      .map(({ name, avatar }) => ({ name, avatar, text: t(`lobby.award.${feat}`, count) })),
  );
}

/**
 * @param {RoomView} room
 * @param {() => void} leave
 */
export function podium(room, leave) {
  const [steps, awards] = [stepsOf(room), awardsOf(room)];
  const title = t("lobby.podium");
  const day = new Date().toLocaleDateString(language, { dateStyle: "long" });
  const save = async () => saveFile(await podiumPicture(title, day, steps, awards), `Recess ${day}.png`);
  return html`<main class="evening stack">
    ${confetti()}
    <h1 tabindex="-1">${title}</h1>
    ${
      steps.length > 0
        ? html`<ol class="evening-steps plain-list">
          ${steps.map(
            ({ name, avatar, place, wins }) => html`<li data-place=${place}>
              <span class="evening-avatar" aria-hidden="true">${avatar}</span> <bdi>${name}</bdi>
              <span class="evening-step"><strong>${place}</strong> ${wins}</span>
            </li>`,
          )}
        </ol>`
        : html`<p class="evening-avatar" aria-hidden="true">🎉</p>`
    }
    ${
      awards.length > 0
        ? html`<ul class="evening-awards plain-list">
          ${awards.map(({ name, avatar, text }) => html`<li><span aria-hidden="true">${avatar}</span> <span><strong><bdi>${name}</bdi></strong> ${text}</span></li>`)}
        </ul>`
        : nothing
    }
    <div class="row centered">${button(t("lobby.podium.save"), save, "primary")} ${button(t("lobby.podium.back"), leave)}</div>
  </main>`;
}
