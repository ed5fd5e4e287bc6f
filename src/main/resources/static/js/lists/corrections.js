// What the host has changed in the rows of one file, so that it still holds when the file is read another way.

/** @typedef {import("./grid.js").Row} Row */

/**
 * A row of the current reading. A cell is known by its text and by how many cells before it have that text, since
 * another reading may put it in any row or column.
 * @typedef {object} Tracked
 * @property {Row} row
 * @property {string} leftId
 * @property {string} rightId
 * @property {Row} shown The row as it was put on the screen.
 */

/** @param {string} id */
const ascii = (id) => id.slice(id.indexOf(":")).replace(/[^ -~]/g, "");

export class Corrections {
  /** @type {Tracked[]} */
  #reading = [];
  /** @type {Tracked[]} Mended rows that the current reading has no place for. They stay, after its rows. */
  #strays = [];
  /** @type {Map<string, string>} By cell. */
  #mended = new Map();
  /** @type {Map<string, Tracked>} Every row that she changed, by its left cell. */
  #changed = new Map();
  /** @type {Map<string, string>} The right cell of each removed row, by its left cell. */
  #removed = new Map();
  /** @type {Map<string, string>} For a cell, its id in the encoding that the file was first read in. */
  #aliases = new Map();

  /**
   * @param {Row[]} rows All that are in the grid, with those that she typed or took from other files.
   * @param {Row[]} fresh The new reading.
   * @returns {{rows: Row[], first: number}} The grid's new rows, and the index at which the reading starts.
   */
  merge(rows, fresh) {
    const tracked = new Set([...this.#reading, ...this.#strays].map(({ row }) => row));
    const others = rows.filter((row) => !tracked.has(row));
    const firstTracked = rows.findIndex((row) => tracked.has(row));
    const first = firstTracked < 0 ? others.length : firstTracked;
    this.#collect(new Set(rows));
    this.#reading = this.#identify(fresh);
    const kept = this.#reading.filter((each) => !this.#wasRemoved(each)).map((each) => this.#correct(each));
    this.#strays = this.#unplaced(kept);
    for (const each of [...this.#reading, ...this.#strays]) each.shown = { ...each.row };
    const strays = this.#strays.map(({ row }) => row);
    return { rows: [...others.slice(0, first), ...kept, ...strays, ...others.slice(first)], first };
  }

  /** @param {Set<Row>} onScreen */
  #collect(onScreen) {
    for (const each of [...this.#reading, ...this.#strays]) {
      const { row, leftId, rightId, shown } = each;
      if (!onScreen.has(row)) {
        if (!this.#wasRemoved(each)) this.#removed.set(leftId, rightId);
        continue;
      }
      const [now, before] = [cellsAsRead(row), cellsAsRead(shown)];
      if (now.left !== before.left) this.#mended.set(leftId, now.left);
      if (now.right !== before.right) this.#mended.set(rightId, now.right);
      if (now.left !== before.left || row.allowed !== shown.allowed || row.swapped !== shown.swapped) {
        this.#changed.set(leftId, each);
      }
    }
  }

  /** @param {Row[]} fresh */
  #identify(fresh) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    const idOf = (/** @type {string} */ text) => {
      counts.set(text, (counts.get(text) ?? 0) + 1);
      const id = `${counts.get(text)}:${text}`;
      return this.#aliases.get(id) ?? id;
    };
    const next = fresh.map((row) => {
      const leftId = idOf(row.left);
      return { row, leftId, rightId: row.right ? idOf(row.right) : `hint of ${leftId}`, shown: row };
    });
    return this.#onlyEncodingDiffers(next) ? next.map((each, index) => this.#alias(each, this.#reading[index])) : next;
  }

  /** @param {Tracked[]} next */
  #onlyEncodingDiffers(next) {
    const known = new Set(this.#reading.flatMap(({ leftId, rightId }) => [leftId, rightId]));
    const alike = (/** @type {string} */ id, /** @type {string} */ old) =>
      id === old || (!known.has(id) && ascii(id) === ascii(old));
    return (
      next.length === this.#reading.length &&
      next.every(
        ({ leftId, rightId }, index) =>
          alike(leftId, this.#reading[index].leftId) && alike(rightId, this.#reading[index].rightId),
      )
    );
  }

  /**
   * @param {Tracked} each
   * @param {Tracked} old
   */
  #alias(each, { leftId, rightId }) {
    this.#aliases.set(each.leftId, leftId).set(each.rightId, rightId);
    return { ...each, leftId, rightId };
  }

  /** @param {Tracked} each A row stays removed when its two cells change places. */
  #wasRemoved({ leftId, rightId }) {
    return this.#removed.has(leftId) || this.#removed.get(rightId) === leftId;
  }

  /** @param {Tracked} each */
  #correct({ row, leftId, rightId }) {
    const left = this.#mended.get(leftId);
    const right = this.#mended.get(rightId) ?? this.#mended.get(`hint of ${leftId}`);
    if (left !== undefined || right !== undefined) row.garbled = "";
    Object.assign(row, { left: left ?? row.left, right: right ?? row.right });
    const earlier = this.#changed.get(leftId);
    if (earlier?.row.swapped && earlier.rightId === rightId) swap(row);
    row.allowed = earlier?.row.allowed === true && earlier.row.left === row.left;
    return row;
  }

  /** @param {Row[]} kept */
  #unplaced(kept) {
    const cells = new Set(this.#reading.flatMap(({ leftId, rightId }) => [leftId, rightId]));
    const words = new Set(kept.map((row) => row.left));
    return [...this.#changed.values()].filter(
      (each) =>
        this.#mended.has(each.leftId) &&
        !cells.has(each.leftId) &&
        !this.#wasRemoved(each) &&
        !words.has(each.row.left),
    );
  }
}

/** @param {Row} row */
export function swap(row) {
  Object.assign(row, { left: row.right, right: row.left, swapped: !row.swapped, allowed: false });
}

/** @param {Row} row */
const cellsAsRead = ({ left, right, swapped }) => (swapped ? { left: right, right: left } : { left, right });
