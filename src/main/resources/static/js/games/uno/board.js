// One UNO table on one screen: puts the parts together, and follows the round as views arrive.

import { listOf, t } from "../../base/text.js";
import { classMap, html, nothing, ref, vars } from "../../lib/lit.js";
import { actions, answers } from "./actions.js";
import { holdFocus, steer } from "./focus.js";
import { hand, handHeight } from "./hand.js";
import { log, picker, piles } from "./middle.js";
import { Motion } from "./motion.js";
import { kindOf, Moves } from "./moves.js";
import { Payoff } from "./payoff.js";
import { nameplate, opponents, score } from "./seats.js";
import { cardName, eventText, status } from "./sentences.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Card} Card */

// The height above the hand, in pixels, that an upright table needs to show the others' cards, and the last moves.
const ROOM_FOR_FANS = 380;
const ROOM_FOR_LOG = 300;

/** @type {Record<string, import("../../ui/sound.js").Sound>} */
const SOUNDS = { play: "card", draw: "draw", uno: "good", catch: "miss" };

/**
 * @param {import("./types.js").BoardContext} context
 * @returns {import("../contract.js").Board<View>}
 */
export const board = (context) => new Board(context);

class Board {
  /** @type {HTMLElement | null} */
  table = null;
  /** @type {View | null} */
  view = null;
  /** @type {Card | null} */
  under = null;
  /** @type {string | undefined} */
  focusedCard = undefined;
  /** @type {{seat: number, who: View["seats"][number], until: number}[]} Who had a seat up to which event, oldest first. */
  former = [];
  size = { width: innerWidth, height: innerHeight };
  status = status;

  /** @param {import("./types.js").BoardContext} context */
  constructor(context) {
    this.context = context;
    this.moves = new Moves(context, (card) => this.laying(card));
    this.payoff = new Payoff(context);
    this.resizing = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));
  }

  /** @param {Element | undefined} table */
  attach = (table) => {
    this.resizing.disconnect();
    this.table = table instanceof HTMLElement ? table : null;
    if (!table) return;
    this.resizing.observe(table);
    queueMicrotask(() => this.measure());
  };

  measure() {
    if (!this.table?.isConnected) return;
    this.size = { width: this.table.offsetWidth, height: this.table.offsetHeight };
    this.context.redraw();
  }

  /** @param {View} view */
  draw(view) {
    const { moves, size, context } = this;
    this.view = view;
    this.keepFocus();
    const wide = size.width > size.height * 1.15;
    const aboveHand = size.height - handHeight(view.state.hand.length, size);
    const classes = {
      uno: true,
      wide,
      low: wide && size.height < 400,
      mine: view.seat !== null && view.waitingFor.includes(view.seat),
      reversed: view.state.direction < 0,
      answering: answers(view).length > 0,
      picking: moves.choices(view).length > 0,
      crowded: view.state.hand.length > 12,
      tight: !wide && aboveHand < ROOM_FOR_FANS,
      cramped: !wide && aboveHand < ROOM_FOR_LOG,
    };
    return html`<div class=${classMap(classes)} data-color=${view.state.color} data-turn=${view.turn} ${ref(this.attach)}
      ${vars({ width: `${size.width}px`, height: `${size.height}px` })} @focusin=${this.focused}>
      <div class="uno-ring">${opponents(view, context)} ${piles(view, moves, this.under)}</div>
      ${log(view, (event) => this.seatsAt(view, event))} ${picker(view, moves)}
      <div class="uno-me">
        ${view.seat === null ? nothing : html`${nameplate(view, context, view.seat)}${score(view, context, view.seat)}`}
        ${context.countdown()}
      </div>
      ${
        view.seat === null
          ? nothing
          : html`${hand(view, moves, size, this.focusedCard)} ${actions(view, moves, () => moves.hint(() => this.view ?? view))}`
      }
      <div class="uno-air" aria-hidden="true"></div>
    </div>`;
  }

  /**
   * @param {View} view
   * @param {View | null} before
   */
  changed(view, before) {
    this.moves.racing = view.options.jumpIn;
    if (!before) {
      if (view.turn === 0 || view.state.eventCount === 1) this.move((motion) => motion.deal(view.seats.length));
      return;
    }
    this.noteHandovers(view, before);
    if (view.result && !before.result) this.payoff.prepare();
    const { laid, calling } = this.moves;
    if (view.turn !== before.turn || view.result) {
      this.moves.reset();
      if (calling && view.moves.some((move) => move.type === "uno")) setTimeout(() => this.moves.callUno(view));
    }
    const fresh = view.state.eventCount - before.state.eventCount;
    if (fresh <= 0) return;
    const events = view.state.events.slice(-fresh);
    if (events.some((event) => event.card)) this.under = view.state.discardPile > 1 ? before.state.top : null;
    this.tell(events, view, before);
    this.move((motion) => {
      motion.actOut(events, laid ? view.seat : null);
      if (events.some(({ type }) => type === "pass-hands")) motion.passHands(view.seats.length, view.state.direction);
    });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (this.table) steer(this.table, event);
  }

  /** @param {View} view */
  result(view) {
    return this.payoff.screen(view);
  }

  close() {
    this.resizing.disconnect();
    this.payoff.close();
    this.table = null;
  }

  /**
   * @param {View} view
   * @param {View} before
   */
  noteHandovers(view, before) {
    before.seats.forEach((who, seat) => {
      if (who.member !== view.seats[seat].member) this.former.push({ seat, who, until: before.state.eventCount });
    });
  }

  /**
   * A move stays under the name of whoever made it, also once a bot or someone else has the seat.
   * @param {View} view
   * @param {number} event
   */
  seatsAt(view, event) {
    return view.seats.map(
      (now, seat) => this.former.find((was) => was.seat === seat && event <= was.until)?.who ?? now,
    );
  }

  /** @param {FocusEvent} event */
  focused = ({ target }) => {
    const key = target instanceof HTMLElement && target.dataset.key;
    if (!key || key === this.focusedCard) return;
    this.focusedCard = key;
    this.context.redraw();
  };

  /** Runs while the table is being drawn: a question that opens takes the focus, and lost focus returns to the hand. */
  keepFocus() {
    const { table } = this;
    if (!table) return;
    const restore = holdFocus(table);
    const asked = table.querySelector(".uno-choice");
    queueMicrotask(() => {
      const answer = table.querySelector(".uno-choice");
      if (!asked && this.moves.card && answer instanceof HTMLElement) answer.focus();
      else restore();
    });
  }

  /** @param {Card} card */
  laying(card) {
    const from = this.table?.querySelector(`[data-kind="${kindOf(card)}"]`)?.getBoundingClientRect();
    this.move((motion) => motion.land(from));
  }

  /**
   * @param {import("./types.js").Event[]} events
   * @param {View} view
   * @param {View} before
   */
  tell(events, view, before) {
    const sentences = events.map((event) => eventText(event, view));
    if (events.some(({ type, seat }) => type === "draw" && seat === view.seat)) {
      const drawn = view.state.hand.slice(before.state.hand.length);
      if (drawn.length > 0) sentences.push(t("uno.you-drew", listOf(drawn.map(cardName))));
    }
    this.context.announce(sentences.join(" "));
    for (const sound of new Set(events.map(({ type }) => SOUNDS[type]))) {
      if (sound) this.context.sound(sound);
    }
  }

  /**
   * Runs once the table has been drawn. A hidden tab has no frames, and would play all animations on its return.
   * @param {(motion: Motion) => void} act
   */
  move(act) {
    if (!document.hidden) requestAnimationFrame(() => this.table && act(new Motion(this.table)));
  }
}
