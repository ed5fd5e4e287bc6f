// Form controls. They keep no state: each shows the value that it is given, and reports a change.

import { t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { icon } from "./icons.js";

/**
 * @param {unknown} label
 * @param {() => void} click
 * @param {string} [classes] More classes, such as `primary big`.
 */
export function button(label, click, classes = "") {
  return html`<button type="button" class="button ${classes}" @click=${click}>${label}</button>`;
}

/**
 * Details that most people can leave closed. The `description` sums up what is inside.
 * @param {{label: string, description?: string, content: unknown}} control
 */
export function disclosure({ label, description, content }) {
  return html`<details class="fold">
    <summary>${caption(label, description)}</summary>
    <div class="stack">${content}</div>
  </details>`;
}

/**
 * One of a few, side by side. The chosen option's `description` shows underneath, and each `detail` in its option.
 * @template T
 * @param {object} control
 * @param {string} control.label
 * @param {string} [control.name] Needed only where two choices on one page have the same label.
 * @param {T} control.value
 * @param {{value: T, label: string, description?: string, picture?: unknown, detail?: string}[]} control.options
 * @param {(value: T) => void} control.change
 */
export function choice({ label, name = label, value, options, change }) {
  const description = options.find((option) => option.value === value)?.description;
  return html`<fieldset class="choice">
    <legend class="label">${label}</legend>
    <div class="choice-options">
      ${options.map(
        (option) => html`<label class="choice-option">
          <input type="radio" name=${name} .checked=${live(option.value === value)}
            aria-label=${option.detail ? option.label : nothing} aria-description=${option.detail || nothing}
            @change=${() => change(option.value)} />
          <span class="choice-face">
            ${option.picture ? html`<span class="choice-picture" aria-hidden="true">${option.picture}</span>` : nothing}
            ${option.label}
            ${option.detail ? html`<bdi class="choice-detail muted">${option.detail}</bdi>` : nothing}
            <span class="choice-tick">${icon("check")}</span>
          </span>
        </label>`,
      )}
    </div>
    ${description ? html`<p class="muted" aria-live="polite">${description}</p>` : nothing}
  </fieldset>`;
}

/**
 * An on-off switch.
 * @param {{label: string, description?: string, checked: boolean, change: (checked: boolean) => void}} control
 */
export function toggle({ label, description, checked, change }) {
  return html`<label class="toggle">
    <input type="checkbox" role="switch" .checked=${live(checked)} @change=${() => change(!checked)} />
    <span class="toggle-track"></span>
    ${caption(label, description)}
  </label>`;
}

/**
 * A whole number between a minus and a plus.
 * @param {object} control
 * @param {string} control.label
 * @param {string} [control.description]
 * @param {number} control.value
 * @param {number} control.min
 * @param {number} control.max
 * @param {number} [control.step]
 * @param {(value: number) => string} [control.format]
 * @param {(value: number) => void} control.change
 */
export function stepper({ label, description, value, min, max, step = 1, format = String, change }) {
  // A button at its limit is not `disabled`, which would take the keyboard's focus away.
  const button = (/** @type {"minus" | "plus"} */ sign, /** @type {string} */ name, /** @type {number} */ next) =>
    html`<button type="button" class="button circle" aria-label=${name} aria-disabled=${next === value}
      @click=${() => next !== value && change(next)}>${icon(sign)}</button>`;
  return html`<div class="stepper" role="group" aria-label=${label}>
    ${caption(label, description)}
    ${button("minus", t("ui.fewer", label), Math.max(min, value - step))}
    <output>${format(value)}</output>
    ${button("plus", t("ui.more", label), Math.min(max, value + step))}
  </div>`;
}

/**
 * @param {string} label
 * @param {string} [description]
 */
function caption(label, description) {
  return html`<span class="control-text">
    <span class="label">${label}</span>
    ${description ? html`<span class="muted">${description}</span>` : nothing}
  </span>`;
}
