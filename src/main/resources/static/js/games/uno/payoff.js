// The end of a round: the hands are turned up and counted card by card. A won match then gets its podium.

import { listOf, plural, t } from "../../base/text.js";
import { html, nothing, ref, vars } from "../../lib/lit.js";
import { back, face } from "./art.js";
import { still } from "./motion.js";
import { cardName, nameOf } from "./sentences.js";
import { podium, roundsPlayed, scoreSheet, sum } from "./sheet.js";

/** @import { BoardContext, View } from "./types.js" */
/** @import { Finished } from "./sheet.js" */

const FIRST_CARD_MS = 600;
const CARD_MS = 380;
/** Many cards are counted faster, so that it never takes longer than this. */
const ALL_CARDS_MS = 4500;
const LAST_LOOK_MS = 1500;

export class Payoff {
  /** How many cards have been counted. Someone who comes later, or wants no motion, sees the outcome at once. */
  counted = Number.POSITIVE_INFINITY;
  /** @type {number | undefined} */
  timer = undefined;
  /** @type {Element | undefined} */
  element = undefined;

  /** @param {BoardContext} context */
  constructor(context) {
    this.context = context;
  }

  /** The round has just ended in front of the viewer. */
  prepare() {
    if (!still() && !document.hidden) this.counted = 0;
  }

  /**
   * @param {View} view
   * @returns {import("../contract.js").ResultScreen}
   */
  screen(view) {
    const { hands, scoring, target } = view.state;
    if (!hands || !scoring || !view.result) return {};
    /** @type {Finished} */
    const round = { view, hands, ...scoring, ...view.result };
    const counting = Number.isFinite(this.counted);
    if (counting) this.timer ??= setTimeout(() => this.count(round), FIRST_CARD_MS);
    // A tournament deals each round afresh, so there is no match to keep score of.
    if (this.context.tournament)
      return { body: html`<div class="uno-payoff">${this.hands(round)}</div>`, classes: "uno-result" };
    const won = round.champions.length > 0 && !counting;
    const body = html`<div class="uno-payoff" ${ref(this.attach)}>
      ${won ? podium(round, this.context) : this.hands(round)} ${scoreSheet(round, counting)}
      ${won ? this.hands(round) : nothing}
    </div>`;
    const again = round.champions.length > 0 ? t("uno.new-match") : t("uno.next-round");
    if (!won) {
      const number = t("uno.round", roundsPlayed(round));
      return {
        body,
        again,
        classes: "uno-result",
        note: target ? `${number} · ${t("uno.match-open", target)}` : number,
      };
    }
    const names = round.champions.map((seat) => nameOf(view, seat));
    return {
      body,
      again,
      classes: "uno-result uno-match",
      celebrate: true,
      title: plural("uno.match-won", names.length, listOf(names)),
      note: plural("uno.match-score", roundsPlayed(round), Math.max(...round.scores)),
    };
  }

  close() {
    clearTimeout(this.timer);
  }

  /** @param {Element | undefined} element */
  attach = (element) => {
    this.element = element;
  };

  /**
   * @private
   * @param {Finished} round
   */
  count(round) {
    const cards = round.hands.flat().length;
    this.counted++;
    this.context.sound("tap");
    this.context.redraw();
    this.timer =
      this.counted < cards
        ? setTimeout(() => this.count(round), Math.min(CARD_MS, ALL_CARDS_MS / cards))
        : setTimeout(() => this.finish(round), LAST_LOOK_MS);
  }

  /**
   * @private
   * @param {Finished} round
   */
  finish(round) {
    this.counted = Number.POSITIVE_INFINITY;
    this.context.redraw();
    if (this.context.tournament) return;
    const body = this.element?.parentElement;
    if (round.champions.length > 0) {
      this.context.sound("win");
      if (this.context.preReader) this.context.speak(this.screen(round.view).title ?? "");
      body?.scrollTo(0, 0);
    } else if (body?.scrollTop === 0) {
      // On a small screen the score sheet is below the hands.
      body.scrollTo({ top: body.scrollHeight, behavior: "smooth" });
    }
  }

  /**
   * The winners first, with the points running up as the other hands are counted.
   * @private
   * @param {Finished} round
   */
  hands({ view, hands, points, winners, scores }) {
    const order = [...hands.keys()].sort((a, b) => Number(winners.includes(b)) - Number(winners.includes(a)));
    let left = this.counted;
    const rows = order.map((seat) => {
      const shown = Math.max(0, left);
      left -= hands[seat].length;
      return { seat, shown, worth: sum(points[seat].slice(0, shown)) };
    });
    const prize = sum(rows.map(({ worth }) => worth));
    const gain = (/** @type {number} */ seat) => (view.state.target ? prize : scores[seat] - view.state.scores[seat]);
    return html`<ul class="uno-hands plain-list" aria-label=${t("uno.hands")}>
      ${rows.map(({ seat, shown, worth }) => {
        const won = winners.includes(seat);
        return html`<li class=${won ? "won" : ""}>
          ${this.context.player(seat)}
          <span class="uno-laid" ${vars({ cards: hands[seat].length })}>
            ${won ? html`<span class="uno-crown" role="img" aria-label=${t("table.winner-mark")}>👑</span>` : nothing}
            ${hands[seat].map((card, index) => laidCard(card, points[seat][index], index < shown))}
          </span>
          <strong class="uno-worth">${won ? `+${gain(seat)}` : points[seat].length > 0 ? worth : nothing}</strong>
        </li>`;
      })}
    </ul>`;
  }
}

/**
 * @param {import("./types.js").Card} card
 * @param {number | undefined} points
 * @param {boolean} turned
 */
function laidCard(card, points, turned) {
  return html`<span class="uno-laid-card ${turned ? "turned" : ""}">
    ${turned ? face(card) : back()}<span class="sr-only">${cardName(card)}</span>
    ${points === undefined ? nothing : html`<small>${points}</small>`}
  </span>`;
}
