// A warm-up or a test on the projector. It names nobody, and never shows a test's word.

import { plural, t } from "../base/text.js";
import { html, keyed, nothing, vars } from "../lib/lit.js";
import { confetti } from "../table/result.js";
import { face } from "../tiles/face.js";
import { directionOf, spelt } from "../tiles/letters.js";
import { separates } from "../tiles/rack.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { hush, speechUnlocked, voiceFor } from "../ui/speech.js";
import { dictate, roundOf, tally } from "./round.js";

/** @typedef {import("./round.js").Round} Round */

/** Says the word each time the teacher asks, and not again after a reload. */
export class Dictation {
  /** @type {Round | null | undefined} Undefined until the page has its first views. */
  last = undefined;

  /** @param {import("../net/connection.js").Connection} connection */
  follow(connection) {
    if (!connection.room || !connection.views.get("lesson")) return;
    const { last } = this;
    const round = roundOf(connection);
    this.last = round?.ended ? null : round;
    if (last === undefined) return;
    // Views are merged, so a round's first one may already ask for a word.
    const saidBefore = last && last.test === round?.test ? last.said : 0;
    if (this.last && this.last.said > saidBefore) dictate(this.last);
    else if (last && this.last?.number !== last.number) hush();
  }
}

/**
 * @param {Round} round
 * @param {unknown} wayIn How a latecomer joins.
 * @param {() => void} redraw
 */
export function stage(round, wayIn, redraw) {
  if (round.ended) return ending(round, wayIn);
  const place = t("spelling.progress", round.number, round.length);
  return html`<main class="stage together-stage">
    <div class="stage-head"><h1>${t(`together.${round.kind}`)}${round.tiles ? ` · ${place}` : ""}</h1>${wayIn}</div>
    ${keyed(`${round.number} ${round.tiles}`, round.tiles ? scramble(round, round.tiles) : listening(place))}
    <div class="together-foot">${tally(round)} ${round.tiles && round.said === 0 ? nothing : speaker(round, redraw)}</div>
  </main>`;
}

/** @param {string} place */
const listening = (place) =>
  html`<div class="together-middle">
    <span class="together-picture" aria-hidden="true">👂</span>
    <p class="together-place">${place}</p>
  </div>`;

/**
 * Each tile keeps its element, so that the style sheet can slide it by `--shift` places.
 * @param {Round} round
 * @param {string[]} tiles
 */
function scramble({ open, word, picture, hint, language }, tiles) {
  const solved = open ? tiles.map((letter, place) => ({ letter, place })) : solve(tiles, word);
  const tile = (/** @type {(typeof solved)[0]} */ { letter, place }, /** @type {number} */ index) =>
    html`<span ${vars({ shift: place - index, place })}>${separates(tiles[index]) ? letter : face(letter)}</span>`;
  return html`<div class="together-middle" lang=${language}>
    <div class="together-clue">
      ${picture ? html`<span class="together-picture">${picture}</span>` : nothing}
      ${hint ? html`<p dir="auto">${hint}</p>` : nothing}
    </div>
    <div class="together-tiles ${open ? "" : "solved"}" dir=${directionOf(tiles)} role="img"
      aria-label=${open ? spelt(tiles) : word} ${vars({ count: tiles.length })}>${solved.map(tile)}</div>
  </div>`;
}

const alike = new Intl.Collator("en", { sensitivity: "base" });

/**
 * Each tile's place in the word, and its letter as the word has it: tiles have no capitals or final forms.
 * @param {string[]} tiles
 * @param {string} word
 */
function solve(tiles, word) {
  const solved = tiles.map((letter) => ({ letter, place: 0 }));
  const loose = [...tiles.keys()].sort((one, other) => tiles[other].length - tiles[one].length);
  let rest = word;
  for (const place of tiles.keys()) {
    const start = (/** @type {number} */ tile) => rest.slice(0, tiles[tile].length);
    const tile =
      loose.find((each) => start(each).toLowerCase() === tiles[each]) ??
      loose.find((each) => alike.compare(start(each), tiles[each]) === 0) ??
      loose[0];
    solved[tile] = { letter: start(tile), place };
    rest = rest.slice(tiles[tile].length);
    loose.splice(loose.indexOf(tile), 1);
  }
  return solved;
}

/**
 * A browser speaks only once its page has been tapped.
 * @param {Round} round
 * @param {() => void} redraw
 * @returns {unknown} A button that asks for that tap, or null if none is needed or it would not help.
 */
export function soundButton({ language }, redraw) {
  if (speechUnlocked() || !voiceFor(language)) return null;
  return button(html`${icon("mute")} ${t("together.sound-on")}`, redraw, "sunny");
}

/**
 * @param {Round} round
 * @param {() => void} redraw
 */
function speaker(round, redraw) {
  if (!voiceFor(round.language)) return round.said > 0 ? html`<p class="note">${t("together.no-voice")}</p>` : nothing;
  return (
    soundButton(round, redraw) ?? button(html`${icon("sound")} ${t("together.say")}`, () => dictate(round), "quiet")
  );
}

/**
 * @param {Round} round
 * @param {unknown} wayIn
 */
function ending({ kind, words, language }, wayIn) {
  const right = words.reduce((sum, word) => sum + (word.right ?? 0), 0);
  const wall = html`<div class="wall">
    <ul class="together-words plain-list" lang=${language}>
      ${words.map(({ word, picture }) => html`<li>${picture} <bdi>${word}</bdi></li>`)}
    </ul>
  </div>`;
  return html`<main class="stage celebration">
    ${confetti()}
    <h1>${t("together.well-done")}</h1>
    ${right > 0 ? html`<p>${plural("together.solved", right)}</p>` : nothing}
    ${kind === "test" ? html`<p class="podium-avatar" aria-hidden="true">🐝</p>` : wall} ${wayIn}
  </main>`;
}
