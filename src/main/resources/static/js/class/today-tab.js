import { plural, spaced, t } from "../base/text.js";
import { pageUrl } from "../entry/class-credentials.js";
import { html, nothing } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { message } from "../ui/message.js";
import { endingButtons } from "./end-lesson.js";
import { joinWindow } from "./roster.js";
import { pupilsOf } from "./views.js";

/** The remote's place for the lesson itself. It shows what is running, or else how to start something. */
export class TodayTab {
  /** The teacher has asked for the game picker while games are running. */
  picking = false;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
  }

  /** @private */
  get running() {
    const { tables, lesson } = this.remote.room;
    return tables.length > 0 || lesson.dealing;
  }

  get scene() {
    if (!this.remote.room.lesson.open) return "between";
    return this.running && !this.picking ? "tables" : "game";
  }

  shown() {
    this.picking = false;
  }

  pickGame() {
    this.remote.show("today");
    this.picking = true;
  }

  draw() {
    if (this.scene === "between") return this.between();
    return this.scene === "tables" ? this.remote.tables.draw() : this.game();
  }

  /** @private */
  game() {
    const { remote, running } = this;
    const back = html`<p>${button(html`<span aria-hidden="true">←</span> ${t("today.back")}`, () => remote.show("today"))}</p>`;
    return html`<div class="starter stack">
      ${running ? back : this.arrivals()}
      <section class="panel">${remote.picker.draw()}</section>
      ${running ? nothing : html`<div class="lesson-tools">${endingButtons(remote)}</div>`}
    </div>`;
  }

  /** All that it takes to let the class in. The rest is under Pupils. */
  arrivals() {
    const { remote } = this;
    const { id, code, lesson } = remote.room;
    const here = pupilsOf(remote.room).length;
    return html`<section class="panel stack tight">
      <div class="today-arrivals">
        <h2 tabindex="-1"><span class="muted">${t("today.code")}</span> ${spaced(code)}</h2>
        <a class="button primary" href=${pageUrl("projector", id)} target="_blank">${t("class.projector.open")}</a>
        ${button(here > 0 ? plural("class.here", here) : t("class.nobody"), () => remote.show("pupils"), "quiet link")}
      </div>
      ${lesson.roster.some((pupil) => !pupil.member) ? joinWindow(remote) : nothing}
    </section>`;
  }

  /** @private */
  between() {
    const { room, connection } = this.remote;
    return message({
      picture: "🔔",
      title: t("class.over", room.lesson.number),
      text: t("class.over.text"),
      actions: html`${button(t("class.open-next"), () => connection.command("open-lesson"), "primary big")}
        <a class="button big" href=${pageUrl("report", room.id)}>${t("class.see-report")}</a>`,
    });
  }
}
