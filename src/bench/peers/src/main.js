// One comparison from start to end. Results go to standard output, progress and problems to standard error.

const { lookUp } = require("./catalog");
const { Driver } = require("./driver");
const { freePort } = require("./loopback");
const { measureWindow, warmUp } = require("./measure");
const { USAGE, parseOptions } = require("./options");
const { problemsIn, toResults, toTable } = require("./report");
const { ServerProcess } = require("./server-process");

const LIMIT_SECONDS_PER_SERVER = 360;
const LIMIT_SECONDS_PER_WINDOW = 15;

const processes = new Map();

/** Runs a step for one server. If it fails, the error names the server and shows the end of its log. */
async function blaming(name, step) {
  try {
    return await step();
  } catch (error) {
    throw new Error(`${name}: ${error.message}\n${processes.get(name)?.logTail ?? ""}`.trimEnd());
  }
}

async function bringUp(name, options) {
  const { commandLine, isReady, seatTable, warmUpMoves } = lookUp(name, options);
  console.error(`${name}: starting`);
  const server = new ServerProcess(commandLine, await freePort());
  processes.set(name, server);
  await server.untilReady(isReady);
  const driver = await Driver.seat(options.tables, (number) => seatTable(server.port, number));
  const { moves, settled } = await warmUp(driver, server.pid, options.rate, warmUpMoves);
  console.error(`${name}: warmed up with ${moves} moves`);
  return { name, driver, pid: server.pid, settled, windows: [] };
}

async function compare(options) {
  const servers = [];
  for (const name of options.names) servers.push(await blaming(name, () => bringUp(name, options)));
  for (let window = 1; window <= options.windows; window++) {
    console.error(`window ${window} of ${options.windows}`);
    for (const { name, driver, pid, windows } of servers) {
      windows.push(await blaming(name, () => measureWindow(driver, pid, options.rate)));
    }
  }
  return toResults(servers);
}

/** Rejects on a signal, or when the run has taken too long. */
function interruption({ names, windows }) {
  const seconds = names.length * (LIMIT_SECONDS_PER_SERVER + windows * LIMIT_SECONDS_PER_WINDOW);
  return new Promise((_, reject) => {
    setTimeout(() => reject(new Error(`not finished after ${seconds} s`)), seconds * 1000);
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
      process.on(signal, () => reject(new Error(`stopped by ${signal}`)));
    }
  });
}

/** Returns the exit status. */
async function main() {
  let options;
  try {
    options = parseOptions(process.argv.slice(2), process.env);
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    return 2;
  }
  if (options.help) {
    console.log(USAGE);
    return 0;
  }

  try {
    const results = await Promise.race([compare(options), interruption(options)]);
    const problems = problemsIn(results, options);
    console.log(toTable(results, options));
    for (const problem of problems) console.error(`FAILED ${problem}`);
    if (options.json) console.log(JSON.stringify(results));
    return problems.length > 0 ? 1 : 0;
  } catch (error) {
    console.error(`FAILED ${error.message}`);
    return 1;
  } finally {
    await Promise.all([...processes.values()].map((server) => server.stop()));
  }
}

main().then(process.exit);
