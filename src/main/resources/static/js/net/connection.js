import { t } from "../base/text.js";
import { call, request } from "./api.js";
import { Outbox } from "./outbox.js";
import { Transport } from "./transport.js";
import { ViewStore } from "./view-store.js";

/** @typedef {import("./views.js").RoomView} RoomView */
/** @typedef {import("./views.js").TableView} TableView */

/** One member's connection to a room: it keeps the current views, and retries actions until they are answered. */
export class Connection {
  views = new ViewStore();

  /** Rises when the server turns out to have lost changes. What a page remembers of earlier views is then void. */
  rewinds = 0;

  /** The server answered the pending action with `unavailable`: it cannot save just now. */
  delayed = false;

  /**
   * @param {{room: string, token: string, lesson?: number}} membership
   * @param {() => void} changed Runs when a view, the state or a pending action has changed.
   * @param {(detail: string) => void} showRefusal Tells the member why a command was refused, or of a rewind.
   */
  constructor({ room, token, lesson = Infinity }, changed, showRefusal) {
    this.showRefusal = showRefusal;
    this.path = `api/rooms/${encodeURIComponent(room)}`;
    this.token = token;
    this.changed = changed;
    this.outbox = new Outbox((action) => this.transport.send(action));
    this.transport = new Transport(this.path, token, {
      received: (message, askedAt) => this.receive(message, askedAt),
      changed: () => this.transportChanged(),
    });
    this.transport.lesson = lesson;
  }

  /** @returns {import("./transport.js").TransportState} */
  get state() {
    return this.transport.state;
  }

  get removedByHost() {
    return this.transport.removedByHost;
  }

  get lessonOver() {
    return this.transport.lessonOver;
  }

  /** The number of the lesson that a pupil is in. Between lessons it is the next, which a card has let them in for. */
  get lesson() {
    const lesson = this.room?.role === "player" ? this.room.lesson : null;
    return lesson ? lesson.number + (lesson.open ? 0 : 1) : undefined;
  }

  /** The refusal that says why the room cannot be opened, while its saved data is damaged. */
  get damage() {
    return this.transport.damage;
  }

  /** @returns {RoomView | null} */
  get room() {
    return this.views.get("room");
  }

  /** @returns {TableView | null} The table that this member sits at or watches. */
  get table() {
    return this.views.get(`table:${this.room?.watching}`);
  }

  get me() {
    return this.room?.members.find((member) => member.id === this.room?.you) ?? null;
  }

  /** The server's time, whatever this device's clock says. */
  now() {
    return performance.now() + this.transport.clockOffset;
  }

  /**
   * Sends a command, and shows its refusal unless `quiet` is set.
   * @param {string} type
   * @param {object} [fields]
   * @param {{quiet?: boolean}} [how]
   */
  async command(type, fields = {}, { quiet = false } = {}) {
    const refusal = await this.outbox.add("commands", { type, ...fields });
    if (refusal && !quiet) this.showRefusal(refusal.detail);
    return refusal;
  }

  /**
   * @param {TableView} table The view that the player decided on.
   * @param {object} move
   */
  move(table, move) {
    return this.outbox.add(`tables/${table.id}/moves`, { ...move, turn: table.turn });
  }

  /** @param {TableView} table */
  isMoving(table) {
    return this.outbox.waiting.some((action) => action.path === `tables/${table.id}/moves`);
  }

  /**
   * Calls a JSON route under this room's path.
   * @param {string} path Empty for the room itself.
   * @param {{body?: object, method?: string}} [options]
   */
  call(path, options) {
    return call(path ? `${this.path}/${path}` : this.path, { ...options, token: this.token });
  }

  /**
   * Fetches any other route under this room's path.
   * @param {string} path
   * @param {RequestInit} [init]
   */
  request(path, init) {
    return request(`${this.path}/${path}`, this.token, init);
  }

  close() {
    this.transport.close();
  }

  /**
   * @private
   * @param {any} message
   * @param {number} askedAt
   */
  receive(message, askedAt) {
    const refusal = message.type === "refusal" ? message : null;
    const outcome = refusal ? "unchanged" : this.views.put(message, askedAt);
    if (outcome === "rewound") this.rewound(message.ack);
    this.transport.lesson = this.lesson ?? this.transport.lesson;
    // The action is settled first, so that the view which answers it is not drawn with it still pending.
    const answered = this.outbox.answer(refusal ? refusal.id : message.ack, refusal);
    if (answered) this.delayed = refusal?.code === "unavailable";
    if (outcome !== "unchanged" || answered) this.changed();
  }

  /**
   * Pending actions were decided on views that no longer hold, and the ids in them may now be someone else's.
   * @private
   * @param {string | null | undefined} accepted The id of an action that the server has kept.
   */
  rewound(accepted) {
    const detail = t("ui.rewound");
    this.rewinds++;
    this.delayed = false;
    this.outbox.refuseAll({ code: "rewound", detail }, accepted);
    this.showRefusal(detail);
  }

  /** @private */
  transportChanged() {
    if (this.state === "removed" || this.state === "closed") {
      this.outbox.refuseAll({ code: "unauthenticated", detail: t("lobby.removed") });
    } else if (this.state === "live" || this.state === "polling") {
      this.outbox.flush();
    }
    this.changed();
  }
}
