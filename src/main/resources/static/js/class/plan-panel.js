import { plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { gameIcon, gameOrRedraw } from "../table/game-loader.js";
import { disclosure } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { groupsOf } from "./groups.js";
import { PlanPicker } from "./plan-picker.js";

/** @typedef {import("./views.js").Choice} Choice */

/** The plan: a row for the class and for each group, and the button that starts it. */
export class PlanPanel {
  starting = false;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
  }

  get exists() {
    return this.remote.room.lesson.plan.length > 0;
  }

  draw() {
    return html`<section class="panel stack tight plan">
      <h2>${t("today.plan")}</h2>
      ${this.content()}
    </section>`;
  }

  /** For a screen that is about something else. */
  folded() {
    return html`<section class="panel plan">${disclosure({ label: t("today.plan"), content: this.content() })}</section>`;
  }

  /** @private */
  content() {
    const { roster, open } = this.remote.room.lesson;
    const start = html`<button type="button" class="button sunny big" data-start-plan aria-busy=${this.starting}
      @click=${() => this.start()}>${icon("play")} ${t("today.plan.start")}</button>`;
    const note = html`<p class="muted centered">${t(open ? "today.plan.arrivals" : "today.plan.opens")}</p>`;
    // The button comes first, because a few groups' rows fill a phone's screen.
    return html`${this.exists ? [start, note, this.leftOut()] : html`<p class="muted">${t("today.plan.text")}</p>`}
      <ul class="plan-rows plain-list">${[null, ...groupsOf(roster)].map((group) => this.row(group))}</ul>`;
  }

  /**
   * A pupil in no group has no row, and a group made from the misses takes pupils out of planned ones.
   * @private
   */
  leftOut() {
    const { plan, roster } = this.remote.room.lesson;
    const count = roster.filter((pupil) => !plan.some(({ group }) => group === null || group === pupil.group)).length;
    return count > 0 ? html`<p class="note">${plural("today.plan.left-out", count)}</p>` : nothing;
  }

  /**
   * @private
   * @param {string | null} group
   */
  row(group) {
    const { connection, room } = this.remote;
    const { plan, roster } = room.lesson;
    const choice = plan.find((each) => each.group === group);
    const name = group ?? t("class.practice.everyone");
    const size =
      group === null ? "" : plural("today.plan.pupils", roster.filter((pupil) => pupil.group === group).length);
    return html`<li>
      <button type="button" class="plan-row" @click=${() => new PlanPicker(connection, group).open(name)}>
        ${choice ? html`<img alt="" width="40" height="40" src=${gameIcon(choice.game)} />` : html`<span class="plan-blank">${icon("plus")}</span>`}
        <span class="control-text">
          <span><bdi class="label">${name}</bdi> <span class="muted">${size}</span></span>
          ${choice ? this.summary(choice) : html`<span class="muted">${this.unplanned()}</span>`}
        </span>
      </button>
    </li>`;
  }

  /**
   * @private
   * @param {Choice} choice
   */
  summary({ game, options }) {
    const module = gameOrRedraw(game, this.remote.redraw);
    const rules = typeof module === "string" ? [] : (module.brief ?? module.describe)(options);
    return html`<span class="muted">${[t(`${game}.name`), ...rules.slice(0, 2)].join(" · ")}</span>
      ${this.remote.picker.missingList(options)}`;
  }

  /** @private */
  unplanned() {
    const { plan } = this.remote.room.lesson;
    if (plan.length === 0) return t("class.pick-game");
    return t(plan.some((each) => each.group === null) ? "today.plan.as-class" : "today.plan.nothing");
  }

  /** @private */
  async start() {
    if (this.starting) return;
    const { remote } = this;
    const interrupts = remote.room.lesson.open && remote.room.tables.some(({ status }) => status === "playing");
    const question = { title: t("lobby.interrupt"), text: t("lobby.interrupt.text"), yes: t("lobby.interrupt.yes") };
    if (interrupts && !(await ask(question))) return;
    this.starting = true;
    remote.redraw();
    const refusal = await remote.connection.command("start-plan", { resume: true });
    this.starting = false;
    if (refusal) remote.redraw();
    else remote.show("today");
  }
}
