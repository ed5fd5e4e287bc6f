// What a game's browser folder gets from the room page, and what its index.js exports. Types only.
//
// The play area is a positioned block of definite size that clips what overflows. It carries its own size as the CSS
// lengths --area-width and --area-height, which stand in for container units.

/** @import { Refusal } from "../net/api.js" */
/** @import { Sound } from "../ui/sound.js" */

/**
 * @template State, Move, Options
 * @typedef {import("../net/views.js").TableViewOf<State, Move, Options>} TableView
 */

/**
 * What the page offers to a board.
 * @template Move
 * @typedef {object} BoardContext
 * @property {(move: Move, how?: {quiet?: boolean}) => Promise<Refusal | null>} send Adds `id` and `turn`, and resends
 *   until answered. Does nothing while a move is pending. The page shows a refusal unless `quiet` is set.
 * @property {Move | null} pending The move sent and not yet answered, so that a tap can show at once.
 * @property {() => Promise<unknown>} hint Asks the server for this seat's hint.
 * @property {() => void} redraw Draws again, after the game's own page state has changed.
 * @property {(text: string) => void} announce Tells a screen reader.
 * @property {(text: string) => void} notice Shows a short, friendly sentence.
 * @property {(sound: Sound) => void} sound
 * @property {(text: string, language?: string, started?: () => void) => void} speak Reads aloud, where the device has
 *   such a voice.
 * @property {() => void} readAloud Says the status, and runs the board's `read`. For a pre-reader the page does so at
 *   each new turn; a board calls it when it changes scene by itself.
 * @property {boolean} preReader The player cannot read yet: prefer pictures and speech.
 * @property {boolean} tournament The round stands alone, and the page puts the standings above its result.
 * @property {(seat: number) => unknown} player A seat's avatar and name, with its away mark and reaction.
 * @property {() => unknown} countdown The time left until the deadline, ticking by itself; nothing without one.
 */

/**
 * A game's own result screen. The page supplies the panel, the buttons, and whatever is left out here.
 * @typedef {object} ResultScreen
 * @property {unknown} [body] It scrolls if it must. By default, the players by score.
 * @property {string} [title] By default, who won.
 * @property {string} [note] A line under the title.
 * @property {unknown} [picture] Decoration above the title.
 * @property {boolean} [celebrate] Confetti. By default, for a winner and for spectators.
 * @property {boolean} [noContest] Nobody could have won, so the lack of a winner does not mean that it was cut short.
 * @property {string} [again] The words on the button that deals again.
 * @property {string} [classes] For the panel, so that the game's style sheet can lay it out.
 */

/**
 * One table on one screen. The page makes a new one for each table, round and viewer, and after the server has lost
 * changes, so a board never sees its turn go down. It may miss views, and must draw from the one that it is given.
 * @template View
 * @typedef {object} Board
 * @property {(view: View) => unknown} draw A lit-html template that fills the play area and never scrolls it.
 * @property {(view: View) => string} status One short sentence: whose turn it is, and what to do.
 * @property {(view: View, before: View | null) => void} [changed] Runs before a newer view is drawn.
 * @property {(view: View) => boolean} [reading] Whether it shows something to read, for which a countdown must wait.
 * @property {(view: View, before: View | null) => boolean} [readsTurn] Whether it has news to say before this new turn's
 *   status, and so calls `readAloud` itself.
 * @property {(view: View) => void} [read] Speaks what a player who cannot read needs beside the status.
 * @property {(event: KeyboardEvent, view: View) => void} [key] A key pressed outside any field or dialog.
 * @property {(view: View) => ResultScreen} [result] Asked for each drawing, from the moment that the result is on show.
 * @property {() => void} [close] Stops the board's own timers.
 */

/**
 * What the page offers to a game's options form.
 * @typedef {object} Setup
 * @property {string} room The room's id.
 * @property {string} game The id of the game whose options these are.
 * @property {boolean} classroom
 * @property {boolean} [standIn] The host only stands in, and may not read or change word lists.
 * @property {number} [people] For the form: how many people would be dealt in.
 * @property {number} [bots] For the form: how many computer players would be dealt in.
 * @property {Record<string, {min: number, max: number}>} ranges The server's bounds for numeric options, by name.
 * @property {(changes: Record<string, unknown>) => void} change Merges into the options, and draws again.
 * @property {() => void} redraw
 * @property {(path: string, init?: RequestInit) => Promise<Response>} request Fetches a path under this room's
 *   routes, such as `word-lists`, with the host's token.
 */

/**
 * @template View, Move, Options
 * @typedef {object} GameModule
 * @property {(context: BoardContext<Move>, view: View) => Board<View>} board It is given the first view that it will draw.
 * @property {{options: Partial<Options>, bots: number}} solo What one tap on the home page starts.
 * @property {(options: Options, setup: Setup) => unknown} options The form controls, with each choice in plain words.
 * @property {(options: Options) => string[]} describe The chosen rules in plain words, for everyone at the table.
 * @property {(options: Options) => string[]} [brief] A few words for the picker, where `describe` is more than a line.
 * @property {Partial<Options>} [company] Changes to the defaults that suit two or more friends.
 * @property {(defaults: Options) => Options} [localize] Adapts the server's defaults to the page's language.
 * @property {Partial<Options>} [together] Changes to the defaults that suit two people on one device. The page hides
 *   the table while the device changes hands.
 * @property {Partial<Options>} [tournament] The options that a tournament needs.
 */

export {};
