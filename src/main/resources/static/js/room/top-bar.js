import { serverSettings } from "../base/server-settings.js";
import { language, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { gameIcon } from "../table/game-loader.js";
import { isPreReader, sounds } from "../table/preferences.js";
import { isMyTurn } from "../table/table-screen.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { play } from "../ui/sound.js";
import { voiceFor } from "../ui/speech.js";
import { openMenu } from "./menu.js";

/** @typedef {import("../table/table-screen.js").TableScreen} TableScreen */

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => void} click
 */
export const tool = (picture, label, click) =>
  html`<button type="button" class="button quiet circle" aria-label=${label} title=${label} @click=${click}>
    ${icon(picture)}
  </button>`;

/**
 * The top of the room page: who you are, whose turn it is, and the tools.
 * @param {import("./room-page.js").RoomPage} page
 * @param {import("../net/views.js").RoomView} room
 * @param {TableScreen | null} screen
 */
export function topBar(page, room, screen) {
  const me = (screen?.connection ?? page.device.own).me;
  const loud = sounds.on(room);
  const switchSound = () => {
    sounds.set(room, !loud);
    if (!loud) play("tap");
    page.redraw();
  };
  const seated = screen && screen.view.seat !== null;
  return html`<header class="bar">
    <div class="bar-who">
      ${tool("menu", t("table.menu"), () => openMenu(page))}
      ${me && page.scene !== "hand-over" ? player({ ...me, away: false }) : nothing}
    </div>
    ${screen ? status(screen) : nothing}
    <div class="bar-tools">
      ${screen && isPreReader(room) && voiceFor(language) ? tool("aloud", t("table.read"), () => screen.readAloud()) : nothing}
      ${seated && room.reactions ? tool("smile", t("table.react"), () => openReactions(screen)) : nothing}
      ${screen && room.kind === "friends" ? tool("people", t("lobby.title"), () => page.showLobby(true)) : nothing}
      ${tool(loud ? "sound" : "mute", loud ? t("table.mute") : t("table.unmute"), switchSound)}
    </div>
  </header>`;
}

/** @param {TableScreen} screen */
export function status({ view, status, room }) {
  const mine = isMyTurn(view) && !room.paused;
  return html`<p class="bar-status ${mine ? "mine" : ""}" role="status">
    ${mine ? html`<span class="bar-pointer" aria-hidden="true">👇</span>` : html`<img alt="" src=${gameIcon(view.game)} />`}
    <span>${view.seat === null ? `${t(room.sittingOut ? "table.sitting-out" : "table.watching")} ` : ""}${status}</span>
  </p>`;
}

/** @param {TableScreen} screen */
function openReactions({ connection }) {
  openDialog({
    title: t("table.react"),
    body: ({ close }) => {
      const send = (/** @type {string} */ emoji) => {
        close();
        connection.command("react", { emoji });
      };
      return html`<div class="reactions">${serverSettings.reactions.map((emoji) => button(emoji, () => send(emoji)))}</div>`;
    },
  });
}
