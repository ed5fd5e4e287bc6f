// Colyseus, sending binary deltas. A StateView hides the other hands, and a patch goes out after every move.

const { Protocol, Room, Server, getMessageBytes } = require("@colyseus/core");
const { Decoder, StateView, schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");
const cards = require("../game");
const { HOST, request } = require("../loopback");
const { PeerTable } = require("../table");

const Player = schema({
  name: "string",
  cards: "uint8",
  score: "uint16",
  connected: "boolean",
  hand: { array: "uint8", view: true },
});

const State = schema({
  table: "uint16",
  seq: "uint32",
  turn: "uint8",
  round: "uint16",
  deck: "uint8",
  top: "uint8",
  lastSeat: "int8",
  lastCard: "int8",
  players: [Player],
});

class CardRoom extends Room {
  onCreate({ number }) {
    this.maxClients = cards.SEATS.length;
    this.patchRate = 0;
    this.game = cards.create(number);
    this.state = new State().assign({ table: number });
    for (const name of this.game.names) this.state.players.push(new Player().assign({ name, connected: true }));
    this.copyHands();
    this.copyPublicState();
    this.onMessage("move", (client, move) => this.onMove(client, move));
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
    client.view = new StateView();
    client.view.add(this.state.players[seat]);
  }

  onMove(client, move) {
    const { seat } = client.userData;
    if (!cards.play(this.game, seat, move)) return client.send("refused");
    if (this.game.round === this.state.round) this.patchHand(seat, move.card);
    else this.copyHands();
    this.copyPublicState();
    this.broadcastPatch();
  }

  /** Changes only the card that was played or drawn, which keeps the delta small. */
  patchHand(seat, card) {
    const held = this.game.hands[seat];
    const shown = this.state.players[seat].hand;
    if (held.length < shown.length) shown.splice(shown.indexOf(card), 1);
    else if (held.length > shown.length) shown.push(held.at(-1));
  }

  copyHands() {
    for (const seat of cards.SEATS) {
      const { hand } = this.state.players[seat];
      hand.clear();
      hand.push(...this.game.hands[seat]);
    }
  }

  copyPublicState() {
    const { game, state } = this;
    state.seq = game.seq;
    state.turn = game.turn;
    state.round = game.round;
    state.deck = game.deck.length;
    state.top = game.top;
    state.lastSeat = game.lastSeat;
    state.lastCard = game.lastCard;
    for (const seat of cards.SEATS) {
      const player = state.players[seat];
      player.cards = game.hands[seat].length;
      player.score = game.scores[seat];
    }
  }
}

function serve(port) {
  const server = new Server({ greet: false, transport: new WebSocketTransport() });
  server.define("cards", CardRoom);
  server.listen(port, HOST);
}

/** The part of game.js's view that a client needs to choose a move. */
function toView({ seq, turn, top, players }, seat) {
  return { seq, turn, top: cards.describe(top), hand: players[seat].hand.map(cards.describe) };
}

function seatTable(port, number) {
  let roomId;
  return PeerTable.seat(async (table, seat) => {
    const matchmaking = roomId ? `/matchmake/joinById/${roomId}` : "/matchmake/create/cards";
    const { room, sessionId, error } = await request(port, matchmaking, { number, seat });
    if (error) throw new Error(error);
    roomId = room.roomId;

    const decoder = new Decoder(new State());
    const send = table.connect(port, `/${room.processId}/${roomId}?sessionId=${sessionId}`, {
      onMessage(data) {
        const code = data[0];
        if (code === Protocol.JOIN_ROOM) send(Buffer.of(Protocol.JOIN_ROOM));
        if (code === Protocol.ROOM_DATA) throw new Error("a move was refused");
        if (code === Protocol.ROOM_STATE || code === Protocol.ROOM_STATE_PATCH) {
          decoder.decode(data, { offset: 1 });
          table.show(seat, toView(decoder.state, seat));
        }
      },
    });
    return (move) => send(getMessageBytes.raw(Protocol.ROOM_DATA, "move", move));
  });
}

module.exports = { serve, seatTable };
