// The options with which a child's game starts, and the dialog that changes them.

import { serverSettings } from "../base/server-settings.js";
import { language, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { saveFamily, storedFamily } from "../entry/family-credentials.js";
import { html } from "../lib/lit.js";
import { defaultOptions, gameOrRedraw } from "../table/game-loader.js";
import { button } from "../ui/controls.js";
import { openDialog, redrawDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notLoaded } from "../ui/message.js";
import { notice } from "../ui/notice.js";

/** @typedef {import("./household.js").Household} Household */
/** @typedef {import("../table/game-loader.js").GameModule} GameModule */

/**
 * The games for little ones. Both are short, and neither has a clock or a computer to wait for.
 * @type {Record<string, Record<string, unknown>>}
 */
export const LITTLE_GAMES = {
  spelling: { words: `${language}-phonics-1`, length: 3, hardest: "listen", review: false },
  rps: { countdown: 0, wins: 3 },
};

/**
 * @param {string} game
 * @param {GameModule} module
 */
export const usualOptions = (game, module) => ({ ...defaultOptions(game, module, "friends"), ...module.solo.options });

/**
 * Every word game plays the family's list.
 * @param {Household} household
 * @param {string} game
 * @param {GameModule} module
 * @returns {Record<string, unknown>}
 */
export function chosenOptions({ view }, game, module) {
  const usual = usualOptions(game, module);
  return { ...usual, ...("words" in usual && view.list && { words: view.list }), ...storedFamily()?.options?.[game] };
}

/**
 * A list is saved with the family. The other options stay on this device.
 * @param {Household} household
 * @param {string} game
 * @param {Record<string, unknown>} changes
 */
export async function choose(household, game, changes) {
  const all = storedFamily()?.options;
  const mine = { ...all?.[game], ...changes };
  const list = changes.words === "typed" ? undefined : changes.words;
  if (list) delete mine.words;
  saveFamily({ options: { ...all, [game]: mine } });
  if (list) {
    household.view.list = String(list);
    redrawDialogs();
    const refusal = await household.command("assign", { list });
    if (refusal) notice(refusal.detail);
  }
  redrawDialogs();
}

/**
 * @param {Household} household
 * @param {string} game
 * @param {() => void} play
 */
export function openOptions(household, game, play) {
  openDialog({
    title: t(`${game}.name`),
    body: ({ close }) => {
      const module = gameOrRedraw(game, redrawDialogs);
      if (typeof module === "string") return module === "failed" ? notLoaded() : html`<p>${t("table.loading")}</p>`;
      const setup = household.setup({
        game,
        bots: module.solo.bots,
        ranges: serverSettings.games[game].ranges,
        change: (changes) => choose(household, game, changes),
        redraw: redrawDialogs,
      });
      const start = () => {
        close();
        play();
      };
      return html`${module.options(chosenOptions(household, game, module), setup)}
        <div class="row dialog-actions">
          <a class="button" href=${urlOf(`rules/${game}`)} target="_blank">${icon("help")} ${t("table.how")}</a>
          ${button(html`${icon("play")} ${t("family.play")}`, start, "sunny")}
        </div>`;
    },
  });
}
