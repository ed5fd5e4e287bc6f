// boardgame.io with its in-memory store, no undo and no credentials, sending whole JSON views.
// It does not answer an illegal move, so a refusal shows as a missing view.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const cards = require("../game");
const { HOST, request } = require("../loopback");
const { connectSocketIo } = require("../protocols/socketio");
const { PeerTable } = require("../table");

const numPlayers = cards.SEATS.length;

const definition = {
  name: "cards",
  disableUndo: true,
  setup: (_, { number }) => cards.create(number),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: {
      client: false,
      move: ({ G, playerID }, move) => (cards.play(G, Number(playerID), move) ? undefined : INVALID_MOVE),
    },
  },
  playerView: ({ G, playerID }) => cards.view(G, Number(playerID)),
};

function serve(port) {
  // `port` goes to Node's listen() as it is, which is the only way to choose the address.
  Server({ games: [definition], origins: [] }).run({ port: { port, host: HOST } });
}

async function seatTable(port, number) {
  const { matchID } = await request(port, "/games/cards/create", { numPlayers, setupData: { number } });
  return PeerTable.seat((table, seat) => {
    const playerID = String(seat);
    const emit = connectSocketIo(table, port, {
      namespace: "/cards",
      onConnect: () => emit("sync", matchID, playerID, null, numPlayers),
      onEvent(name, _, payload) {
        if (name === "sync") table.show(seat, payload.state.G);
        if (name === "update") table.show(seat, payload.G);
      },
    });
    return (move) => {
      const action = { type: "MAKE_MOVE", payload: { type: "play", args: [move], playerID } };
      emit("update", action, move.seq, matchID, playerID);
    };
  });
}

module.exports = { serve, seatTable };
