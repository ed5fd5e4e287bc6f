// Chooses the scene for a view, and animates what has changed.

import { plural, t } from "../../base/text.js";
import { html, keyed, ref } from "../../lib/lit.js";
import { takeFocus } from "../../tiles/focus.js";
import { spelt } from "../../tiles/letters.js";
import { Guessing } from "./guessing.js";
import { nameOf } from "./pieces.js";
import { result, reveal, roles, verdict, waiting, watching } from "./scenes.js";
import { Setting } from "./setting.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {"set" | "guess" | "wait" | "watch" | "reveal" | "over"} Scene */

/**
 * @param {import("./types.js").BoardContext} context
 * @returns {import("../contract.js").Board<View>}
 */
export function board(context) {
  let setting = new Setting(context);
  /** @type {Guessing | null} */
  let guessing = null;

  /** A player keeps the reveal until they tap, however quickly the next word is set. */
  let lingering = false;

  /**
   * @param {View} view
   * @returns {Scene}
   */
  function sceneOf({ state, seat, status }) {
    if (status === "finished") return state.previous ? "reveal" : "over";
    if (lingering) return "reveal";
    if (state.tiles) return seat === state.guesser ? "guess" : "watch";
    if (seat === state.setter) return "set";
    return state.previous ? "reveal" : "wait";
  }

  /**
   * @param {Scene} scene
   * @param {View} view
   */
  function content(scene, view) {
    const { tiles, previous } = view.state;
    if (scene === "reveal" && previous) {
      return reveal(view, previous, context, isMyMove(view) ? () => moveOn(view) : null);
    }
    if (scene === "guess" && tiles) {
      // The word is set again if the server has lost it.
      if (!guessing || String(guessing.rack.tiles) !== String(tiles)) guessing = new Guessing(context, tiles, view);
      return guessing.draw(view);
    }
    if (scene === "set") return setting.draw(view);
    if (scene === "watch") return watching(view);
    return scene === "wait" ? waiting(view) : html`<h2>${t("scramble.status.over")}</h2>`;
  }

  /** @param {View} view */
  function moveOn(view) {
    lingering = false;
    context.redraw();
    if (context.preReader) context.readAloud();
    else sayWord(view);
  }

  /** @param {View} view The guesser has the word only where the host lets her hear it. */
  function sayWord(view) {
    if (view.state.say && sceneOf(view) === "guess") context.speak(view.state.say, view.options.language);
  }

  /** @param {View} view */
  function wordRevealed(view) {
    const last = view.state.previous;
    if (!last) return;
    setting = new Setting(context);
    if (guessing) guessing.over = true;
    guessing = null;
    lingering = view.seat !== null;
    context.sound(last.solved ? "good" : "miss");
    context.announce(`${verdict(view, last)} ${last.word}`);
    if (context.preReader) context.speak(last.word, view.options.language);
  }

  /** @param {View} view */
  function guessMissed({ state }) {
    lingering = false;
    guessing?.missed(state.misses[state.misses.length - 1] ?? "", state.kept);
    context.sound("miss");
    context.announce(plural("scramble.guesses-left", state.guessesLeft));
  }

  return {
    draw(view) {
      const scene = sceneOf(view);
      const key = `${view.state.number} ${scene} ${scene === "reveal" && isMyMove(view)}`;
      return html`<div class="scramble">
        ${roles(view, context)}
        ${keyed(key, html`<div class="scramble-scene" data-scene=${scene} tabindex="-1" ${ref(takeFocus)}>${content(scene, view)}</div>`)}
      </div>`;
    },

    status(view) {
      const { state } = view;
      if (view.status === "finished") return t("scramble.status.over");
      if (isMyMove(view) && lingering) return t("scramble.status.next");
      if (isMyMove(view)) return t(state.tiles ? "scramble.status.guess" : "scramble.status.set");
      return state.tiles
        ? t("scramble.status.guessing", nameOf(view, state.guesser))
        : t("scramble.status.choosing", nameOf(view, state.setter));
    },

    changed(view, before) {
      if (!before) return;
      const [now, then] = [view.state, before.state];
      if (revealedCount(view) > revealedCount(before)) wordRevealed(view);
      else if (now.guessesLeft < then.guessesLeft) guessMissed(view);
      else if (now.tiles && !then.tiles) {
        // Someone else may have set the word for this player, who then has no button to go on with.
        lingering &&= isMyMove(view);
        context.announce(t("scramble.letters", spelt(now.tiles)));
        if (!context.preReader) sayWord(view);
      }
    },

    read(view) {
      if (sceneOf(view) === "set") setting.read(view);
      else sayWord(view);
    },

    key(event, view) {
      if (sceneOf(view) === "guess") guessing?.key(event, view);
    },

    result: (view) => result(view, context),
  };
}

/** @param {View} view */
const isMyMove = (view) => view.seat !== null && view.waitingFor.includes(view.seat);

/** @param {View} view */
const revealedCount = ({ state }) => state.words?.length ?? state.number - 1;
