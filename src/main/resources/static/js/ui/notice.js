// Toasts, and announcements for screen readers.

const SHOWN_MS = 4500;

/** @param {string} className */
function liveRegion(className) {
  const region = document.createElement("div");
  region.className = className;
  region.setAttribute("aria-live", "polite");
  return document.body.appendChild(region);
}

const shown = liveRegion("notice");
const spoken = liveRegion("sr-only");

/**
 * Each sentence is a new element, so that a screen reader also reads one that repeats the last.
 * @param {HTMLElement} region
 * @param {string} text
 */
function say(region, text) {
  const line = document.createElement("p");
  line.textContent = text;
  region.append(line);
  setTimeout(() => line.remove(), SHOWN_MS);
}

/**
 * Shows a sentence for a few seconds, in place of the one before.
 * @param {string} text
 */
export function notice(text) {
  shown.replaceChildren();
  say(shown, text);
}

/**
 * Tells a screen reader, and shows nothing.
 * @param {string} text
 */
export function announce(text) {
  say(spoken, text);
}
