// Moving tiles: by a finger or the mouse, and the hop with which one snaps into place.

/** A press that moves less than this many pixels is a tap. */
const SLACK = 10;

const HOP_MS = 180;

/**
 * Follows a pointer that has gone down on a tile. A tap is left to the tile's own click handler.
 * @param {PointerEvent} down
 * @param {(slot: number | null) => void} dropped Gets the slot under the pointer, if there is one.
 */
export function drag(down, dropped) {
  const tile = /** @type {HTMLElement} */ (down.currentTarget);
  if (down.button !== 0) return;
  let moved = false;

  /** @param {PointerEvent} event */
  const follow = (event) => {
    const [x, y] = [event.clientX - down.clientX, event.clientY - down.clientY];
    moved ||= Math.hypot(x, y) > SLACK;
    if (!moved) return;
    tile.classList.add("dragged");
    tile.style.transform = `translate(${x}px, ${y}px)`;
  };

  /** @param {PointerEvent} event */
  const release = (event) => {
    tile.onpointermove = tile.onpointerup = tile.onpointercancel = null;
    tile.style.transform = "";
    tile.classList.remove("dragged");
    if (!moved || event.type === "pointercancel") return;
    const under = document.elementFromPoint(event.clientX, event.clientY);
    // A finger that slid a little and is still on its tile meant a tap.
    if (under && tile.contains(under)) tile.click();
    else dropped(slotAt(under));
    swallowClick(tile);
  };

  tile.setPointerCapture(down.pointerId);
  tile.onpointermove = follow;
  tile.onpointerup = tile.onpointercancel = release;
}

/**
 * Lets a tile arrive from where another element lies.
 * @param {Element | null | undefined} from
 * @param {Element | null | undefined} to
 */
export function hop(from, to) {
  if (!from || !to || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [start, end] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  const away = `translate(${start.left - end.left}px, ${start.top - end.top}px)`;
  to.animate({ transform: [away, "none"] }, { duration: HOP_MS, easing: "cubic-bezier(0.3, 1.3, 0.6, 1)" });
}

/** @param {Element | null} element */
function slotAt(element) {
  const slot = element?.closest("[data-slot]")?.getAttribute("data-slot");
  return slot ? Number(slot) : null;
}

/**
 * A mouse sends a click after a drag, and a finger does not.
 * @param {HTMLElement} tile
 */
function swallowClick(tile) {
  const swallow = (/** @type {Event} */ event) => event.stopImmediatePropagation();
  tile.addEventListener("click", swallow, { capture: true });
  setTimeout(() => tile.removeEventListener("click", swallow, { capture: true }));
}
