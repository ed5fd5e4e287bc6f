import { language } from "../base/text.js";
import { socketUrl } from "../base/urls.js";
import { Client } from "../lib/stomp.js";
import { newId } from "./api.js";
import { PartialViews } from "./partial-views.js";

const CONNECT_MS = 6000;
const HEARTBEAT_MS = 5000;
const ANSWER_MS = 3000;
const PROBE_MS = 1500;

/**
 * @typedef {object} SocketListener
 * @property {(serverTime: number) => void} connected
 * @property {() => void} opened Runs once the first views have been received.
 * @property {(message: any) => void} received
 * @property {() => void} closed Runs once.
 */

/** One STOMP connection. It never reconnects: the transport makes a new one. */
export class Socket {
  /** Views may be on their way. */
  subscribed = false;

  /** The first views have come, so actions may be sent. */
  open = false;

  ended = false;

  views = new PartialViews();

  /**
   * @param {string} token
   * @param {SocketListener} listener
   */
  constructor(token, listener) {
    this.listener = listener;
    this.connecting = setTimeout(() => this.close(), CONNECT_MS);
    this.client = new Client({
      brokerURL: socketUrl,
      connectHeaders: { Authorization: `Bearer ${token}`, "accept-language": language },
      reconnectDelay: 0,
      heartbeatIncoming: HEARTBEAT_MS,
      // Browsers throttle a hidden tab's timers, so the client promises no heartbeats. The server pings instead.
      heartbeatOutgoing: 0,
      discardWebsocketOnCommFailure: true,
      onConnect: ({ headers }) => {
        listener.connected(Number(headers["server-time"]));
        this.subscribed = true;
        this.client.watchForReceipt("subscribed", () => {
          clearTimeout(this.connecting);
          this.open = !this.ended;
          if (this.open) listener.opened();
        });
        this.subscribe({ receipt: "subscribed" });
      },
      onStompError: () => this.close(),
      onWebSocketClose: () => this.close(),
    });
    this.client.activate();
  }

  /**
   * The answer comes to the listener. Without a receipt in time, the socket is closed.
   * @param {string} path Under `/app`.
   * @param {object} body
   */
  send(path, body) {
    this.client.publish({
      destination: `/app/${path}`,
      body: JSON.stringify(body),
      headers: this.requestReceipt(ANSWER_MS),
    });
  }

  /** After a sleep a socket can look open and be dead. Subscribing again finds out, and brings the current views. */
  probe() {
    this.subscribe(this.requestReceipt(PROBE_MS));
  }

  close() {
    if (this.ended) return;
    this.ended = true;
    this.open = false;
    clearTimeout(this.connecting);
    this.client.deactivate({ force: true });
    this.listener.closed();
  }

  /**
   * @private
   * @param {Record<string, string>} headers
   */
  subscribe(headers) {
    const receive = (/** @type {{body: string}} */ { body }) => {
      if (!this.ended) this.listener.received(this.views.complete(JSON.parse(body)));
    };
    this.client.subscribe("/user/queue/views", receive, { id: "views", partial: "true", ...headers });
  }

  /**
   * The header that asks for a receipt. The socket closes unless that arrives in time.
   * @private
   * @param {number} timeout
   */
  requestReceipt(timeout) {
    const receipt = newId();
    const timer = setTimeout(() => this.close(), timeout);
    this.client.watchForReceipt(receipt, () => clearTimeout(timer));
    return { receipt };
  }
}
