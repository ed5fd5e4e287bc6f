/** More than any playable word has. */
const MOST_LETTERS = 30;

/** What has been typed on the alphabet. The line has no fixed length until a miss has brought the word's places. */
export class Typing {
  /** @param {(string | null)[] | null} kept */
  constructor(kept) {
    this.kept = kept;
    /** @type {(string | null)[]} */
    this.cells = kept ? [...kept] : [null];
  }

  /** -1 when every place is taken. */
  get nextSlot() {
    return this.cells.indexOf(null);
  }

  get word() {
    return this.cells.join("");
  }

  get ready() {
    return this.kept ? this.nextSlot < 0 : this.word.trim() !== "";
  }

  /** @param {string} letter */
  add(letter) {
    if (this.nextSlot < 0) return;
    this.cells[this.nextSlot] = letter;
    if (!this.kept && this.cells.length < MOST_LETTERS) this.cells.push(null);
  }

  erase() {
    const last = this.cells.map((cell, place) => cell !== null && !this.kept?.[place]).lastIndexOf(true);
    if (last < 0) return;
    this.cells[last] = null;
    if (!this.kept) this.cells.length = last + 1;
  }
}
