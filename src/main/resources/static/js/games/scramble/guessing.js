// The guesser's turn: tiles go into slots by tap, key or drag, or the whole guess is typed in a field.

import { t } from "../../base/text.js";
import { html, keyed, nothing } from "../../lib/lit.js";
import { drag, hop } from "../../tiles/drag.js";
import { face } from "../../tiles/face.js";
import { spelt } from "../../tiles/letters.js";
import { Rack, separates } from "../../tiles/rack.js";
import { ask } from "../../ui/dialog.js";
import { icon } from "../../ui/icons.js";
import { voiceFor } from "../../ui/speech.js";
import { bigWord, clue, gap, hearts, remark, stillTiles, tileBox, wordField } from "./pieces.js";

/** @typedef {import("./types.js").View} View */

const KEYBOARD = html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
  <path d="M2 6h20v13H2zM7 10.5h.1M12 10.5h.1M17 10.5h.1M8 15h8" />
</svg>`;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement | null} */ (document.querySelector(`.scramble ${selector}`));

/**
 * @param {Parameters<typeof icon>[0]} picture
 * @param {string} label
 * @param {() => void} click
 */
const tool = (picture, label, click) =>
  html`<button type="button" class="button circle" aria-label=${label} title=${label} @click=${click}>${icon(picture)}</button>`;

export class Guessing {
  problem = "";

  /** The word has been revealed. */
  over = false;

  /** On a device with no voice, the word that she would hear is shown while the tiles are put away. */
  peeking = false;

  /**
   * What is in the text field, which serves on-screen keyboards and scripts that are composed. Null while it is shut.
   * @type {string | null}
   */
  typed = null;

  /**
   * @param {import("./types.js").BoardContext} context
   * @param {string[]} tiles
   * @param {View} view
   */
  constructor(context, tiles, { state, options }) {
    this.context = context;
    this.language = options.language;
    this.rack = new Rack(tiles, state.kept ?? undefined);
  }

  /** @param {View} view */
  draw(view) {
    if (this.peeking) {
      return html`<div class="scramble-answer">${bigWord(view.state.say ?? "", view.options.language)}</div>
        <button type="button" class="button sunny big" data-focus @click=${() => this.peek(false)}>
          <span aria-hidden="true">🙈</span> ${t("scramble.guess.cover")}
        </button>`;
    }
    const ready = this.typed === null ? this.rack.nextSlot < 0 : this.typed !== "";
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.check();
    };
    return html`<form class="scramble-puzzle" @submit=${submit}>
      ${clue(view.state.hint)}
      ${this.typed === null ? tileBox(view, [this.slots(view), this.tray()]) : this.field(view, this.typed)}
      ${remark(this.problem)}
      <div class="scramble-actions ${view.state.say ? "crowded" : ""}">
        ${hearts(view)}
        <div class="scramble-tools">
          ${this.help(view)}
          <button type="button" class="button circle" aria-label=${t("scramble.guess.keyboard")}
            aria-pressed=${this.typed !== null} @click=${() => this.toggleField()}>${KEYBOARD}</button>
          ${tool("flag", t("scramble.give-up"), () => this.giveUp())}
        </div>
        <button class="button big scramble-check ${ready ? "sunny" : ""}">
          ${icon("check")} ${t("scramble.guess.check")}
        </button>
      </div>
    </form>`;
  }

  /** @param {View} view */
  help({ state: { say }, options: { language } }) {
    if (!say) return nothing;
    return voiceFor(language)
      ? tool("sound", t("scramble.guess.hear"), () => this.context.speak(say, language))
      : tool("eye", t("scramble.guess.peek"), () => this.peek(true));
  }

  /** @param {boolean} peeking */
  peek(peeking) {
    this.peeking = peeking;
    this.context.redraw();
    find("[data-focus], .scramble-check")?.focus();
  }

  async giveUp() {
    const question = {
      title: t("scramble.give-up.title"),
      text: t("scramble.give-up.text"),
      yes: t("scramble.give-up.yes"),
    };
    if (this.context.preReader) this.context.speak(question.title);
    // The teacher may have moved for her meanwhile, and the next word is not the one that she gave up.
    if ((await ask(question)) && !this.over) this.context.send({ type: "give-up" });
  }

  /** @param {View} view */
  slots({ state }) {
    const { rack } = this;
    const slot = (/** @type {number} */ index) => {
      const letter = rack.letterIn(index);
      const number = rack.letters.indexOf(index) + 1;
      const grab = (/** @type {PointerEvent} */ event) =>
        letter && !rack.stays(index) && drag(event, (to) => this.drop(rack.slots[index], to));
      return html`<button type="button" class="scramble-slot ${index === rack.nextSlot ? "next" : ""} ${rack.stays(index) ? "kept" : ""}" data-slot=${index}
        aria-label=${letter ? t(rack.stays(index) ? "scramble.slot.kept" : "scramble.slot.full", number, letter) : t("scramble.slot.empty", number)}
        tabindex=${letter ? 0 : -1} @click=${() => this.takeBack(index)} @pointerdown=${grab}>${letter ? face(letter) : nothing}</button>`;
    };
    // A new element for each guess, so that it shakes after every miss.
    return keyed(
      state.guessesLeft,
      html`<div class="scramble-row ${state.misses.length > 0 ? "missed" : ""}" role="group" aria-label=${t("scramble.slots")}>
        ${rack.tiles.map((tile, index) => (separates(tile) ? gap(tile) : slot(index)))}
      </div>`,
    );
  }

  /** A placed tile leaves its button behind, so that nothing shifts under a finger or loses the focus. */
  tray() {
    const { rack } = this;
    const tile = (/** @type {string} */ letter, /** @type {number} */ index) => {
      const placed = rack.holds(index);
      const grab = (/** @type {PointerEvent} */ event) => placed || drag(event, (to) => this.drop(index, to));
      return html`<button type="button" class="scramble-tile" data-tile=${index} aria-label=${letter}
        aria-disabled=${placed} @click=${() => this.place(index)} @pointerdown=${grab}>${placed ? nothing : face(letter)}</button>`;
    };
    return html`<div class="scramble-row" role="group" aria-label=${t("scramble.tiles")}>
      ${rack.tiles.map((letter, index) => (separates(letter) ? gap("") : tile(letter, index)))}
    </div>`;
  }

  /**
   * @param {View} view
   * @param {string} value
   */
  field(view, value) {
    const input = (/** @type {string} */ text) => {
      this.typed = text;
      this.say("");
    };
    return html`${wordField({ label: t("scramble.slots"), language: view.options.language, value, input })}
      ${stillTiles(view)}`;
  }

  toggleField() {
    this.typed = this.typed === null ? "" : null;
    this.say("");
    find(".scramble-field")?.focus();
  }

  /**
   * @param {KeyboardEvent} event
   * @param {View} view
   */
  key(event, view) {
    if (this.typed !== null || this.peeking || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" && !(event.target instanceof Element && event.target.closest("button, a"))) this.check();
    else if (event.key === "Backspace") this.takeBack(this.rack.lastFilledSlot);
    else if (/^\p{L}$/u.test(event.key)) this.type(event.key, view.options.language);
    else if (event.key !== " " || event.target !== find(".scramble-scene")) return;
    event.preventDefault();
  }

  /**
   * @param {string} key
   * @param {string} language
   */
  type(key, language) {
    const tile = this.rack.tileFor(key, language);
    // Enter must now mean "check", and not press whichever button had the focus.
    find(".scramble-scene")?.focus();
    if (tile === undefined) this.say(t("scramble.guess.no-tile", key));
    else this.place(tile);
  }

  /** @param {number} tile */
  place(tile) {
    const slot = this.rack.nextSlot;
    if (this.context.pending || this.rack.holds(tile)) return;
    this.drop(tile, slot);
    hop(find(`[data-tile="${tile}"]`), find(`[data-slot="${slot}"] > *`));
  }

  /** @param {number | undefined} slot */
  takeBack(slot) {
    if (this.rack.stays(slot ?? -1)) return;
    const tile = this.rack.slots[slot ?? -1];
    this.drop(tile, null);
    hop(find(`[data-slot="${slot}"]`), find(`[data-tile="${tile}"] > *`));
  }

  /**
   * @param {number | null | undefined} tile
   * @param {number | null} slot Null for back among the loose tiles.
   */
  drop(tile, slot) {
    if (this.context.pending || typeof tile !== "number") return;
    if (slot !== null) this.rack.put(tile, slot);
    else if (this.rack.holds(tile)) this.rack.takeBack(this.rack.slots.indexOf(tile));
    this.context.sound("tap");
    if (this.context.preReader) this.context.speak(this.rack.tiles[tile], this.language);
    this.context.announce(t("scramble.guess.so-far", spelt(this.rack.slots.map((_, at) => this.rack.letterIn(at)))));
    this.say("");
  }

  async check() {
    if (this.typed === null && this.rack.nextSlot >= 0) return this.say(t("scramble.guess.unfinished"));
    const refusal = await this.context.send({ type: "guess", word: this.typed ?? this.rack.word }, { quiet: true });
    if (refusal) this.say(refusal.detail);
  }

  /**
   * @param {string} word
   * @param {View["state"]["kept"]} kept
   */
  missed(word, kept) {
    this.rack = new Rack(this.rack.tiles, kept ?? undefined);
    this.typed &&= "";
    this.remark(t("scramble.guess.missed", word));
  }

  /** @param {string} problem */
  say(problem) {
    this.remark(problem);
    this.context.redraw();
  }

  /** @param {string} problem */
  remark(problem) {
    this.problem = problem;
    if (problem && this.context.preReader) this.context.speak(problem);
  }
}
