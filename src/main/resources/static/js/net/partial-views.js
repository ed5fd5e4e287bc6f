import { serverSettings } from "../base/server-settings.js";

/** Adds one socket's partial views up to whole ones. The first of each type and id is whole. */
export class PartialViews {
  /** @type {Map<string, any>} The latest of each type, since only that one is ever continued. */
  latest = new Map();

  /** @param {any} message A view or a refusal. */
  complete(message) {
    const { partial, ...fields } = message;
    const whole = partial ? merge(this.latest.get(message.type), fields) : message;
    this.latest.set(message.type, whole);
    return whole;
  }
}

/**
 * @param {any} held
 * @param {any} changes
 */
function merge(held, changes) {
  if (!changes.state) return { ...held, ...changes };
  const state = { ...held.state, ...changes.state };
  const { events } = serverSettings.games[held.game];
  if (events && changes.state[events.field]) {
    state[events.field] = [...held.state[events.field], ...changes.state[events.field]].slice(-events.kept);
  }
  return { ...held, ...changes, state };
}
