// Builds one try at one word, from tiles or from an alphabet. It knows nothing of sittings, and never has the answer.

import { t } from "../../base/text.js";
import { classMap, html, keyed, nothing, ref, vars } from "../../lib/lit.js";
import { drag, hop } from "../../tiles/drag.js";
import { fitTiles } from "../../tiles/fit.js";
import { directionOf, spelt, tintOf } from "../../tiles/letters.js";
import { Rack, separates } from "../../tiles/rack.js";
import { icon } from "../../ui/icons.js";
import { Typing } from "./typing.js";

/** Loose tiles take a second row rather than be smaller than this, in pixels. */
const COMFORTABLE_TILE = 76;

/** @param {string} selector */
const find = (selector) => document.querySelector(`.spelling ${selector}`);

/** @param {string} letter */
export const face = (letter) =>
  html`<span class="spelling-face ${letter.length > 2 ? "wide" : ""}" data-tint=${tintOf(letter)}>
    <span>${letter === " " ? "␣" : letter}</span>
  </span>`;

/**
 * A grid whose cells grow as large as its box allows.
 * @param {{name: string, label: string, cells: unknown[], smallest?: number}} grid
 */
export function grid({ name, label, cells, smallest }) {
  return keyed(
    cells.length,
    html`<div class="spelling-box ${name}" data-count=${cells.length} data-smallest=${smallest ?? nothing} ${ref(fitTiles)}>
      <div class="spelling-row" role="group" aria-label=${label}>${cells}</div>
    </div>`,
  );
}

export class WordBoard {
  wasReady = false;

  /**
   * @param {Pick<import("./types.js").BoardContext, "pending" | "preReader" | "speak" | "sound" | "announce" | "redraw">} context
   * @param {import("./types.js").Letters} letters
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
    return html`<div class="spelling-letters" lang=${letters.language} dir=${directionOf(letters.tiles ?? letters.alphabet ?? [])}>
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
      if (separates(letter)) return html`<span class="spelling-gap">${letter}</span>`;
      const movable = letter !== "" && !rack.stays(place);
      const grab = (/** @type {PointerEvent} */ event) =>
        movable && drag(event, (to) => this.move(rack, rack.slots[place], to));
      return html`<button type="button" class=${this.classesOf(place, rack.nextSlot)} data-slot=${place}
        aria-label=${this.nameOf(place, letter)} tabindex=${movable ? 0 : -1}
        @click=${() => this.takeBack(rack, place)} @pointerdown=${grab}>${this.content(place, letter)}</button>`;
    };
    return grid({ name: "slots", label: t("spelling.slots"), cells: rack.slots.map((_, place) => slot(place)) });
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
      return html`<button type="button" class="spelling-tile ${index === wanted ? "wanted" : ""}" data-tile=${index}
        aria-label=${letter} aria-disabled=${placed} @click=${() => this.place(rack, index)}
        @pointerdown=${grab}>${placed ? nothing : face(letter)}</button>`;
    };
    return grid({
      name: "tray",
      label: t("spelling.tiles"),
      cells: rack.letters.map(tile),
      smallest: COMFORTABLE_TILE,
    });
  }

  /** @private */
  line() {
    const { cells, nextSlot } = this.typing;
    const cell = (/** @type {string | null} */ letter, /** @type {number} */ place) =>
      letter && separates(letter)
        ? html`<span class="spelling-gap">${letter}</span>`
        : html`<span class=${this.classesOf(place, nextSlot)} role="img"
            aria-label=${this.nameOf(place, letter ?? "")}>${this.content(place, letter ?? "")}</span>`;
    return html`<div class="spelling-line" role="group" aria-label=${t("spelling.slots")} ${vars({ count: cells.length })}>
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
        (letter) => html`<button type="button" class="spelling-tile ${letter === wanted ? "wanted" : ""}" data-repeats
        aria-label=${letter === " " ? t("spelling.space") : letter} @click=${() => this.type(letter)}>${face(letter)}</button>`,
      );
    const erase = html`<button type="button" class="spelling-tile" data-repeats aria-label=${t("spelling.erase")} @click=${() => this.erase()}>
      <span class="spelling-face">${icon("erase")}</span>
    </button>`;
    return grid({ name: "keyboard", label: t("spelling.keyboard"), cells: [...keys, erase] });
  }

  /**
   * @private
   * @param {number} place
   * @param {number} next
   */
  classesOf(place, next) {
    return classMap({ "spelling-slot": true, next: place === next, kept: Boolean(this.letters.kept?.[place]) });
  }

  /**
   * @private
   * @param {number} place
   * @param {string} letter
   */
  nameOf(place, letter) {
    const guide = this.letters.guide?.[place];
    if (letter) return t(this.letters.kept?.[place] ? "spelling.slot.kept" : "spelling.slot.full", place + 1, letter);
    return guide ? t("spelling.slot.guided", place + 1, guide) : t("spelling.slot.empty", place + 1);
  }

  /**
   * @private
   * @param {number} place
   * @param {string} letter
   */
  content(place, letter) {
    const guide = this.letters.guide?.[place];
    if (letter) return face(letter);
    return guide ? html`<span class="spelling-guide">${guide}</span>` : nothing;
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
    context.announce(t("spelling.so-far", spelt([...this.word])));
    if (context.preReader && /\p{L}/u.test(letter)) context.speak(letter, this.letters.language);
    if (context.preReader && this.ready && !this.wasReady && this.letters.kept) context.speak(t("spelling.say.check"));
    this.wasReady = this.ready;
    context.redraw();
  }
}
