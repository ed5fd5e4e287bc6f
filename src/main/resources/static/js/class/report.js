// A lesson's report, as it is read and printed.

import { t } from "../base/text.js";
import { html, nothing, vars } from "../lib/lit.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { attemptsOf, count, hardestWords, rightAtOnce, sum } from "./report-words.js";

/** @typedef {{id: string, name: string, avatar: string, played: number, won: number} & import("./report-words.js").Results} Pupil */
/** @typedef {{lesson: number, openedAt: string, endedAt: string | null, pupils: number}} Heading */
/** @typedef {{lesson: number, lessons: Heading[], pupils: Pupil[]}} Report */

const MOST_BARS = 12;
const BARS = /** @type {const} */ (["missed", "retried", "solved"]);
const UNKNOWN = "–";

/** @param {Pupil[]} pupils */
export function totals(pupils) {
  /** @type {[string, number | string][]} */
  const figures = [
    [t("class.tab.pupils"), pupils.length],
    [t("class.report.solved"), sum(pupils.map((pupil) => count(pupil.solved)))],
    [t("class.report.at-once"), rightAtOnce(pupils) ?? UNKNOWN],
    [t("class.report.missed"), sum(pupils.map((pupil) => count(pupil.missed)))],
  ];
  return html`<dl class="totals">${figures.map(([label, figure]) => html`<div><dt>${label}</dt><dd>${figure}</dd></div>`)}</dl>`;
}

/** @param {Pupil[]} pupils */
export function chart(pupils) {
  const shown = hardestWords(pupils).slice(0, MOST_BARS);
  const longest = Math.max(...shown.map(({ missed, retried, solved }) => missed + retried + solved));
  /** @type {(kind: string, times: number) => unknown} */
  const bar = (kind, times) =>
    times > 0 ? html`<span class="bar-${kind}" ${vars({ share: times / longest })}>${times}</span>` : nothing;
  const row = (/** @type {import("./report-words.js").HardWord} */ hard) => html`<li>
    <bdi>${hard.word}</bdi>
    <span class="bars" role="img" aria-label=${t("class.report.times", hard.missed, hard.retried, hard.solved)}>${BARS.map((kind) => bar(kind, hard[kind]))}</span>
  </li>`;
  const legend = html`<p class="row legend" aria-hidden="true">
    ${BARS.map((kind) => html`<span class="row"><span class="bar-${kind}"></span>${t(`class.report.legend.${kind}`)}</span>`)}
  </p>`;
  return html`<section class="panel stack hardest">
    <h2>${t("class.report.hardest")}</h2>
    ${shown.length > 0 ? html`${legend}<ol class="chart plain-list">${shown.map(row)}</ol>` : html`<p class="muted">${t("class.report.none-missed")}</p>`}
  </section>`;
}

/**
 * A word, with what the pupil wrote before they got it or ran out of tries.
 * @param {Pupil} pupil
 * @param {string} outcome
 * @param {string} word
 * @param {number} times
 */
function triedWord(pupil, outcome, word, times) {
  const wrong = attemptsOf(pupil)
    .filter((each) => each.word === word && each.outcome === outcome)
    .flatMap((each) => each.misspellings ?? []);
  const tries =
    wrong.length > 0
      ? html` <span class="tries">(<span class="sr-only">${t("class.report.wrote")} </span><bdi>${wrong.join(", ")}</bdi>)</span>`
      : nothing;
  return html`<li><bdi>${word}</bdi>${times > 1 ? ` ×${times}` : nothing}${tries}</li>`;
}

/**
 * @param {string} label
 * @param {Pupil} pupil
 * @param {"solved" | "missed"} outcome
 * @param {unknown} [more]
 */
function wordsCell(label, pupil, outcome, more = nothing) {
  const words = Object.entries(pupil[outcome]).map(([word, times]) => triedWord(pupil, outcome, word, times));
  return html`<td class="words" data-label=${label}>
    <strong>${count(pupil[outcome])}</strong> ${words.length > 0 ? html`<ul class="plain-list">${words}</ul>` : nothing} ${more}
  </td>`;
}

/** @param {Pupil} pupil */
function unfinished(pupil) {
  const words = new Set(attemptsOf(pupil).flatMap(({ word, outcome }) => (outcome === "unfinished" ? word : [])));
  return words.size > 0
    ? html`<div class="unfinished">${t("class.report.unfinished")}
        <ul class="plain-list">${[...words].map((word) => triedWord(pupil, "unfinished", word, 1))}</ul></div>`
    : nothing;
}

/**
 * In alphabetical order, so that nobody is ranked.
 * @param {Pupil[]} pupils
 * @param {(pupil: Pupil) => void} erase
 * @param {(pupil: Pupil) => unknown} besideName
 */
export function pupilTable(pupils, erase, besideName) {
  const [played, won, atOnce, solved, missed] = ["played", "won", "at-once", "solved", "missed"].map((column) =>
    t(`class.report.${column}`),
  );
  const row = (/** @type {Pupil} */ pupil) => html`<tr>
    <th scope="row">${player(pupil)}${besideName(pupil)}</th>
    <td class="at-once" data-label=${atOnce}><strong>${rightAtOnce([pupil]) ?? UNKNOWN}</strong></td>
    ${wordsCell(solved, pupil, "solved")} ${wordsCell(missed, pupil, "missed", unfinished(pupil))}
    <td data-label=${played}><strong>${pupil.played}</strong></td>
    <td data-label=${won}><strong>${pupil.won}</strong></td>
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
          ${[t("lobby.name"), atOnce, solved, missed, played, won].map((label) => html`<th scope="col">${label}</th>`)}
          <td class="screen-only"></td>
        </tr>
      </thead>
      <tbody>${pupils.map(row)}</tbody>
    </table>
  </section>`;
}
