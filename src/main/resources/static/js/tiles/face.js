import { html } from "../lib/lit.js";

/**
 * A tile's face. A letter has the same one of four colours wherever it goes.
 * @param {string} letter
 */
export const face = (letter) =>
  html`<span class="letter-face ${letter.length > 2 ? "wide" : ""}" data-tint=${(letter.codePointAt(0) ?? 0) % 4}>
    <span>${letter === " " ? "␣" : letter}</span>
  </span>`;
