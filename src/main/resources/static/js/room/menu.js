import { language, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { signOut } from "../entry/admission.js";
import { html, nothing } from "../lib/lit.js";
import { showSeatCode } from "../lobby/member-dialog.js";
import { letterKeys, readToMe } from "../table/preferences.js";
import { button, toggle } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { languageSwitch } from "../ui/language.js";
import { notice } from "../ui/notice.js";
import { speak, voiceFor } from "../ui/speech.js";
import { mayEnd } from "./play-scene.js";

/** @typedef {import("./room-page.js").RoomPage} RoomPage */
/** @typedef {import("../net/views.js").RoomView} RoomView */

/** @param {RoomPage} page */
export function openMenu(page) {
  openDialog({
    title: t("table.menu"),
    body: ({ close }) => {
      const room = /** @type {RoomView} */ (page.device.own.room);
      return html`${page.play.screen ? rules(page.play.screen) : nothing}
        <div class="button-wall">${actions(page, room, close)}</div>
        ${preferences(page, room)} ${languageSwitch()}`;
    },
  });
}

/** @param {import("../table/table-screen.js").TableScreen} screen */
function rules({ view, rules }) {
  return html`<div class="note stack tight">
    <h3>${t(`${view.game}.name`)}</h3>
    <p>${rules.join(" · ")}</p>
    <a class="button" href=${urlOf(`rules/${view.game}`)} target="_blank">${icon("help")} ${t("table.how")}</a>
  </div>`;
}

/**
 * @param {RoomPage} page
 * @param {RoomView} room
 * @param {() => void} close
 */
function actions(page, room, close) {
  const { own, partner } = page.device;
  const screen = page.play.screen;
  const hosting = room.role === "host";
  const friends = room.kind === "friends";
  /** @type {(picture: Parameters<typeof icon>[0], label: string, act: () => void) => unknown} */
  const item = (picture, label, act) =>
    button(html`${icon(picture)} ${label}`, () => {
      close();
      act();
    });
  const running = screen?.view.status === "playing";
  // A tournament deals by itself, so the time between its rounds can be paused too.
  const pausable = running || room.tournament?.finished === false;
  const pause = room.paused
    ? item("play", t("table.resume"), () => own.command("resume"))
    : pausable && item("pause", t("table.pause"), () => own.command("pause"));
  // A pupil may end a game whose other player is away, but not a game against the computer.
  const endable = running && (hosting || (mayEnd(screen.view) && (friends || screen.view.seats.some((it) => it.away))));
  return [
    hosting && pause,
    (screen || page.scene === "hand-over") &&
      (friends || hosting) &&
      item("people", t("lobby.title"), () => page.showLobby(true)),
    endable && item("close", t("table.end"), () => end(hosting ? own : screen.connection, screen.view.id)),
    ...(friends ? [own, partner] : []).map(
      (member) =>
        member?.me &&
        item(
          "share",
          `${partner ? `${member.me.name}: ` : ""}${t("lobby.move-seat")}`,
          () => member.me && showSeatCode(member, member.me),
        ),
    ),
    friends && item("games", t("ui.home"), () => location.assign(urlOf(""))),
    friends && item("leave", t("table.leave"), () => leave(page)),
    !friends && !hosting && item("leave", t("entry.not-you"), () => freeDevice(page, room)),
  ].filter(Boolean);
}

/**
 * @param {RoomPage} page
 * @param {RoomView} room
 */
function preferences(page, room) {
  const reading = (/** @type {boolean} */ on) => {
    readToMe.set(room, on);
    if (on) speak(t("table.read-to-me"));
    page.redraw();
  };
  const keys = (/** @type {boolean} */ on) => {
    letterKeys.set(room, on);
    page.redraw();
  };
  const reader = {
    label: t("table.read-to-me"),
    description: t(voiceFor(language) ? "table.read-to-me.description" : "table.read-to-me.no-voice"),
    checked: readToMe.on(room),
  };
  return html`<div class="stack tight">
    ${room.preReader ? nothing : toggle({ ...reader, change: reading })}
    ${toggle({ label: t("table.letter-keys"), checked: letterKeys.on(room), change: keys })}
  </div>`;
}

/**
 * @param {import("../net/connection.js").Connection} connection
 * @param {string} table
 */
async function end(connection, table) {
  const yes = t("table.end");
  if (!(await ask({ title: yes, text: t("table.end.text"), yes, danger: true }))) return;
  await connection.command("end", { table });
  // With nothing left to pause, the next round would otherwise open paused.
  const { room } = connection;
  if (room?.paused && room.role === "host" && room.tables.every(({ status }) => status === "finished"))
    connection.command("resume");
}

/** @param {RoomPage} page */
async function leave(page) {
  const yes = t("table.leave");
  if ((await ask({ title: yes, text: t("table.leave.text"), yes, danger: true })) && (await page.device.leave())) {
    location.replace(urlOf(""));
  }
}

/**
 * Frees the pupil's name for whoever it belongs to. What they have done stays in their record.
 * @param {RoomPage} page
 * @param {RoomView} room
 */
export async function freeDevice({ device }, room) {
  const text = t("entry.not-you.text", device.own.me?.name ?? "");
  if (!(await ask({ title: t("entry.not-you"), text, yes: t("entry.not-you.yes") }))) return;
  const refusal = await signOut(device.membership);
  if (refusal) return notice(refusal.detail);
  device.forget();
  location.replace(urlOf(`r/${room.code}`));
}
