import { serverSettings } from "../base/server-settings.js";
import { call } from "./api.js";
import { Socket } from "./socket.js";
import { IN_ORDER, tick } from "./view-store.js";

/**
 * `removed` may still turn back into a connection, when the host undoes the removal; `closed` never does.
 * @typedef {"connecting" | "live" | "polling" | "offline" | "removed" | "closed"} TransportState
 */

/**
 * @typedef {object} TransportListener
 * @property {(message: any, askedAt: number) => void} received A view, or a refusal with the `id` of its action.
 * @property {() => void} changed The state has changed.
 */

const POLL_MS = 1000;
const REMOVED_POLL_MS = 3000;
const SLEPT_MS = 2000;

/** Grows while the device sleeps, on systems where `performance.now()` stands still then. */
const deviceOffset = () => Date.now() - performance.now();

/**
 * Exponential backoff with jitter, so that a whole school does not reconnect at once.
 * @param {number} failures
 * @param {number} longest
 */
const backoff = (failures, longest) => Math.min(longest, 500 * 2 ** failures) * (0.5 + Math.random() / 2);

/** Carries views and actions over a WebSocket whenever one can be opened, and by REST polling otherwise. */
export class Transport {
  /** @type {TransportState} */
  state = "connecting";

  /** What to add to `performance.now()`, which setting the device's clock does not change, to get the server's time. */
  clockOffset = deviceOffset();

  /** `deviceOffset()` when the server last gave its time. */
  deviceOffsetThen = deviceOffset();

  /** @type {Socket | null} */
  socket = null;

  /** @type {import("./api.js").Refusal | null} Set while the room's saved data is damaged. A backup may bring it back. */
  damage = null;

  socketFailures = 0;
  pollFailures = 0;
  latestPoll = 0;
  removedAt = 0;

  /** Whether the server said that the host removed this member. Otherwise it simply does not know the token. */
  removedByHost = false;

  /** The number of the lesson that a pupil's token is for. Once a later one is open, the token has simply run out. */
  lesson = Infinity;

  /** Whether the connection closed because its lesson had ended. */
  lessonOver = false;

  /** @type {{poll?: number, connect?: number}} */
  timers = {};

  /**
   * @param {string} path The room's REST path.
   * @param {string} token
   * @param {TransportListener} listener
   */
  constructor(path, token, listener) {
    this.path = path;
    this.token = token;
    this.listener = listener;
    const recheck = () => this.recheck();
    for (const event of ["online", "pageshow", "focus"]) window.addEventListener(event, recheck);
    document.addEventListener("visibilitychange", recheck);
    // A poll also brings the first views, three round trips sooner than a socket can.
    this.poll();
    this.connect();
  }

  /**
   * Its answer comes to the listener. After a break nothing is sent until views have come, since they may show a rewind.
   * @param {import("./outbox.js").Action} action
   */
  async send({ id, path, fields }) {
    const body = { ...fields, id };
    if (this.socket?.open) {
      this.socket.send(path, body);
      return;
    }
    if (this.state === "connecting" || this.state === "offline") return;
    const askedAt = tick();
    const { answer, refusal } = await call(`${this.path}/${path}`, { token: this.token, body });
    // No view from REST may come between a socket's, which are taken in order. The action is sent again instead.
    if (this.socket?.subscribed) return;
    this.listener.received(refusal ? { ...refusal, type: "refusal", id } : { ...answer, ack: id }, askedAt);
  }

  close() {
    this.setState("closed");
    this.socket?.close();
  }

  /** @private */
  recheck() {
    if (document.hidden) return;
    if (this.socket?.open && deviceOffset() - this.deviceOffsetThen > SLEPT_MS) {
      // Only a new connection brings the server's time.
      this.socket.close();
    } else if (this.socket?.open) {
      this.socket.probe();
    } else if (this.state !== "connecting") {
      this.poll();
      this.connect();
    }
  }

  /** @private */
  connect() {
    clearTimeout(this.timers.connect);
    if (this.socket || this.state === "removed" || this.state === "closed") return;
    this.socket = new Socket(this.token, {
      received: (message) => this.listener.received(message, IN_ORDER),
      connected: (serverTime) => this.setClock(serverTime),
      // The backoff is reset by views and not by connecting, since the server may close a socket straight after.
      opened: () => {
        this.socketFailures = 0;
        this.setState("live");
      },
      closed: () => {
        const tookOver = this.state === "live" || (this.state === "polling" && this.socket?.subscribed);
        this.socket = null;
        this.timers.connect = setTimeout(() => this.connect(), backoff(this.socketFailures++, 30_000));
        // Whatever closed the socket, a poll finds out whether the server, the room and the member still exist.
        if (tookOver) {
          this.setState("connecting");
          this.poll();
        }
      },
    });
  }

  /** @private */
  async poll() {
    clearTimeout(this.timers.poll);
    const number = ++this.latestPoll;
    const needed = () => number === this.latestPoll && this.state !== "live" && this.state !== "closed";
    if (!needed()) return;
    const askedAt = tick();
    const { answer, refusal } = await call(`${this.path}/views`, { token: this.token });
    if (!needed()) return;
    const pause = refusal ? this.pollRefused(refusal) : this.pollAnswered(answer, askedAt);
    this.timers.poll = setTimeout(() => this.poll(), pause);
  }

  /**
   * @private
   * @param {{now: number | string, views: object[]}} answer
   * @param {number} askedAt
   * @returns {number} The pause before the next poll.
   */
  pollAnswered({ now, views }, askedAt) {
    if (this.socket?.subscribed) return POLL_MS;
    const wasDisconnected = this.state === "offline" || this.state === "removed";
    this.pollFailures = 0;
    this.setClock(new Date(now).getTime());
    for (const view of views) this.listener.received(view, askedAt);
    this.setState("polling");
    if (wasDisconnected) this.connect();
    return POLL_MS;
  }

  /**
   * @private
   * @param {import("./api.js").Refusal} refusal
   * @returns {number} The pause before the next poll.
   */
  pollRefused(refusal) {
    const { code, reason, lesson = 0 } = refusal;
    this.lessonOver = reason === "lesson-over" || lesson > this.lesson;
    if (code !== "offline") this.setDamage(reason === "damaged" ? refusal : null);
    const tooLateToUndo = this.state === "removed" && performance.now() - this.removedAt > serverSettings.undoMillis;
    if (code === "no-such-room" || this.lessonOver || tooLateToUndo) {
      this.close();
    } else if (this.state !== "removed") {
      this.removedAt = performance.now();
      this.removedByHost = reason === "removed";
      this.setState(code === "unauthenticated" ? "removed" : "offline");
    }
    return this.state === "removed" ? REMOVED_POLL_MS : backoff(this.pollFailures++, 4000);
  }

  /**
   * @private
   * @param {import("./api.js").Refusal | null} refusal
   */
  setDamage(refusal) {
    const changed = !refusal !== !this.damage;
    this.damage = refusal;
    if (changed) this.listener.changed();
  }

  /**
   * @private
   * @param {number} serverTime
   */
  setClock(serverTime) {
    if (!Number.isFinite(serverTime)) return;
    this.clockOffset = serverTime - performance.now();
    this.deviceOffsetThen = deviceOffset();
  }

  /**
   * @private
   * @param {TransportState} state
   */
  setState(state) {
    if (this.state === state || this.state === "closed") return;
    if (state === "live" || state === "polling") this.damage = null;
    this.state = state;
    this.listener.changed();
  }
}
