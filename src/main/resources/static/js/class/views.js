// What a class adds to the server's views, as docs/class-api.md has it.

/** @typedef {{id: string, name: string, member: string | null, animal: string, avatar: string, group: string | null}} Pupil */

/** @typedef {{group: string | null, list: string}} Assignment */

/** @typedef {{group: string | null, game: string, options: Record<string, unknown>, size: number, seating: string}} Choice */

/** @typedef {{picture: number, pieces: number, uncovered: number}} Goal */

/**
 * @typedef {object} Lesson
 * @property {number} number
 * @property {boolean} open
 * @property {boolean} dealing
 * @property {string | null} game
 * @property {string | null} endsAt
 * @property {string | null} rosterUntil
 * @property {Pupil[]} roster
 * @property {Pupil[]} former
 * @property {Assignment[]} assignments
 * @property {Choice[]} plan
 * @property {Choice[]} lastChoices The latest first.
 * @property {{member: string, joinedAt: string}[]} newcomers Those who are not on the roster, in order of arrival.
 */

/** @typedef {Omit<import("../net/views.js").RoomView, "lesson"> & {lesson: Lesson}} ClassView */

/**
 * One table, without anything of its game's state.
 * @typedef {object} TableSummary
 * @property {string} id
 * @property {string} game
 * @property {"playing" | "finished"} status
 * @property {number} round
 * @property {number} turn
 * @property {import("../net/views.js").Seat[]} seats
 * @property {number[]} waitingFor
 * @property {string | null} waitingSince
 * @property {number[]} winners
 * @property {boolean} [together] It is part of a warm-up or a test.
 */

/** @typedef {{name: string, avatar: string, won: number}} TopPupil */

/**
 * @param {import("../net/connection.js").Connection} connection
 * @returns {{tables: TableSummary[], top: TopPupil[], goal?: Goal}}
 */
export const overview = (connection) => connection.views.get("lesson") ?? { tables: [], top: [] };

/** @param {ClassView} room */
export const pupilsOf = (room) => room.members.filter((member) => member.id !== room.host);

/**
 * The name of the teacher's member serves as the name of the class.
 * @param {ClassView} room
 */
export const nameOf = (room) => room.members.find((member) => member.id === room.host)?.name ?? "";

/** @param {import("../net/connection.js").Connection} connection */
export const hasLostAccess = ({ state }) => state === "removed" || state === "closed";
