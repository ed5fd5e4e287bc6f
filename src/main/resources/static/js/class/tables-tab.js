import { listOf, plural, t } from "../base/text.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { standings, tournamentTitle } from "../table/standings.js";
import { button, disclosure } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { activityOf, byUrgency } from "./attention.js";
import { endingButtons } from "./end-lesson.js";
import { tableCard } from "./table-card.js";
import { togetherButtons } from "./together-start.js";
import { overview, pupilsOf } from "./views.js";

/** @typedef {import("./attention.js").TableActivity} TableActivity */
/** @typedef {{member: string, name: string, table: string}} Pick */

/** After a touch the cards keep their places, so that a second tap does not land on another table. */
const HOLD_MS = 2500;

/** Today, while games run: a summary of every table, and the teacher's tools during play. */
export class TablesTab {
  /** @type {Pick[] | null} Who has been picked for a swap. Null unless a swap is under way. */
  swapping = null;

  /** @type {string[]} */
  order = [];

  touchedAt = Number.NEGATIVE_INFINITY;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
    this.connection = remote.connection;
  }

  /** How many tables need the teacher. */
  needingHelp() {
    return this.activities().filter(({ need }) => need).length;
  }

  draw() {
    const activities = this.sorted();
    const { tournament } = this.remote.room;
    const hold = () => {
      this.touchedAt = performance.now();
    };
    if (activities.length < 2) this.swapping = null;
    return html`<section class="stack tight">
        <h2 tabindex="-1" class="tables-title">${this.headline(activities)}</h2>
        ${activities.length > 0 ? nothing : this.empty()}
        <div class="lesson-tools">${this.tools(activities)}</div>
        ${this.playing(activities) || this.remote.today.pacer.round ? nothing : togetherButtons(this.remote)}
        ${tournament ? disclosure({ label: t("class.standings"), description: tournamentTitle(tournament), content: standings(this.remote.room) }) : nothing}
      </section>
      ${this.swapping ? this.swapNote(this.swapping) : nothing} ${this.unseated()}
      <ul class="glances plain-list" @pointerdown=${hold}>
        ${repeat(
          activities,
          ({ table }) => table.id,
          (activity) => tableCard(activity, this),
        )}
      </ul>`;
  }

  /** @param {Pick} pick */
  async pick(pick) {
    const [first] = this.swapping ?? [];
    if (first && first.table !== pick.table) {
      this.setSwapping(null);
      const refusal = await this.connection.command("swap", { members: [first.member, pick.member] });
      if (!refusal) notice(t("class.swap.done", first.name, pick.name));
    } else {
      this.setSwapping(first?.member === pick.member ? [] : [pick]);
    }
  }

  /** @private */
  activities() {
    return overview(this.connection)
      .tables.filter(({ together }) => !together)
      .map((table) => activityOf(table, this.connection.now()));
  }

  /** @private */
  sorted() {
    const activities = this.activities();
    const held = this.swapping || performance.now() - this.touchedAt < HOLD_MS;
    const place = (/** @type {TableActivity} */ { table }) => [...this.order, table.id].indexOf(table.id);
    const sorted = held ? activities.sort((a, b) => place(a) - place(b)) : byUrgency(activities);
    this.order = sorted.map(({ table }) => table.id);
    return sorted;
  }

  /**
   * @private
   * @param {TableActivity[]} activities
   */
  headline(activities) {
    const playing = activities.filter(({ table }) => table.status === "playing").length;
    if (activities.length === 0) return t("today.waiting");
    if (this.remote.room.lesson.dealing) return plural("class.dealing", activities.length);
    return playing > 0 ? plural("class.finishing", playing) : t("class.finished");
  }

  /**
   * @private
   * @param {TableActivity[]} activities
   */
  playing(activities) {
    return this.remote.room.lesson.dealing || activities.some(({ table }) => table.status === "playing");
  }

  /**
   * @private
   * @param {TableActivity[]} activities
   */
  tools(activities) {
    const { dealing } = this.remote.room.lesson;
    const playing = this.playing(activities);
    const pick = () => this.remote.today.pickGame();
    const stop = async () => {
      const yes = t("class.stop");
      if (await ask({ title: yes, text: t("class.stop.text"), yes, danger: true })) this.connection.command("stop");
    };
    return html`<button type="button" class="button ${playing ? "" : "sunny"}" data-pick-game @click=${pick}>
        ${t(playing ? "today.change-game" : "class.pick-game")}
      </button>
      ${playing && activities.length > 1 && !this.remote.room.tournament ? button(t("class.swap"), () => this.setSwapping(this.swapping ? null : [])) : nothing}
      ${dealing ? button(t("class.last-round"), () => this.connection.command("last-round")) : nothing}
      ${playing ? button(t("class.stop"), stop) : nothing} ${endingButtons(this.remote)}`;
  }

  /**
   * @private
   * @param {Pick[]} picks
   */
  swapNote([first]) {
    return html`<p class="note banner swap-note">
      <span role="status">${first ? t("class.swap.second", first.name) : t("class.swap.first")}</span>
      ${button(t("ui.cancel"), () => this.setSwapping(null))}
    </p>`;
  }

  /** @private */
  empty() {
    return html`<p class="muted">${t("today.waiting.text")}</p>${this.remote.today.arrivals()}`;
  }

  /** @private */
  unseated() {
    const names = pupilsOf(this.remote.room)
      .filter((pupil) => !pupil.table)
      .map(({ name, away }) => (away ? `${name} ${t("ui.away")}` : name));
    return names.length > 0 ? html`<p class="note">${t("class.unseated", listOf(names))}</p>` : nothing;
  }

  /**
   * @private
   * @param {Pick[] | null} picks
   */
  setSwapping(picks) {
    this.swapping = picks;
    this.remote.redraw();
  }
}
