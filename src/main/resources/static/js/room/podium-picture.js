// The podium as a picture to keep. It has the light theme's colours, whatever the device shows.

const SIZE = 1080;
const FLOOR = 700;
const STEP_HEIGHTS = [270, 200, 140];
const STEP_COLOURS = ["#ffcb3d", "#dcefff", "#ebe6ff"];
const INK = "#2a2145";

/**
 * @param {string} title
 * @param {string} day
 * @param {import("./podium.js").Step[]} steps Best first.
 * @param {import("./podium.js").Award[]} awards
 * @returns {Promise<Blob>}
 */
export async function podiumPicture(title, day, steps, awards) {
  await document.fonts.ready;
  const canvas = Object.assign(document.createElement("canvas"), { width: SIZE, height: SIZE });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily } = getComputedStyle(document.body);
  /** @type {(text: string, x: number, y: number, size: number, width?: number) => void} */
  const write = (text, x, y, size, width = SIZE - 80) => {
    Object.assign(pen, { font: `600 ${size}px ${fontFamily}`, fillStyle: INK, textAlign: "center" });
    pen.fillText(text, x, y, width);
  };

  pen.fillStyle = "#fff7e8";
  pen.fillRect(0, 0, SIZE, SIZE);
  write(title, SIZE / 2, 110, 76);
  write(`Recess · ${day}`, SIZE / 2, 165, 34);

  const width = Math.min(280, (SIZE - 80) / steps.length);
  const inRow = [...steps.filter(({ place }) => place === 2), ...steps.filter(({ place }) => place !== 2)];
  inRow.forEach(({ name, avatar, place, wins }, index) => {
    const middle = SIZE / 2 + (index - (steps.length - 1) / 2) * width;
    const top = FLOOR - STEP_HEIGHTS[place - 1];
    pen.fillStyle = STEP_COLOURS[place - 1];
    pen.fillRect(middle - width / 2 + 6, top, width - 12, FLOOR - top);
    write(avatar, middle, top - 90, 120);
    write(name, middle, top - 18, 44, width - 16);
    write(String(place), middle, top + 72, 68);
    write(wins, middle, top + 118, 32, width - 24);
  });
  awards.forEach(({ name, avatar, text }, index) => {
    write(`${avatar} ${name} ${text}`, SIZE / 2, FLOOR + 90 + 76 * index, 42);
  });
  return new Promise((resolve) => canvas.toBlob((picture) => resolve(/** @type {Blob} */ (picture))));
}
