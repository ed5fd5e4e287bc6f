// One table on the remote.

import { listOf, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { gameIcon } from "../table/game-loader.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { stopwatch } from "./time.js";

/** @typedef {import("./attention.js").TableActivity} TableActivity */
/** @typedef {import("./tables-tab.js").TablesTab} TablesTab */

/**
 * @param {TableActivity} activity
 * @param {TablesTab} tables
 */
export function tableCard(activity, tables) {
  const { table, waited, need } = activity;
  const names = listOf(table.seats.map((seat) => seat.name));
  return html`<li class="glance" data-table=${table.id} data-need=${need ?? nothing}>
    <div class="glance-head">
      <img alt=${t(`${table.game}.name`)} width="32" height="32" src=${gameIcon(table.game)} />
      <span class="control-text">
        <strong>${headline(activity, tables.remote.room.paused)}</strong>
        <span class="muted">${t("class.round", table.round)}${need ? html` · <b class="glance-need">${t(`class.need.${need}`)}</b>` : nothing}</span>
      </span>
      ${waited === null ? nothing : html`<span class="glance-wait" role="timer">${stopwatch(waited)}</span>`}
    </div>
    <ul class="glance-seats plain-list">${table.seats.map((_, seat) => seatChip(table, seat, tables))}</ul>
    <div class="glance-actions">
      ${playFor(activity, tables.connection)}
      <button type="button" class="button" aria-label="${t("lobby.watch")}: ${names}"
        @click=${() => tables.remote.watcher.start(table.id)}>${icon("eye")} ${t("lobby.watch")}</button>
    </div>
  </li>`;
}

/**
 * @param {TableActivity} activity
 * @param {boolean} paused
 */
function headline({ table, awaited }, paused) {
  if (table.status === "finished") return t("table.over");
  if (paused) return t("class.table-paused");
  return awaited.length > 0 ? t("class.waiting", listOf(awaited.map((seat) => seat.name))) : t("class.robot-moves");
}

/**
 * @param {TableActivity["table"]} table
 * @param {number} seat
 * @param {TablesTab} tables
 */
function seatChip(table, seat, tables) {
  const who = table.seats[seat];
  const { member, name } = who;
  if (tables.swapping && member) {
    return html`<li><button type="button" class="button" aria-pressed=${tables.swapping[0]?.member === member}
      @click=${() => tables.pick({ member, name, table: table.id })}>${player(who)}</button></li>`;
  }
  const crown = html`<span role="img" aria-label=${t("table.winner-mark")}>👑</span>`;
  return html`<li class="glance-seat ${table.waitingFor.includes(seat) ? "awaited" : ""}">
    ${player(who)}${table.winners.includes(seat) ? crown : nothing}
  </li>`;
}

/**
 * The command names the turn, so that a late tap makes no move for the next pupil.
 * @param {TableActivity} activity
 * @param {import("../net/connection.js").Connection} connection
 */
function playFor({ table, awaited, need }, connection) {
  const [pupil] = connection.room?.paused ? [] : awaited;
  const play = () => pupil && connection.command("play-for", { table: table.id, turn: table.turn });
  return html`<button type="button" class="button glance-play ${pupil && need === "stuck" ? "primary" : ""}"
    aria-disabled=${!pupil} @click=${play}><span>${pupil ? t("class.play-for", pupil.name) : t("class.play-for.nobody")}</span></button>`;
}
