// The `words` option of any game that has one: typed by the players, a built-in list, or one of the host's own.

import { language, plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { choice } from "../ui/controls.js";
import { redrawDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { deleteList } from "./delete-list.js";
import { messageOf, sendJson } from "./requests.js";

/** @typedef {import("../games/contract.js").Setup} Setup */
/** @typedef {{id: string, name: string, language: string, size: number, sample: string[], damaged?: true}} Summary */
/** @typedef {"typed" | "reading" | "levels" | "themes" | "languages" | "own"} Category */

/** @type {[Category, string][]} */
export const CATEGORIES = [
  ["typed", "⌨️"],
  ["reading", "🔤"],
  ["levels", "📶"],
  ["themes", "🦊"],
  ["languages", "🌍"],
  ["own", "📝"],
];

/** The host may have saved a list on another device in the meantime. */
const CACHE_MS = 30_000;

/** @type {{builtIn: Summary[], own: Summary[]} | null} */
let catalogue = null;
let askedAt = Number.NEGATIVE_INFINITY;
let failure = "";

/**
 * @param {string} selectedId `typed`, or a list's id.
 * @param {Setup} setup
 * @param {{typed?: boolean}} [offer] Whether the game can be played with typed words.
 */
export function wordsPicker(selectedId, setup, { typed = true } = {}) {
  if (performance.now() - askedAt > CACHE_MS) load(setup);
  const category = categoryOf(selectedId);
  const offered = (/** @type {Category} */ each) =>
    each === "typed" ? typed : each !== "own" || !setup.standIn || listsIn(each).length > 0;
  return html`<div class="stack tight">
    ${choice({
      label: t("lists.picker.words"),
      value: category,
      options: CATEGORIES.filter(([value]) => offered(value)).map(([value, picture]) => ({
        value,
        picture,
        label: t(`lists.category.${value}`),
        description:
          value === "typed" ? t(setup.classroom ? "lists.picker.typed-class" : "lists.picker.typed") : undefined,
      })),
      change: (value) => openCategory(value, setup),
    })}
    ${category === "typed" ? nothing : categoryView(category, selectedId, setup)}
    ${
      failure
        ? html`<div class="note bad row" role="alert">${failure}
          <button type="button" class="button" @click=${() => load(setup)}>${t("lists.retry")}</button></div>`
        : nothing
    }
  </div>`;
}

/** @param {string} id */
export const isBuiltIn = (id) => categoryOf(id) !== "own";

/**
 * A list's name in the reader's language, where it is a built-in one.
 * @param {string} id
 * @param {string} name
 */
export function listName(id, name) {
  if (categoryOf(id) !== "own") return t(`lists.built-in.${id}`);
  return catalogue?.own.find((list) => list.id === id)?.name ?? name;
}

/**
 * The name of a list of which only the id is known. An own list's is fetched, and `setup` then draws again.
 * @param {string} id
 * @param {Setup} setup
 */
export function nameOfList(id, setup) {
  if (categoryOf(id) !== "own") return listName(id, "");
  const list = listsIn("own").find((each) => each.id === id);
  if (list) return list.damaged ? t("lists.picker.damaged") : list.name;
  if (performance.now() - askedAt > CACHE_MS) load(setup);
  return failure || t(catalogue ? "lists.picker.deleted" : "lists.loading");
}

/**
 * Whether an own list is known to be deleted or damaged. The lists are fetched if need be, and `setup` then draws again.
 * @param {string} id
 * @param {Setup} setup
 */
export function isGone(id, setup) {
  if (categoryOf(id) !== "own") return false;
  if (performance.now() - askedAt > CACHE_MS) load(setup);
  return catalogue !== null && !listsIn("own").some((list) => list.id === id && !list.damaged);
}

/**
 * @param {Category} category
 * @param {string} selectedId
 * @param {Setup} setup
 */
function categoryView(category, selectedId, setup) {
  const lists = listsIn(category);
  const selected = lists.find(({ id }) => id === selectedId);
  if (!catalogue) return failure ? nothing : html`<p class="muted">${t("lists.loading")}</p>`;
  return html`${choice({
    label: t("lists.picker.list"),
    value: selectedId,
    options: lists.map(({ id, name, size, sample, damaged }) => ({
      value: id,
      label: damaged ? t("lists.picker.damaged") : listName(id, name),
      description: damaged
        ? t("lists.picker.damaged.text")
        : sample.length > 0
          ? plural("lists.picker.sample", size, sample.join(", "))
          : undefined,
    })),
    change: (words) => setup.change({ words }),
  })}
    <div class="row" ?hidden=${setup.standIn}>
      ${
        selected?.damaged
          ? html`<button type="button" class="button quiet danger" @click=${() => deleteDamaged(setup, selected)}>
            ${t("lists.editor.delete")}</button>`
          : nothing
      }
      ${
        selected && !selected.damaged
          ? html`<button type="button" class="button quiet" @click=${() => edit(setup, selected)}>
            ${icon("eye")} ${t(category === "own" ? "lists.picker.edit" : "lists.picker.see")}</button>`
          : nothing
      }
      ${
        category === "own"
          ? html`<button type="button" class="button quiet" @click=${() => edit(setup, null)}>
            ${icon("plus")} ${t("lists.picker.new")}</button>`
          : nothing
      }
    </div>`;
}

/**
 * A built-in list's id is a language, then a level, a theme, or a series and a number.
 * @param {string} id
 * @returns {Category}
 */
function categoryOf(id) {
  if (id === "typed") return "typed";
  if (/^en-\d$/.test(id)) return "levels";
  if (/^en-[a-z]+$/.test(id)) return "themes";
  if (/^en-[a-z]+-\d$/.test(id)) return "reading";
  return /^[a-z]{2}-(phonics-)?\d$/.test(id) ? "languages" : "own";
}

/** @param {Category} category */
export function listsIn(category) {
  return [...(catalogue?.builtIn ?? []), ...(catalogue?.own ?? [])].filter(({ id }) => categoryOf(id) === category);
}

/**
 * @param {Category} category
 * @param {Setup} setup
 */
async function openCategory(category, setup) {
  if (category === "typed") return setup.change({ words: "typed" });
  if (!catalogue) await load(setup);
  const lists = listsIn(category);
  const first = (category === "languages" && lists.find((list) => list.language === language)) || lists[0];
  if (first) return setup.change({ words: first.id });
  setup.redraw();
  if (catalogue) await edit(setup, null);
}

/**
 * Whether the lists have been fetched, and why not. They are fetched again when they are stale.
 * @param {Setup} setup
 */
export function catalogueState(setup) {
  if (performance.now() - askedAt > CACHE_MS) load(setup);
  return { loaded: catalogue !== null, failure };
}

/** @param {Setup} setup */
export async function load(setup) {
  askedAt = performance.now();
  try {
    catalogue = await sendJson(setup.request, "word-lists");
    failure = "";
  } catch (error) {
    failure = messageOf(error);
  }
  setup.redraw();
  // A dialog that was opened meanwhile is waiting for the same answer.
  redrawDialogs();
}

/**
 * @param {Setup} setup
 * @param {Summary} list
 */
async function deleteDamaged(setup, list) {
  try {
    if (!(await deleteList(setup.request, list.id, t("lists.picker.damaged")))) return;
    await load(setup);
    setup.change({ words: listsIn("own")[0]?.id ?? "en-1" });
  } catch (error) {
    notice(messageOf(error));
  }
}

/**
 * @param {Setup} setup
 * @param {Summary | null} list
 */
function edit(setup, list) {
  return openEditor(
    setup,
    list && { id: list.id, name: listName(list.id, list.name), own: categoryOf(list.id) === "own" },
  );
}

/**
 * Opens a list, or its unsaved draft if there is one, and chooses it once it has been saved.
 * @param {Setup} setup
 * @param {import("./drafts.js").Source | null} source
 * @param {import("./list-editor.js").Closed} [closed] Runs once the lists have been fetched again.
 */
export async function openEditor(setup, source, closed) {
  try {
    const { editList } = await import("./list-editor.js").catch(() => Promise.reject(new Error(t("lists.offline"))));
    await editList(setup, source, async (outcome) => {
      const { saved, deleted } = outcome;
      setup.redraw();
      // Also with nothing saved, since a Save whose answer was lost may have added a list.
      await load(setup);
      closed?.(outcome);
      if (saved || deleted) setup.change({ words: saved ?? listsIn("own")[0]?.id ?? "en-1" });
    });
  } catch (error) {
    notice(messageOf(error));
  }
}
