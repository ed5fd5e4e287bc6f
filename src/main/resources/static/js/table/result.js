import { listOf, t } from "../base/text.js";
import { html, nothing, vars } from "../lib/lit.js";
import { player } from "../ui/player.js";
import { standings } from "./standings.js";

/** @typedef {import("../net/views.js").TableView} TableView */
/** @typedef {import("../net/views.js").RoomView} RoomView */

const CONFETTI = 24;
const LONGEST_TALLY = 6;

/** @param {TableView} view */
const winnersOf = (view) => view.result?.winners ?? [];

/** @param {TableView} view */
export const iWon = (view) => view.seat !== null && winnersOf(view).includes(view.seat);

/**
 * @param {TableView} view
 * @param {boolean} [byName] Also when the viewer has won.
 */
export function headline(view, byName = false) {
  const names = winnersOf(view).map((seat) => view.seats[seat].name);
  if (names.length === 0) return t("table.over");
  if (names.length === view.seats.length) return t("table.tie");
  if (names.length > 1) return t("table.winners", listOf(names));
  return iWon(view) && !byName ? t("table.you-win") : t("table.winner", names[0]);
}

/**
 * @param {TableView} view A finished one.
 * @param {RoomView} room
 * @param {import("../games/contract.js").ResultScreen} own The game's part.
 * @param {unknown} actions
 */
export function resultPanel(view, room, own, actions) {
  const decided = own.noContest || winnersOf(view).length > 0;
  const celebrate = own.celebrate ?? (iWon(view) || (view.seat === null && decided));
  const note = decided ? (own.note ?? (celebrate ? "" : t("table.well-played"))) : t("table.no-winner");
  return html`${celebrate ? confetti() : nothing}
    <section class="result panel ${own.classes ?? ""}" aria-labelledby="result-title">
      <div class="result-head">
        <span class="message-picture" aria-hidden="true">${decided ? (own.picture ?? (celebrate ? "🏆" : "🌟")) : "🏁"}</span>
        <h2 id="result-title" tabindex="-1" data-arrive>${own.title ?? headline(view)}</h2>
        ${note ? html`<p>${note}</p>` : nothing}
      </div>
      <div class="result-body stack tight" tabindex="0" role="group" aria-label=${t("table.scores")}>
        ${standings(room)} ${own.body ?? scoreList(view)} ${room.tournament ? nothing : tally(room)}
      </div>
      <div class="result-actions row centered">${actions}</div>
    </section>`;
}

/** @param {TableView} view */
function scoreList(view) {
  const scores = view.result?.scores ?? [];
  const rows = view.seats
    .map((who, seat) => ({ who, score: scores[seat], won: winnersOf(view).includes(seat) }))
    .sort((a, b) => Number(b.won) - Number(a.won) || b.score - a.score);
  return html`<ol class="plain-list result-scores">
    ${rows.map(
      ({ who, score, won }) => html`<li class=${won ? "won" : ""}>
        ${player(who)} ${won ? html`<span role="img" aria-label=${t("table.winner-mark")}>👑</span>` : nothing}
        <strong class="result-score">${score}</strong>
      </li>`,
    )}
  </ol>`;
}

/**
 * The wins in this room so far, once there has been more than one game. A class is not ranked.
 * @param {RoomView} room
 */
function tally(room) {
  const leaders = room.members.filter((member) => member.won > 0).sort((a, b) => b.won - a.won);
  if (room.kind === "class" || leaders.length === 0 || room.members.every(({ played }) => played < 2)) return nothing;
  return html`<p class="row centered result-tally">
    <span class="muted">${t("table.tally")}</span>
    ${leaders.slice(0, LONGEST_TALLY).map(({ name, won }) => html`<span class="chip"><bdi>${name}</bdi> 🏆 ${won}</span>`)}
  </p>`;
}

export function confetti() {
  // Stepping by a number that shares no factor with the count scatters the pieces, the same way on every redraw.
  const piece = (/** @type {number} */ index) =>
    html`<i ${vars({ across: (index + 0.5) / CONFETTI, late: ((index * 7) % CONFETTI) / CONFETTI })}></i>`;
  return html`<div class="confetti" aria-hidden="true">${[...Array(CONFETTI).keys()].map(piece)}</div>`;
}
