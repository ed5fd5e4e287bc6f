// What the result panel shows: the patterns of the match, and the player's own habits.

import { t } from "../../base/text.js";
import { html, nothing, vars } from "../../lib/lit.js";
import { along, HANDS, nameOf, picture, star } from "./hands.js";
import { drawPattern } from "./patterns.js";

/** @import { Habit, Ladder, State, View } from "./types.js" */

/** A longer row of dots could not be counted at a glance, and becomes a bar. */
const MOST_DOTS = 20;

/** @param {View} view */
export function summary(view) {
  const { ladder, habits } = view.state;
  const [first, ...more] = ladder ? patterns(ladder) : [];
  return html`<div class="rps-summary">
    ${first}${habits?.counts.some(Boolean) ? portrait(habits) : nothing}${more}
  </div>`;
}

/**
 * The best news first, since a small screen shows only the top.
 * @param {Ladder} ladder
 */
function patterns({ cracked, unsolved }) {
  const cards = [...cracked].reverse().map(
    ({ rung, pattern }) => html`<div class="rps-card cracked">
      <p class="rps-cheer">${star}${t("rps.cracked.level", rung)}</p>${drawPattern(pattern)}
    </div>`,
  );
  if (!unsolved) return cards;
  return [
    ...cards,
    html`<div class="rps-card"><p class="rps-cheer">${t("rps.unsolved")}</p>${drawPattern(unsolved)}</div>`,
  ];
}

/** @param {NonNullable<State["habits"]>} habits */
function portrait({ counts, found }) {
  return html`<div class="rps-card rps-habits">
    <p class="rps-cheer">${t("rps.habits")}</p>
    <ul class="plain-list rps-counts">
      ${counts.map(
        (count, index) => html`<li>
          ${picture(along("rock", index))}<span class="sr-only">${nameOf(HANDS[index])}</span>
          <strong>${count}</strong><span class="rps-meter" ${vars({ share: count / Math.max(...counts) })}></span>
        </li>`,
      )}
    </ul>
    ${found.map(habit)}
  </div>`;
}

/** @param {Habit} found */
function habit({ when, does, times, of }) {
  const mark = HANDS.find((hand) => hand === does);
  const dot = (/** @type {number} */ index) => (index >= times ? html`<i></i>` : mark ? picture(mark) : star);
  return html`<p class="rps-rule">${t("rps.habit", t(`rps.when.${when}`), t(`rps.does.${does}`), times, of)}</p>
    <div class="rps-dots" aria-hidden="true">
      ${
        of > MOST_DOTS
          ? html`<span class="rps-meter" ${vars({ share: times / of })}></span>`
          : Array.from({ length: of }, (_, index) => dot(index))
      }
    </div>`;
}
