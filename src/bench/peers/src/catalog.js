// The servers that can be compared: how each one starts, and how its tables are seated.

const { isListening } = require("./loopback");

const PEERS = ["ws", "socketio", "colyseus", "boardgameio"];
const RECESS = ["recess-memory", "recess-sqlite"];

function peer(name) {
  return {
    commandLine: (port) => [process.execPath, require.resolve("./serve"), name, String(port)],
    isReady: isListening,
    seatTable: require(`./servers/${name}`).seatTable,
    warmUpMoves: 20_000,
  };
}

function recess(name, options) {
  const { commandLine, isReady, seatTable } = require("./servers/recess");
  const store = name.replace("recess-", "");
  return {
    commandLine: (port, dataDir) => commandLine(options, store, port, dataDir),
    isReady,
    seatTable,
    warmUpMoves: 50_000,
  };
}

const lookUp = (name, options) => (PEERS.includes(name) ? peer(name) : recess(name, options));

module.exports = { PEERS, RECESS, lookUp };
