// Socket.IO with its defaults, over the WebSocket transport, sending whole JSON views.

const http = require("node:http");
const { Server } = require("socket.io");
const cards = require("../game");
const { HOST } = require("../loopback");
const { connectSocketIo } = require("../protocols/socketio");
const { PeerTable } = require("../table");

function serve(port) {
  const tables = [];
  new Server(http.createServer().listen(port, HOST)).on("connection", (socket) => {
    const { number, seat } = socket.handshake.auth;
    tables[number] ??= { game: cards.create(number), sockets: [] };
    const { game, sockets } = tables[number];
    const sendView = (to) => sockets[to].emit("view", cards.view(game, to));
    sockets[seat] = socket;
    sendView(seat);
    socket.on("move", (move) => {
      if (cards.play(game, seat, move)) cards.SEATS.forEach(sendView);
      else socket.emit("refused");
    });
  });
}

function seatTable(port, number) {
  return PeerTable.seat((table, seat) => {
    const emit = connectSocketIo(table, port, {
      auth: { number, seat },
      onEvent(name, view) {
        if (name === "refused") throw new Error("a move was refused");
        table.show(seat, view);
      },
    });
    return (move) => emit("move", move);
  });
}

module.exports = { serve, seatTable };
