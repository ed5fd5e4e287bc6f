import { t } from "../base/text.js";
import { call, request } from "./api.js";
import { Outbox } from "./outbox.js";
import { Transport } from "./transport.js";

/** @typedef {import("./views.js").RoomView} RoomView */
/** @typedef {import("./views.js").TableView} TableView */

/** One member's connection to a room: it keeps the newest views, and retries actions until they are answered. */
export class Connection {
  /**
   * The newest view of each kind: `room`, each table by its id, and any other type that the server sends.
   * @type {Map<string, any>}
   */
  views = new Map();

  /** The server answered the pending action with `unavailable`: it cannot save just now. */
  delayed = false;

  /**
   * @param {{room: string, token: string}} membership
   * @param {() => void} changed Runs when a view, the state or a pending action has changed.
   * @param {(detail: string) => void} showRefusal Tells the member why a command was refused.
   */
  constructor({ room, token }, changed, showRefusal) {
    this.showRefusal = showRefusal;
    this.path = `api/rooms/${encodeURIComponent(room)}`;
    this.token = token;
    this.changed = changed;
    this.outbox = new Outbox((action) => this.transport.send(action));
    this.transport = new Transport(this.path, token, {
      received: (message) => this.receive(message),
      changed: () => this.transportChanged(),
    });
  }

  /** @returns {import("./transport.js").TransportState} */
  get state() {
    return this.transport.state;
  }

  /** @returns {RoomView | null} */
  get room() {
    return this.views.get("room") ?? null;
  }

  /** @returns {TableView | null} The table that this member sits at or watches. */
  get table() {
    return this.views.get(`table:${this.room?.watching}`) ?? null;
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
   */
  receive(message) {
    const refusal = message.type === "refusal" ? message : null;
    const newer = !refusal && this.storeIfNewer(message);
    // The action is settled first, so that the view which answers it is not drawn with it still pending.
    const answered = this.outbox.answer(refusal ? refusal.id : message.ack, refusal);
    if (answered) this.delayed = refusal?.code === "unavailable";
    if (newer || answered) this.changed();
  }

  /**
   * @private
   * @param {{type: string, id?: string, version: number}} view
   */
  storeIfNewer(view) {
    const key = view.type === "table" ? `table:${view.id}` : view.type;
    const known = this.views.get(key);
    if (known && (known.version > view.version || JSON.stringify(known) === JSON.stringify(view))) return false;
    this.views.set(key, view);
    return true;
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
