// The shapes in docs/uno.md. Types only.

/** @typedef {"red" | "green" | "blue" | "yellow"} PlainColor */
/** @typedef {PlainColor | "wild"} Color */
/** @typedef {{color: Color, value: string}} Card */

/**
 * @typedef {object} Move
 * @property {"play" | "draw" | "keep" | "challenge" | "color" | "uno" | "catch"} type
 * @property {Card} [card]
 * @property {Color} [color]
 * @property {number} [target]
 * @property {boolean} [uno]
 */

/** @typedef {{type: string, seat?: number, card?: Card, color?: Color, count?: number, target?: number}} Event */

/**
 * @typedef {object} State
 * @property {Card[]} hand
 * @property {Card} top
 * @property {Color} color
 * @property {1 | -1} direction
 * @property {number[]} counts
 * @property {number} drawPile
 * @property {number} discardPile
 * @property {"play" | "drawn" | "penalty" | "color"} phase
 * @property {number} owed
 * @property {number[]} scores
 * @property {Event[]} events
 * @property {number} eventCount
 * @property {number} [target]
 * @property {Card[][] | null} hands
 * @property {{points: number[][], sheet: number[][], champions: number[]}} [scoring]
 */

/**
 * @typedef {object} Options
 * @property {string} rules
 * @property {number} turnSeconds
 * @property {string} botLevel
 * @property {boolean} stacking
 * @property {boolean} drawUntilPlayable
 * @property {boolean} sevenZero
 * @property {boolean} strictColor
 * @property {boolean} jumpIn
 * @property {number} target
 * @property {boolean} hints
 */

/** @typedef {import("../contract.js").TableView<State, Move, Options>} View */
/** @typedef {import("../contract.js").BoardContext<Move>} BoardContext */

export {};
