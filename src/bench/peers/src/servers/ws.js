// Bare ws: the floor for a Node server that sends whole JSON views.

const { WebSocketServer } = require("ws");
const cards = require("../game");
const { HOST } = require("../loopback");
const { PeerTable } = require("../table");

function serve(port) {
  const tables = [];
  new WebSocketServer({ host: HOST, port }).on("connection", (socket, request) => {
    const [number, seat] = request.url.slice(1).split("/").map(Number);
    tables[number] ??= { game: cards.create(number), sockets: [] };
    const { game, sockets } = tables[number];
    const sendView = (to) => sockets[to].send(JSON.stringify(cards.view(game, to)));
    sockets[seat] = socket;
    sendView(seat);
    socket.on("message", (data) => {
      if (cards.play(game, seat, JSON.parse(data))) cards.SEATS.forEach(sendView);
      else socket.send("refused");
    });
  });
}

function seatTable(port, number) {
  return PeerTable.seat((table, seat) => {
    const send = table.connect(port, `/${number}/${seat}`, {
      onMessage(data) {
        const text = data.toString();
        if (text === "refused") throw new Error("a move was refused");
        table.show(seat, JSON.parse(text));
      },
    });
    return (move) => send(JSON.stringify(move));
  });
}

module.exports = { serve, seatTable };
