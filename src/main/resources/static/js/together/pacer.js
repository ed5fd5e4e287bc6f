import { listOf, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { listName } from "../lists/words-picker.js";
import { button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { hush, voiceFor } from "../ui/speech.js";
import { MarkSheet } from "./mark-sheet.js";
import { dictate, roundOf, tally } from "./round.js";

/** @typedef {import("./round.js").Round} Round */

/** Until no more than this many are left, their names would only be noise. */
const MOST_NAMES = 8;

/** The teacher's screen during a warm-up or a test: the word, who has answered, and one button to go on. */
export class Pacer {
  /** @type {"here" | "projector" | null} Where she last had a word said. A test's next word is said there by itself. */
  voice = null;

  /** @type {number | null} The word that she has moved on to, until it has been said. */
  toSay = null;

  /** @type {MarkSheet | null} */
  sheet = null;

  showingMarks = false;

  busy = false;

  /**
   * @param {import("../net/connection.js").Connection} connection The teacher's.
   * @param {() => void} redraw
   */
  constructor(connection, redraw) {
    this.connection = connection;
    this.redraw = redraw;
  }

  get round() {
    return roundOf(this.connection);
  }

  /** The marks may have been changed elsewhere in the meantime. */
  shown() {
    this.sheet = null;
  }

  /** @param {Round} round */
  draw(round) {
    const { kind, makeUp, list, ended, test } = round;
    this.sayNewWord(round);
    const marking = test !== null && (ended || this.showingMarks);
    return html`<div class="starter stack">
      <section class="panel stack together-panel">
        <h2 tabindex="-1">${t(`together.${makeUp ? "make-up" : kind}`)} · <bdi>${listName(list.id, list.name)}</bdi></h2>
        ${ended ? this.ending(round) : this.word(round)}
      </section>
      ${marking ? html`<section class="panel stack"><h2>${t("marks.title")}</h2>${this.marks(round, test)}</section>` : nothing}
    </div>`;
  }

  /**
   * @private
   * @param {Round} round
   */
  word(round) {
    const { kind, number, length, open, word, sentence, language } = round;
    const reveals = kind === "warm-up" && open;
    const label = reveals ? t("together.reveal") : t(number < length ? "together.next" : "together.finish");
    const toggleMarks = () => {
      this.showingMarks = !this.showingMarks;
      this.redraw();
    };
    return html`<div class="together-word" aria-live="polite">
        <p class="muted">${t("spelling.progress", number, length)}</p>
        <strong lang=${language} dir="auto">${word}</strong>
        <p lang=${language} dir="auto">${sentence}</p>
      </div>
      ${kind === "test" ? this.voices(round) : nothing}
      <button type="button" class="button sunny big" data-forward aria-busy=${this.busy}
        @click=${() => this.forward(reveals ? "reveal" : "next-word", round)}>${label}</button>
      ${tally(round)} ${this.awaited(round)}
      <div class="row centered">
        ${
          kind === "test"
            ? html`<button type="button" class="button quiet link" aria-expanded=${this.showingMarks}
              @click=${toggleMarks}>${t("marks.so-far")}</button>`
            : nothing
        }
        ${button(t("together.stop"), () => this.stop(round), "quiet link")}
      </div>`;
  }

  /**
   * @private
   * @param {Round} round
   */
  voices(round) {
    const speaks = voiceFor(round.language);
    const say = (/** @type {"here" | "projector"} */ voice, /** @type {string} */ label) =>
      button(html`${icon("sound")} ${label}`, () => this.say(voice, round));
    return html`<div class="button-wall">
        ${speaks ? say("here", t("together.say-here")) : nothing} ${say("projector", t("together.say-there"))}
      </div>
      ${speaks ? nothing : html`<p class="muted centered">${t("together.no-voice")}</p>`}`;
  }

  /**
   * @private
   * @param {Round} round
   */
  awaited({ open, answered }) {
    /** @type {{together?: boolean, seats: import("../net/views.js").Seat[], waitingFor: number[]}[]} */
    const tables = this.connection.views.get("lesson").tables;
    const names = tables
      .filter(({ together, waitingFor }) => together && waitingFor.length > 0)
      .map(({ seats: [{ name, away }] }) => (away ? `${name} ${t("ui.away")}` : name));
    if (!open || answered === 0 || names.length === 0 || names.length > MOST_NAMES) return nothing;
    return html`<p class="muted centered">${t("together.awaited", listOf(names))}</p>`;
  }

  /**
   * @private
   * @param {Round} round
   */
  ending({ kind, words, language }) {
    const row = (/** @type {import("./round.js").ClosedWord} */ { word, answered, right }) =>
      html`<li><bdi lang=${language}>${word}</bdi> <span class="muted">${t("together.right", right ?? 0, answered)}</span></li>`;
    const answered = kind === "warm-up" ? words.filter((word) => word.answered > 0) : [];
    return html`<p>${t(`together.over.${kind}`)}</p>
      ${answered.length > 0 ? html`<ul class="together-results plain-list">${answered.map(row)}</ul>` : nothing}
      ${button(t("together.close"), () => this.connection.command("end-together"), "primary big")}`;
  }

  /**
   * @private
   * @param {Round} round
   * @param {number} test
   */
  marks({ number, answered, ended, makeUp }, test) {
    if (this.sheet?.test !== test) this.sheet = new MarkSheet(this.connection, test, this.redraw);
    return this.sheet.draw(`${makeUp} ${number} ${answered} ${ended}`);
  }

  /**
   * @private
   * @param {"here" | "projector"} voice
   * @param {Round} round
   */
  say(voice, round) {
    this.voice = voice;
    if (voice === "here") dictate(round);
    else this.connection.command("say-word");
  }

  /**
   * @private
   * @param {"reveal" | "next-word"} type
   * @param {Round} round
   */
  async forward(type, { kind, number, length }) {
    if (this.busy) return;
    this.busy = true;
    this.redraw();
    hush();
    const refusal = await this.connection.command(type, { number });
    this.busy = false;
    this.toSay = !refusal && kind === "test" && number < length ? number + 1 : null;
    this.redraw();
  }

  /**
   * The lesson view with the new word may come before or after the answer to `next-word`.
   * @private
   * @param {Round} round
   */
  sayNewWord(round) {
    if (round.number !== this.toSay && !round.ended) return;
    this.toSay = null;
    if (this.voice && round.kind === "test" && !round.ended) this.say(this.voice, round);
  }

  /**
   * @private
   * @param {Round} round
   */
  async stop({ kind }) {
    const yes = t("together.stop");
    if (await ask({ title: yes, text: t(`together.stop.${kind}`), yes, danger: true })) {
      this.connection.command("end-together");
    }
  }
}
