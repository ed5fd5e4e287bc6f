// The three printed sheets. The browser breaks them into pages, so they fit any paper.

import { t } from "../base/text.js";
import { html, nothing, vars } from "../lib/lit.js";

/**
 * @typedef {object} PrintedWord
 * @property {string} word
 * @property {string | null} clue
 * @property {string[]} letters
 * @property {string[] | null} scramble
 * @property {string[]} alsoRight
 */

/** @typedef {{name: string, language: string, words: PrintedWord[]}} PrintedList */

const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}]/u;
const PICTURE = /\p{Extended_Pictographic}|\p{Regional_Indicator}/u;

/** The letters that a child can write by hand in a third, and in a half, of the space beside the word. */
const FIT_THREE_TRIES = 9;
const FIT_TWO_TRIES = 14;

/** The letters of a scramble that fit beside its line. A longer one has its line underneath. */
const FIT_BESIDE = 10;

/** The letters that fit one of three columns of answers. */
const FIT_ANSWER_COLUMN = 15;

/** @param {PrintedWord} word */
const direction = ({ word }) => (RIGHT_TO_LEFT.test(word) ? "rtl" : "ltr");

/** @param {PrintedList} list */
const mainDirection = ({ words }) =>
  2 * words.filter((word) => direction(word) === "rtl").length > words.length ? "rtl" : "ltr";

/**
 * @param {keyof typeof SHEETS} kind
 * @param {PrintedList} list
 */
export const wordsOn = (kind, { words }) => (kind === "scramble" ? words.filter((word) => word.scramble) : words);

/**
 * @param {keyof typeof SHEETS} kind
 * @param {PrintedList} list
 */
function heading(kind, { name }) {
  const blanks = html`<p class="sheet-blanks"><span>${t("sheets.name")}</span><span>${t("sheets.date")}</span></p>`;
  return html`<header class="sheet-head">
    ${kind === "tiles" ? nothing : blanks}
    <h2><bdi>${name}</bdi> · ${t(`sheets.kind.${kind}`)}</h2>
    <p>${t(`sheets.task.${kind}`)}</p>
  </header>`;
}

/** @param {string | null} clue */
function clueOf(clue) {
  if (!clue) return nothing;
  const kind = !PICTURE.test(clue) ? "text" : /\p{L}/u.test(clue) || clue.length > 16 ? "mixed" : "picture";
  return html`<p class="sheet-clue" data-kind=${kind} dir="auto">${clue}</p>`;
}

/**
 * @param {PrintedList} list
 * @param {boolean} clues
 */
function scramble(list, clues) {
  const words = wordsOn("scramble", list);
  const isLong = (/** @type {PrintedWord} */ { letters }) => letters.length > FIT_BESIDE;
  const long = words.some(({ letters }) => letters.length > FIT_ANSWER_COLUMN);
  const puzzle = (/** @type {PrintedWord} */ word, /** @type {number} */ index) => html`<li>
    <span class="sheet-number">${index + 1}</span>
    <div class="sheet-puzzle ${isLong(word) ? "long" : ""}">
      <p class="sheet-letters" dir=${direction(word)}>
        ${word.scramble?.map((letter) => html`<span class=${/\p{L}/u.test(letter) ? "boxed" : ""}>${letter}</span>`)}
      </p>
      ${clues ? clueOf(word.clue) : nothing}
      <span class="sheet-line"></span>
    </div>
  </li>`;
  const answer = (/** @type {PrintedWord} */ { word, alsoRight }, /** @type {number} */ index) => html`<li>
    <span class="sheet-number">${index + 1}</span>
    <span><bdi>${word}</bdi> ${alsoRight.map((other) => html`<small>(${t("sheets.or", other)})</small> `)}</span>
  </li>`;
  return html`<section class="sheet">
      ${heading("scramble", list)}
      <ol class="plain-list sheet-puzzles" lang=${list.language} dir=${mainDirection(list)}>
        ${words.map(puzzle)}
      </ol>
    </section>
    <section class="sheet">
      <header class="sheet-head"><h2><bdi>${list.name}</bdi> · ${t("sheets.answers")}</h2></header>
      <ol class="plain-list sheet-answers ${long ? "long" : ""}" lang=${list.language} dir=${mainDirection(list)}>${words.map(answer)}</ol>
    </section>`;
}

/** @param {PrintedList} list */
function cover(list) {
  const longest = list.words.reduce((most, { letters }) => Math.max(most, letters.length), 0);
  const tries = [1, 2, 3].slice(0, longest <= FIT_THREE_TRIES ? 3 : longest <= FIT_TWO_TRIES ? 2 : 1);
  return html`<section class="sheet">
    ${heading("cover", list)}
    <table class="sheet-cover" dir=${mainDirection(list)}>
      <thead>
        <tr><th scope="col">${t("sheets.look")}</th>${tries.map((number) => html`<th scope="col">${t("sheets.try", number)}</th>`)}</tr>
      </thead>
      <tbody>
        ${list.words.map(
          ({ word }) => html`<tr>
            <th scope="row" lang=${list.language}><bdi>${word}</bdi></th>
            ${tries.map(() => html`<td><span class="sheet-tick"></span></td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </section>`;
}

/** @param {PrintedList} list */
function tiles(list) {
  // A conjunct, as in Hindi, is one letter but wider than most.
  const tile = (/** @type {string} */ letter) =>
    html`<span ${vars({ shrink: Math.max(1, [...letter].length / 3) })}>${letter}</span>`;
  const strip = (/** @type {PrintedWord} */ word) =>
    html`<li dir=${direction(word)}>${word.letters.filter((letter) => letter !== " ").map(tile)}</li>`;
  return html`<section class="sheet">
    ${heading("tiles", list)}
    <ul class="plain-list sheet-tiles" lang=${list.language} dir=${mainDirection(list)}>${list.words.map(strip)}</ul>
  </section>`;
}

/** @type {Record<"scramble" | "cover" | "tiles", (list: PrintedList, clues: boolean) => unknown>} */
export const SHEETS = { scramble, cover, tiles };
