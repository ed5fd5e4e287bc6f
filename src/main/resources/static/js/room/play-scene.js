import { listOf, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { roundOf, TableScreen } from "../table/table-screen.js";
import { button } from "../ui/controls.js";
import { nextRound } from "./next-round.js";
import { overlay, pauseOverlay } from "./screens.js";

/** @typedef {import("../net/views.js").RoomView} RoomView */

/**
 * Whether the server would let this player end the game: every other seat is a bot's or away.
 * @param {import("../net/views.js").TableView} view
 */
export const mayEnd = (view) =>
  view.status === "playing" &&
  view.seat !== null &&
  view.seats.every((seat, index) => index === view.seat || seat.away || seat.bot);

/** The table on the room page, with what the room adds to it: pausing, playing again, and waiting for the absent. */
export class PlayScene {
  /** @type {TableScreen | null} */
  screen = null;

  /** The round and turn at which the player chose to keep waiting. */
  accepted = "";

  /** @param {import("./room-page.js").RoomPage} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {import("../net/connection.js").Connection | null} viewer Null while no table is on show. */
  update(viewer) {
    const view = viewer?.table;
    if (!view || this.screen?.connection !== viewer || !this.screen.leadsTo(view)) {
      this.screen?.close();
      this.screen = view ? new TableScreen(viewer, this.page.redraw) : null;
    }
    if (!view || !this.screen) return;
    this.screen.shared = this.page.device.partner !== null;
    this.screen.update(view);
  }

  /**
   * @param {TableScreen} screen
   * @param {RoomView} room
   */
  draw(screen, room) {
    return html`<main class="play">
      <h1 class="sr-only" tabindex="-1">${t(`${screen.view.game}.name`)}</h1>
      ${screen.draw({
        actions: this.afterwards(screen, room),
        overlay: room.paused ? pauseOverlay(this.page.device.own) : this.waitOrEnd(screen),
      })}
    </main>`;
  }

  /**
   * @private
   * @param {TableScreen} screen
   * @param {RoomView} room
   */
  afterwards(screen, room) {
    const { own, partner } = this.page.device;
    const hosting = room.role === "host";
    const lobby = button(hosting ? t("table.change") : t("lobby.title"), () => this.page.showLobby(true));
    return html`${nextRound(screen, room, partner ? [own, partner] : [own])} ${room.kind === "friends" ? lobby : nothing}`;
  }

  /**
   * When the game waits for someone who is away, and nobody else is left to play with.
   * @private
   * @param {TableScreen} screen
   */
  waitOrEnd({ view, connection }) {
    const missing = view.seats.filter(
      (seat, index) => index !== view.seat && view.waitingFor.includes(index) && seat.away && !seat.covered,
    );
    const wait = `${roundOf(view)}/${view.turn}`;
    if (missing.length === 0 || !mayEnd(view) || this.accepted === wait) return undefined;
    const keepWaiting = () => {
      this.accepted = wait;
      this.page.redraw();
    };
    return overlay(
      "💤",
      t("table.missing", listOf(missing.map((seat) => seat.name))),
      html`<div class="row centered">
        ${button(t("table.wait"), keepWaiting, "primary")}
        ${button(t("table.end"), () => connection.command("end", { table: view.id }))}
      </div>`,
    );
  }
}
