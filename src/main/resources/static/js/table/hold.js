// Keeps a countdown from running while its player cannot look at the table.

/** @typedef {import("../net/connection.js").Connection} Connection */

/**
 * `turn` is the one whose hold this page may end, and `sent` keeps a command from going twice for one view.
 * @type {WeakMap<Connection, {turn: string, sent: string}>}
 */
const holds = new WeakMap();

/**
 * Call it after every change.
 * @param {Connection} connection
 * @param {boolean} held
 */
export function holdCountdown(connection, held) {
  const { table, room } = connection;
  if (!table || table.seat === null || !table.waitingFor.includes(table.seat) || room?.paused) return;
  const turn = `${table.id}/${table.turn}`;
  // A hold that the page finds on loading was made for it.
  const state = holds.get(connection) ?? { turn, sent: "" };
  holds.set(connection, state);
  const sent = `${turn}/${table.version}/${held}`;
  if (state.sent === sent || !(held ? table.deadline : table.held && state.turn === turn)) return;
  Object.assign(state, { turn: held ? turn : "", sent });
  connection.command("hold", { table: table.id, turn: table.turn, held }, { quiet: true });
}
