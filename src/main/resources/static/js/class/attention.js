// Which tables need the teacher.

/** @typedef {import("./views.js").TableSummary} TableSummary */

/** Long enough to think, and short enough that the others are not yet bored. */
const STUCK_MS = 30_000;

/**
 * @typedef {object} TableActivity
 * @property {TableSummary} table
 * @property {TableSummary["seats"]} awaited The pupils whom the table waits for.
 * @property {number | null} waited Milliseconds, or null while no clock runs for them.
 * @property {"stuck" | "absent" | null} need
 */

/**
 * @param {TableSummary} table
 * @param {number} now
 * @returns {TableActivity}
 */
export function activityOf(table, now) {
  const awaited = table.waitingFor.map((seat) => table.seats[seat]).filter((seat) => !seat.bot);
  const waited = awaited.length > 0 && table.waitingSince ? now - Date.parse(table.waitingSince) : null;
  const stuck = (waited ?? 0) >= STUCK_MS && awaited.some((seat) => !seat.away);
  const absent = table.seats.some((seat) => seat.away);
  return { table, awaited, waited, need: stuck ? "stuck" : absent ? "absent" : null };
}

/**
 * Stuck tables first, by waiting time, then those with someone away. The sort is stable, so the rest stay in place.
 * @param {TableActivity[]} activities
 */
export function byUrgency(activities) {
  const urgency = (/** @type {TableActivity} */ { need, waited }) =>
    need === "stuck" ? Number(waited) : Number(need !== null);
  return [...activities].sort((a, b) => urgency(b) - urgency(a));
}
