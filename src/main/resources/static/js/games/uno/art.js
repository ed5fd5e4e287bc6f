// The cards. Each colour has a shape of its own, so that a round can be played without telling colours apart.

import { html, svg } from "../../lib/lit.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Color} Color */
/** @typedef {import("./types.js").PlainColor} PlainColor */

/** Each fills a box of 80 by 80 around the origin. */
const SHAPES = {
  red: "M0 38C-22 23-39 9-39-11c0-25 30-31 39-13 9-18 39-12 39 13C39 9 22 23 0 38z",
  green: "M-8-39q8-12 16 0l31 60q5 12-8 12h-62q-13 0-8-12z",
  blue: "M0-36a36 36 0 1 0 0 72 36 36 0 0 0 0-72z",
  yellow: "M0-41l15 21 25 8-16 21 1 26L0 27l-25 8 1-26-16-21 25-8z",
};

export const COLORS = /** @type {PlainColor[]} */ (Object.keys(SHAPES));

/** @type {Record<string, string>} */
const SIGNS = {
  skip: "M-16-12l12 12-12 12M-3-12L9 0-3 12M16-12v24",
  reverse: "M-9 14V-4a9 9 0 0 1 18 0v16M2 6l7 8 7-8",
  draw2: "M-18 0h13M-11.5-6.5v13M3-6c1-8 14-8 14 0 0 6-12 9-14 18h15",
  draw4: "M-18 0h13M-11.5-6.5v13M15 12v-24L3 5h16",
};

/**
 * @param {PlainColor} color
 * @param {string} transform
 */
const shapeAt = (color, transform) =>
  svg`<path class="uno-shape" data-color=${color} d=${SHAPES[color]} transform=${transform} />`;

/** @param {string} value */
function mark(value) {
  const sign = SIGNS[value];
  return sign ? svg`<path class="uno-sign" d=${sign} />` : svg`<text y="15" font-size="44">${value}</text>`;
}

/** @param {string} transform */
const fourShapes = (transform) =>
  svg`<g transform=${transform}>${COLORS.map((color, index) =>
    shapeAt(color, `translate(${index % 2 ? 19 : -19} ${index > 1 ? 19 : -19}) scale(.42)`),
  )}</g>`;

const BLANK = svg`<rect class="uno-rim" width="100" height="140" rx="13" />
  <rect class="uno-ground" x="5" y="5" width="90" height="130" rx="9" />`;

/** @param {string} value */
const wildPicture = (value) =>
  value === "draw4"
    ? svg`${fourShapes("translate(50 90)")}<g transform="translate(33 28)">${mark(value)}</g>`
    : fourShapes("translate(50 70) scale(1.08)");

/** @param {Card} card */
export function face({ color, value }) {
  const picture =
    color === "wild"
      ? wildPicture(value)
      : svg`<path class="uno-window" d=${SHAPES[color]} transform="translate(50 84)" />
          <g transform="translate(50 85)">${mark(value)}</g>
          <g class="uno-corner" transform="translate(24 24) scale(.72)">${mark(value)}</g>`;
  return html`<svg class="uno-card" data-color=${color} viewBox="0 0 100 140" aria-hidden="true">${BLANK}${picture}</svg>`;
}

export function back() {
  return html`<svg class="uno-card uno-back" viewBox="0 0 100 140" aria-hidden="true">
    ${BLANK}<path class="uno-smile" d="M36 56v6M64 56v6M29 80q21 22 42 0" />
  </svg>`;
}

/** @param {Color} color */
export function shape(color) {
  return html`<svg class="uno-symbol" viewBox="-46 -46 92 92" aria-hidden="true">
    ${color === "wild" ? fourShapes("scale(1.1)") : shapeAt(color, "")}
  </svg>`;
}

/** @param {string} value `skip` or `reverse`. */
export function sign(value) {
  return html`<svg class="uno-symbol" viewBox="-20 -20 40 40" aria-hidden="true">${mark(value)}</svg>`;
}

/** It points to the right. */
export function arrow() {
  return html`<svg class="uno-arrow" viewBox="-20 -20 40 40" aria-hidden="true"><path d="M-12-10l10 10-10 10M3-10l10 10L3 10" /></svg>`;
}
