// Builds one try at one word, from tiles or from an alphabet. It never has the answer.

import { t } from "../base/text.js";
import { classMap, html, keyed, nothing, ref, vars } from "../lib/lit.js";
import { icon } from "../ui/icons.js";
import { drag, hop } from "./drag.js";
import { face } from "./face.js";
import { fitTiles } from "./fit.js";
import { directionOf, spelt } from "./letters.js";
import { Rack, separates } from "./rack.js";
import { Typing } from "./typing.js";

/**
 * What a word is built from.
 * @typedef {object} Letters
 * @property {string} language
 * @property {string[] | null} tiles
 * @property {string[] | null} alphabet
 * @property {(string | null)[] | null} kept
 * @property {(string | null)[] | null} guide
 */

/** Loose tiles take a second row rather than be smaller than this, in pixels. */
const COMFORTABLE_TILE = 76;

/** @param {string} selector */
const find = (selector) => document.querySelector(`.word-board ${selector}`);

/**
 * A grid whose cells grow as large as its box allows.
 * @param {{name: string, label: string, cells: unknown[], smallest?: number}} grid
 */
export function grid({ name, label, cells, smallest }) {
  return keyed(
    cells.length,
    html`<div class="letter-box ${name}" data-count=${cells.length} data-smallest=${smallest ?? nothing} ${ref(fitTiles)}>
      <div class="letter-row" role="group" aria-label=${label}>${cells}</div>
    </div>`,
  );
}

export class WordBoard {
  wasReady = false;

  /**
   * @param {Pick<import("../games/contract.js").BoardContext<object>, "pending" | "preReader" | "speak" | "sound" | "announce" | "redraw">} context
   * @param {Letters} letters
   */
  constructor(context, letters) {
    this.context = context;
    this.letters = letters;
    this.rack = letters.tiles && new Rack(letters.tiles, letters.kept ?? undefined);
    this.typing = new Typing(letters.kept);
  }

  get word() {
    return (this.rack ?? this.typing).word;
  }

  get ready() {
    return this.rack ? this.rack.nextSlot < 0 : this.typing.ready;
  }

  /** The word's places, and under them what fills them. */
  draw() {
    const { rack, letters } = this;
    return html`<div class="word-board" lang=${letters.language} dir=${directionOf(letters.tiles ?? letters.alphabet ?? [])}>
      ${rack ? [this.slots(rack), this.tray(rack)] : [this.line(), this.keyboard()]}
    </div>`;
  }

  /**
   * @param {string} key As a keyboard event names it.
   * @returns {boolean} Whether it meant anything here.
   */
  press(key) {
    const { rack, letters } = this;
    if (key === "Backspace") {
      if (rack) this.takeBack(rack, rack.lastFilledSlot);
      else this.erase();
      return true;
    }
    if (!/^[\p{L}\p{P} ]$/u.test(key)) return false;
    if (rack) {
      const tile = rack.tileFor(key, letters.language);
      if (tile !== undefined) this.place(rack, tile);
    } else if (/\p{L}/u.test(key) || (!letters.kept && separates(key))) {
      this.type(key.toLocaleLowerCase(letters.language));
    }
    return true;
  }

  /**
   * @private
   * @param {Rack} rack
   */
  slots(rack) {
    const slot = (/** @type {number} */ place) => {
      const letter = rack.letterIn(place);
      if (separates(letter)) return html`<span class="letter-gap">${letter}</span>`;
      const movable = letter !== "" && !rack.stays(place);
      const grab = (/** @type {PointerEvent} */ event) =>
        movable && drag(event, (to) => this.move(rack, rack.slots[place], to));
      return html`<button type="button" class=${this.classesOf(place, rack.nextSlot)} data-slot=${place}
        aria-label=${this.nameOf(place, letter)} tabindex=${movable ? 0 : -1}
        @click=${() => this.takeBack(rack, place)} @pointerdown=${grab}>${this.content(place, letter)}</button>`;
    };
    return grid({ name: "slots", label: t("tiles.slots"), cells: rack.slots.map((_, place) => slot(place)) });
  }

  /**
   * A placed tile leaves its button behind, so that nothing shifts under a finger or loses the focus.
   * @private
   * @param {Rack} rack
   */
  tray(rack) {
    const guide = this.letters.guide?.[rack.nextSlot];
    const wanted = guide && rack.tileFor(guide, this.letters.language);
    const tile = (/** @type {number} */ index) => {
      const [letter, placed] = [rack.tiles[index], rack.holds(index)];
      const grab = (/** @type {PointerEvent} */ event) => placed || drag(event, (to) => this.move(rack, index, to));
      return html`<button type="button" class="letter-tile ${index === wanted ? "wanted" : ""}" data-tile=${index}
        aria-label=${letter} aria-disabled=${placed} @click=${() => this.place(rack, index)}
        @pointerdown=${grab}>${placed ? nothing : face(letter)}</button>`;
    };
    return grid({
      name: "tray",
      label: t("tiles.tray"),
      cells: rack.letters.map(tile),
      smallest: COMFORTABLE_TILE,
    });
  }

