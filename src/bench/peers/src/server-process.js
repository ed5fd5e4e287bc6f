// Starts a server in a process group of its own, and makes sure that it ends.

const { spawn } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const START_SECONDS = 90;
const LOG_LINES = 20;

// Ends the server and removes its files when its input closes, which also happens if the driver is killed.
const REAPER = 'read -r _; [ -n "$1" ] && kill -s KILL -- "-$1"; rm -rf "$2" || { sleep 1; rm -rf "$2"; }';

const ended = (child) => new Promise((resolve) => child.on("exit", resolve).on("error", resolve));

class ServerProcess {
  #folder = fs.mkdtempSync(path.join(os.tmpdir(), "recess-peers-run-"));
  #logFile = path.join(this.#folder, "server.log");
  #outcome = null;
  #reaper;
  #gone;

  /** `commandLine(port, dataDir)` gives the program and its arguments. */
  constructor(commandLine, port) {
    const dataDir = path.join(this.#folder, "data");
    fs.mkdirSync(dataDir);
    const [program, ...args] = commandLine(port, dataDir);
    const log = fs.openSync(this.#logFile, "w");
    const env = { ...process.env, NODE_ENV: "production" };
    const child = spawn(program, args, { env, detached: true, stdio: ["ignore", log, log] });
    fs.closeSync(log);
    child.on("error", (error) => (this.#outcome = `could not be started: ${error.message}`));
    child.on("exit", (code, signal) => (this.#outcome = `exited with ${signal ?? code}`));

    this.port = port;
    this.pid = child.pid;
    this.#reaper = spawn("sh", ["-c", REAPER, "sh", this.pid ?? "", this.#folder], {
      detached: true,
      stdio: ["pipe", "ignore", "ignore"],
    });
    this.#gone = Promise.all([ended(child), ended(this.#reaper)]);
  }

  async untilReady(isReady) {
    const deadline = Date.now() + START_SECONDS * 1000;
    while (!(await isReady(this.port))) {
      if (this.#outcome) throw new Error(`the server ${this.#outcome}`);
      if (Date.now() > deadline) throw new Error(`the server is not ready after ${START_SECONDS} s`);
      await sleep(200);
    }
  }

  get logTail() {
    return fs.readFileSync(this.#logFile, "utf8").trimEnd().split("\n").slice(-LOG_LINES).join("\n");
  }

  async stop() {
    this.#reaper.stdin.end();
    await this.#gone;
  }
}

module.exports = { ServerProcess };
