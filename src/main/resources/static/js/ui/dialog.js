// Modal dialogs, without <dialog>, which Safari 15.0 lacks.

import { t } from "../base/text.js";
import { html, render } from "../lib/lit.js";
import { icon } from "./icons.js";

/** @typedef {{redraw: () => void, close: () => void}} Dialog */

const FOCUSABLE = "a[href], button:enabled, input:enabled, select:enabled, textarea:enabled, summary, [tabindex='0']";

/** @type {Dialog[]} */
const open = [];

/** @type {WeakSet<Dialog>} */
const staying = new WeakSet();

export const dialogIsOpen = () => open.length > 0;

export function redrawDialogs() {
  for (const dialog of open) dialog.redraw();
}

export function closeDialogs() {
  for (const dialog of [...open].reverse()) dialog.close();
}

/** For a change of scene that somebody else may have caused. A dialog that `stays` is left open, with those under it. */
export function closePassingDialogs() {
  while (open.length > 0 && !staying.has(open[open.length - 1])) open[open.length - 1].close();
}

/**
 * Focus goes to the element marked `data-focus`, or else to the dialog, and afterwards back to where it was.
 * @param {object} content
 * @param {string} content.title
 * @param {(dialog: Dialog) => unknown} content.body
 * @param {boolean} [content.wide]
 * @param {boolean} [content.stays] It holds the user's work, so a change of scene leaves it open.
 * @param {() => void} [content.closed] Runs once, however the dialog was closed.
 * @returns {Dialog}
 */
export function openDialog({ title, body, wide = false, stays = false, closed }) {
  const opener = document.activeElement;
  const behind = [...document.body.children].filter((element) => !element.matches("[inert], [aria-live], script"));
  const backdrop = document.createElement("div");
  backdrop.className = "dialog-veil";

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (open[open.length - 1] !== dialog) return;
    if (event.key === "Escape") {
      event.stopImmediatePropagation();
      dialog.close();
    }
    if (event.key === "Tab") keepFocusInside(backdrop, event);
  };

  /** @type {Dialog} */
  const dialog = {
    redraw() {
      if (!open.includes(dialog)) return;
      render(
        html`<div class="dialog panel stack ${wide ? "wide" : ""}" role="dialog" aria-modal="true" aria-label=${title}
          tabindex="-1">
          <div class="dialog-head">
            <h2>${title}</h2>
            <button type="button" class="button quiet circle" aria-label=${t("ui.close")} @click=${dialog.close}>
              ${icon("close")}
            </button>
          </div>
          ${body(dialog)}
        </div>`,
        backdrop,
      );
    },
    close() {
      if (!open.includes(dialog)) return;
      open.splice(open.indexOf(dialog), 1);
      document.removeEventListener("keydown", onKey);
      backdrop.remove();
      for (const element of behind) element.removeAttribute("inert");
      if (opener instanceof HTMLElement) opener.focus();
      closed?.();
    },
  };

  open.push(dialog);
  if (stays) staying.add(dialog);
  backdrop.addEventListener("click", (event) => event.target === backdrop && dialog.close());
  document.addEventListener("keydown", onKey);
  for (const element of behind) element.setAttribute("inert", "");
  document.body.append(backdrop);
  dialog.redraw();
  const marked = backdrop.querySelector("[data-focus]");
  // Focusing a dialog that is taller than the screen would scroll its title away.
  /** @type {HTMLElement} */ (marked ?? backdrop.firstElementChild).focus({ preventScroll: !marked });
  return dialog;
}

/**
 * Asks before something that is hard to take back.
 * @param {{title: string, text: string, yes: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, yes, danger = false }) {
  return new Promise((resolve) => {
    openDialog({
      title,
      closed: () => resolve(false),
      body: ({ close }) => {
        const agree = () => {
          resolve(true);
          close();
        };
        return html`<p>${text}</p>
          <div class="row dialog-actions">
            <button type="button" class="button" data-focus @click=${close}>${t("ui.cancel")}</button>
            <button type="button" class="button ${danger ? "danger" : "primary"}" @click=${agree}>${yes}</button>
          </div>`;
      },
    });
  });
}

/**
 * @param {HTMLElement} backdrop
 * @param {KeyboardEvent} event
 */
function keepFocusInside(backdrop, event) {
  const stops = /** @type {HTMLElement[]} */ ([...backdrop.querySelectorAll(FOCUSABLE)]).filter(
    (stop) => stop.offsetParent,
  );
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const focused = document.activeElement;
  const atEdge = event.shiftKey ? focused === first || focused === backdrop.firstElementChild : focused === last;
  if (atEdge || !backdrop.contains(focused)) {
    event.preventDefault();
    (event.shiftKey ? last : first)?.focus();
  }
}
