import { plural, t } from "../base/text.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { button, toggle } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { roundOf } from "./round.js";

/** @typedef {{answer: string, right: boolean, overruled: boolean}} Mark */

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {string} name
 * @property {string} avatar
 * @property {string | null} member
 * @property {number} answered
 * @property {number} right
 * @property {(Mark | null)[]} marks
 */

/** @typedef {{words: string[], pupils: Row[], complete: boolean}} Marks */

/**
 * @typedef {object} Listeners
 * @property {() => void} [overruled] Runs once the server has changed a mark.
 * @property {() => void} [makeUpStarted]
 */

/** One test's marks: who has yet to take it, and what each pupil wrote. One tap overrules a mark. */
export class MarkSheet {
  /** @type {Marks | null} */
  marks = null;

  failure = "";

  /** What the marks on show were fetched for. Null has them fetched again. */
  stamp = /** @type {string | null} */ (null);

  loading = false;

  showingRight = false;

  /** @type {Set<string>} A mark that she has tapped stays in its place, whatever it has become. */
  tapped = new Set();

  /**
   * @param {import("../net/connection.js").Connection} connection The teacher's.
   * @param {number} test
   * @param {() => void} redraw
   * @param {Listeners} [listeners]
   */
  constructor(connection, test, redraw, listeners = {}) {
    this.connection = connection;
    this.test = test;
    this.redraw = redraw;
    this.listeners = listeners;
  }

  /** @param {string} [progress] Changes when an answer may have come in. */
  draw(progress = "") {
    const { room, rewinds } = this.connection;
    const stamp = `${progress} ${rewinds} ${room?.members.map(({ id, name }) => id + name)}`;
    if (stamp !== this.stamp && !this.loading) this.load(stamp);
    const failure = html`<div class="note bad row" role="alert">${this.failure} ${button(t("ui.retry"), () => this.reload())}</div>`;
    if (!this.marks) return this.failure ? failure : html`<p class="muted">${t("marks.loading")}</p>`;
    const { words, pupils, complete } = this.marks;
    const sorted = [...pupils].sort((one, other) => one.name.localeCompare(other.name));
    const answering = sorted.filter(({ answered }) => answered > 0);
    return html`${this.failure ? failure : nothing} ${complete ? nothing : html`<p class="note">${t("marks.incomplete")}</p>`}
      ${this.unanswered(
        sorted.filter(({ answered }) => answered < words.length),
        words.length,
      )}
      ${answering.length > 0 ? this.rows(answering, words) : html`<p class="muted">${t("marks.none")}</p>`}`;
  }

  /**
   * @private
   * @param {Row[]} pupils
   * @param {number} length
   */
  unanswered(pupils, length) {
    const { room } = this.connection;
    const round = roundOf(this.connection);
    const running = round?.ended === false;
    if (pupils.length === 0 || (running && round.test === this.test)) return nothing;
    const isHere = (/** @type {Row} */ { member }) =>
      room?.lesson.open && room.members.some(({ id, away }) => id === member && !away);
    const ready = running ? [] : pupils.filter(isHere);
    const row = (/** @type {Row} */ pupil) => html`<li>
      ${player(pupil)} <span class="muted">${plural("marks.lacks", length - pupil.answered)}</span>
      ${
        ready.includes(pupil)
          ? html`<button type="button" class="button" aria-label="${t("marks.take")}: ${pupil.name}"
            @click=${() => this.makeUp([pupil])}>${t("marks.take")}</button>`
          : nothing
      }
    </li>`;
    return html`<div class="note stack tight marks-unanswered">
      <h3>${t("marks.unanswered")}</h3>
      <ul class="plain-list">${repeat(pupils, ({ id }) => id, row)}</ul>
      ${ready.length > 1 ? button(t("marks.take-all", ready.length), () => this.makeUp(ready)) : nothing}
      ${ready.length < pupils.length ? html`<p class="muted">${t("marks.later")}</p>` : nothing}
    </div>`;
  }

  /**
   * @private
   * @param {Row[]} pupils
   * @param {string[]} words
   */
  rows(pupils, words) {
    const change = (/** @type {boolean} */ checked) => {
      this.showingRight = checked;
      this.redraw();
    };
    const row = (/** @type {Row} */ pupil) => html`<li>
      <p>${player(pupil)} <span>${t("together.right", pupil.right, pupil.answered)}</span></p>
      <div class="row">${pupil.marks.map((mark, index) => this.mark(pupil, index + 1, words[index], mark))}</div>
    </li>`;
    return html`<p class="muted">${t("marks.text")}</p>
      ${toggle({ label: t("marks.show-right"), checked: this.showingRight, change })}
      <ul class="marks plain-list">${repeat(pupils, ({ id }) => id, row)}</ul>`;
  }

  /**
   * @private
   * @param {Row} pupil
   * @param {number} number
   * @param {string} word
   * @param {Mark | null} mark
   */
  mark(pupil, number, word, mark) {
    const key = `${pupil.id} ${number}`;
    if (!mark || (mark.right && !mark.overruled && !this.showingRight && !this.tapped.has(key))) return nothing;
    const overrule = async () => {
      this.tapped.add(key);
      const fields = { test: this.test, pupil: pupil.id, number, right: !mark.right };
      if (!(await this.connection.command("mark", fields))) this.listeners.overruled?.();
      this.reload();
    };
    return html`<button type="button" class="button mark ${mark.right ? "right" : "wrong"}" @click=${overrule}>
      ${icon(mark.right ? "check" : "close")}
      <span>
        <bdi>${mark.answer}</bdi>
        <small>${mark.answer === word ? nothing : html`<bdi>${word}</bdi>`} ${mark.overruled ? t("marks.overruled") : nothing}</small>
      </span>
      <span class="sr-only">${t(mark.right ? "marks.right" : "marks.wrong", pupil.name)}</span>
    </button>`;
  }

  /**
   * @private
   * @param {Row[]} pupils
   */
  async makeUp(pupils) {
    const members = pupils.map(({ member }) => member);
    if (!(await this.connection.command("make-up", { test: this.test, members }))) this.listeners.makeUpStarted?.();
  }

  /** @private */
  reload() {
    this.stamp = null;
    this.redraw();
  }

  /**
   * One request at a time. What changes meanwhile is fetched by the next drawing.
   * @private
   * @param {string} stamp
   */
  async load(stamp) {
    this.stamp = stamp;
    this.loading = true;
    const { answer, refusal } = await this.connection.call(`tests/${this.test}`);
    this.loading = false;
    this.marks = answer ?? this.marks;
    this.failure = refusal?.detail ?? "";
    this.redraw();
  }
}
