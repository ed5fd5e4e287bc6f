import { language, t } from "../base/text.js";
import { html, nothing, vars } from "../lib/lit.js";
import { speak } from "../ui/speech.js";

/** @typedef {import("./household.js").Sticker} Sticker */

/** For a word without a picture. They are plain shapes, so that none is taken for the word's meaning. */
const SHAPES = ["💜", "💚", "💙", "🧡", "💛", "🔷", "🔶"];

/** The book always shows a few empty places, and never how many words there are. */
const PAGE = 6;

/** @param {Sticker} sticker */
export function pictureOf({ word, clue }) {
  if (clue && !/[\p{L}\p{N}]/u.test(clue)) return clue;
  return SHAPES[[...word].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % SHAPES.length];
}

/**
 * Stickers that say their word when tapped.
 * @param {Sticker[]} stickers
 * @param {{spaces?: boolean}} [layout] With empty places after them.
 */
export function stickerSheet(stickers, { spaces = false } = {}) {
  const empty = spaces ? PAGE - (stickers.length % PAGE) : 0;
  const item = (/** @type {Sticker} */ sticker, /** @type {number} */ index) => {
    const tag = sticker.language ?? language;
    return html`<li ${vars({ order: Math.min(index, 12) })}>
      <button type="button" class="sticker ${sticker.known ? "known" : ""}" @click=${() => speak(sticker.word, tag)}>
        <span class="sticker-picture" aria-hidden="true">${pictureOf(sticker)}</span>
        <bdi lang=${tag}>${sticker.word}</bdi>
        ${sticker.known ? html`<span class="sticker-star" role="img" aria-label=${t("family.known")}>⭐</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<ul class="stickers plain-list">
    ${stickers.map(item)} ${Array.from({ length: empty }, () => html`<li class="sticker-space" aria-hidden="true"></li>`)}
  </ul>`;
}
