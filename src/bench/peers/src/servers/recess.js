// Recess playing simple UNO, started and driven through its public interface alone.

const { HOST, request } = require("../loopback");
const { connectStomp } = require("../protocols/stomp");
const { Table } = require("../table");

const NAMES = ["Mia", "Leo", "Ava", "Sam"];
const HOST_CLIENT = 0;

function commandLine({ jar, recessCommand }, store, port, dataDir) {
  const program = recessCommand ? ["sh", "-c", `exec ${recessCommand} "$@"`, "sh"] : ["java", "-jar", jar];
  return [
    ...program,
    `--server.address=${HOST}`,
    `--server.port=${port}`,
    `--recess.store=${store}`,
    `--recess.data-dir=${dataDir}`,
    "--recess.limits.rooms-per-hour=1000000",
    "--recess.limits.actions-per-second=100000",
  ];
}

function isReady(port) {
  return request(port, "/actuator/health").then(
    (health) => health.status === "UP",
    () => false,
  );
}

/** Views are kept by client, not by seat, because seats move on with every round. */
class RecessTable extends Table {
  #senders = [];
  #lastId = 0;

  join(port, token) {
    const client = this.#senders.length;
    this.#senders.push(
      connectStomp(this, port, {
        path: "/ws",
        headers: { Authorization: `Bearer ${token}` },
        subscription: { destination: "/user/queue/views", partial: true },
        onMessage: (message) => this.#receive(client, message),
      }),
    );
  }

  async start() {
    await this.untilAll();
    this.#command({ type: "start", game: "uno", options: { rules: "simple", turnSeconds: 0 } });
    await this.untilAll((view) => view.type === "table");
  }

  move() {
    const client = this.views.findIndex((view) => view.waitingFor.includes(view.seat) && view.moves.length > 0);
    if (client < 0) throw new Error("a table is playing, but no awaited seat has a move");
    const { id, turn, moves } = this.views[client];
    const move = moves[Math.floor(Math.random() * moves.length)];
    this.#send(client, `/app/tables/${id}/moves`, { ...move, turn });
    return this.#untilAdvanced();
  }

  async prepare() {
    const { id, status } = this.views[HOST_CLIENT];
    if (status !== "finished") return;
    this.#command({ type: "again", table: id });
    await this.#untilAdvanced();
  }

  /** A room view only stands in until the first table view, to show that the subscription is live. */
  #receive(client, message) {
    if (message.type === "refusal") throw new Error(`refused with ${message.code}: ${message.detail}`);
    const held = this.views[client];
    const isNews =
      held?.type === "table"
        ? message.type === "table" && message.version > held.version
        : message.type === "table" || message.type === "room";
    if (isNews)
      this.show(
        client,
        message.partial ? { ...held, ...message, state: { ...held.state, ...message.state } } : message,
      );
  }

  /** A version can also rise without a move, so the new view must show another turn or status as well. */
  #untilAdvanced() {
    const before = [...this.views];
    return this.untilAll((view, client) => view.turn !== before[client].turn || view.status !== before[client].status);
  }

  #command(command) {
    this.#send(HOST_CLIENT, "/app/commands", command);
  }

  #send(client, destination, message) {
    this.#senders[client](destination, { ...message, id: `a${++this.#lastId}` });
  }
}

async function seatTable(port) {
  const table = new RecessTable();
  const [hostName, ...guestNames] = NAMES;
  const room = await request(port, "/api/rooms", { kind: "friends", name: hostName });
  table.join(port, room.token);
  for (const name of guestNames) {
    const guest = await request(port, `/api/join/${room.code}`, { name });
    table.join(port, guest.token);
  }
  await table.start();
  return table;
}

module.exports = { commandLine, isReady, seatTable };
