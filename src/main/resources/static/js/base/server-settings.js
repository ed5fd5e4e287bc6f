// The seats, defaults and limits that the server enforces, as its ClientSettings puts them into every page.

/**
 * @typedef {object} GameSettings
 * @property {{fewest: number, most: number}} seats The page offers bots and a table size where these differ.
 * @property {Record<"friends" | "class", Record<string, unknown>>} defaults The options, by kind of room.
 * @property {Record<string, {min: number, max: number}>} ranges The bounds of numeric options, by name.
 * @property {{field: string, kept: number} | null} events The list in its state that partial views only add to.
 */

/**
 * @typedef {object} ServerSettings
 * @property {Record<string, GameSettings>} games
 * @property {{id: string, name: string}[]} languages
 * @property {string[]} reactions
 * @property {number} codeLength
 * @property {number} nameLength In letters.
 * @property {number} nameFieldLength The `maxlength` of a field for a player's name.
 * @property {number} listNameLength
 * @property {number} uploadBytes
 * @property {number} lessonMinutes How far ahead a lesson's end can be set.
 * @property {Record<"friends" | "class", number>} retentionHours How long a room is kept after its last use.
 * @property {number} undoMillis How long a removal can be undone.
 */

/** @type {ServerSettings} */
export const serverSettings = JSON.parse(
  String(document.querySelector("meta[name=recess-settings]")?.getAttribute("content")),
);
