// The game that every peer hosts: four players shed cards that match the top card's colour or rank.
// A table's number seeds its shuffles, so all peers play the same games.

const SEATS = [0, 1, 2, 3];
const COLORS = ["red", "green", "blue", "yellow"];
// Cards count from 1, because Colyseus's ArraySchema can send a 0 as its neighbour.
const DECK = Array.from({ length: 104 }, (_, index) => index + 1);
const HAND_SIZE = 7;
const DRAW = -1;

const colorOf = (card) => Math.floor((card - 1) / 26);
const rankOf = (card) => card % 13;
const fits = (card, top) => colorOf(card) === colorOf(top) || rankOf(card) === rankOf(top);
const describe = (card) => ({ id: card, color: COLORS[colorOf(card)], rank: rankOf(card) });

/** Xorshift, with its state in the game so that the game stays plain data. */
function randomBelow(game, limit) {
  game.seed ^= game.seed << 13;
  game.seed ^= game.seed >>> 17;
  game.seed ^= game.seed << 5;
  return (game.seed >>> 1) % limit;
}

function shuffled(game, cards) {
  const result = [...cards];
  for (let i = result.length - 1; i > 0; i--) {
    const j = randomBelow(game, i + 1);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

function deal(game) {
  const deck = shuffled(game, DECK);
  game.hands = SEATS.map(() => deck.splice(-HAND_SIZE));
  game.top = deck.pop();
  game.deck = deck;
  game.pile = [];
  game.round++;
}

function draw(game, hand) {
  if (game.deck.length === 0) {
    game.deck = shuffled(game, game.pile);
    game.pile = [];
  }
  if (game.deck.length > 0) hand.push(game.deck.pop());
}

function create(table) {
  const game = {
    table,
    seed: table * 7919 + 12345,
    seq: 0,
    turn: 0,
    round: 0,
    lastSeat: -1,
    lastCard: DRAW,
    names: SEATS.map((seat) => `player-${table}-${seat}`),
    scores: SEATS.map(() => 0),
  };
  deal(game);
  return game;
}

/** Applies a move and says whether it was legal. An empty hand wins the round, and the next one is dealt at once. */
function play(game, seat, { seq, card }) {
  if (seat !== game.turn || seq !== game.seq) return false;
  const hand = game.hands[seat];
  if (card === DRAW) {
    draw(game, hand);
  } else {
    const index = hand.indexOf(card);
    if (index < 0 || !fits(card, game.top)) return false;
    hand.splice(index, 1);
    game.pile.push(game.top);
    game.top = card;
  }
  if (hand.length === 0) {
    game.scores[seat]++;
    deal(game);
  }
  game.lastSeat = seat;
  game.lastCard = card;
  game.seq++;
  game.turn = (seat + 1) % SEATS.length;
  return true;
}

/** What one seat may see. */
function view(game, you) {
  return {
    table: game.table,
    seq: game.seq,
    you,
    turn: game.turn,
    round: game.round,
    deck: game.deck.length,
    top: describe(game.top),
    hand: game.hands[you].map(describe),
    players: game.names.map((name, seat) => ({
      seat,
      name,
      cards: game.hands[seat].length,
      score: game.scores[seat],
      connected: true,
    })),
    last: { seat: game.lastSeat, card: game.lastCard },
  };
}

/** A legal move for the owner of a view. */
function choose({ seq, top, hand }) {
  return { seq, card: hand.find((card) => fits(card.id, top.id))?.id ?? DRAW };
}

module.exports = { SEATS, create, play, view, describe, choose };
