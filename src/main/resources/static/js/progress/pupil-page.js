// One pupil's words week by week, and the note for their family that this page prints as.

import { language, listOf, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { labelOf, legend, mark } from "./results.js";
import { practiceOf, shortDay } from "./summaries.js";

/**
 * @typedef {object} DatedWord
 * @property {string} word
 * @property {"learning" | "known"} stage
 * @property {number} attempts
 * @property {number} firstTry
 * @property {string[]} misspellings
 * @property {import("./matrix.js").Source | null} list
 * @property {string | null} firstAt
 * @property {string | null} lastAt
 * @property {import("./results.js").Latest} latest
 * @property {string | null} overruled
 */

/** @typedef {{name: string, practice: import("./matrix.js").Practice, words: DatedWord[]}} PupilProgress */
/** @typedef {{monday: number, words: DatedWord[]}} Week `monday` is 0 for words with no date. */

/** These keep the note on one sheet. */
const NOTE_WEEKS = 6;
const NOTE_WORDS_A_WEEK = 20;
const NOTE_WORDS_TO_PRACTISE = 12;

/** @param {DatedWord} word */
const isRight = ({ latest }) => latest === "first-try" || latest === "solved";

/**
 * The words by the week, in this device's time zone, in which the pupil first met them. The latest week is first.
 * @param {DatedWord[]} words
 * @returns {Week[]}
 */
function weeksOf(words) {
  /** @type {Map<number, DatedWord[]>} */
  const weeks = new Map();
  for (const word of words) {
    const day = new Date(word.firstAt ?? 0);
    const start = new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7));
    const monday = word.firstAt ? start.getTime() : 0;
    weeks.set(monday, [...(weeks.get(monday) ?? []), word]);
  }
  return [...weeks].map(([monday, some]) => ({ monday, words: some })).sort((a, b) => b.monday - a.monday);
}

/** @param {Week} week */
const titleOf = ({ monday }) => (monday ? t("progress.week", shortDay(monday)) : t("progress.week.earlier"));

/** @param {DatedWord[]} words */
const tallyOf = (words) => t("progress.week.right", words.filter(isRight).length, words.length);

/** @param {DatedWord} word */
const wrote = ({ misspellings }) => html`<bdi class="progress-wrote">${misspellings.join(", ")}</bdi>`;

/**
 * Beside "right at once", a misspelling without a word of explanation reads as a wrong mark.
 * @param {DatedWord} word
 */
const wroteEarlier = ({ latest }) => latest === "first-try";

/** @param {DatedWord} word */
const wroteLabel = (word) => t(wroteEarlier(word) ? "progress.wrote.earlier" : "progress.wrote");

/** @param {PupilProgress} pupil */
export function weeks(pupil) {
  if (pupil.words.length === 0) return html`<p class="note">${t("progress.pupil.empty")}</p>`;
  const line = (/** @type {DatedWord} */ word) => html`<li>
    ${mark(word.latest)}
    <span>
      <bdi>${word.word}</bdi><span class="sr-only">: ${labelOf(word.latest)}</span>
      ${word.stage === "known" ? html`<span class="progress-known">${t("progress.known")}</span>` : nothing}
      ${word.misspellings.length > 0 ? html`<span class=${wroteEarlier(word) ? "progress-earlier" : "sr-only"}>${wroteLabel(word)}</span> ${wrote(word)}` : nothing}
    </span>
  </li>`;
  const week = (/** @type {Week} */ each) => {
    const lists = [...new Set(each.words.flatMap(({ list }) => list?.name ?? []))];
    return html`<section class="panel stack tight progress-week">
      <h3>${titleOf(each)}${lists.length > 0 ? html` · <bdi>${listOf(lists)}</bdi>` : nothing}</h3>
      <p class="muted">${tallyOf(each.words)}</p>
      <ul class="plain-list">${each.words.map(line)}</ul>
    </section>`;
  };
  return html`<p>${tallyOf(pupil.words)} · ${t("progress.practice")}: ${practiceOf(pupil.practice)}</p>
    ${legend(pupil.words.map(({ latest }) => latest))} ${weeksOf(pupil.words).map(week)}`;
}

/**
 * What a cell of the grid stands for.
 * @param {DatedWord | undefined} word
 */
export function wordDetails(word) {
  const result = word?.latest ?? "not-met";
  return html`<p class="row">
      ${mark(result)} <strong>${labelOf(result)}</strong>
      ${word?.lastAt ? html`<span class="muted">${shortDay(word.lastAt)}</span>` : nothing}
      ${word?.stage === "known" ? html`<span class="progress-known">${t("progress.known")}</span>` : nothing}
    </p>
    ${word?.misspellings.length ? html`<p class="progress-written">${wroteLabel(word)} ${wrote(word)}</p>` : nothing}
    ${word?.overruled ? html`<p class="progress-written">${t("progress.overruled")} <bdi class="progress-wrote">${word.overruled}</bdi></p>` : nothing}
    ${word ? html`<p class="muted">${t("progress.attempts", word.attempts, word.firstTry)}</p>` : nothing}`;
}

/**
 * It shows no misspelling and no comparison. A word that another player typed may itself be misspelt, and is left out.
 * @param {PupilProgress} pupil
 * @param {string} className
 */
export function familyNote({ name, practice, words: all }, className) {
  const words = all.filter(({ list, latest }) => list || latest === "solved");
  const right = words.filter(isRight).length;
  const time = (/** @type {DatedWord} */ { lastAt }) => (lastAt ? Date.parse(lastAt) : 0);
  const next = words.filter((word) => !isRight(word)).sort((a, b) => time(b) - time(a));
  const spelt = weeksOf(words.filter(isRight)).slice(0, NOTE_WEEKS);
  const week = (/** @type {Week} */ each) => {
    const shown = each.words.slice(0, NOTE_WORDS_A_WEEK).map(({ word }) => word);
    return html`<tr>
      <th scope="row">${titleOf(each)}</th>
      <td><bdi>${shown.join(", ")}${each.words.length > shown.length ? " …" : ""}</bdi></td>
    </tr>`;
  };
  return html`<article class="family-note">
    <p><bdi>${className}</bdi> · ${new Date().toLocaleDateString(language, { dateStyle: "long" })}</p>
    <h2>${t("progress.note.title", name)}</h2>
    <p>${t("progress.note.greeting")}</p>
    <p>
      ${right > 0 ? plural("progress.note.right", right, name) : t("progress.note.starting", name)}
      ${practice.sittings > 0 ? plural("progress.note.practised", practice.sittings, name) : nothing}
    </p>
    ${spelt.length > 0 ? html`<h3>${t("progress.note.spelt")}</h3><table>${spelt.map(week)}</table>` : nothing}
    ${
      next.length > 0
        ? html`<h3>${t("progress.note.next")}</h3>
          <ul class="plain-list">${next.slice(0, NOTE_WORDS_TO_PRACTISE).map(({ word }) => html`<li><bdi>${word}</bdi></li>`)}</ul>
          <p>${t("progress.note.tip")}</p>`
        : nothing
    }
    <p>${t("progress.note.thanks")}</p>
  </article>`;
}
