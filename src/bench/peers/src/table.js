// A table as its four clients see it: their sockets and their latest views.

const WebSocket = require("ws");
const { SEATS, choose } = require("./game");
const { HOST } = require("./loopback");

const VIEW_MILLIS = 15_000;

/** A subclass adds `move()`, which plays one move and resolves when all four seats have seen it. */
class Table {
  views = SEATS.map(() => null);
  #sockets = [];
  #waiter = null;
  #fault = null;

  /** Opens a WebSocket, offering permessage-deflate as browsers do. Returns a function that sends on it. */
  connect(port, path, { onOpen, onMessage }) {
    const socket = new WebSocket(`ws://${HOST}:${port}${path}`, { perMessageDeflate: true });
    socket.on("upgrade", (response) => this.#sockets.push(response.socket));
    socket.on("open", () => onOpen?.());
    socket.on("error", (error) => this.fail(error));
    socket.on("close", (code) => this.fail(new Error(`a socket was closed with code ${code}`)));
    socket.on("message", (data) => {
      try {
        onMessage(data);
      } catch (error) {
        this.fail(error);
      }
    });
    return (data) => socket.send(data, { compress: false });
  }

  get bytesRead() {
    return this.#sockets.reduce((sum, socket) => sum + socket.bytesRead, 0);
  }

  show(client, view) {
    this.views[client] = view;
    this.#waiter?.();
  }

  fail(error) {
    this.#fault ??= error;
    this.#waiter?.();
  }

  /** Resolves when every client's view passes the test. Rejects if the table has failed or a view stays away. */
  untilAll(test = () => true) {
    return new Promise((resolve, reject) => {
      const missing = () => this.fail(new Error(`a view is missing after ${VIEW_MILLIS / 1000} s`));
      const timer = setTimeout(missing, VIEW_MILLIS);
      this.#waiter = () => {
        if (!this.#fault && !this.views.every((view, client) => view && test(view, client))) return;
        clearTimeout(timer);
        this.#waiter = null;
        if (this.#fault) reject(this.#fault);
        else resolve();
      };
      this.#waiter();
    });
  }

  /** Does whatever must happen between two moves. It counts neither as a move nor as latency. */
  async prepare() {}
}

/** A table of the game in game.js. */
class PeerTable extends Table {
  #senders = [];

  /** `join(table, seat)` connects one client and returns a function that sends its moves. */
  static async seat(join) {
    const table = new PeerTable();
    for (const seat of SEATS) table.#senders.push(await join(table, seat));
    await table.untilAll();
    return table;
  }

  move() {
    const { turn, seq } = this.views[0];
    this.#senders[turn](choose(this.views[turn]));
    return this.untilAll((view) => view.seq === seq + 1);
  }
}

module.exports = { Table, PeerTable };
