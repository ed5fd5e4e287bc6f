// A class list while it is edited: which row is which pupil, and which rows have yet to be compared with the roster.

import { Grid, newRow } from "./grid.js";

/** @typedef {import("./grid.js").Row} Row */
/** @typedef {{id: string, name: string, avatar: string, group: string | null}} Pupil */
/** @typedef {{roster: Pupil[], former: Pupil[]}} Pupils */
/** @typedef {{id?: string, first: string, last: string | null, group?: string, newPupil?: boolean}} Entry */

/** The end of a label, such as "Br." or "G. L. 2". */
const LABEL = /^(.+?) ((?:[^ .]+\. ?)+\d*)$/;

/** @param {Row} row */
export const nameIn = (row) => `${row.left.trim()} ${row.right.trim()}`.trim();

/** @param {Row} row */
export const entryOf = (row) => ({ first: row.left.trim(), last: row.right.trim() || null });

export class RosterDraft {
  grid = new Grid(
    { left: "lists.roster.first", right: "lists.roster.last", add: "lists.roster.add", count: "lists.roster.count" },
    { redraw() {}, changed() {} },
  );
  /** @type {WeakMap<Row, {pupil: Pupil | null, name: string}>} Who a row is (null if new), and its name at that time. */
  #settled = new WeakMap();
  /** @type {WeakMap<Row, string>} From a file's column of groups. */
  #groups = new WeakMap();

  /** @param {Pupils} pupils */
  constructor({ roster, former }) {
    this.roster = roster;
    this.everyone = [...roster, ...former];
    this.grid.replace(
      roster.map((pupil) => {
        const [, first = pupil.name, last = null] = LABEL.exec(pupil.name) ?? [];
        return this.settle(newRow(first, last), pupil);
      }),
    );
  }

  /** @param {Entry[]} entries As they were read from a file. */
  rowsOf(entries) {
    return entries.map(({ first, last, group }) => {
      const row = newRow(first, last);
      if (group) this.#groups.set(row, group);
      return row;
    });
  }

  /** The groups that were read for the rows that are left. */
  get groups() {
    return [...new Set(this.grid.filled().flatMap((row) => this.#groups.get(row) ?? []))];
  }

  /** @param {Row} row */
  pupilOf(row) {
    return this.#settled.get(row)?.pupil ?? null;
  }

  /** The rows that were typed or read, and may be pupils whom the class already has. */
  unsettled() {
    return this.grid.filled().filter((row) => !this.#settled.has(row));
  }

  /** The rows of known pupils whose name was changed. */
  renamed() {
    return this.grid.filled().filter((row) => this.pupilOf(row) && this.#settled.get(row)?.name !== nameIn(row));
  }

  /**
   * Says who a row is. If another row is that pupil already, this one takes its place.
   * @param {Row} row
   * @param {Pupil | null} pupil
   */
  settle(row, pupil) {
    const earlier = pupil && this.grid.rows.find((other) => other !== row && this.pupilOf(other) === pupil);
    if (earlier) {
      this.grid.replace(
        this.grid.rows.filter((other) => other !== row).map((other) => (other === earlier ? row : other)),
      );
    }
    this.#settled.set(row, { pupil, name: nameIn(row) });
    return row;
  }

  /** @param {Pupil[]} pupils */
  takeOff(pupils) {
    this.grid.replace(this.grid.rows.filter((row) => !pupils.some((pupil) => pupil === this.pupilOf(row))));
  }

  /**
   * @param {Pupil[]} roster As it is now. Another device may have added pupils, or changed groups.
   * @returns {Entry[]}
   */
  entries(roster) {
    const rows = this.grid.filled();
    const grouped = rows.some((row) => this.#groups.has(row));
    const groupOf = (/** @type {Pupil | null} */ pupil, /** @type {string | undefined} */ read) =>
      grouped && { group: read ?? (roster.find(({ id }) => id === pupil?.id) ?? pupil)?.group ?? "" };
    const added = roster.filter(({ id }) => !this.everyone.some((pupil) => pupil.id === id));
    return [
      ...rows.map((row) => {
        const pupil = this.pupilOf(row);
        const who = pupil ? { id: pupil.id } : this.#settled.has(row) && { newPupil: true };
        return { ...who, ...entryOf(row), ...groupOf(pupil, this.#groups.get(row)) };
      }),
      ...added.map((pupil) => ({ id: pupil.id, first: pupil.name, last: null, ...groupOf(pupil, undefined) })),
    ];
  }
}
