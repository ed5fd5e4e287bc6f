// What the server sends about a match. Types only.

/** @typedef {"rock" | "paper" | "scissors"} Hand */
/** @typedef {{type: "throw", hand: Hand}} Move */
/** @typedef {{opponent: "pattern" | "random" | "master" | "person", wins: number, countdown: number}} Options */
/** @typedef {{hands: (Hand | null)[], winner: number | null, seal: string | null, salt: string | null}} Reveal */

/**
 * A pattern, or in a hint the parts of it that have been seen.
 * @typedef {object} Pattern
 * @property {"cycle" | "last-hand" | "outcome" | "outcome-step"} kind
 * @property {(Hand | null)[]} hands
 * @property {number | null} [next]
 */

/**
 * @typedef {object} Ladder
 * @property {number} rung
 * @property {number} rungs
 * @property {number} streak
 * @property {number} goal
 * @property {{rung: number, pattern: Pattern, after: number}[]} cracked
 * @property {Pattern | null} unsolved
 */

/** @typedef {{when: string, does: string, times: number, of: number}} Habit */

/**
 * @typedef {object} State
 * @property {string | null} seal
 * @property {number[]} scores
 * @property {Reveal[]} history
 * @property {number} played
 * @property {Hand | null} chosen
 * @property {boolean} resting
 * @property {Ladder | null} ladder
 * @property {{counts: number[], found: Habit[]} | null} habits
 */

/** @typedef {import("../contract.js").TableView<State, Move, Options>} View */
/** @typedef {import("../contract.js").BoardContext<Move>} BoardContext */

export {};
