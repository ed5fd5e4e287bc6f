import { listOf, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { player } from "../ui/player.js";

/** @typedef {import("../net/views.js").Tournament} Tournament */

/**
 * The round, or once it is over, who has won.
 * @param {Tournament} tournament
 */
export function tournamentTitle({ round, rounds, finished, standings }) {
  if (!finished) return t("table.tournament.round", round, rounds);
  const best = standings.filter(({ points }) => points > 0 && points === standings[0].points).map(({ name }) => name);
  return best.length === 0 ? t("table.tournament.over") : plural("table.tournament.won", best.length, listOf(best));
}

/** @param {import("../net/views.js").RoomView} room */
export function standings({ tournament, you }) {
  if (!tournament) return nothing;
  const rows = tournament.standings;
  const placeOf = (/** @type {number} */ points) => rows.filter((other) => other.points > points).length + 1;
  const hidden = tournament.points !== null && !rows.some(({ member }) => member === you);
  return html`<section class="standings stack tight ${tournament.finished ? "final" : ""}">
    <h3>${tournament.finished ? html`<span aria-hidden="true">🏆</span>` : nothing} ${tournamentTitle(tournament)}</h3>
    <ol class="plain-list result-scores">
      ${rows.map(
        (row) => html`<li class=${row.member === you ? "won" : ""}>
          <span class="muted">${placeOf(row.points)}.</span> ${player(row)}
          <strong class="result-score" role="img" aria-label=${plural("table.tournament.points", row.points)}>${row.points}</strong>
        </li>`,
      )}
    </ol>
    ${hidden ? html`<p>${plural("table.tournament.yours", tournament.points ?? 0)}</p>` : nothing}
  </section>`;
}
