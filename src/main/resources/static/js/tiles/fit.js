// Sizes tiles to their box: as large as possible, in as few rows as a finger can still tap. Measures words too.

const SMALLEST = 44;
const LARGEST = 200;
const LONGEST_ROW = 16;

/** Between the slots and the loose tiles, in tiles. The style sheet has the same figure. */
const GAP = 0.25;

const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (!(target instanceof HTMLElement) || !target.isConnected) {
      observer.unobserve(target);
      continue;
    }
    const { count, smallest = SMALLEST } = target.dataset;
    const { columns, size } = bestGrid(Number(count), target.childElementCount, Number(smallest), contentRect);
    target.style.setProperty("--columns", String(columns));
    target.style.setProperty("--cell", `${size}px`);
  }
});

/**
 * A `ref` callback for a box whose children are each a grid of `data-count` tiles. With `data-smallest`, in pixels,
 * they take another row sooner.
 * @param {Element} [box]
 */
export function fitTiles(box) {
  if (box) observer.observe(box);
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * The widths of a text and of its widest word, in ems, from which the style sheet works out a size at which they fit.
 * The number of letters would not do, since an m is three times as wide as an i.
 * @param {string} text
 */
export function widths(text) {
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  // Letter by letter, because the page uses no ligatures; and a little more, for rounding.
  const ems = (/** @type {string} */ part) =>
    [...part].reduce((sum, letter) => sum + ruler.measureText(letter).width / 97, 0.1);
  return { whole: ems(text), widest: Math.max(...text.split(" ").map(ems)) };
}

/**
 * @param {number} count
 * @param {number} grids
 * @param {number} smallest
 * @param {{width: number, height: number}} box
 */
function bestGrid(count, grids, smallest, { width, height }) {
  const layouts = [1, 2, 3, 4, 5, 6, 7].map((rows) => {
    const columns = Math.ceil(count / rows);
    return { columns, size: Math.floor(Math.min(width / columns, height / (rows * grids + GAP), LARGEST)) };
  });
  return (
    layouts.find(({ size }) => size >= Math.max(smallest, width / LONGEST_ROW)) ??
    layouts.reduce((best, next) => (next.size > best.size ? next : best))
  );
}
