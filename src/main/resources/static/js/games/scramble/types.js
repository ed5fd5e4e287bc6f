// The shapes of a scramble table. Types only.

/**
 * @typedef {object} Options
 * @property {number} rounds
 * @property {number} guesses
 * @property {string} words "typed", or a list's id.
 * @property {"at-once" | "after-miss" | "never"} hints
 * @property {boolean} hearWord
 * @property {boolean} keepTiles
 * @property {string} language
 * @property {string | null} [listName]
 */

/** @typedef {{word: string, hint: string | null}} Offer */
/** @typedef {Offer & {solved: boolean, guesser: number}} Revealed */

/**
 * @typedef {object} State
 * @property {number} setter
 * @property {number} guesser
 * @property {string[] | null} tiles
 * @property {number} guessesLeft
 * @property {Revealed | null} previous
 * @property {number} number
 * @property {number} length
 * @property {string | null} hint
 * @property {string | null} say
 * @property {(string | null)[] | null} kept
 * @property {Offer[]} offers
 * @property {string[]} misses
 * @property {Revealed[] | null} words
 */

/** @typedef {{type: "word" | "guess" | "give-up", word?: string, warn?: boolean}} Move */
/** @typedef {import("../contract.js").TableView<State, Move, Options>} View */
/** @typedef {import("../contract.js").BoardContext<Move>} BoardContext */

export {};
