// The shapes of a spelling table. Types only.

/** @typedef {"look" | "listen" | "choose" | "type"} Level */

/**
 * @typedef {object} Options
 * @property {string} words A list's id.
 * @property {Level | "auto"} level
 * @property {Level} hardest
 * @property {number} length
 * @property {boolean} review
 * @property {string} language
 * @property {string} [listName]
 */

/** @typedef {{word: string | null, picture: string | null, language: string, misses: number, again: boolean}} Built */

/**
 * @typedef {object} Progress
 * @property {number} number
 * @property {number} length
 * @property {Level} level
 * @property {boolean} again
 * @property {string | null} say
 * @property {string | null} sentence
 * @property {string | null} picture
 * @property {string | null} hint
 * @property {number} misses
 * @property {Built[]} words
 */

/** @typedef {import("../../tiles/word-board.js").Letters & Progress} State */
/** @typedef {{type: "spell", word?: string}} Move */
/** @typedef {import("../contract.js").TableView<State, Move, Options>} View */
/** @typedef {import("../contract.js").BoardContext<Move>} BoardContext */

/**
 * A pupil's table in a warm-up or a test, as docs/class-api.md has it.
 * @typedef {object} TogetherState
 * @property {"warm-up" | "test"} together
 * @property {number} number
 * @property {number} length
 * @property {string} language
 * @property {boolean} open
 * @property {boolean} asked
 * @property {string | null} answer
 * @property {string | null} say
 * @property {string | null} hint
 * @property {string | null} picture
 * @property {string[] | null} tiles
 * @property {string[] | null} alphabet
 * @property {{number: number, word: string | null, picture: string | null, answer: string | null, right: boolean | null}[]} words
 */

/** @typedef {import("../contract.js").TableView<TogetherState, Move, Options>} TogetherView */

export {};
