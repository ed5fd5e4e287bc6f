// The scenes with little or nothing to do: waiting, watching, the reveal and the summary.

import { t } from "../../base/text.js";
import { html, nothing, vars } from "../../lib/lit.js";
import { face } from "../../tiles/face.js";
import { widths } from "../../tiles/fit.js";
import { icon } from "../../ui/icons.js";
import { voiceFor } from "../../ui/speech.js";
import { bigWord, clue, hearts, isPicture, nameOf, stillTiles } from "./pieces.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("./types.js").Revealed} Revealed */
/** @typedef {import("./types.js").BoardContext} BoardContext */

/**
 * Who has which role, and how far the duel has come.
 * @param {View} view
 * @param {BoardContext} context
 */
export function roles(view, context) {
  const { state } = view;
  const side = (/** @type {number} */ seat) => {
    const role = seat === state.setter ? "setter" : "guesser";
    return html`<div class="scramble-role ${view.waitingFor.includes(seat) ? "active" : ""}">
      ${context.player(seat)}
      <span class="scramble-role-name">
        <span aria-hidden="true">${role === "setter" ? "🤫" : "🔍"}</span>
        ${seat === view.seat ? t(`scramble.role.you.${role}`) : t(`scramble.role.other.${role}`)}
      </span>
    </div>`;
  };
  return html`<div class="scramble-roles">
    ${side(0)}
    <p class="scramble-progress">
      <span aria-hidden="true">${state.number}/${state.length}</span>
      <span class="sr-only">${t("scramble.progress", state.number, state.length)}</span>
    </p>
    ${side(1)}
  </div>`;
}

/** @param {View} view */
export function waiting(view) {
  return html`<div class="scramble-thinking" aria-hidden="true">${["?", "?", "?"].map(face)}</div>
    <h2>${t("scramble.status.choosing", nameOf(view, view.state.setter))}</h2>
    ${view.seat === null ? nothing : html`<p>${t("scramble.wait.next")}</p>`}`;
}

/** @param {View} view */
export function watching(view) {
  const { hint, misses } = view.state;
  return html`<div class="scramble-puzzle">
    ${clue(hint)}
    ${stillTiles(view)}
    <p class="scramble-remark">
      ${misses.length > 0 ? html`<span>${t("scramble.watch.tried", nameOf(view, view.state.guesser), misses[misses.length - 1] ?? "")}</span>` : nothing}
    </p>
    <div class="scramble-actions">${hearts(view)}</div>
  </div>`;
}

/**
 * @param {View} view
 * @param {Revealed} last
 */
export function verdict(view, { solved, guesser }) {
  const outcome = solved ? "solved" : "missed";
  return guesser === view.seat
    ? t(`scramble.reveal.you.${outcome}`)
    : t(`scramble.reveal.other.${outcome}`, nameOf(view, guesser));
}

/**
 * @param {View} view
 * @param {Revealed} last
 * @param {BoardContext} context
 * @param {(() => void) | null} next Null while this viewer has nothing to go on to.
 */
export function reveal(view, last, context, next) {
  const { language } = view.options;
  const hear = html`<button type="button" class="button big" @click=${() => context.speak(last.word, language)}>
    ${icon("sound")} ${t("scramble.reveal.hear")}
  </button>`;
  return html`<h2>${verdict(view, last)}</h2>
    <div class="scramble-answer ${last.solved ? "solved" : ""}">
      ${last.hint && isPicture(last.hint) ? clue(last.hint) : nothing}
      ${bigWord(last.word, language)}
    </div>
    <div class="row centered">
      ${voiceFor(language) ? hear : nothing}
      ${next ? html`<button type="button" class="button sunny big" data-focus @click=${next}>${t("scramble.reveal.next")} ${icon("play")}</button>` : nothing}
    </div>`;
}

/**
 * Every word of the duel, under whoever had to guess it. Where there is a voice, a tap reads one aloud.
 * @param {View} view
 * @param {BoardContext} context
 * @returns {import("../contract.js").ResultScreen}
 */
export function result(view, context) {
  const { language } = view.options;
  const words = view.state.words ?? [];
  const line = (/** @type {Revealed} */ { word, solved, hint }) => {
    const content = html`${icon(solved ? "check" : "close")}
      <bdi lang=${language}>${word}</bdi>
      ${hint && isPicture(hint) ? html`<span aria-hidden="true">${hint}</span>` : nothing}
      <span class="sr-only">${t(solved ? "scramble.summary.solved" : "scramble.summary.missed")}</span>`;
    const spoken = html`<button type="button" @click=${() => context.speak(word, language)}>${content}</button>`;
    return html`<li class=${solved ? "solved" : ""}>${voiceFor(language) ? spoken : html`<p>${content}</p>`}</li>`;
  };
  const column = (/** @type {number} */ seat) => {
    const won = view.result?.winners.includes(seat);
    return html`<div class=${won ? "won" : ""}>
      <p class="scramble-total">
        ${context.player(seat)} <strong>${view.result?.scores[seat]}</strong>
        ${won ? html`<span role="img" aria-label=${t("table.winner-mark")}>👑</span>` : nothing}
      </p>
      <ul class="plain-list" aria-label=${t("scramble.summary.words", nameOf(view, seat))}>
        ${words.filter(({ guesser }) => guesser === seat).map(line)}
      </ul>
    </div>`;
  };
  const widest = Math.max(1, ...words.map(({ word }) => widths(word).widest));
  return {
    classes: "scramble-result",
    body: html`<div class="scramble-summary" ${vars({ widest })}>${column(0)} ${column(1)}</div>`,
  };
}
