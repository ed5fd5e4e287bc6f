import { t } from "../base/text.js";
import { html, keyed, nothing, svg } from "../lib/lit.js";
import { drawPicture, pictureNumber } from "./goal-pictures.js";

/** @typedef {import("./views.js").Goal} Goal */

/** How long a complete picture stays whole, before the next is shown with what has been earned meanwhile. */
const CHEER_MS = 8000;

const MOST_BADGES = 8;

/** A prime that divides no picture's number of pieces, so stepping by it visits each piece once, in scattered order. */
const STRIDE = 37;

/**
 * What a game is played for, where that is not words.
 * @type {Record<string, string>}
 */
const EARNED_BY = { uno: "goal.turns", rps: "goal.throws" };

/** The picture that the class uncovers together on the projector. It does not show who has earned what. */
export class GoalPicture {
  /** The lesson and the picture that were last drawn. */
  seen = { lesson: 0, picture: 0 };

  cheerUntil = 0;

  /**
   * @param {Goal} goal
   * @param {number} lesson
   * @param {string[]} games Those that are being played.
   */
  draw(goal, lesson, games) {
    if (lesson === this.seen.lesson && goal.picture > this.seen.picture) this.cheerUntil = performance.now() + CHEER_MS;
    this.seen = { lesson, picture: goal.picture };
    const cheering = goal.picture > 0 && performance.now() < this.cheerUntil;
    const number = cheering ? goal.picture - 1 : goal.picture;
    const ways = new Set(games.map((game) => EARNED_BY[game] ?? "goal.words"));
    const count = t("goal.count", goal.uncovered, goal.pieces);
    const picture = html`<svg viewBox="0 0 180 120" role="img" aria-label=${t("goal.picture")}>
      ${drawPicture(pictureFor(lesson, number))} ${cheering ? nothing : cover(goal)}
    </svg>`;
    return html`<section class="goal ${cheering ? "complete" : ""}">
      <h2>${cheering ? `🎉 ${t("goal.complete")}` : t(ways.size === 1 ? [...ways][0] : "goal.mixed")}</h2>
      ${keyed(number, picture)}
      <p>${badges(goal, lesson)} ${cheering ? nothing : html`<span class="goal-count">${count}</span>`}</p>
    </section>`;
  }
}

/**
 * Each lesson starts on another picture, so that the first is a surprise too.
 * @param {number} lesson
 * @param {number} number
 */
const pictureFor = (lesson, number) => pictureNumber(lesson - 1 + number);

/**
 * The latest of the pictures that the class has completed.
 * @param {Goal | undefined} goal
 * @param {number} lesson
 */
export function badges(goal, lesson) {
  if (!goal?.picture) return nothing;
  const latest = Array.from({ length: Math.min(goal.picture, MOST_BADGES) }, (_, back) => goal.picture - 1 - back);
  return html`<span class="goal-badges" role="img" aria-label=${t("goal.completed", goal.picture)}>
    ${latest.reverse().map((number) => pictureFor(lesson, number).badge)}
  </span>`;
}

/** @param {Goal} goal */
function cover({ pieces, uncovered }) {
  const rows = Math.round(Math.sqrt(pieces / 1.5));
  const [columns, side] = [pieces / rows, 120 / rows];
  return Array.from({ length: pieces }, (_, turn) => {
    const place = ((turn + 1) * STRIDE) % pieces;
    const [column, row] = [place % columns, Math.floor(place / columns)];
    return svg`<rect class="goal-piece ${turn < uncovered ? "gone" : ""} ${(column + row) % 2 ? "odd" : ""}"
      x=${column * side} y=${row * side} width=${side} height=${side} />`;
  });
}
