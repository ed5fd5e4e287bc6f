// A double tap is one action. After a tap on a control, an invisible cover lies under the finger for a moment, so the
// second tap reaches neither that control nor whatever has taken its place. Taps elsewhere and keys are not delayed.

const COVER_MS = 450;

/** Controls that are meant to be tapped in quick succession. */
const REPEATING = ".stepper, [data-tile], [data-slot], [data-repeats]";

const cover = document.createElement("div");
cover.className = "tap-cover";
// The focus stays where the first tap put it.
cover.addEventListener("mousedown", (event) => event.preventDefault());

/** @type {number | undefined} */
let timer;

/** @param {MouseEvent} event */
function coverUp({ target, detail, clientX, clientY }) {
  // A click from the keyboard or a script has no count.
  if (detail === 0 || !(target instanceof Element)) return;
  if (!target.closest("button, summary, .toggle") || target.closest(REPEATING)) return;
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  // Outside the body, whose children an opening dialog makes inert.
  document.documentElement.append(cover);
  clearTimeout(timer);
  timer = setTimeout(() => cover.remove(), COVER_MS);
}

document.addEventListener("click", coverUp, { capture: true });
