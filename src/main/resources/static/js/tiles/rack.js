/**
 * Whether a tile stays in its place. `Letters.java` has the same list.
 * @param {string} tile
 */
export const separates = (tile) => /^[ '.·・\u05f4\u0f0b-]$/.test(tile);

/**
 * Keys that take another letter's tile, above those letters: Greek and Hebrew final forms, Arabic kaf, yeh and alef
 * maksura for Persian's, and the first letter of a ligature.
 */
const ALIKE = "ς\u05da\u05dd\u05df\u05e3\u05e5\u0643\u064a\u0649œæ";
const PLAIN = "σ\u05db\u05de\u05e0\u05e4\u05e6\u06a9\u06cc\u06ccoa";

/** @param {string} letter */
const plain = (letter) => PLAIN[ALIKE.indexOf(letter)] ?? letter;

/** @param {string} letter */
const withoutAccent = (letter) =>
  letter.normalize("NFD").replace(/[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0655]/g, "");

/** Which tile lies in which slot while a word is built. Tiles and slots are both known by their index. */
export class Rack {
  /**
   * @param {string[]} tiles
   * @param {(string | null)[]} [kept] For each slot, the letter or separator that stays in it.
   */
  constructor(tiles, kept = tiles.map((tile) => (separates(tile) ? tile : null))) {
    this.tiles = tiles;
    this.kept = kept;
    /** @type {(number | null)[]} */
    this.slots = [];
    for (const letter of kept) {
      const tile = tiles.findIndex((other, index) => other === letter && !this.holds(index));
      this.slots.push(tile < 0 ? null : tile);
    }
  }

  /** The indexes of the tiles that are letters. */
  get letters() {
    return this.tiles.flatMap((tile, index) => (separates(tile) ? [] : [index]));
  }

  /** -1 when every slot is taken. */
  get nextSlot() {
    return this.slots.indexOf(null);
  }

  get lastFilledSlot() {
    return [...this.slots.keys()].filter((slot) => this.slots[slot] !== null && !this.stays(slot)).pop();
  }

  get word() {
    return this.slots.map((_, slot) => this.letterIn(slot)).join("");
  }

  /** @param {number} slot */
  letterIn(slot) {
    return this.tiles[this.slots[slot] ?? -1] ?? "";
  }

  /** @param {number} slot */
  stays(slot) {
    return Boolean(this.kept[slot]);
  }

  /** @param {number} tile */
  holds(tile) {
    return this.slots.includes(tile);
  }

  /**
   * A tile that was in that slot goes to where this one came from.
   * @param {number} tile
   * @param {number} slot
   */
  put(tile, slot) {
    const from = this.slots.indexOf(tile);
    if (this.stays(slot) || this.stays(from)) return;
    if (from >= 0) this.slots[from] = this.slots[slot] ?? null;
    this.slots[slot] = tile;
  }

  /** @param {number} slot */
  takeBack(slot) {
    if (!this.stays(slot)) this.slots[slot] = null;
  }

  /**
   * The loose tile for a typed letter. With no exact one, E also takes É, and O takes Œ.
   * @param {string} key
   * @param {string} language
   */
  tileFor(key, language) {
    const typed = key.toLocaleLowerCase(language);
    const loose = this.letters.filter((tile) => !this.holds(tile));
    return (
      loose.find((tile) => this.tiles[tile] === typed) ??
      loose.find((tile) => plain(withoutAccent(this.tiles[tile] ?? "")) === plain(typed))
    );
  }
}
