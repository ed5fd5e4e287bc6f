// Which views are current. Versions alone cannot say, because a restored backup or a failover lowers them.

let events = 0;

/** A logical clock, which puts this page's requests and the arrivals of views in order. */
export const tick = () => ++events;

/** The `askedAt` of a socket's views. They arrive in order, so each is current. */
export const IN_ORDER = Number.POSITIVE_INFINITY;

/** The current view of each kind: `room`, the table that it names, and any other type that the server sends. */
export class ViewStore {
  /** @type {Map<string, {view: any, arrivedAt: number}>} */
  held = new Map();

  /** @param {string} key A view's type, or `table:ID`. */
  get(key) {
    return this.held.get(key)?.view ?? null;
  }

  /**
   * A view that was asked for after the held one arrived is current, whatever its version. Versions decide only
   * between requests that overlapped.
   * @param {{type: string, version: number, id?: string, turn?: number, watching?: string | null}} view
   * @param {number} askedAt The `tick` at which its request was sent, or `IN_ORDER`.
   * @returns {"unchanged" | "changed" | "rewound"} `rewound` if the server has lost changes that this page had seen.
   */
  put(view, askedAt) {
    const key = view.type === "table" ? `table:${view.id}` : view.type;
    const known = this.held.get(key);
    const lower = known && (view.version < known.view.version || Number(view.turn) < known.view.turn);
    if (lower && askedAt < known.arrivedAt) return "unchanged";
    const same = known && JSON.stringify(known.view) === JSON.stringify(view);
    this.held.set(key, { view: same ? known.view : view, arrivedAt: tick() });
    if (view.type === "room") this.keepOnlyTable(`table:${view.watching}`);
    if (lower) return "rewound";
    return same ? "unchanged" : "changed";
  }

  /**
   * After a rewind, a table's id is given out again.
   * @private
   * @param {string} kept
   */
  keepOnlyTable(kept) {
    for (const key of this.held.keys()) if (key.startsWith("table:") && key !== kept) this.held.delete(key);
  }
}
