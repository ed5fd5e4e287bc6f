// What surrounds the word board: the bee's trail, the word's cue, and the scenes in which nothing is built.

import { plural, t } from "../../base/text.js";
import { html, nothing, vars } from "../../lib/lit.js";
import { face } from "../../tiles/face.js";
import { widths } from "../../tiles/fit.js";
import { directionOf } from "../../tiles/letters.js";
import { separates } from "../../tiles/rack.js";
import { grid } from "../../tiles/word-board.js";
import { icon } from "../../ui/icons.js";
import { speechUnlocked, voiceFor } from "../../ui/speech.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {Pick<import("./types.js").Built, "word" | "picture" | "language">} Word */
/** @typedef {import("./types.js").BoardContext} BoardContext */

const FLOWERS = ["🌼", "🌷", "🌸", "🌻", "🌺"];
const SPARKS = 10;

/** @param {number} index */
const flower = (index) => FLOWERS[index % FLOWERS.length];

/**
 * A bee flies along a row of seedlings, and leaves a flower for each word, however many tries it took.
 * @param {State} state
 * @param {number} at The index of the word on show.
 */
export function trail({ length, words }, at) {
  const plant = (/** @type {number} */ index) =>
    html`<span class=${index < words.length ? "grown" : ""}>${index < words.length ? flower(index) : "🌱"}</span>`;
  return html`<div class="spelling-trail" role="img" aria-label=${t("spelling.progress", at + 1, length)} ${vars({ length, at })}>
    ${[...Array(length).keys()].map(plant)}
    <i class="spelling-bee">🐝</i>
  </div>`;
}

/**
 * The picture, which says the word when it is tapped, and the sentence with a gap for the word.
 * @param {Pick<State, "say" | "sentence" | "picture" | "hint" | "language">} state
 * @param {BoardContext} context
 * @param {(() => void) | null} peek Shows the word again. Null where that is not on offer.
 */
export function cue({ say, sentence, picture, hint, language }, context, peek) {
  const voice = say !== null && voiceFor(language);
  const small = (
    /** @type {"eye" | "aloud"} */ drawing,
    /** @type {string} */ label,
    /** @type {() => void} */ click,
  ) =>
    html`<button type="button" class="button circle" aria-label=${label} title=${label} @click=${click}>${icon(drawing)}</button>`;
  const card = voice
    ? html`<button type="button" class="spelling-card ${speechUnlocked() ? "" : "calling"}" aria-label=${t("spelling.hear")}
        @click=${() => {
          context.speak(say, language);
          context.redraw();
        }}>${picture ?? nothing}<span class=${picture ? "spelling-badge" : ""}>${icon("sound")}</span></button>`
    : picture && html`<span class="spelling-card">${picture}</span>`;
  return html`<div class="spelling-cue">
    ${card ?? nothing}
    ${hint ? html`<p class="spelling-hint" lang=${language} dir="auto" tabindex=${hint.length > 40 ? 0 : nothing}>${hint}</p>` : nothing}
    <div class="spelling-tools">
      ${voice && sentence ? small("aloud", t("spelling.hear-sentence"), () => context.speak(sentence, language)) : nothing}
      ${peek ? small("eye", t("spelling.peek"), peek) : nothing}
    </div>
  </div>`;
}

/**
 * @param {string} word
 * @param {string} language
 */
export function bigWord(word, language) {
  return html`<div class="spelling-shown"><bdi class="spelling-word" lang=${language} ${vars(widths(word))}>${word}</bdi></div>`;
}

/**
 * The one button that takes a scene forward.
 * @param {{picture: unknown, label: string, click: () => void, ready?: boolean}} action
 */
export function mainButton({ picture, label, click, ready = true }) {
  return html`<div class="spelling-actions">
    <button type="button" class="button big spelling-main ${ready ? "sunny" : ""}" @click=${click}>
      <span aria-hidden="true">${picture}</span> <span class="spelling-main-label">${label}</span>
    </button>
  </div>`;
}

/**
 * @param {Word} built
 * @param {number} index
 */
export function cheer({ word, picture, language }, index) {
  const spark = (/** @type {number} */ turn) => html`<i ${vars({ turn: turn / SPARKS })}></i>`;
  return html`<div class="spelling-cue">
      <span class="spelling-card cheering" aria-hidden="true">${picture ?? flower(index)}${[...Array(SPARKS).keys()].map(spark)}</span>
    </div>
    ${bigWord(word ?? "", language)}`;
}

/**
 * What a spectator sees of the open word.
 * @param {Pick<State, "tiles">} state
 */
export function stillTiles({ tiles }) {
  if (!tiles) return html`<div class="spelling-shown"><span class="spelling-card" aria-hidden="true">⌨️</span></div>`;
  const cells = tiles
    .filter((tile) => !separates(tile))
    .map((tile) => html`<span class="letter-tile">${face(tile)}</span>`);
  return html`<div class="word-board" dir=${directionOf(tiles)}>${grid({ name: "tray", label: t("tiles.tray"), cells })}</div>`;
}

/**
 * Every word that she built, and no score.
 * @param {import("./types.js").View} view
 * @param {BoardContext} context
 * @returns {import("../contract.js").ResultScreen}
 */
export function result({ state, seat, seats }, context) {
  const words = state.words.filter(({ again }) => !again);
  const title =
    seat === null
      ? plural("spelling.result.other", words.length, seats[0].name)
      : plural("spelling.result.you", words.length);
  return {
    title: words.length > 0 ? title : t("spelling.status.over"),
    picture: "🐝",
    celebrate: words.length > 0,
    note: "",
    again: t("spelling.result.again"),
    body: garden(words, context),
  };
}

/**
 * Where there is a voice, a tap reads a word aloud.
 * @param {Word[]} words
 * @param {BoardContext} context
 */
export function garden(words, context) {
  const item = (/** @type {Word} */ { word, picture, language }, /** @type {number} */ index) => {
    const content = html`<span aria-hidden="true">${picture ?? flower(index)}</span> <bdi lang=${language}>${word}</bdi>`;
    const spoken = html`<button type="button" @click=${() => context.speak(word ?? "", language)}>${content}</button>`;
    return html`<li>${voiceFor(language) ? spoken : html`<p>${content}</p>`}</li>`;
  };
  return html`<ul class="plain-list spelling-garden">${words.map(item)}</ul>`;
}

/**
 * Gives a key to the word board, and Enter to the scene's main button.
 * @param {KeyboardEvent} event
 * @param {import("../../tiles/word-board.js").WordBoard | null} letters
 * @param {() => void} forward
 */
export function pressKey(event, letters, forward) {
  const onControl = event.target instanceof Element && event.target.closest("button, a");
  if (onControl && (event.key === "Enter" || event.key === " ")) return;
  if (event.key === "Enter") {
    if (!event.repeat) forward();
  } else if (letters?.press(event.key)) {
    // Enter must now mean the main button, and not whichever button had the focus.
    /** @type {HTMLElement | null} */ (document.querySelector(".spelling-scene"))?.focus();
  } else {
    return;
  }
  event.preventDefault();
}
