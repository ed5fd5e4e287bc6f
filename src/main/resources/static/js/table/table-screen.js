import "../ui/double-tap.js";
import { t } from "../base/text.js";
import { html, keyed, nothing, ref } from "../lib/lit.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { message, notLoaded } from "../ui/message.js";
import { announce } from "../ui/notice.js";
import { speak } from "../ui/speech.js";
import { boardContextFor } from "./board-context.js";
import { gameOrRedraw } from "./game-loader.js";
import { holdCountdown } from "./hold.js";
import { letterKeys } from "./preferences.js";
import { headline, iWon, resultPanel } from "./result.js";

/** @typedef {import("../net/views.js").TableView} TableView */

/** Time for the last move's animation before the result covers it. */
const LAST_MOVE_MS = 1600;
const REACTION_MS = 3000;

/** @param {TableView} view */
export const isMyTurn = (view) => view.seat !== null && view.waitingFor.includes(view.seat);

/** @param {TableView} view */
export const roundOf = (view) => `${view.id}/${view.game}/${view.round}/${view.seat}`;

const sizes = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const { style } = /** @type {HTMLElement} */ (target);
    style.setProperty("--area-width", `${contentRect.width}px`);
    style.setProperty("--area-height", `${contentRect.height}px`);
  }
});

/** @param {Element} [area] */
const measure = (area) => area && sizes.observe(area);

/** One round at one table for one viewer: the game's board, and the result over it. */
export class TableScreen {
  /** @type {import("../games/contract.js").Board<TableView> | null} */
  board = null;

  /** @type {TableView["reaction"]} The one on show. */
  reaction = null;

  /** Two people look at this screen, so "you" would name nobody. */
  shared = false;

  /** @type {TableView["seats"] | null} Who sat here when the round finished. Null until then. */
  finishers = null;

  /**
   * @param {import("../net/connection.js").Connection} connection It must have a room and a table.
   * @param {() => void} redraw
   */
  constructor(connection, redraw) {
    this.connection = connection;
    this.redraw = redraw;
    this.view = /** @type {TableView} */ (connection.table);
    this.rewinds = connection.rewinds;
    this.resultShown = this.view.status === "finished";
    this.context = boardContextFor(this);
  }

  get room() {
    return /** @type {import("../net/views.js").RoomView} */ (this.connection.room);
  }

  /** The view for the result, which stays a friend's when they go home and a bot is given their seat. */
  get resultView() {
    return this.finishers && this.room.kind === "friends" ? { ...this.view, seats: this.finishers } : this.view;
  }

  /** Whose turn it is and what to do, or who won. */
  get status() {
    if (this.view.result)
      return this.resultShown ? (this.ownResult.title ?? headline(this.resultView)) : t("table.over");
    if (this.room.paused) return t("table.paused");
    return this.board?.status(this.view) ?? "";
  }

  /** @returns {import("../games/contract.js").ResultScreen} Empty until the result is on show. */
  get ownResult() {
    const own = (this.resultShown && this.board?.result?.(this.resultView)) || {};
    return this.shared ? { title: headline(this.resultView, true), ...own } : own;
  }

  /** The rules that the host chose, in plain words. */
  get rules() {
    const game = gameOrRedraw(this.view.game, this.redraw);
    return typeof game === "string" ? [] : game.describe(this.view.options);
  }

  /**
   * Whether this screen can go on to a view. A board only moves forward within one round, so any other needs a new one.
   * @param {TableView} view
   */
  leadsTo(view) {
    const reopened = this.view.status === "finished" && view.status === "playing";
    return roundOf(view) === roundOf(this.view) && this.rewinds === this.connection.rewinds && !reopened;
  }

  /**
   * Takes in the newest view of this round. Call it before each `draw`.
   * @param {TableView} view
   */
  update(view) {
    const before = this.board ? this.view : null;
    this.view = view;
    if (view.result) this.finishers = view.seats.map((now, seat) => (now.bot && this.finishers?.[seat]) || now);
    const game = gameOrRedraw(view.game, this.redraw);
    if (typeof game !== "string" && view !== before) this.follow(game, view, before);
    holdCountdown(this.connection, !this.board || Boolean(this.board.reading?.(view)));
  }

  /**
   * @private
   * @param {import("./game-loader.js").GameModule} game
   * @param {TableView} view
   * @param {TableView | null} before
   */
  follow(game, view, before) {
    this.board ??= game.board(this.context, view);
    this.board.changed?.(view, before);
    if (view.result && !before?.result && !this.resultShown) setTimeout(() => this.showResult(), LAST_MOVE_MS);
    if (before && view.reaction && view.reaction.number !== before.reaction?.number) this.showReaction(view.reaction);
    if (isMyTurn(view) && !(before && isMyTurn(before))) this.context.sound("turn");
    const newTurn = isMyTurn(view) && view.turn !== before?.turn;
    if (this.context.preReader && newTurn && !this.board.readsTurn?.(view, before)) this.readAloud();
  }

  /** Says the status, and then whatever the board has to read. */
  readAloud() {
    speak(this.status);
    if (!this.view.result) this.board?.read?.(this.view);
  }

  /**
   * It fills the nearest positioned element around it.
   * @param {object} extras
   * @param {unknown} [extras.actions] What can be done once the game is over.
   * @param {unknown} [extras.overlay] Lies over the board, and keeps it from being played.
   */
  draw({ actions = nothing, overlay }) {
    if (gameOrRedraw(this.view.game, this.redraw) === "failed") return notLoaded();
    if (!this.board) return message({ picture: "🎲", title: t("table.loading") });
    const over = this.resultShown ? resultPanel(this.resultView, this.room, this.ownResult, actions) : overlay;
    return html`<div class="play-area" data-game=${this.view.game} tabindex="-1" ?inert=${Boolean(over)}
        aria-hidden=${over ? "true" : nothing} ${ref(measure)}>${keyed(this, this.board.draw(this.view))}</div>
      ${over ? html`<div class="play-overlay">${over}</div>` : nothing}`;
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
    const shortcut = event.ctrlKey || event.metaKey || event.altKey;
    const switchedOff = event.key.length === 1 && event.key !== " " && !letterKeys.on(this.room);
    if (typing || shortcut || switchedOff || dialogIsOpen() || this.view.result || this.room.paused) return;
    this.board?.key?.(event, this.view);
  }

  close() {
    this.board?.close?.();
    this.board = null;
  }

  /** @private */
  showResult() {
    if (!this.board) return;
    this.resultShown = true;
    this.context.sound(iWon(this.view) ? "win" : "good");
    if (this.context.preReader) speak(this.status);
    this.redraw();
  }

  /**
   * @private
   * @param {NonNullable<TableView["reaction"]>} reaction
   */
  showReaction(reaction) {
    this.reaction = reaction;
    announce(`${this.view.seats[reaction.seat].name}: ${reaction.emoji}`);
    setTimeout(() => {
      if (this.reaction !== reaction) return;
      this.reaction = null;
      this.redraw();
    }, REACTION_MS);
  }
}
