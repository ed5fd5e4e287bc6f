// What several scenes draw.

import { plural, t } from "../../base/text.js";
import { html, keyed, live, nothing, ref, vars } from "../../lib/lit.js";
import { face } from "../../tiles/face.js";
import { fitTiles, widths } from "../../tiles/fit.js";
import { directionOf, spelt } from "../../tiles/letters.js";
import { separates } from "../../tiles/rack.js";

/** @typedef {import("./types.js").View} View */

/** @param {string} hint */
export const isPicture = (hint) => !/[\p{L}_]/u.test(hint);

/**
 * @param {View} view
 * @param {number} seat
 */
export const nameOf = (view, seat) => view.seats[seat]?.name ?? "";

/** @param {string | null} hint Whether it needs more than two lines of a phone. */
export const isLong = (hint) => hint !== null && hint.length > 50;

/**
 * @param {string | null} hint
 * @param {boolean} [inButton] Elsewhere a long clue takes the focus, so that keys can scroll it.
 */
export function clue(hint, inButton = false) {
  if (!hint) return nothing;
  return html`<span class="scramble-clue ${isPicture(hint) ? "picture" : "text"} ${isLong(hint) ? "long" : ""}" dir="auto"
    tabindex=${isLong(hint) && !inButton ? 0 : nothing}>
    <span class="sr-only">${t("scramble.hint")}</span> ${hint}
  </span>`;
}

/**
 * A word as large as its length allows.
 * @param {string} word
 * @param {string} language
 */
export function bigWord(word, language) {
  return html`<bdi class="scramble-word" lang=${language} ${vars(widths(word))}>${word}</bdi>`;
}

/** @param {View} view */
export function hearts({ options, state }) {
  const all = Array.from({ length: options.guesses }, (_, index) => index < state.guessesLeft);
  return html`<p class="scramble-hearts">
    <span aria-hidden="true" ${vars({ across: all.length > 5 ? Math.ceil(all.length / 2) : all.length })}>${all.map(
      (left) => html`<svg class=${left ? "left" : "spent"} viewBox="0 0 24 24">
        <path d="M12 20.5C-4 10 6-1 12 7c6-8 16 3 0 13.5z" />
      </svg>`,
    )}</span>
    ${plural("scramble.guesses-left", state.guessesLeft)}
  </p>`;
}

/**
 * The box in which rows of tiles grow as large as they can.
 * @param {View} view
 * @param {unknown[]} rows
 */
export function tileBox({ state }, rows) {
  const tiles = state.tiles ?? [];
  return keyed(
    rows.length,
    html`<div class="scramble-tiles" data-count=${tiles.length} dir=${directionOf(tiles)}
      ${ref(fitTiles)}>${rows}</div>`,
  );
}

/**
 * The scrambled letters, to look at only.
 * @param {View} view
 */
export function stillTiles(view) {
  const tiles = view.state.tiles ?? [];
  const row = html`<div class="scramble-row" role="img" aria-label=${t("scramble.letters", spelt(tiles))}>
    ${tiles.map((tile) => (separates(tile) ? gap(tile) : html`<span class="scramble-tile">${face(tile)}</span>`))}
  </div>`;
  return tileBox(view, [row]);
}

/** @param {string} separator */
export function gap(separator) {
  return html`<span class="scramble-gap">${separator}</span>`;
}

/**
 * A text field that no browser corrects, completes or remembers.
 * @param {{label: string, masked?: boolean, language: string, value: string, input: (value: string) => void}} field
 */
export function wordField({ label, masked = false, language, value, input }) {
  return html`<input class="field scramble-field ${masked ? "masked" : ""}" type="text" aria-label=${label}
    placeholder=${label} data-focus
    lang=${language} dir="auto" maxlength="120" enterkeyhint="done" autocomplete="off" autocorrect="off"
    autocapitalize="none" spellcheck="false" .value=${live(value)}
    @input=${(/** @type {Event} */ event) => input(/** @type {HTMLInputElement} */ (event.target).value)} />`;
}

/** @param {string} text */
export function remark(text) {
  return html`<p class="scramble-remark" role="status">${text ? keyed(text, html`<span>${text}</span>`) : nothing}</p>`;
}
