// A lesson's report, as it is read and printed.

import { t } from "../base/text.js";
import { html, nothing, vars } from "../lib/lit.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";

/** @typedef {Record<string, number>} Words How often each was solved, or missed. */
/** @typedef {{id: string, name: string, avatar: string, played: number, won: number, solved: Words, missed: Words}} Pupil */
/** @typedef {{word: string, missed: number, solved: number}} HardWord */
/** @typedef {{lesson: number, openedAt: string, endedAt: string | null, pupils: number}} Heading */
/** @typedef {{lesson: number, lessons: Heading[], pupils: Pupil[], hardestWords: HardWord[]}} Report */

const MOST_BARS = 12;

const sum = (/** @type {number[]} */ numbers) => numbers.reduce((total, number) => total + number, 0);

/** @param {Words} words */
const count = (words) => sum(Object.values(words));

/** @param {Pupil[]} pupils */
export function totals(pupils) {
  /** @type {[string, number][]} */
  const figures = [
    [t("class.tab.pupils"), pupils.length],
    [t("class.report.solved"), sum(pupils.map((pupil) => count(pupil.solved)))],
    [t("class.report.missed"), sum(pupils.map((pupil) => count(pupil.missed)))],
  ];
  return html`<dl class="totals">${figures.map(([label, figure]) => html`<div><dt>${label}</dt><dd>${figure}</dd></div>`)}</dl>`;
}

/** @param {HardWord[]} words */
export function chart(words) {
  const shown = words.slice(0, MOST_BARS);
  const longest = Math.max(...shown.map(({ missed, solved }) => missed + solved));
  /** @type {(kind: string, times: number) => unknown} */
  const bar = (kind, times) =>
    times > 0 ? html`<span class="bar-${kind}" ${vars({ share: times / longest })}>${times}</span>` : nothing;
  const row = (/** @type {HardWord} */ { word, missed, solved }) => html`<li>
    <bdi>${word}</bdi>
    <span class="bars" role="img" aria-label=${t("class.report.times", missed, solved)}>${bar("missed", missed)}${bar("solved", solved)}</span>
  </li>`;
  const legend = html`<p class="row legend" aria-hidden="true">
    <span class="bar-missed"></span>${t("class.report.legend.missed")} <span class="bar-solved"></span>${t("class.report.legend.solved")}
  </p>`;
  return html`<section class="panel stack hardest">
    <h2>${t("class.report.hardest")}</h2>
    ${shown.length > 0 ? html`${legend}<ol class="chart plain-list">${shown.map(row)}</ol>` : html`<p class="muted">${t("class.report.none-missed")}</p>`}
  </section>`;
}

/**
 * @param {string} label
 * @param {Words} words
 */
function wordsCell(label, words) {
  const list = Object.entries(words).map(([word, times]) => (times > 1 ? `${word} ×${times}` : word));
  return html`<td class="words" data-label=${label}><strong>${count(words)}</strong> <bdi>${list.join(", ")}</bdi></td>`;
}

/**
 * In alphabetical order, so that nobody is ranked.
 * @param {Pupil[]} pupils
 * @param {(pupil: Pupil) => void} erase
 */
export function pupilTable(pupils, erase) {
  const [played, won, solved, missed] = ["played", "won", "solved", "missed"].map((column) =>
    t(`class.report.${column}`),
  );
  const row = (/** @type {Pupil} */ pupil) => html`<tr>
    <th scope="row">${player(pupil)}</th>
    <td data-label=${played}><strong>${pupil.played}</strong></td>
    <td data-label=${won}><strong>${pupil.won}</strong></td>
    ${wordsCell(solved, pupil.solved)} ${wordsCell(missed, pupil.missed)}
    <td class="screen-only erase">
      <button type="button" class="button quiet circle" title=${t("class.erase")} aria-label="${t("class.erase")}: ${pupil.name}"
        @click=${() => erase(pupil)}>${icon("bin")}</button>
    </td>
  </tr>`;
  return html`<section class="panel stack">
    <h2 id="pupils">${t("class.tab.pupils")}</h2>
    <table class="pupils" aria-labelledby="pupils">
      <thead>
        <tr>
          ${[t("lobby.name"), played, won, solved, missed].map((label) => html`<th scope="col">${label}</th>`)}
          <td class="screen-only"></td>
        </tr>
      </thead>
      <tbody>${pupils.map(row)}</tbody>
    </table>
  </section>`;
}
