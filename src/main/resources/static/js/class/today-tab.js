import { plural, spaced, t } from "../base/text.js";
import { pageUrl } from "../entry/class-credentials.js";
import { html, nothing } from "../lib/lit.js";
import { Pacer } from "../together/pacer.js";
import { button } from "../ui/controls.js";
import { endingButtons } from "./end-lesson.js";
import { PlanPanel } from "./plan-panel.js";
import { joinWindow } from "./roster.js";
import { togetherButtons } from "./together-start.js";
import { overview, pupilsOf } from "./views.js";

/** The remote's place for the lesson itself. It shows what is running, or else how to start something. */
export class TodayTab {
  /** The teacher has asked for the game picker while games are running, or in place of her plan. */
  picking = false;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
    this.plan = new PlanPanel(remote);
    this.pacer = new Pacer(remote.connection, remote.redraw);
  }

  /**
   * Pupils stay at the tables of a finished warm-up or test, but the teacher has nothing to watch there.
   * @private
   */
  get running() {
    const { tables, lesson } = this.remote.room;
    const together = overview(this.remote.connection).tables.flatMap((table) => (table.together ? table.id : []));
    return lesson.dealing || Boolean(this.pacer.round) || tables.some(({ id }) => !together.includes(id));
  }

  /** @private */
  get othersPlay() {
    return overview(this.remote.connection).tables.some(({ together }) => !together);
  }

  get scene() {
    if (!this.remote.room.lesson.open) return "between";
    if (this.pacer.round && !this.picking) return "together";
    return this.running && !this.picking ? "tables" : "game";
  }

  shown() {
    this.picking = false;
    this.pacer.shown();
  }

  pickGame() {
    this.remote.show("today");
    this.picking = true;
  }

  draw() {
    if (this.scene === "between") return this.between();
    const round = this.scene === "together" && this.pacer.round;
    if (round)
      return [this.pacer.draw(round), round.everyone || !this.othersPlay ? nothing : this.remote.tables.draw()];
    return this.scene === "tables" ? this.remote.tables.draw() : this.game();
  }

  /** @private */
  game() {
    const { remote, running } = this;
    const back = html`<p>${button(html`<span aria-hidden="true">←</span> ${t("today.back")}`, () => remote.show("today"))}</p>`;
    return html`<div class="starter stack">
      ${running ? back : this.arrivals()} ${togetherButtons(remote)} ${this.waysToStart()}
      ${running ? nothing : html`<div class="lesson-tools">${endingButtons(remote)}</div>`}
    </div>`;
  }

  /**
   * Her plan comes first whenever the class is idle, as it is after a warm-up.
   * @private
   */
  waysToStart() {
    const { plan, remote } = this;
    if (plan.exists && !this.picking) {
      return html`${plan.draw()}
        <button type="button" class="button" data-pick-game @click=${() => this.pickGame()}>${t("today.other-game")}</button>`;
    }
    const planFirst = plan.exists && this.running && !remote.room.lesson.dealing;
    return html`${planFirst ? plan.draw() : nothing}
      <section class="panel">${remote.picker.draw()}</section>
      ${planFirst ? nothing : plan.folded()}`;
  }

  /** All that it takes to let the class in. The rest is under Pupils. */
  arrivals() {
    const { remote } = this;
    const { id, code, lesson } = remote.room;
    const here = pupilsOf(remote.room).length;
    return html`<section class="panel stack tight">
      <div class="today-arrivals">
        <h2 tabindex="-1"><span class="muted">${t("today.code")}</span> ${spaced(code)}</h2>
        ${button(here > 0 ? plural("class.here", here) : t("class.nobody"), () => remote.show("pupils"), "quiet link")}
        <a class="button primary" href=${pageUrl("projector", id)} target="_blank">${t("class.projector.open")}</a>
      </div>
      ${lesson.roster.some((pupil) => !pupil.member) ? joinWindow(remote) : nothing}
    </section>`;
  }

  /** @private */
  between() {
    const { room, connection } = this.remote;
    const open = button(
      t("class.open-next"),
      () => connection.command("open-lesson"),
      this.plan.exists ? "" : "primary",
    );
    return html`<div class="starter stack">
      <section class="panel stack tight">
        <h2 tabindex="-1"><span aria-hidden="true">🔔</span> ${t("class.over", room.lesson.number)}</h2>
        <p class="muted">${t("class.over.text")}</p>
        <div class="button-wall">
          ${open} <a class="button" href=${pageUrl("report", room.id)}>${t("class.see-report")}</a>
        </div>
      </section>
      ${this.plan.draw()}
    </div>`;
  }
}
