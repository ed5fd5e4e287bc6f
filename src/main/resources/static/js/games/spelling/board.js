// Takes a player through each word: look at it, build it, and be cheered.

import { t } from "../../base/text.js";
import { html, keyed, ref } from "../../lib/lit.js";
import { takeFocus } from "../../tiles/focus.js";
import { WordBoard } from "../../tiles/word-board.js";
import { icon } from "../../ui/icons.js";
import { hush, onVoicesChanged, voiceFor } from "../../ui/speech.js";
import { bigWord, cheer, cue, mainButton, pressKey, result, stillTiles, trail } from "./scenes.js";
import { TogetherBoard } from "./together-board.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").State} State */
/** @typedef {"look" | "build" | "cheer" | "watch"} Scene */

const CHEERS = 4;

/**
 * @param {import("./types.js").BoardContext} context
 * @param {View | import("./types.js").TogetherView} view
 */
export const board = (context, view) =>
  "together" in view.state ? new TogetherBoard(context) : new SittingBoard(context);

/** @param {State} state Without a voice, a word can only be shown. */
const isShown = (state) => state.level === "look" || !voiceFor(state.language);

class SittingBoard {
  /** @type {WordBoard | null} */
  letters = null;

  /** She has covered the open word. */
  covered = false;

  /** The last word stays on show until she taps. */
  cheering = false;

  /** @param {import("./types.js").BoardContext} context */
  constructor(context) {
    this.context = context;
    this.stopListening = onVoicesChanged(context.redraw);
  }

  /** @param {View} view */
  draw(view) {
    const { state } = view;
    const scene = this.sceneOf(view);
    const at = scene === "cheer" ? state.words.length - 1 : state.number - 1;
    const content = html`<div class="spelling-scene" data-scene=${scene} data-level=${state.level} tabindex="-1" ${ref(takeFocus)}>
      ${this.content(scene, view)}
    </div>`;
    return html`<div class="spelling">${trail(state, at)} ${keyed(`${at} ${scene} ${state.misses}`, content)}</div>`;
  }

  /** @param {View} view */
  status(view) {
    const { state } = view;
    const scene = this.sceneOf(view);
    if (scene === "watch") return t("spelling.status.watch", view.seats[0].name);
    if (scene === "cheer") return t(`spelling.status.cheer.${state.words.length % CHEERS}`);
    if (scene === "look") return t("spelling.status.look");
    if (state.guide?.some((letter, place) => letter && !state.kept?.[place])) return t("spelling.status.guided");
    if (state.misses > 0) {
      return t(
        state.kept?.some((letter) => letter && /\p{L}/u.test(letter))
          ? "spelling.status.kept"
          : "spelling.status.retry",
      );
    }
    return t(state.again ? "spelling.status.again" : `spelling.status.build.${state.tiles ? "tiles" : "keys"}`);
  }

  /**
   * @param {View} view
   * @param {View | null} before
   */
  changed(view, before) {
    const { state } = view;
    if (view.seat === null) return;
    const moved = view.turn !== before?.turn;
    const built = before !== null && state.words.length > before.state.words.length;
    if (moved) {
      this.letters = new WordBoard(this.context, state);
      this.covered = state.misses > 0;
      this.cheering = built;
      if (before) this.context.sound(built ? "good" : "draw");
    }
    const resumed = before?.moves.length === 0 && view.moves.length > 0;
    // For a pre-reader the page itself reads each new turn.
    const readByPage = moved && this.context.preReader && view.status === "playing";
    if ((moved || resumed) && !readByPage) this.read(view);
  }

  /**
   * The word, as in a spelling test: alone, in its sentence, and alone again.
   * @param {View} view
   */
  read(view) {
    const { context } = this;
    const { say, sentence, language, misses, words } = view.state;
    const last = words[words.length - 1];
    if (this.sceneOf(view) === "cheer") {
      context.speak(last.word ?? "", last.language);
      if (context.preReader && view.status === "playing") context.speak(t("spelling.say.next"));
    } else if (say && view.moves.length > 0) {
      const whole = sentence && misses === 0 && !this.covered;
      for (const text of whole ? [say, sentence, say] : [say]) context.speak(text, language);
    }
  }

  /**
   * @param {KeyboardEvent} event
   * @param {View} view
   */
  key(event, view) {
    pressKey(event, this.sceneOf(view) === "build" ? this.letters : null, () => this.forward(view));
  }

  /** @param {View} view */
  result(view) {
    return result(view, this.context);
  }

  close() {
    this.stopListening();
    hush();
  }

  /**
   * @private
   * @param {View} view
   * @returns {Scene}
   */
  sceneOf({ state, seat, status }) {
    if (status === "finished" && state.words.length > 0) return "cheer";
    if (seat === null || status === "finished") return "watch";
    if (this.cheering) return "cheer";
    return isShown(state) && !this.covered ? "look" : "build";
  }

  /**
   * @private
   * @param {Scene} scene
   * @param {View} view
   */
  content(scene, view) {
    const { context, letters } = this;
    const { state } = view;
    const click = () => this.forward(view);
    if (scene === "cheer") {
      const index = state.words.length - 1;
      const next = mainButton({ picture: icon("arrow"), label: t("spelling.next"), click });
      return [cheer(state.words[index], index), view.status === "playing" ? next : ""];
    }
    if (scene === "watch" || !letters) return [cue(state, context, null), stillTiles(state)];
    if (scene === "look") {
      const cover = mainButton({ picture: "🙈", label: t("spelling.cover"), click });
      return [cue(state, context, null), bigWord(state.say ?? "", state.language), cover];
    }
    const peek = () => this.show(view, { covered: false });
    return [
      cue(state, context, isShown(state) ? peek : null),
      letters.draw(),
      mainButton({ picture: icon("check"), label: t("spelling.check"), click, ready: letters.ready }),
    ];
  }

  /**
   * What the scene's main button does.
   * @private
   * @param {View} view
   */
  forward(view) {
    const { context, letters } = this;
    const scene = this.sceneOf(view);
    if (scene === "cheer") this.show(view, { cheering: false });
    else if (scene === "look") this.show(view, { covered: true });
    else if (scene === "build" && letters?.ready) context.send({ type: "spell", word: letters.word });
    else if (scene === "build") context.notice(t("tiles.unfinished"));
  }

  /**
   * @private
   * @param {View} view
   * @param {{covered?: boolean, cheering?: boolean}} changes
   */
  show(view, changes) {
    Object.assign(this, changes);
    this.context.redraw();
    if (this.context.preReader) this.context.readAloud();
    else this.read(view);
  }
}
