// The lists that the class and its groups practise between lessons.

import { language, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { nameOfList, wordsPicker } from "../lists/words-picker.js";
import { shareable } from "../lobby/invite.js";
import { button, choice } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { groupsOf } from "./groups.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("./views.js").Assignment} Assignment */

/** @param {string | null} group */
export const whose = (group) => group ?? t("class.practice.everyone");

/** @param {Remote} remote */
export function assignmentsPanel(remote) {
  const { roster, assignments, open } = remote.room.lesson;
  if (roster.length === 0) return nothing;
  const when = open ? "class.practice.later" : "class.practice.now";
  return html`<section class="panel stack">
    <h2>${t("class.practice")}</h2>
    ${assignments.length > 0 ? html`<ul class="assignments plain-list">${assignments.map((each) => row(remote, each))}</ul>` : nothing}
    <p class="muted">${t(assignments.length > 0 ? when : "class.practice.text")}</p>
    <div class="button-wall">
      ${button(t("class.practice.assign"), () => openAssign(remote))}
      ${button(t("class.practice.station"), openStationHelp, "quiet link")}
    </div>
  </section>`;
}

/**
 * @param {Remote} remote
 * @param {Assignment} assignment
 */
function row(remote, { group, list }) {
  const label = t("class.practice.remove", whose(group));
  const remove = () => remote.connection.command("assign", { group: group ?? undefined, none: true });
  const name = nameOfList(list, setupFor(remote, remote.redraw));
  return html`<li>
    <span class="control-text"><bdi class="muted">${whose(group)}</bdi> <bdi class="label">${name}</bdi></span>
    <button type="button" class="button quiet circle" aria-label=${label} title=${label} @click=${remove}>${icon("close")}</button>
  </li>`;
}

/**
 * @param {Remote} remote
 * @param {() => void} redraw
 * @param {import("../games/contract.js").Setup["change"]} [change]
 * @returns {import("../games/contract.js").Setup}
 */
export function setupFor({ room, connection }, redraw, change = redraw) {
  const request = connection.request.bind(connection);
  return { room: room.id, game: "spelling", classroom: true, ranges: {}, change, redraw, request };
}

/** @param {Remote} remote */
function openAssign(remote) {
  /** @type {string | null} */
  let group = null;
  let list = remote.room.lesson.assignments.find((each) => each.group === null)?.list ?? `${language}-1`;
  let failure = "";
  openDialog({
    title: t("class.practice.assign"),
    wide: true,
    stays: true,
    body: ({ close, redraw }) => {
      const { roster, open } = remote.room.lesson;
      const options = [null, ...groupsOf(roster)].map((value) => ({
        value,
        label: whose(value),
        description: value === null ? undefined : t("class.practice.group"),
      }));
      const change = (/** @type {string | null} */ chosen) => {
        group = chosen;
        redraw();
      };
      const setup = setupFor(remote, redraw, ({ words }) => {
        list = String(words);
        redraw();
      });
      const assign = async () => {
        const refusal = await remote.connection.command("assign", { list, group: group ?? undefined }, { quiet: true });
        failure = refusal?.detail ?? "";
        if (refusal) return redraw();
        close();
        notice(t(open ? "class.practice.later" : "class.practice.now"));
      };
      return html`${options.length > 1 ? choice({ label: t("class.practice.who"), value: group, options, change }) : nothing}
        ${wordsPicker(list, setup, { typed: false })}
        ${failure ? html`<p class="note bad" role="alert">${failure}</p>` : nothing}
        <div class="row dialog-actions">${button(t("class.practice.assign.yes"), assign, "primary")}</div>`;
    },
  });
}

/**
 * Assigns a list in one tap, or in two where the class has groups.
 * @param {Remote} remote
 * @param {string} list
 * @param {string} name
 */
export function assignList(remote, list, name) {
  const assign = async (/** @type {string | null} */ group) => {
    const refusal = await remote.connection.command("assign", { list, group: group ?? undefined });
    if (!refusal) notice(t(remote.room.lesson.open ? "class.practice.later" : "class.practice.now"));
  };
  const groups = groupsOf(remote.room.lesson.roster);
  if (groups.length === 0) return void assign(null);
  openDialog({
    title: name,
    body: ({ close }) => {
      const choose = (/** @type {string | null} */ group) => () => {
        close();
        assign(group);
      };
      return html`<h3>${t("class.practice.who")}</h3>
        ${button(whose(null), choose(null), "primary")}
        <div class="button-wall">${groups.map((group) => button(html`<bdi>${group}</bdi>`, choose(group)))}</div>
        <p class="muted">${t("class.practice.group")}</p>`;
    },
  });
}

function openStationHelp() {
  const steps = t("class.practice.station.text", t("practice.grown-ups"), t("practice.station"));
  openDialog({
    title: t("class.practice.station"),
    body: () => html`<p>${steps}</p><p class="note station-address">${shareable("card")}</p>`,
  });
}
