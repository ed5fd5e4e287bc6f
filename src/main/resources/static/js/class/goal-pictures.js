// The pictures that a class uncovers, drawn in a box of 180 by 120.

import { svg } from "../lib/lit.js";

/**
 * @typedef {object} Picture
 * @property {string} badge Stands for it once it is complete.
 * @property {[string, string, string]} colours The sky, the far ground and the near ground.
 * @property {string} things Each is an emoji, the x and y of its middle, and its size.
 */

/** @type {Picture[]} */
const PICTURES = [
  {
    badge: "🐳",
    colours: ["#7fd4f5", "#3fa9e0", "#f3dd9b"],
    things:
      "🐳 88 44 56, 🐠 24 26 22, 🐟 152 20 18, 🐙 150 72 30, 🐢 28 68 28, 🦀 62 104 20, 🐚 108 107 14, 🌿 14 102 22, 🐡 98 85 16, 🌿 166 104 20",
  },
  {
    badge: "🚀",
    colours: ["#221a54", "#4a3d8f", "#b9a4ff"],
    things:
      "🚀 88 48 54, 🌍 26 28 32, 🌙 154 22 24, ⭐ 60 14 10, ⭐ 126 46 10, ✨ 18 62 14, 🛸 150 66 26, 👽 124 100 22, 🤖 44 98 26, ⭐ 120 12 8",
  },
  {
    badge: "🐄",
    colours: ["#bfe6ff", "#9bdc7c", "#69c05a"],
    things:
      "🌞 156 20 28, 🌈 34 24 36, 🏡 92 54 46, 🌳 150 60 36, 🚜 28 66 28, 🐄 60 96 34, 🐖 106 100 24, 🐓 140 100 20, 🌻 14 102 20, 🐥 164 106 12",
  },
  {
    badge: "🦕",
    colours: ["#ffd9a8", "#c5cf6b", "#7fb85a"],
    things:
      "🌋 136 46 56, 🌴 20 56 40, 🦕 66 68 62, 🦖 140 92 38, 🥚 100 106 14, 🐊 30 104 24, 🦋 44 16 14, 🌞 88 16 20",
  },
  {
    badge: "🏰",
    colours: ["#ffd6ec", "#b7e3a1", "#7fcb82"],
    things:
      "🏰 90 54 68, 🐉 150 26 36, 🎈 22 22 22, 🌲 22 66 34, 🌲 160 70 28, 🦄 46 98 28, 👑 92 104 18, 🐸 128 104 16, 🍄 160 106 16",
  },
  {
    badge: "🦁",
    colours: ["#ffe9a6", "#e9c46a", "#c9b458"],
    things:
      "🌞 24 20 26, 🦒 58 56 58, 🌳 150 46 48, 🦜 110 20 20, 🐘 118 76 40, 🦁 78 100 26, 🦓 24 96 30, 🐒 158 100 24",
  },
];

/** @param {number} number Any count of pictures: they come round again. */
export const pictureNumber = (number) => PICTURES[number % PICTURES.length];

/** @param {Picture} picture */
export function drawPicture({ colours: [sky, far, near], things }) {
  const thing = (/** @type {string} */ text) => {
    const [emoji, x, y, size] = text.split(" ");
    return svg`<text x=${x} y=${y} dy="0.35em" font-size=${size} text-anchor="middle">${emoji}</text>`;
  };
  return svg`<rect width="180" height="120" fill=${sky} />
    <path d="M0 78Q45 62 90 74T180 68V120H0z" fill=${far} />
    <path d="M0 96Q50 86 100 95T180 92V120H0z" fill=${near} />
    ${things.split(", ").map(thing)}`;
}
