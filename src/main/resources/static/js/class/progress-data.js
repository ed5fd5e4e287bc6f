import { matrixOf, playedLists } from "../progress/matrix.js";

/** @typedef {import("../progress/matrix.js").Source} Source */

/** Stands for all words among the ids of lists. */
export const TERM = "";

/** What the Progress tab has fetched, for the list that is chosen. */
export class ProgressData {
  /** @type {import("../progress/matrix.js").Grid | null} */
  grid = null;

  /** @type {Source[]} Her own lists, and any other that was played. */
  lists = [];

  /** The id of the list that `words` are from, or `TERM`. */
  list = TERM;

  /** @type {{word: string, list: Source | null}[]} */
  words = [];

  failure = "";

  /** Counts requests, so that an answer that comes late cannot replace a newer one. */
  asked = 0;

  /** @param {import("../net/connection.js").Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /** @param {string | null} wanted A list's id or `TERM`. Null is the list that the class has come to. */
  async load(wanted) {
    const number = ++this.asked;
    const [grid, catalogue] = await Promise.all(
      ["progress/grid", "word-lists"].map((path) => this.connection.call(path)),
    );
    const refusal = grid.refusal ?? catalogue.refusal;
    const next = refusal ? { failure: refusal.detail } : await this.withWords(grid.answer, catalogue.answer, wanted);
    if (number === this.asked) Object.assign(this, next);
  }

  /** @param {(pupil: import("../progress/matrix.js").GridPupil) => boolean} chosen */
  matrix(chosen) {
    return this.grid && matrixOf(this.grid, this.grid.pupils.filter(chosen), this.words);
  }

  /**
   * @private
   * @param {import("../progress/matrix.js").Grid} grid
   * @param {Record<"own" | "builtIn", (Source & {damaged?: boolean})[]>} catalogue
   * @param {string | null} wanted
   */
  async withWords(grid, { own, builtIn }, wanted) {
    const readable = own.filter(({ damaged }) => !damaged);
    const played = playedLists(grid);
    const lists = [...readable, ...played.filter(({ id }) => !readable.some((each) => each.id === id))];
    const list = lists.find(({ id }) => id === (wanted ?? played[0]?.id));
    const found = { grid, lists, list: list?.id ?? TERM, failure: "" };
    if (!list) return { ...found, words: grid.words };
    // Of a deleted list, the words that were played are still known.
    if (![...readable, ...builtIn].some(({ id }) => id === list.id))
      return { ...found, words: grid.words.filter((word) => word.list?.id === list.id) };
    const { answer, refusal } = await this.connection.call(`word-lists/${list.id}`);
    if (refusal) return { failure: refusal.detail };
    return { ...found, words: answer.entries.map((/** @type {{word: string}} */ { word }) => ({ word, list })) };
  }
}
