// The setter's turn: typing a secret word, or picking one of the offers.

import { t } from "../../base/text.js";
import { html } from "../../lib/lit.js";
import { icon } from "../../ui/icons.js";
import { hush } from "../../ui/speech.js";
import { bigWord, clue, isLong, nameOf, remark, wordField } from "./pieces.js";

/** @typedef {import("./types.js").View} View */

export class Setting {
  word = "";
  masked = true;
  problem = "";

  /** The dictionary lacks the word, and the setter has been told. */
  warned = false;

  /** The offer that the voice has got to. */
  spoken = "";

  /** @param {import("./types.js").BoardContext} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {View} view */
  draw(view) {
    const typed = view.options.words === "typed";
    return html`<h2>${t(typed ? "scramble.set.type" : "scramble.set.pick", nameOf(view, view.state.guesser))}</h2>
      ${typed ? this.entry(view) : this.offers(view)}`;
  }

  /**
   * Reads the offers in turn, and lights each one up as it is said.
   * @param {View} view
   */
  read({ state, options }) {
    for (const { word } of state.offers)
      this.context.speak(word, options.language, () => this.change({ spoken: word }));
  }

  /** @param {View} view */
  offers({ state, options }) {
    const pick = (/** @type {string} */ word) => {
      hush();
      this.context.sound("tap");
      this.context.send({ type: "word", word });
    };
    return html`<div class="scramble-offers ${state.offers.some(({ hint }) => isLong(hint)) ? "wordy" : ""}">
      ${state.offers.map(
        ({ word, hint }) => html`<button type="button" @click=${() => pick(word)}
          class="button scramble-offer ${(this.context.pending?.word ?? this.spoken) === word ? "sunny" : ""}">
          ${clue(hint, true)}
          ${bigWord(word, options.language)}
        </button>`,
      )}
    </div>`;
  }

  /** @param {View} view */
  entry({ options }) {
    const input = (/** @type {string} */ word) => this.change({ word, problem: "", warned: false });
    return html`<form class="scramble-entry" @submit=${(/** @type {Event} */ event) => this.submit(event)}>
      <div class="scramble-entry-line">
        ${wordField({ label: t("scramble.set.label"), masked: this.masked, language: options.language, value: this.word, input })}
        <button type="button" class="button circle ${this.masked ? "" : "sunny"}" aria-label=${t("scramble.set.peek")}
          aria-pressed=${!this.masked} @click=${() => this.change({ masked: !this.masked })}>${icon("eye")}</button>
      </div>
      ${remark(this.problem)}
      <button class="button sunny big" aria-disabled=${this.context.pending !== null}>
        ${t(this.warned ? "scramble.set.anyway" : "scramble.set.go")}
      </button>
    </form>`;
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    const refusal = await this.context.send({ type: "word", word: this.word, warn: !this.warned }, { quiet: true });
    if (refusal) this.change({ problem: refusal.detail, warned: "unknown" in refusal });
  }

  /** @param {Partial<Pick<Setting, "word" | "masked" | "problem" | "warned" | "spoken">>} changes */
  change(changes) {
    Object.assign(this, changes);
    this.context.redraw();
  }
}
