// A pupil's part in a warm-up or a test: one answer to each word, at the teacher's pace.

import { plural, t } from "../../base/text.js";
import { html, keyed, nothing, ref } from "../../lib/lit.js";
import { takeFocus } from "../../tiles/focus.js";
import { WordBoard } from "../../tiles/word-board.js";
import { icon } from "../../ui/icons.js";
import { bigWord, cheer, cue, garden, mainButton, pressKey, stillTiles } from "./scenes.js";

/** @typedef {import("./types.js").TogetherView} View */
/** @typedef {"build" | "sent" | "wait" | "cheer" | "reveal" | "watch"} Scene */

/** @param {View} view */
const closedWord = ({ state }) => state.words.find(({ number }) => number === state.number);

/**
 * @param {View} view
 * @returns {Scene}
 */
function sceneOf(view) {
  const { state, seat, status } = view;
  if (state.say) return closedWord(view)?.right ? "cheer" : "reveal";
  if (seat === null) return "watch";
  if (state.answer !== null) return "sent";
  return state.open && state.asked && status === "playing" ? "build" : "wait";
}

export class TogetherBoard {
  /** @type {WordBoard | null} */
  letters = null;

  /** @param {import("./types.js").BoardContext} context */
  constructor(context) {
    this.context = context;
  }

  /** @param {View} view */
  draw(view) {
    const { number, length, tiles } = view.state;
    const scene = sceneOf(view);
    const content = html`<div class="spelling-scene" data-scene=${scene} data-level=${tiles ? "listen" : "type"} tabindex="-1"
      ${ref(takeFocus)}>${this.content(scene, view)}</div>`;
    return html`<div class="spelling">
      <p class="spelling-count">${t("spelling.progress", number, length)}</p>
      ${keyed(`${number} ${scene}`, content)}
    </div>`;
  }

  /** @param {View} view */
  status(view) {
    const scene = sceneOf(view);
    if (scene === "watch") return t("spelling.status.watch", view.seats[0].name);
    return t(`spelling.together.${scene === "build" ? view.state.together : scene}`);
  }

  /**
   * @param {View} view
   * @param {View | null} before
   */
  changed(view, before) {
    const { context } = this;
    const { number, together, language, tiles, alphabet, say } = view.state;
    if (number !== before?.state.number) {
      // In a test no letter is read out, since the next child would hear it.
      const quiet = Object.create(context, { preReader: { value: false } });
      const letters = { language, tiles, alphabet, kept: null, guide: null };
      this.letters = new WordBoard(together === "test" ? quiet : context, letters);
    }
    if (before && say && !before.state.say && sceneOf(view) === "cheer") context.sound("good");
  }

  /**
   * @param {KeyboardEvent} event
   * @param {View} view
   */
  key(event, view) {
    if (sceneOf(view) === "build") pressKey(event, this.letters, () => this.send());
  }

  /**
   * A test ends with no word and no score: the teacher may yet change a mark, and a classmate may yet take it.
   * @param {View} view
   * @returns {import("../contract.js").ResultScreen}
   */
  result({ state }) {
    const written = state.words.filter(({ answer }) => answer !== null).length;
    const words = state.words.map((word) => ({ ...word, language: state.language }));
    return {
      noContest: true,
      title: t("spelling.together.over"),
      picture: "🐝",
      celebrate: written > 0,
      note: state.together === "test" && written > 0 ? plural("spelling.together.written", written) : "",
      body: state.together === "test" ? nothing : garden(words, this.context),
    };
  }

  /**
   * @private
   * @param {Scene} scene
   * @param {View} view
   */
  content(scene, view) {
    const { letters, context } = this;
    const { say, picture, hint, language, number, tiles } = view.state;
    const card = (/** @type {string} */ emoji) => html`<span class="spelling-card" aria-hidden="true">${emoji}</span>`;
    const clue = cue({ say: null, sentence: null, picture: tiles ? picture : "👂", hint, language }, context, null);
    if (scene === "cheer") return cheer({ word: say, picture, language }, number);
    if (scene === "reveal") return [clue, bigWord(say ?? "", language)];
    if (scene === "watch") return [clue, stillTiles(view.state)];
    // The answer leaves the screen once it is sent, so that it cannot be copied.
    if (scene !== "build" || !letters) {
      return html`<div class="spelling-shown spelling-rest">${card(scene === "sent" ? "📬" : "🐝")}</div>`;
    }
    const done = { picture: icon("check"), label: t("spelling.together.send"), ready: letters.ready };
    return [clue, letters.draw(), mainButton({ ...done, click: () => this.send() })];
  }

  /** @private */
  send() {
    const { context, letters } = this;
    if (letters?.ready) context.send({ type: "spell", word: letters.word });
    else context.notice(t("tiles.unfinished"));
  }
}
