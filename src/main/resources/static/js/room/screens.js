// The room page's screens without a board: waiting, pausing, passing the device, and no longer being a member.

import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { damaged } from "../entry/damaged.js";
import { forgetMembership } from "../entry/memberships.js";
import { html } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { homeButton, message } from "../ui/message.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

/** @param {Parameters<typeof message>[0]} content */
const screen = (content) => html`<main class="between">${message(content)}</main>`;

export const notAMember = () =>
  screen({ picture: "🚪", title: t("lobby.no-seat"), text: t("lobby.no-seat.text"), actions: homeButton() });

export const closed = () =>
  screen({ picture: "🌙", title: t("lobby.closed"), text: t("lobby.closed.text"), actions: homeButton() });

/** @param {string} code */
export const lessonOver = (code) =>
  screen({
    picture: "🔔",
    title: t("lobby.lesson-over"),
    text: t("lobby.lesson-over.text"),
    actions: html`<a class="button" href=${urlOf(`r/${code}`)}>${t("lobby.lesson-over.next")}</a>${homeButton()}`,
  });

/**
 * @param {import("../net/api.js").Refusal} refusal
 * @param {string} token
 */
export function damagedRoom(refusal, token) {
  const done = (/** @type {string} */ room) => {
    forgetMembership(room);
    location.replace(urlOf(""));
  };
  return html`<main class="between">${damaged(refusal, { secret: token, done })}</main>`;
}

/**
 * @param {string} code
 * @param {boolean} byHost Otherwise the seat has moved, was given up, or was lost in a rewind.
 * @param {boolean} pupil A pupil's card may also have been cancelled. The server cannot tell which, so no cause is named.
 */
export function removed(code, byHost, pupil) {
  const known = pupil ? t("lobby.removed.pupil.text") : t("lobby.removed.text");
  const unknown = pupil ? t("lobby.removed.pupil.unknown") : t("lobby.removed.unknown");
  return screen({
    picture: "👋",
    title: t("lobby.removed"),
    text: byHost ? known : unknown,
    actions: html`<a class="button ${byHost ? "" : "primary"}" href=${urlOf(`r/${code}`)}>${t("lobby.rejoin")}</a>${homeButton()}`,
  });
}

/** @param {boolean} offline */
export const arriving = (offline) =>
  offline
    ? screen({ picture: "🔌", title: t("entry.no-answer"), text: t("entry.no-answer.text") })
    : screen({ picture: "🎈", title: t("lobby.arriving") });

/**
 * @param {Connection} pupil
 * @param {() => void} notMe
 */
export const pupilWaits = ({ me }, notMe) =>
  screen({
    picture: me?.avatar ?? "🎈",
    title: t("lobby.hello", me?.name ?? ""),
    text: t("lobby.hello.text"),
    actions: button(t("entry.not-you"), notMe, "quiet link"),
  });

/**
 * @param {Connection} next
 * @param {() => void} take
 */
export function handOver({ me }, take) {
  const name = me?.name ?? "";
  return screen({
    picture: me?.avatar ?? "🙈",
    title: t("table.pass", name),
    text: t("table.pass.text"),
    actions: button(t("table.pass.take", name), take, "sunny big"),
  });
}

/**
 * A panel to lay over a board.
 * @param {string} picture
 * @param {string} title
 * @param {unknown} rest
 */
export const overlay = (picture, title, rest) =>
  html`<div class="panel message">
    <span class="message-picture" aria-hidden="true">${picture}</span>
    <h2 tabindex="-1" data-arrive>${title}</h2>
    ${rest}
  </div>`;

/** @param {Connection} host */
export const resumeButton = (host) =>
  button(html`${icon("play")} ${t("table.resume")}`, () => host.command("resume"), "sunny big");

/** @param {Connection} connection */
export function pauseOverlay(connection) {
  return overlay(
    "⏸️",
    t("table.paused"),
    connection.room?.role === "host" ? resumeButton(connection) : html`<p>${t("table.paused.text")}</p>`,
  );
}
