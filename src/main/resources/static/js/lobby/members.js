import { listOf, plural, t } from "../base/text.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { gameIcon } from "../table/game-loader.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { openMemberDialog } from "./member-dialog.js";

/** @typedef {import("../net/connection.js").Connection} Connection */
/** @typedef {import("../net/views.js").RoomView} RoomView */

/**
 * Who is here, with the tally, and whom the host can bring back.
 * @param {Connection} connection
 * @param {RoomView} room
 */
export function memberList(connection, room) {
  const entry = (/** @type {import("../net/views.js").Member} */ member) => {
    const { id, won } = member;
    const face = html`${player(member)}
      ${id === room.you ? html`<span class="muted">${t("lobby.you")}</span>` : nothing}
      ${id === room.host ? html`<span class="chip">${t("lobby.host")}</span>` : nothing}
      ${won > 0 ? html`<span class="chip" role="img" aria-label=${plural("lobby.wins", won)}>🏆 ${won}</span>` : nothing}`;
    return room.owner === room.you || id === room.you
      ? html`<li>${button(face, () => openMemberDialog(connection, member), "member")}</li>`
      : html`<li><span class="member">${face}</span></li>`;
  };
  return html`<ul class="members row plain-list">${repeat(room.members, (member) => member.id, entry)}</ul>
    ${(room.removed ?? []).map(
      ({ id, name }) => html`<p class="note removed">
        <span>${t("lobby.was-removed", name)}</span>
        ${button(t("lobby.undo"), () => connection.command("restore", { member: id }))}
      </p>`,
    )}`;
}

/**
 * @param {RoomView} room
 * @param {(table: string) => void} open Goes to a table: one's own, or any for a member without a seat.
 */
export function tableList(room, open) {
  const mine = room.members.find((member) => member.id === room.you)?.table;
  const nameOf = (/** @type {string} */ id) => room.members.find((member) => member.id === id)?.name ?? [];
  return html`<ul class="stack tight plain-list">
    ${room.tables.map(
      ({ id, game, status, members }) => html`<li class="table-entry">
        <img alt="" width="44" height="44" src=${gameIcon(game)} />
        <span class="control-text">
          <span class="label">${t(`${game}.name`)}${status === "finished" ? ` · ${t("table.over")}` : ""}</span>
          <span class="muted">${listOf(members.flatMap(nameOf))}</span>
        </span>
        ${mine === id ? button(t("lobby.back"), () => open(id), "primary") : nothing}
        ${mine ? nothing : button(html`${icon("eye")} ${t("lobby.watch")}`, () => open(id))}
      </li>`,
    )}
  </ul>`;
}
