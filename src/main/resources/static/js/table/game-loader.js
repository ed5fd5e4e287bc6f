// Fetches a game's folder when it is first wanted. The layout lists the games, and the files that each one needs.

import { serverSettings } from "../base/server-settings.js";

/** @typedef {import("../games/contract.js").GameModule<any, any, Record<string, unknown>>} GameModule */

const templates = /** @type {HTMLTemplateElement[]} */ ([...document.querySelectorAll("template[data-game]")]);

export const gameIds = templates.map((template) => String(template.dataset.game));

/** @type {Map<string, Promise<GameModule>>} */
const loading = new Map();

/** @type {Map<string, GameModule | "failed">} */
const loaded = new Map();

/** @param {string} game */
export const gameIcon = (game) => new URL(`../games/${game}/icon.svg`, import.meta.url).href;

/** @param {string} game */
async function fetchFolder(game) {
  const files = document.importNode(templates[gameIds.indexOf(game)].content, true);
  const styled = new Promise((resolve, reject) => {
    Object.assign(/** @type {Element} */ (files.firstElementChild), { onload: resolve, onerror: reject });
  });
  document.head.append(files);
  const [module] = await Promise.all([import(`../games/${game}/index.js`), styled]);
  return module;
}

/** @param {string} game */
export function loadGame(game) {
  if (!loading.has(game)) loading.set(game, fetchFolder(game));
  return /** @type {Promise<GameModule>} */ (loading.get(game));
}

/**
 * For synchronous drawing: returns the module if it is loaded, and otherwise loads it and then redraws.
 * @param {string} game
 * @param {() => void} redraw
 * @returns {GameModule | "loading" | "failed"}
 */
export function gameOrRedraw(game, redraw) {
  const known = loaded.get(game);
  if (known) return known;
  loadGame(game)
    .catch(() => /** @type {const} */ ("failed"))
    .then((outcome) => {
      loaded.set(game, outcome);
      redraw();
    });
  return "loading";
}

/**
 * The options that a game has until the host changes them.
 * @param {string} game
 * @param {GameModule} module
 * @param {"friends" | "class"} kind
 */
export function defaultOptions(game, module, kind) {
  const defaults = serverSettings.games[game].defaults[kind];
  return module.localize?.(defaults) ?? defaults;
}
