import { t } from "../base/text.js";
import { pageUrl } from "../entry/class-credentials.js";
import { html, live, nothing } from "../lib/lit.js";
import { newId } from "../net/api.js";
import { gridPanel } from "../progress/grid.js";
import { missesOf, pupilsToHelp, wordsToPractise } from "../progress/matrix.js";
import { familyNote, weeks, wordDetails } from "../progress/pupil-page.js";
import { missesPanel, practicePanel } from "../progress/summaries.js";
import { button, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { downloadCsv } from "../ui/download.js";
import { notice } from "../ui/notice.js";
import { dropCardSheet } from "./cards.js";
import { makeGroup, makeList } from "./from-misses.js";
import { groupsOf } from "./groups.js";
import { ProgressData, TERM } from "./progress-data.js";
import { openMarks } from "./together-start.js";
import { nameOf } from "./views.js";

/** @typedef {import("../progress/matrix.js").GridPupil} GridPupil */
/** @typedef {import("../progress/matrix.js").Matrix} Matrix */
/** @typedef {import("../progress/pupil-page.js").PupilProgress} PupilProgress */
/** @typedef {import("./from-misses.js").Outcome} Outcome */

const REFRESH_MS = 20_000;

/** Two choices beside the groups. A group's name is never empty, and never starts with a space. */
const WHOLE_CLASS = "";
const OFF_ROSTER = " others";

/** The remote's place for who still misses what. */
export class ProgressTab {
  /** @type {string | null} The list that she has chosen. Until she does, it is the one that the class has come to. */
  list = null;

  group = WHOLE_CLASS;
  page = 0;

  /** @type {boolean | null} Whether right after tries counts as a miss. Until she says, it does if there is no other. */
  withTries = null;

  /** @type {PupilProgress | null} Whose page is open. */
  pupil = null;

  /** @type {{list?: Outcome, group?: Outcome}} What came of the two buttons, for the words and pupils that are chosen. */
  made = {};

  batch = newId();
  busy = false;
  loadedAt = 0;
  loadedFor = "";

  /** @type {unknown} The remote redraws every second, and a year's grid is too much to work out that often. */
  drawn = null;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
    this.data = new ProgressData(remote.connection);
  }

  shown() {
    dropCardSheet();
    this.loadedFor = "";
    this.choose({ pupil: null });
  }

  draw() {
    const { number, open, roster } = this.remote.room.lesson;
    const state = JSON.stringify([number, open, roster.map(({ id, name, group }) => [id, name, group])]);
    const due = open && !document.hidden && performance.now() - this.loadedAt > REFRESH_MS;
    if (state !== this.loadedFor || due) this.load();
    this.loadedFor = state;
    this.drawn ??= this.pupil ? this.pupilPage(this.pupil) : this.classPage();
    return this.drawn;
  }

  /** @private */
  async load() {
    this.loadedAt = performance.now();
    await this.data.load(this.list);
    this.set({});
  }

  /**
   * @private
   * @param {Partial<ProgressTab>} changes
   */
  set(changes) {
    Object.assign(this, changes, { drawn: null });
    this.remote.redraw();
  }

  /**
   * A change after which the misses are others.
   * @private
   * @param {Partial<ProgressTab>} changes
   */
  choose(changes) {
    this.set({ ...changes, page: 0, made: {}, batch: newId() });
  }

  /** @private */
  classPage() {
    const { id, lesson } = this.remote.room;
    const { grid, failure } = this.data;
    const listed = (/** @type {GridPupil} */ pupil) => lesson.roster.some((each) => each.id === pupil.id);
    const groups = groupsOf(lesson.roster).map((name) => ({ id: name, name }));
    if (lesson.roster.length > 0 && grid?.pupils.some((pupil) => !listed(pupil)))
      groups.push({ id: OFF_ROSTER, name: t("progress.off-roster") });
    const group = groups.some((each) => each.id === this.group) ? this.group : WHOLE_CLASS;
    const matrix = this.data.matrix((pupil) =>
      group === OFF_ROSTER || lesson.roster.length === 0
        ? !listed(pupil)
        : listed(pupil) && (group === WHOLE_CLASS || pupil.group === group),
    );
    return html`<div class="progress stack">
      <div class="progress-head">
        <h2 tabindex="-1">${t("class.tab.progress")}</h2>
        <div class="progress-links screen-only">
          ${button(t("marks.past"), () => openMarks(this.remote, () => this.load()))}
          <a class="button" href=${pageUrl("report", id)}>${t("class.report")}</a>
        </div>
      </div>
      ${failure ? html`<p class="note bad row" role="alert">${failure} ${button(t("ui.retry"), () => this.load())}</p>` : nothing}
      ${matrix ? html`${this.choices(groups, group)} ${this.results(matrix)}` : nothing}
      ${matrix || failure ? nothing : html`<p class="muted" role="status">${t("progress.loading")}</p>`}
    </div>`;
  }

  /**
   * @private
   * @param {{id: string, name: string}[]} groups
   * @param {string} group
   */
  choices(groups, group) {
    const lists = [{ id: TERM, name: t("progress.term") }, ...this.data.lists];
    const pupils = [{ id: WHOLE_CLASS, name: t("progress.whole-class") }, ...groups];
    const chooseList = (/** @type {string} */ list) => {
      this.loadedFor = "";
      this.choose({ list });
    };
    const list = lists.some(({ id }) => id === this.list) && !this.data.failure ? this.list : this.data.list;
    return html`<div class="progress-choices">
      ${lists.length > 1 ? select(t("class.tab.words"), lists, list, chooseList) : nothing}
      ${groups.length > 0 ? select(t("class.tab.pupils"), pupils, group, (id) => this.choose({ group: id })) : nothing}
    </div>`;
  }

  /**
   * @private
   * @param {Matrix} matrix
   */
  results(matrix) {
    if (matrix.pupils.length === 0 || matrix.columns.length === 0)
      return html`<p class="note">${t("progress.empty")}</p>`;
    const { connection, room } = this.remote;
    const download = () =>
      downloadCsv((path) => connection.request(path), "progress.csv?", `${nameOf(room)} ${t("class.tab.progress")}`);
    return html`${this.data.grid?.complete ? nothing : html`<p class="note">${t("progress.incomplete")}</p>`}
      ${matrix.columns.some(({ met }) => met) ? this.misses(matrix) : nothing}
      ${gridPanel(matrix, this.page, {
        turn: (page) => this.set({ page }),
        openPupil: (pupil) => this.openPupil(pupil),
        openCell: (pupil, word) => this.openCell(pupil, word),
      })}
      ${room.lesson.roster.length > 0 ? practicePanel(matrix.pupils, connection.now()) : nothing}
      <p class="screen-only">${button(t("class.report.csv"), download)}</p>`;
  }

  /**
   * @private
   * @param {Matrix} matrix
   */
  misses(matrix) {
    const retried = matrix.columns.some((column) => column.retried > 0);
    const withTries = this.withTries ?? matrix.columns.every(({ missedBy }) => missedBy.length === 0);
    const misses = missesOf(matrix, withTries);
    const words = wordsToPractise(misses);
    const ids = pupilsToHelp(misses).filter((id) => this.remote.room.lesson.roster.some((pupil) => pupil.id === id));
    /** @type {(kind: "list" | "group", label: string, make: () => Promise<Outcome | null>) => unknown} */
    const maker = (kind, label, make) =>
      html`<button type="button" class="button" aria-disabled=${this.made[kind]?.failed === false}
        @click=${() => this.make(kind, make)}>${label}</button>`;
    const change = (/** @type {boolean} */ checked) => this.choose({ withTries: checked });
    return missesPanel(
      misses,
      html`<div class="progress-tools screen-only">
          ${retried ? toggle({ label: t("progress.with-tries"), checked: withTries, change }) : nothing}
          ${words.length > 0 ? maker("list", t("progress.list", words.length), () => makeList(this.remote, words, this.batch)) : nothing}
          ${ids.length > 0 ? maker("group", t("progress.group.of", ids.length), () => makeGroup(this.remote, ids)) : nothing}
        </div>
        ${Object.values(this.made).map(({ text, failed }) => html`<p class="note ${failed ? "bad" : "good"}" role="alert">${text}</p>`)}`,
    );
  }

  /**
   * @private
   * @param {"list" | "group"} kind
   * @param {() => Promise<Outcome | null>} make
   */
  async make(kind, make) {
    if (this.busy || this.made[kind]?.failed === false) return;
    this.busy = true;
    const outcome = await make();
    this.set({ busy: false, made: outcome ? { ...this.made, [kind]: outcome } : this.made });
    if (kind === "list") this.load();
  }

  /**
   * @private
   * @param {GridPupil} pupil
   * @returns {Promise<PupilProgress | null>} Null also while another request is on its way, as after a double tap.
   */
  async fetchPupil({ id }) {
    if (this.busy) return null;
    this.busy = true;
    const { answer, refusal } = await this.remote.connection.call(`progress/pupils/${encodeURIComponent(id)}`);
    this.busy = false;
    if (refusal) notice(refusal.detail);
    return this.remote.tab === "progress" ? answer : null;
  }

  /**
   * @private
   * @param {GridPupil} pupil
   * @param {string} word
   */
  async openCell(pupil, word) {
    const found = await this.fetchPupil(pupil);
    const body = () => wordDetails(found?.words.find((each) => each.word === word));
    if (found) openDialog({ title: `${found.name}: ${word}`, body });
  }

  /**
   * @private
   * @param {GridPupil} pupil
   */
  async openPupil(pupil) {
    const found = await this.fetchPupil(pupil);
    if (!found) return;
    this.set({ pupil: found });
    window.scrollTo(0, 0);
  }

  /**
   * @private
   * @param {PupilProgress} pupil
   */
  pupilPage(pupil) {
    return html`<div class="progress-pupil stack screen-only">
        <div class="progress-head">
          ${button(html`<span aria-hidden="true">←</span> ${t("progress.back")}`, () => this.set({ pupil: null }))}
          ${button(t("progress.note.print"), () => window.print(), "primary")}
        </div>
        <h2 tabindex="-1"><bdi>${pupil.name}</bdi></h2>
        ${weeks(pupil)}
      </div>
      ${familyNote(pupil, nameOf(this.remote.room))}`;
  }
}

/**
 * @param {string} label
 * @param {{id: string, name: string}[]} options
 * @param {string | null} chosen
 * @param {(id: string) => void} change
 */
function select(label, options, chosen, change) {
  return html`<select class="field" aria-label=${label}
    @change=${(/** @type {{target: HTMLSelectElement}} */ event) => change(event.target.value)}>
    ${options.map(({ id, name }) => html`<option value=${id} .selected=${live(id === chosen)}>${name}</option>`)}
  </select>`;
}
