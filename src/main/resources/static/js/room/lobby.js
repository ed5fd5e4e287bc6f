import { keptFor } from "../base/retention.js";
import { plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { GamePicker } from "../lobby/game-picker.js";
import { openHostTools } from "../lobby/host-tools.js";
import { invite } from "../lobby/invite.js";
import { memberList, tableList } from "../lobby/members.js";
import { standings } from "../table/standings.js";
import { isMyTurn } from "../table/table-screen.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";

/** @typedef {import("../net/views.js").RoomView} RoomView */

/** Where people gather, and the host picks a game. */
export class Lobby {
  /** @param {import("./room-page.js").RoomPage} page */
  constructor(page) {
    this.page = page;
    this.connection = page.device.own;
    this.picker = new GamePicker(this.connection, page.redraw, {
      sharedDevice: () => page.device.partner !== null,
      started: () => page.showLobby(false),
    });
  }

  /** @param {RoomView} room */
  draw(room) {
    const hosting = room.role === "host";
    const game = html`${room.tournament ? html`<div class="panel">${standings(room)}</div>` : nothing}
      ${room.tables.length > 0 ? this.tables(room) : nothing}
      <section class="panel">${hosting ? this.picker.draw() : this.waitingForHost(room)}</section>`;
    const company = html`<section class="panel stack"><h2>${t("lobby.invite")}</h2>${invite(room)}
        <p class="muted">${t(room.kind === "friends" ? "lobby.kept" : "lobby.class-kept", keptFor(room.kind))}</p></section>
      ${this.people(room)}`;
    // A phone shows one under the other. The host of a new room wants to invite first, and everyone else the game.
    const inviting = hosting && room.tables.length === 0 && !this.page.device.partner;
    return html`<main class="lobby ${hosting ? "hosting" : ""}">
      <h1 class="sr-only" tabindex="-1">${t("lobby.title")}</h1>
      ${this.turnNote(room)} ${hosting ? this.picker.draftNotes() : nothing}
      ${(inviting ? [company, game] : [game, company]).map((column) => html`<div class="stack">${column}</div>`)}
    </main>`;
  }

  /**
   * @private
   * @param {RoomView} room
   */
  turnNote(room) {
    const { playing, partner } = this.page.device;
    const due = room.paused ? undefined : playing.find(({ table }) => table && isMyTurn(table));
    if (!due) return nothing;
    return html`<div class="note row lobby-turn" role="alert">
      <strong>🔔 ${partner ? t("lobby.turn-of", due.me?.name ?? "") : t("table.your-turn")}</strong>
      ${button(t("lobby.turn.go"), () => this.page.showLobby(false), "primary")}
    </div>`;
  }

  /**
   * @private
   * @param {RoomView} room
   */
  tables(room) {
    const open = async (/** @type {string} */ table) => {
      if (table === room.watching || !(await this.connection.command("watch", { table }))) this.page.showLobby(false);
    };
    return html`<section class="panel stack"><h2>${t("lobby.tables")}</h2>${tableList(room, open)}</section>`;
  }

  /**
   * @private
   * @param {RoomView} room
   */
  people(room) {
    const { device } = this.page;
    return html`<section class="panel stack">
      <h2 aria-live="polite">${plural("lobby.people", room.members.length)}</h2>
      ${memberList(this.connection, room)}
      ${device.partner?.me ? html`<p class="muted">${t("lobby.sharing", device.partner.me.name)}</p>` : nothing}
      <div class="button-wall">
        ${device.partner || room.kind === "class" ? nothing : button(t("lobby.add-partner"), () => device.addPartner())}
        ${this.podiumButton(room)}
        ${room.owner === room.you ? button(t("lobby.tools"), () => openHostTools(this.connection)) : nothing}
      </div>
    </section>`;
  }

  /**
   * @private
   * @param {RoomView} room
   */
  podiumButton(room) {
    if (room.podium) return button(t("lobby.podium.see"), () => this.page.showPodium(true));
    if (room.role !== "host" || room.members.filter(({ played }) => played > 0).length < 2) return nothing;
    const end = async () => {
      const question = { title: t("lobby.podium.end"), text: t("lobby.podium.end.text"), yes: t("lobby.podium.end") };
      const playing = room.tables.some(({ status }) => status === "playing");
      if (!playing || (await ask(question))) this.connection.command("podium");
    };
    return button(html`<span aria-hidden="true">🏆</span> ${t("lobby.podium.end")}`, end);
  }

  /**
   * @private
   * @param {RoomView} room
   */
  waitingForHost(room) {
    const host = room.members.find((member) => member.id === room.host);
    return html`<div class="message">
      <span class="message-picture" aria-hidden="true">${this.connection.me?.avatar}</span>
      <h2>${t("lobby.in")}</h2>
      <p>${t(room.sittingOut ? "lobby.left-out" : "lobby.in.text", host?.name ?? "")}</p>
    </div>`;
  }
}
