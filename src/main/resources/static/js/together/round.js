// A warm-up or a test as the teacher and the projector are told of it. docs/class-api.md has the fields.

import { t } from "../base/text.js";
import { html, nothing, vars } from "../lib/lit.js";
import { speak } from "../ui/speech.js";

/** @typedef {"warm-up" | "test"} Kind */

/**
 * @typedef {object} ClosedWord
 * @property {number} number
 * @property {string} word
 * @property {string | null} picture
 * @property {number} answered
 * @property {number | null} right Null in a test.
 */

/**
 * @typedef {object} Round
 * @property {Kind} kind
 * @property {number | null} test
 * @property {boolean} makeUp
 * @property {boolean} everyone
 * @property {{id: string, name: string}} list
 * @property {string} language
 * @property {number} number
 * @property {number} length
 * @property {boolean} open
 * @property {number} said
 * @property {number} pupils
 * @property {number} answered
 * @property {string} word
 * @property {string | null} sentence
 * @property {string | null} hint
 * @property {string | null} picture
 * @property {string[] | null} tiles
 * @property {ClosedWord[]} words
 * @property {boolean} ended
 */

/**
 * The round that is running, or has ended and is still on show.
 * @param {import("../net/connection.js").Connection} connection
 * @returns {Round | null}
 */
export function roundOf(connection) {
  const lesson = connection.views.get("lesson");
  const round = connection.room?.lesson.open && (lesson?.together ?? lesson?.togetherEnded);
  return round ? { ...round, ended: !lesson.together } : null;
}

/**
 * The word alone, in its sentence, and alone again.
 * @param {Round} round
 */
export function dictate({ word, sentence, language }) {
  for (const text of sentence ? [word, sentence, word] : [word]) speak(text, language);
}

/**
 * How many have answered or, once a warm-up's word is closed, how many were right. Nothing in a class with no devices.
 * @param {Round} round
 */
export function tally({ open, pupils, answered, words }) {
  const closed = open ? undefined : words[words.length - 1];
  if (typeof closed?.right === "number") {
    const text = closed.right > 0 ? t("together.right", closed.right, closed.answered) : t("together.tricky");
    return meter("right", text, closed.right, closed.answered);
  }
  return meter("answered", t("together.answered", answered, pupils), answered, pupils);
}

/**
 * @param {string} kind
 * @param {string} text
 * @param {number} part
 * @param {number} whole
 */
function meter(kind, text, part, whole) {
  if (whole === 0) return nothing;
  return html`<p class="together-tally ${kind}" ${vars({ share: part / whole })}>${text}</p>`;
}