  /** @private */
  line() {
    const { cells, nextSlot } = this.typing;
    const cell = (/** @type {string | null} */ letter, /** @type {number} */ place) =>
      letter && separates(letter)
        ? html`<span class="letter-gap">${letter}</span>`
        : html`<span class=${this.classesOf(place, nextSlot)} role="img"
            aria-label=${this.nameOf(place, letter ?? "")}>${this.content(place, letter ?? "")}</span>`;
    return html`<div class="letter-line" role="group" aria-label=${t("tiles.slots")} ${vars({ count: cells.length })}>
      ${cells.map(cell)}
    </div>`;
  }

  /** @private */
  keyboard() {
    const { alphabet, guide, kept } = this.letters;
    const wanted = guide?.[this.typing.nextSlot];
    const keys = (alphabet ?? [])
      .filter((letter) => !(kept && separates(letter)))
      .map(
        (letter) => html`<button type="button" class="letter-tile ${letter === wanted ? "wanted" : ""}" data-repeats
        aria-label=${letter === " " ? t("tiles.space") : letter} @click=${() => this.type(letter)}>${face(letter)}</button>`,
      );
    const erase = html`<button type="button" class="letter-tile" data-repeats aria-label=${t("tiles.erase")} @click=${() => this.erase()}>
      <span class="letter-face">${icon("erase")}</span>
    </button>`;
    return grid({ name: "keyboard", label: t("tiles.keyboard"), cells: [...keys, erase] });
  }

  /**
   * @private
   * @param {number} place
   * @param {number} next
   */
  classesOf(place, next) {
    return classMap({ "letter-slot": true, next: place === next, kept: Boolean(this.letters.kept?.[place]) });
  }

  /**
   * @private
   * @param {number} place
   * @param {string} letter
   */
  nameOf(place, letter) {
    const guide = this.letters.guide?.[place];
    if (letter) return t(this.letters.kept?.[place] ? "tiles.slot.kept" : "tiles.slot.full", place + 1, letter);
    return guide ? t("tiles.slot.guided", place + 1, guide) : t("tiles.slot.empty", place + 1);
  }

  /**
   * @private
   * @param {number} place
   * @param {string} letter
   */
  content(place, letter) {
    const guide = this.letters.guide?.[place];
    if (letter) return face(letter);
    return guide ? html`<span class="letter-guide">${guide}</span>` : nothing;
  }

  /**
   * @private
   * @param {Rack} rack
   * @param {number} tile
   */
  place(rack, tile) {
    const slot = rack.nextSlot;
    if (this.context.pending || rack.holds(tile)) return;
    if (slot < 0) return this.touched(rack.tiles[tile]);
    this.move(rack, tile, slot);
    hop(find(`[data-tile="${tile}"]`), find(`[data-slot="${slot}"] > *`));
  }

  /**
   * @private
   * @param {Rack} rack
   * @param {number | undefined} slot
   */
  takeBack(rack, slot = -1) {
    const tile = rack.slots[slot];
    this.move(rack, tile, null);
    if (!rack.stays(slot)) hop(find(`[data-slot="${slot}"]`), find(`[data-tile="${tile}"] > *`));
  }

  /**
   * @private
   * @param {Rack} rack
   * @param {number | null | undefined} tile
   * @param {number | null} slot Null for back among the loose tiles.
   */
  move(rack, tile, slot) {
    if (this.context.pending || typeof tile !== "number") return;
    if (slot !== null) rack.put(tile, slot);
    else if (rack.holds(tile)) rack.takeBack(rack.slots.indexOf(tile));
    this.touched(rack.tiles[tile]);
  }

  /**
   * @private
   * @param {string} letter
   */
  type(letter) {
    if (this.context.pending) return;
    this.typing.add(letter);
    this.touched(letter);
  }

  /** @private */
  erase() {
    if (this.context.pending) return;
    this.typing.erase();
    this.touched("");
  }

  /**
   * @private
   * @param {string} letter
   */
  touched(letter) {
    const { context } = this;
    context.sound("tap");
    context.announce(t("tiles.so-far", spelt([...this.word])));
    if (context.preReader && /\p{L}/u.test(letter)) context.speak(letter, this.letters.language);
    if (context.preReader && this.ready && !this.wasReady && this.letters.kept) context.speak(t("tiles.say.check"));
    this.wasReady = this.ready;
    context.redraw();
  }
}
