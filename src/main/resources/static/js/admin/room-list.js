// Finding a class or a room.

import { plural, t } from "../base/text.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { button, choice } from "../ui/controls.js";
import { dateAndTime } from "./format.js";
import { kindOf, nameOf, RoomDialog } from "./room-dialog.js";

/** @typedef {import("./room-dialog.js").Room} Room */

const FILTERS = ["classes", "families", "friends", "unreadable", "all"];

/** The page asks for more rooms until it has this many new ones. */
const ENOUGH = 300;

export class RoomList {
  text = "";
  only = "classes";
  /** @type {Room[]} The last used first. */
  rooms = [];
  /** @type {string | null} */
  next = null;
  problem = "";
  /** @type {object | null} Stands for the search that is under way. The answers to an earlier one are dropped. */
  running = null;

  /**
   * @param {import("./operator.js").Operator} operator
   * @param {() => void} redraw
   * @param {() => void} changed Runs when a room has been deleted.
   */
  constructor(operator, redraw, changed) {
    this.operator = operator;
    this.redraw = redraw;
    this.changed = changed;
  }

  search() {
    this.rooms = [];
    this.next = "";
    this.loadMore();
  }

  stop() {
    this.running = null;
  }

  async loadMore() {
    const query = { text: this.text, only: this.only };
    const wanted = this.rooms.length + ENOUGH;
    this.running = query;
    this.problem = "";
    while (this.next !== null && this.rooms.length < wanted && !this.problem) {
      this.redraw();
      const { answer, refusal } = await this.operator.call("rooms/search", { body: { ...query, next: this.next } });
      if (this.running !== query) return;
      this.problem = refusal?.detail ?? "";
      if (answer) {
        this.rooms = [...this.rooms, ...answer.rooms].sort((one, other) => lastUse(other) - lastUse(one));
        this.next = answer.next;
      }
    }
    this.running = null;
    this.redraw();
  }

  /** @param {Room} room */
  open(room) {
    new RoomDialog(this.operator, room, (now) => {
      this.rooms = this.rooms.flatMap((each) => (each.id === room.id ? (now ?? []) : each));
      this.redraw();
      if (now) return;
      document.getElementById("rooms")?.focus();
      this.changed();
    }).open();
  }

  draw() {
    /** @param {string} only */
    const filter = (only) => {
      this.only = only;
      submit();
    };
    /** @param {Event} [event] */
    const submit = (event) => {
      event?.preventDefault();
      this.text = /** @type {HTMLInputElement} */ (document.getElementById("search")).value;
      this.search();
    };
    const options = FILTERS.map((value) => ({ value, label: t(`admin.only.${value}`) }));
    return html`<section class="panel stack">
      <h2 id="rooms" tabindex="-1">${t("admin.rooms")}</h2>
      <form class="stack tight" role="search" @submit=${submit}>
        <label class="label" for="search">${t("admin.search.label")}</label>
        <div class="row">
          <input id="search" class="field admin-grow" type="search" maxlength="200" autocomplete="off" aria-describedby="search-help" />
          <button class="button primary">${t("admin.search")}</button>
        </div>
        <p id="search-help" class="muted">${t("admin.search.help")}</p>
      </form>
      ${choice({ label: t("admin.only"), value: this.only, options, change: filter })}
      <p class=${this.problem ? "note bad" : "muted"} role="status">${this.problem || this.count()}</p>
      <ul class="plain-list admin-rows">${repeat(
        this.rooms,
        ({ id }) => id,
        (room) => this.row(room),
      )}</ul>
      ${this.next === null || this.running ? nothing : button(t(this.problem ? "ui.retry" : "admin.more"), () => this.loadMore())}
    </section>`;
  }

  count() {
    if (this.running) return t("admin.looking");
    if (this.next !== null) return t("admin.found.some", this.rooms.length);
    if (this.rooms.length > 0) return plural("admin.found", this.rooms.length);
    return `${t("admin.found.none")} ${this.text.trim() ? t("admin.found.try", t("admin.only.all")) : ""}`;
  }

  /** @param {Room} room */
  row(room) {
    return html`<li class="row" data-room=${room.id}>
      <div class="admin-grow">
        <strong><bdi>${nameOf(room)}</bdi></strong>
        ${room.condition === "ok" ? nothing : html`<span class="chip admin-warning">${t(`admin.condition.${room.condition}`)}</span>`}
        <p class="muted">${kindOf(room)}</p>
      </div>
      <div class="muted admin-grow admin-dates">
        ${room.lastUsedAt ? html`<p>${t("admin.last-used", dateAndTime(room.lastUsedAt))}</p>` : nothing}
        <p>${t("admin.expires", dateAndTime(room.expiresAt))}</p>
      </div>
      <button type="button" class="button" aria-label="${t("admin.manage")} (${nameOf(room)})" @click=${() => this.open(room)}>${t("admin.manage")}</button>
    </li>`;
  }
}

/** @param {Room} room */
const lastUse = (room) => (room.lastUsedAt ? Date.parse(room.lastUsedAt) : 0);
