// The two short answers beside the grid: who still misses what, and who has practised.

import { language, listOf, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";

/** @typedef {import("./matrix.js").GridPupil} GridPupil */

const MOST_WORDS = 5;
const MOST_NAMES = 8;
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

const calendar = new Intl.DateTimeFormat(language, { day: "numeric", month: "short" });

/** @param {string | number} instant */
export const shortDay = (instant) => calendar.format(new Date(instant));

/** @param {import("./matrix.js").Practice} practice */
export const practiceOf = ({ sittings, lastAt }) =>
  lastAt ? plural("progress.practice.sittings", sittings, shortDay(lastAt)) : t("progress.practice.never");

/**
 * @param {import("./matrix.js").Miss[]} misses The hardest first.
 * @param {unknown} tools
 */
export function missesPanel(misses, tools) {
  const line = (/** @type {import("./matrix.js").Miss} */ { word, pupils }) => {
    const names = pupils.slice(0, MOST_NAMES).map(({ name }) => name);
    const more = pupils.length - names.length;
    return html`<div>
      <dt><bdi>${word}</bdi></dt>
      <dd><bdi>${listOf(more > 0 ? [...names, t("progress.more-pupils", more)] : names)}</bdi></dd>
    </div>`;
  };
  const more = misses.length - MOST_WORDS;
  return html`<section class="panel stack tight progress-misses">
    <h3>${t("progress.misses")}</h3>
    ${misses.length > 0 ? html`<dl>${misses.slice(0, MOST_WORDS).map(line)}</dl>` : html`<p>${t("progress.misses.none")}</p>`}
    ${more > 0 ? html`<p class="muted progress-small">${plural("progress.more-words", more)}</p>` : nothing}
    ${tools}
  </section>`;
}

/**
 * @param {GridPupil[]} pupils
 * @param {number} now
 */
export function practicePanel(pupils, now) {
  const lately = pupils.filter(({ practice: { lastAt } }) => lastAt && now - Date.parse(lastAt) < WEEK_MS);
  const others = pupils.filter((pupil) => !lately.includes(pupil));
  /** @type {(heading: string, some: GridPupil[]) => unknown} */
  const part = (heading, some) =>
    some.length === 0
      ? nothing
      : html`<h4>${heading}</h4>
        <ul class="row plain-list">
          ${some.map(
            ({ name, practice }) =>
              html`<li><bdi>${name}</bdi> ${practice.lastAt ? html`<span class="muted">${practiceOf(practice)}</span>` : nothing}</li>`,
          )}
        </ul>`;
  return html`<section class="panel stack tight progress-practice">
    <h3>${t("progress.practice")}</h3>
    ${
      pupils.some(({ practice }) => practice.sittings > 0)
        ? [
            part(t("progress.practice.lately", lately.length), lately),
            part(t("progress.practice.others", others.length), others),
          ]
        : html`<p>${t("progress.practice.nobody")}</p>`
    }
  </section>`;
}
