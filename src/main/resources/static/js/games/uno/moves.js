// What a player means by their taps: from a tapped card, through a colour or a swap partner, to one offered move.

import { t } from "../../base/text.js";
import { hintText } from "./sentences.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").View} View */

/** @param {Card} card */
export const kindOf = (card) => `${card.color}-${card.value}`;

/**
 * @param {Move | null} move
 * @param {Card} card
 */
export const plays = (move, card) => move?.card !== undefined && kindOf(move.card) === kindOf(card);

export class Moves {
  /** @type {Card | null} A tapped card that still needs its colour or its swap partner. */
  card = null;
  /** @type {Move | null} A play that is shown as made while the server has not answered. */
  laid = null;
  /** @type {Move | null} */
  hinted = null;
  /** UNO will be called with the next play. */
  calling = false;
  /** Someone who jumps in can overtake a move. */
  racing = false;

  /**
   * @param {import("./types.js").BoardContext} context
   * @param {(card: Card) => void} laying Runs just before a card is shown as played.
   */
  constructor(context, laying) {
    this.context = context;
    this.laying = laying;
  }

  /** Forgets what belonged to the last decision. */
  reset() {
    this.card = this.laid = this.hinted = null;
    this.calling = false;
  }

  /**
   * The moves that the player is being asked to choose between, if any.
   * @param {View} view
   */
  choices(view) {
    return this.card ? this.playsOf(this.card, view) : view.moves.filter((move) => move.type === "color");
  }

  /**
   * @param {Card} card
   * @param {View} view
   */
  tap(card, view) {
    if (this.context.pending) return;
    const [first, second] = this.playsOf(card, view);
    if (second) {
      this.context.sound("tap");
      this.choose(card);
    } else if (first) {
      this.make(first);
    } else {
      // The page holds no rules, so the server says why this one does not fit.
      this.choose(null);
      this.context.send({ type: "play", card });
    }
  }

  /** @param {Card | null} card */
  choose(card) {
    this.card = card;
    this.context.redraw();
  }

  /** @param {Move} move */
  async make(move) {
    if (this.context.pending) return;
    this.card = null;
    if (move.card) {
      this.laying(move.card);
      this.laid = move;
    }
    const refusal = await this.context.send(move.card && this.calling ? { ...move, uno: true } : move, { quiet: true });
    if (!refusal) return;
    this.laid = null;
    this.context.notice(this.racing && refusal.code === "stale-turn" ? t("uno.too-late") : refusal.detail);
    this.context.redraw();
  }

  /**
   * A call or a catch can cross with someone else's move on the way, and is then sent once more.
   * @param {Move} move
   */
  async interrupt(move) {
    const refusal = await this.context.send(move, { quiet: true });
    if (refusal?.code === "stale-turn") this.context.send(move);
    else if (refusal) this.context.notice(refusal.detail);
  }

  /** @param {View} view */
  callUno(view) {
    if (view.moves.some((move) => move.type === "uno")) {
      this.interrupt({ type: "uno" });
    } else if (view.moves.some((move) => move.uno)) {
      // Pressed while the play is on its way, it is sent as soon as that has arrived.
      this.calling = !this.calling;
      this.context.sound("tap");
      this.context.redraw();
    }
  }

  /** @param {() => View} current */
  async hint(current) {
    const { turn } = current();
    const move = /** @type {Move | null} */ (await this.context.hint());
    if (!move || current().turn !== turn) return;
    this.hinted = move;
    this.context.notice(hintText(move, current()));
    this.context.redraw();
  }

  /**
   * @param {Card} card
   * @param {View} view
   */
  playsOf(card, view) {
    return view.moves.filter((move) => plays(move, card) && !move.uno);
  }
}
