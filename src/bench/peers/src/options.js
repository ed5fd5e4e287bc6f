// The command line.

const fs = require("node:fs");
const { parseArgs } = require("node:util");
const { PEERS, RECESS } = require("./catalog");

const USAGE = `usage: compare [--jar PATH] [--tables 250] [--rate 1000] [--windows 5] [--json] [NAME...]
names: ${PEERS.join(", ")}; with --jar or RECESS_CMD also ${RECESS.join(", ")}`;

function count(values, name, most) {
  const number = Number(values[name]);
  if (Number.isInteger(number) && number >= 1 && number <= most) return number;
  throw new Error(`--${name} needs a whole number from 1 to ${most}`);
}

function parseOptions(args, environment) {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      jar: { type: "string" },
      tables: { type: "string", default: "250" },
      rate: { type: "string", default: "1000" },
      windows: { type: "string", default: "5" },
      json: { type: "boolean" },
      help: { type: "boolean", short: "h" },
    },
  });
  const { jar, json, help } = values;
  const recessCommand = environment.RECESS_CMD;
  if (jar !== undefined && !recessCommand && !fs.existsSync(jar)) throw new Error(`there is no jar at ${jar}`);

  const available = jar || recessCommand ? [...PEERS, ...RECESS] : PEERS;
  const unknown = positionals.find((name) => !available.includes(name));
  if (RECESS.includes(unknown)) throw new Error(`${unknown} needs --jar`);
  if (unknown !== undefined) throw new Error(`no server is named ${unknown}`);

  return {
    names: positionals.length > 0 ? [...new Set(positionals)] : available,
    tables: count(values, "tables", 5000),
    rate: count(values, "rate", 100_000),
    windows: count(values, "windows", 100),
    jar,
    recessCommand,
    json,
    help,
  };
}

module.exports = { USAGE, parseOptions };
