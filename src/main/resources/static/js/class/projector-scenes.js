// The projector's scenes. None shows who is slow, who lost or who has not won yet.

import { plural, spaced, t } from "../base/text.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { qrCode, shareable } from "../lobby/invite.js";
import { gameIcon } from "../table/game-loader.js";
import { confetti } from "../table/result.js";
import { tournamentTitle } from "../table/standings.js";
import { player } from "../ui/player.js";
import { badges } from "./goal.js";
import { stopwatch } from "./time.js";
import { pupilsOf } from "./views.js";

/** @typedef {import("./views.js").ClassView} ClassView */
/** @typedef {import("./views.js").TableSummary} TableSummary */
/** @typedef {import("./views.js").TopPupil & {label?: string}} TopPupil */

/** @typedef {ReturnType<typeof import("./views.js").overview>} Overview */

const MOST_STARS = 6;

/**
 * @param {ClassView} room
 * @param {"huge" | "small"} size
 */
export function joinInstructions({ code, locked }, size) {
  if (locked) return html`<p class="way-in locked ${size}">🔒 ${t("class.locked")}</p>`;
  return html`<div class="way-in ${size}">
    <div>
      <p class="way-in-address">${t("class.go-to")} <strong>${shareable("").replace(/^https?:\/\/|\/$/g, "")}</strong></p>
      <p class="way-in-code">${spaced(code)}</p>
    </div>
    ${qrCode(shareable(`r/${code}`))}
  </div>`;
}

/** @param {ClassView} room */
export function arrival(room) {
  const pupils = pupilsOf(room);
  return html`<main class="stage">
    ${joinInstructions(room, "huge")}
    <h1>${pupils.length > 0 ? plural("class.here", pupils.length) : t("entry.welcome")}</h1>
    <div class="wall">
      <ul class="arrivals plain-list">
        ${repeat(
          pupils,
          (pupil) => pupil.id,
          (pupil) => html`<li>${player(pupil)}</li>`,
        )}
      </ul>
    </div>
  </main>`;
}

/**
 * @param {ClassView} room
 * @param {Overview} overview
 * @param {number} now
 * @param {import("./goal.js").GoalPicture} picture
 */
export function progress(room, { tables, goal }, now, picture) {
  const { dealing, endsAt } = room.lesson;
  const games = [...new Set(tables.map((table) => t(`${table.game}.name`)))].join(" · ");
  // Only a tournament is played for a place. Otherwise the class plays for its picture.
  const stars = starsOf(leaders(room, []));
  const title = room.tournament ? `${games} · ${tournamentTitle(room.tournament)}` : games;
  return html`<main class="stage">
    <div class="stage-head">
      <h1>${dealing ? title : `🏁 ${t("class.last-round")}`}</h1>
      ${endsAt ? html`<p class="stage-clock" role="timer">⏰ ${stopwatch(Date.parse(endsAt) - now)}</p>` : nothing}
      ${joinInstructions(room, "small")}
    </div>
    <div class="stage-body">
      ${
        goal && !room.tournament
          ? picture.draw(
              goal,
              room.lesson.number,
              tables.map(({ game }) => game),
            )
          : nothing
      }
      <div class="wall">
        <ul class="tiles plain-list">${repeat(tables, (table) => table.id, tile)}</ul>
      </div>
    </div>
    ${
      stars.length > 0
        ? html`<ul class="leaders plain-list" aria-label=${t("class.stars")}>
          ${stars.map((star) => html`<li>${player(star)} ${trophies(star)}</li>`)}
        </ul>`
        : nothing
    }
  </main>`;
}

/** @param {TableSummary} table */
function tile({ game, status, round, seats, waitingFor, winners }) {
  const pupils = seats.flatMap((who, seat) => (who.bot ? [] : { who, seat }));
  const entry = (/** @type {(typeof pupils)[0]} */ { who, seat }) => {
    const won = winners.includes(seat);
    return html`<li class=${won || (pupils.length > 1 && waitingFor.includes(seat)) ? "lit" : ""}>
      ${player(won ? { ...who, avatar: "👑" } : who)}
    </li>`;
  };
  return html`<li class="tile">
    <p class="tile-head">
      <img alt=${t(`${game}.name`)} src=${gameIcon(game)} />
      <span>${status === "finished" ? t("table.over") : t("class.round", round)}</span>
    </p>
    <ul class="plain-list">${pupils.map(entry)}</ul>
  </li>`;
}

/**
 * Drops a tie that makes the list too long, or the class could tell who is not in it.
 * @param {TopPupil[]} top
 */
function starsOf(top) {
  return top.length > MOST_STARS ? top.filter((star) => star.won > top[top.length - 1].won) : top;
}

/** @param {TopPupil} star */
const trophies = ({ won, label = plural("lobby.wins", won) }) =>
  html`<span class="trophies" role="img" aria-label=${label}>🏆 ${won}</span>`;

/**
 * In a tournament, its points count in place of the lesson's wins.
 * @param {ClassView} room
 * @param {TopPupil[]} top
 * @returns {TopPupil[]}
 */
const leaders = ({ tournament }, top) =>
  tournament?.standings.map((row) => ({
    ...row,
    won: row.points,
    label: plural("table.tournament.points", row.points),
  })) ?? top;

/**
 * @param {ClassView} room
 * @param {Overview} overview
 */
export function celebration(room, { top: mostWins, goal }) {
  const top = leaders(room, mostWins);
  const stars = starsOf(top);
  const star = (/** @type {TopPupil} */ who) => html`<li class=${who.won === stars[0].won ? "first" : ""}>
    <span class="podium-avatar" aria-hidden="true">${who.avatar}</span> <bdi>${who.name}</bdi> ${trophies(who)}
  </li>`;
  return html`<main class="stage celebration">
    ${confetti()}
    <h1>${room.tournament && stars[0] && stars.filter(({ won }) => won === stars[0].won).length < 4 ? tournamentTitle(room.tournament) : t("class.well-played")}</h1>
    ${
      stars.length > 0
        ? html`<ul class="podium plain-list" aria-label=${t("class.stars")}>${stars.map(star)}</ul>`
        : html`<p class="podium-avatar" aria-hidden="true">🎉</p>`
    }
    ${stars.length < top.length ? html`<p>${t("class.many-winners")}</p>` : nothing}
    ${badges(goal, room.lesson.number)}
    ${room.lesson.open ? joinInstructions(room, "small") : html`<p>${t("class.goodbye")}</p>`}
  </main>`;
}
