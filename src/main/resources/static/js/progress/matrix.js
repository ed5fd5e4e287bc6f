// The server's grid, cut down to the chosen words and pupils.

import { isMiss } from "./results.js";

/** @typedef {import("./results.js").Result} Result */
/** @typedef {{id: string, name: string}} Source */
/** @typedef {{sittings: number, lastAt: string | null}} Practice */
/** @typedef {{word: string, list: Source | null, firstAt: string | null}} GridWord */

/**
 * @typedef {object} GridPupil
 * @property {string} id
 * @property {string} name
 * @property {string | null} group
 * @property {Practice} practice
 * @property {Record<string, number[]>} latest By result, indexes into the grid's words.
 * @property {Record<string, string>} wrote
 */

/** @typedef {{words: GridWord[], pupils: GridPupil[], complete: boolean}} Grid As docs/class-api.md has it. */

/**
 * @typedef {object} Column
 * @property {string} word
 * @property {Source | null} list Where its clue and language are to be found.
 * @property {Result[]} results One for each pupil.
 * @property {GridPupil[]} missedBy
 * @property {number} retried How many got it right after tries.
 * @property {boolean} met
 */

/** @typedef {{pupils: GridPupil[], columns: Column[]}} Matrix */

const MOST_TO_PRACTISE = 30;
const SMALL_GROUP = 10;
const WELL_ABOVE = 1.5;

/**
 * @param {Grid} grid
 * @param {GridPupil[]} pupils
 * @param {{word: string, list: Source | null}[]} words
 * @returns {Matrix}
 */
export function matrixOf(grid, pupils, words) {
  const exact = new Map(grid.words.map(({ word }, place) => [word, place]));
  // A list may have been corrected from "cat" to "Cat" since it was played.
  const anyCase = new Map(grid.words.map(({ word }, place) => [word.toLowerCase(), place]));
  const rows = pupils.map(resultsByPlace);
  const columns = words.map(({ word, list }) => {
    const place = exact.get(word) ?? anyCase.get(word.toLowerCase()) ?? -1;
    const results = rows.map((row) => row.get(place) ?? "not-met");
    return {
      word: grid.words[place]?.word ?? word,
      list,
      results,
      missedBy: pupils.filter((_, row) => isMiss(results[row])),
      retried: results.filter((result) => result === "after-tries").length,
      met: results.some((result) => result !== "not-met"),
    };
  });
  return { pupils, columns: [...new Map(columns.map((column) => [column.word, column])).values()] };
}

/** @param {GridPupil} pupil */
function resultsByPlace({ latest }) {
  /** @type {Map<number, Result>} */
  const results = new Map();
  for (const [result, places] of Object.entries(latest)) {
    for (const place of places) results.set(place, /** @type {Result} */ (result));
  }
  return results;
}

/** @param {Column[]} columns */
export const hardestFirst = (columns) =>
  [...columns].sort(
    (a, b) => b.missedBy.length - a.missedBy.length || b.retried - a.retried || Number(b.met) - Number(a.met),
  );

/**
 * The words that somebody still misses, the hardest first, each with those pupils.
 * @param {Matrix} matrix
 * @param {boolean} withTries Right after tries counts as a miss too.
 */
export function missesOf({ pupils, columns }, withTries) {
  const counts = (/** @type {Result} */ result) => isMiss(result) || (withTries && result === "after-tries");
  return hardestFirst(columns)
    .map(({ word, list, results }) => ({ word, list, pupils: pupils.filter((_, row) => counts(results[row])) }))
    .filter((miss) => miss.pupils.length > 0)
    .sort((a, b) => b.pupils.length - a.pupils.length);
}

/** @typedef {ReturnType<typeof missesOf>[number]} Miss */

/**
 * The lists that the class has played, the one that last brought a new word first.
 * @param {Grid} grid
 * @returns {Source[]}
 */
export function playedLists({ words }) {
  const time = (/** @type {GridWord} */ { firstAt }) => (firstAt ? Date.parse(firstAt) : 0);
  /** @type {Map<string, Source>} */
  const lists = new Map();
  for (const { list } of [...words].sort((a, b) => time(b) - time(a))) {
    if (list && !lists.has(list.id)) lists.set(list.id, list);
  }
  return [...lists.values()];
}

/**
 * The words for a list, which are no more than a child can practise. One that a player typed may itself be misspelt.
 * @param {Miss[]} misses
 */
export const wordsToPractise = (misses) => misses.filter(({ list }) => list).slice(0, MOST_TO_PRACTISE);

/**
 * The ids of the pupils for a group. Over a term nearly everyone misses something, so of many it takes those well above
 * the average, or failing that those above it.
 * @param {Miss[]} misses
 */
export function pupilsToHelp(misses) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const all = misses.flatMap(({ pupils }) => pupils);
  for (const { id } of all) counts.set(id, (counts.get(id) ?? 0) + 1);
  const average = all.length / counts.size;
  const above = (/** @type {number} */ limit) => [...counts].filter(([, count]) => count > limit).map(([id]) => id);
  const limits = counts.size > SMALL_GROUP ? [WELL_ABOVE * average, average] : [];
  return limits.map(above).find((ids) => ids.length > 0) ?? [...counts.keys()];
}
