// What a finished table offers: the next round once everyone is ready, or a tournament's wait.

import { listOf, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { resumeButton } from "./screens.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

/**
 * @param {Connection} connection
 * @param {"ready" | "again"} type
 * @param {string} table
 */
async function ask(connection, type, table) {
  const refusal = await connection.command(type, { table }, { quiet: true });
  // `still-playing` means that the round was dealt meanwhile, which is no failure.
  if (refusal && refusal.code !== "still-playing") notice(refusal.detail);
}

/**
 * @param {import("../table/table-screen.js").TableScreen} screen
 * @param {import("../net/views.js").RoomView} room
 * @param {Connection[]} onDevice Everyone who plays on this device, its first member first. One tap is for all of them.
 */
export function nextRound({ view, connection, ownResult }, room, onDevice) {
  const hosting = room.role === "host";
  const { tournament } = room;
  if (tournament && !tournament.finished) {
    if (room.paused)
      return html`<p role="status">${t("table.paused")}</p> ${hosting ? resumeButton(onDevice[0]) : nothing}`;
    const waits = room.kind === "friends" && room.tables.some(({ status }) => status === "playing");
    return html`<p role="status">${t(waits || tournament.round === tournament.rounds ? "table.tournament.waits" : "table.next-soon")}</p>`;
  }
  if (room.kind === "class" && !hosting)
    return html`<p>${t(room.lesson.dealing ? "table.next-soon" : "table.well-played")}</p>`;
  const label = html`${icon("again")} ${ownResult.again ?? t("table.again")}`;
  const deal = () => ask(connection, "again", view.id);
  if (view.seat === null && hosting) return button(label, deal, "sunny big");
  if (view.seat === null) return room.sittingOut ? nothing : html`<p>${t("table.next-soon")}</p>`;

  const ready = view.ready ?? [];
  const present = view.seats.flatMap((seat, index) =>
    seat.bot || seat.away ? [] : { ...seat, ready: ready.includes(index) },
  );
  const getReady = () => {
    for (const member of onDevice) {
      if (member.table?.status === "finished" && member.table.seat !== null) ask(member, "ready", member.table.id);
    }
  };
  if (!ready.includes(view.seat)) return html`${whoIsReady(present)} ${button(label, getReady, "sunny big")}`;
  const missing = present.filter((seat) => !seat.ready).map(({ name }) => name);
  const elsewhere = t(tournament ? "table.ready.other-tables" : "table.ready.other-table");
  return html`${whoIsReady(present)}
    <p class="ready-note" role="status">${missing.length > 0 ? t("table.ready.waiting", listOf(missing)) : elsewhere}</p>
    ${hosting ? button(t("table.ready.deal"), deal) : nothing}`;
}

/** @param {{name: string, avatar: string, ready: boolean}[]} seats */
function whoIsReady(seats) {
  if (!seats.some(({ ready }) => ready)) return nothing;
  const names = seats.flatMap(({ name, ready }) => (ready ? name : []));
  return html`<p class="row centered ready-seats" role="img" aria-label=${t("table.ready.who", listOf(names))}>
    ${seats.map(({ avatar, ready }) => html`<span class="chip ${ready ? "ready" : ""}">${avatar} ${ready ? icon("check") : "…"}</span>`)}
  </p>`;
}
