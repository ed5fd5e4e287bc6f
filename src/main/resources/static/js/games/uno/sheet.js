// The score sheet by round, and the podium at the end of a match.

import { t } from "../../base/text.js";
import { html, nothing, vars } from "../../lib/lit.js";

/** @import { BoardContext, Card, View } from "./types.js" */

/**
 * A finished round's view, with what only such a view has.
 * @typedef {{view: View, hands: Card[][]} & NonNullable<View["state"]["scoring"]> & NonNullable<View["result"]>} Finished
 */

/** @param {number[]} numbers */
export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** @param {Finished} round */
const listed = ({ sheet }) => Math.max(...sheet.map((points) => points.length));

/**
 * Without a match to start afresh, a table's rounds run on beyond those that the sheet lists.
 * @param {Finished} round
 */
export function roundsPlayed(round) {
  const cut = round.sheet.some((points, seat) => sum(points) < round.scores[seat]);
  return cut && !round.view.state.target ? Math.max(listed(round), round.view.round) : listed(round);
}

/**
 * @param {Finished} round
 * @param {boolean} counting The last round's points are not to be given away yet.
 */
export function scoreSheet(round, counting) {
  const { view, sheet, scores } = round;
  const rows = listed(round);
  if (rows === 0) return nothing;
  const { target } = view.state;
  // Seats move on each round, so the columns go by name to stay in their places.
  const seats = [...view.seats.keys()].sort((a, b) => view.seats[a].name.localeCompare(view.seats[b].name));
  const totals = counting ? view.state.scores : scores;
  const best = Math.max(1, ...totals);
  const earlier = scores.map((total, seat) => total - sum(sheet[seat]));
  /** @type {(label: unknown, cell: (seat: number) => unknown) => unknown} */
  const row = (label, cell) =>
    html`<tr><th scope="row">${label}</th>${seats.map((seat) => html`<td>${cell(seat)}</td>`)}</tr>`;
  /** @type {(index: number, seat: number) => unknown} A latecomer's sheet starts further down. */
  const points = (index, seat) => {
    const scored = sheet[seat][index - rows + sheet[seat].length];
    if (scored === undefined || (counting && index === rows - 1)) return nothing;
    return scored > 0 ? html`<strong>${scored}</strong>` : "–";
  };
  const total = (
    /** @type {number} */ seat,
  ) => html`<strong class=${totals[seat] === best ? "ahead" : ""}>${totals[seat]}</strong>
    ${target ? html`<span class="uno-progress" ${vars({ share: Math.min(1, totals[seat] / target) })}></span>` : nothing}`;
  return html`<table class="uno-sheet" aria-label=${t("uno.sheet")}>
    <thead><tr>
      <th scope="col">${t("uno.sheet.round")}</th>
      ${seats.map((seat) => html`<th scope="col"><span aria-hidden="true">${view.seats[seat].avatar}</span><bdi>${view.seats[seat].name}</bdi></th>`)}
    </tr></thead>
    <tbody>
      ${earlier.some(Boolean) ? row(t("uno.sheet.earlier"), (seat) => earlier[seat]) : nothing}
      ${Array.from({ length: rows }, (_, index) => row(roundsPlayed(round) - rows + index + 1, (seat) => points(index, seat)))}
    </tbody>
    <tfoot>${row(t("uno.sheet.total"), total)}</tfoot>
  </table>`;
}

/**
 * Everyone has a step. Equal scores share a place.
 * @param {Finished} round
 * @param {BoardContext} context
 */
export function podium({ scores }, context) {
  const ranked = [...scores.keys()].sort((a, b) => scores[b] - scores[a]);
  return html`<ol class="uno-podium plain-list">
    ${ranked.map((seat, index) => {
      const place = scores.filter((score) => score > scores[seat]).length + 1;
      // The winner stands in the middle, and the others to the left and right in turn.
      return html`<li data-place=${place} ${vars({ place, order: index % 2 ? -index : index })}>
        ${place === 1 ? html`<span class="uno-crown" role="img" aria-label=${t("table.winner-mark")}>🏆</span>` : nothing}
        ${context.player(seat)}
        <strong class="uno-step">${scores[seat]}</strong>
      </li>`;
    })}
  </ol>`;
}
