// Starting a warm-up or a test: one tap to open it on the list that she last used, and one to start.

import { language, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { isBuiltIn, nameOfList, wordsPicker } from "../lists/words-picker.js";
import { openPastTests } from "../together/past-tests.js";
import { button, choice, disclosure } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { groupsOf } from "./groups.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("../together/round.js").Kind} Kind */

/** Zero stands for the whole list. */
const LENGTHS = [5, 10, 20, 0];

/** A built-in list is too long to take whole. */
const BUILT_IN_LENGTH = 10;

/** @param {Remote} remote */
export function togetherButtons(remote) {
  const open = (/** @type {Kind} */ kind, /** @type {string} */ picture) =>
    button(html`<span aria-hidden="true">${picture}</span> ${t(`together.${kind}`)}`, () => new Starter(remote, kind));
  return html`<div class="button-wall" role="group" aria-label=${t("together.title")}>
    ${open("warm-up", "🧩")} ${open("test", "✏️")}
  </div>`;
}

/**
 * @param {Remote} remote
 * @param {() => void} [overruled]
 */
export const openMarks = (remote, overruled) =>
  openPastTests(remote.connection, { overruled, makeUpStarted: () => remote.show("today") });

class Starter {
  /** @type {string | null} */
  group = null;

  /** @type {string | null} Null until she chooses. */
  chosenList = null;

  /** @type {number | null} Null until she chooses. */
  chosenLength = null;

  failure = "";

  starting = false;

  /**
   * @param {Remote} remote
   * @param {Kind} kind
   */
  constructor(remote, kind) {
    this.remote = remote;
    this.kind = kind;
    this.folded = this.usualList !== undefined;
    // The form keeps these radio buttons apart from those of the picker behind the dialog, which have the same names.
    const body = () =>
      html`<form class="stack" @submit=${(/** @type {Event} */ event) => event.preventDefault()}>${this.draw()}</form>`;
    this.dialog = openDialog({ title: t(`together.${kind}`), wide: true, stays: true, body });
  }

  /**
   * The chosen group's own list, or else the one that she last used.
   * @private
   */
  get usualList() {
    const { lastChoices, plan, assignments } = this.remote.room.lesson;
    const planned = plan.map(({ group, options }) => ({ group, list: options.words }));
    const known = [
      ...[...assignments, ...planned].filter(({ group }) => this.group !== null && group === this.group),
      ...lastChoices.map(({ options }) => ({ list: options.words })),
      ...planned,
      ...assignments,
    ];
    return known.find(({ list }) => list && list !== "typed")?.list;
  }

  /** @private */
  get list() {
    return this.chosenList ?? String(this.usualList ?? `${language}-1`);
  }

  /** @private */
  get length() {
    return this.chosenLength ?? (isBuiltIn(this.list) ? BUILT_IN_LENGTH : 0);
  }

  /**
   * Those of the chosen group who are in the lesson, or undefined for everyone.
   * @private
   */
  get members() {
    if (this.group === null) return undefined;
    return this.remote.room.lesson.roster.flatMap(({ group, member }) =>
      group === this.group && member ? member : [],
    );
  }

  /**
   * @private
   * @param {{chosenList?: string, group?: string | null, chosenLength?: number, failure?: string, starting?: boolean}} changes
   */
  set(changes) {
    Object.assign(this, { failure: "" }, changes);
    this.dialog.redraw();
  }

  /** @private */
  draw() {
    const { remote, kind, group, members } = this;
    const interrupts = remote.room.tables.some(
      (table) => table.status === "playing" && (!members || table.members.some((id) => members.includes(id))),
    );
    const showMarks = () => {
      this.dialog.close();
      openMarks(remote);
    };
    const groups = [null, ...groupsOf(remote.room.lesson.roster)];
    const options = groups.map((value) => ({ value, label: value ?? t("class.group.everyone") }));
    return html`<p>${t(`together.${kind}.text`)}</p>
      ${this.words()}
      ${groups.length > 1 ? choice({ label: t("together.who"), value: group, options, change: (group) => this.set({ group }) }) : nothing}
      ${interrupts ? html`<p class="note">${t("together.interrupts")}</p>` : nothing}
      <div class="row dialog-actions plan-actions">
        ${this.failure ? html`<p class="note bad" role="alert">${this.failure}</p>` : nothing}
        ${kind === "test" ? button(t("marks.past"), showMarks, "quiet link") : nothing}
        <button type="button" class="button sunny big" data-start-together aria-busy=${this.starting}
          @click=${() => this.start()}>${icon("play")} ${t("lobby.start")}</button>
      </div>`;
  }

  /** @private */
  words() {
    const { room, connection } = this.remote;
    /** @type {import("../games/contract.js").Setup} */
    const setup = {
      room: room.id,
      game: "spelling",
      classroom: true,
      ranges: {},
      change: ({ words }) => this.set({ chosenList: String(words) }),
      redraw: () => this.dialog.redraw(),
      request: connection.request.bind(connection),
    };
    const content = html`${wordsPicker(this.list, setup, { typed: false })}
      ${choice({
        label: t("spelling.option.length"),
        value: this.length,
        options: LENGTHS.map((value) => ({ value, label: value ? String(value) : t("together.whole-list") })),
        change: (chosenLength) => this.set({ chosenLength }),
      })}`;
    const description = this.length ? plural("together.length", this.length) : t("together.whole-list");
    return this.folded ? disclosure({ label: nameOfList(this.list, setup), description, content }) : content;
  }

  /** @private */
  async start() {
    const { remote, kind, members, list } = this;
    if (this.starting) return;
    if (members?.length === 0) return this.set({ failure: t("together.nobody") });
    this.set({ starting: true });
    const options = { words: list, length: this.length || undefined };
    const fields = { game: "spelling", together: kind, options, members, resume: !members };
    const refusal = await remote.connection.command("start", fields, { quiet: true });
    if (refusal) return this.set({ starting: false, failure: refusal.detail });
    this.dialog.close();
    remote.show("today");
    const usual = remote.room.lesson.lastChoices.find(({ game }) => game === "spelling")?.options;
    remote.connection.command("remember", { game: "spelling", options: { ...usual, words: list } }, { quiet: true });
  }
}
