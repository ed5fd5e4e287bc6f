// Plays moves on one server's tables. Tables take turns, and each has at most one move under way.

const { setTimeout: sleep } = require("node:timers/promises");

const SEATING_BATCH = 10;
const BURST_MOVES_AT_ONCE = 50;
const KEEP_AWAKE_MILLIS = 20_000;

class Driver {
  #tables;
  #free;
  #loading = false;
  #fault = null;

  static async seat(count, seatTable) {
    const tables = [];
    while (tables.length < count) {
      const length = Math.min(SEATING_BATCH, count - tables.length);
      tables.push(...(await Promise.all(Array.from({ length }, (_, i) => seatTable(tables.length + i)))));
    }
    return new Driver(tables);
  }

  constructor(tables) {
    this.#tables = tables;
    this.#free = [...tables];
    // While other servers are measured, each table still moves now and then, so that no idle timeout closes it.
    setInterval(() => {
      if (!this.#loading && this.#free.length > 0) this.#play([]);
    }, KEEP_AWAKE_MILLIS / tables.length).unref();
  }

  get bytesRead() {
    return this.#tables.reduce((sum, table) => sum + table.bytesRead, 0);
  }

  /** Plays a number of moves as fast as the server answers, but for no longer than `seconds`. */
  burst(moves, seconds) {
    return this.#load(moves, seconds, (_, answered) => answered + BURST_MOVES_AT_ONCE);
  }

  /** Offers moves at a steady rate. One that finds no free table waits, and is lost when the time is up. */
  pace(rate, seconds) {
    return this.#load(rate * seconds, seconds, (elapsed) => elapsed * rate);
  }

  /** Keeps the moves sent at `due(elapsed seconds, moves answered)`, then waits for the last answers. */
  async #load(moves, seconds, due) {
    const started = performance.now();
    const elapsed = () => (performance.now() - started) / 1000;
    const latencies = [];
    let sent = 0;
    this.#loading = true;
    do {
      await sleep(1);
      const target = Math.min(moves, Math.floor(due(elapsed(), latencies.length)));
      for (; sent < target && this.#free.length > 0; sent++) this.#play(latencies);
    } while (sent < moves && elapsed() < seconds && !this.#fault);
    while (this.#free.length < this.#tables.length && !this.#fault) await sleep(1);
    this.#loading = false;
    if (this.#fault) throw this.#fault;
    return { latencies, seconds: elapsed() };
  }

  async #play(latencies) {
    const table = this.#free.shift();
    try {
      const sentAt = performance.now();
      await table.move();
      latencies.push(performance.now() - sentAt);
      await table.prepare();
      this.#free.push(table);
    } catch (error) {
      this.#fault ??= error;
    }
  }
}

module.exports = { Driver };
