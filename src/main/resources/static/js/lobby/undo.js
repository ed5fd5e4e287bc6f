import { announce } from "../ui/notice.js";

/**
 * Confirms a removal by bringing its Undo button into view. A notice would lie over that button on a phone.
 * @param {string} text For a screen reader.
 */
export function revealUndo(text) {
  announce(text);
  requestAnimationFrame(() => {
    const row = document.querySelector(".note.removed");
    (row?.closest("details") ?? row)?.scrollIntoView({ block: "center" });
  });
}
