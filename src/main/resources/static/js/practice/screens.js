// What a child sees around her sittings.

import { t } from "../base/text.js";
import { html } from "../lib/lit.js";
import { button, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { message } from "../ui/message.js";

/** @type {(content: Parameters<typeof message>[0], below?: unknown) => unknown} */
const screen = (content, below) => html`<div class="between">${message(content)}${below}</div>`;

/** @param {boolean} offline */
export const arriving = (offline) =>
  offline
    ? screen({ picture: "🔌", title: t("entry.no-answer"), text: t("entry.no-answer.text") })
    : screen({ picture: "🐝", title: t("lobby.arriving") });

/**
 * @param {import("../net/views.js").Member | null} me
 * @param {() => void} start
 * @param {unknown} below
 */
export function hello(me, start, below) {
  const actions = button(html`${icon("play")} ${t("practice.start")}`, start, "sunny big practice-start");
  return screen({ picture: me?.avatar ?? "🐝", title: t("lobby.hello", me?.name ?? ""), actions }, below);
}

/**
 * @param {boolean} checked
 * @param {(on: boolean) => void} change
 */
export const keepSwitch = (checked, change) =>
  html`<div class="practice-keep">
    ${toggle({ label: t("practice.keep"), description: t("practice.keep.text"), checked, change })}
  </div>`;

/** @param {unknown} done */
export const nothingAssigned = (done) =>
  screen({ picture: "🌼", title: t("practice.nothing"), text: t("practice.nothing.text"), actions: done });

/**
 * @param {() => void} join
 * @param {unknown} done
 */
export const lessonOpened = (join, done) =>
  screen({
    picture: "🔔",
    title: t("practice.lesson"),
    text: t("practice.lesson.text"),
    actions: [button(t("practice.lesson.join"), join, "sunny big"), done],
  });
