// A word list, or a group, made from what is still missed.

import { language, listOf, plural, t } from "../base/text.js";
import { messageOf, sendJson } from "../lists/requests.js";
import { ask } from "../ui/dialog.js";
import { groupsOf, saveRoster } from "./groups.js";

/** @typedef {import("./remote.js").Remote} Remote */
/** @typedef {import("../progress/matrix.js").Miss} Miss */
/** @typedef {{text: string, failed: boolean}} Outcome */

/**
 * @param {string} name
 * @param {string[]} taken
 */
function freeName(name, taken) {
  let free = name;
  for (let number = 2; taken.includes(free); number++) free = `${name} ${number}`;
  return free;
}

/**
 * Each word as its own list has it, by language. One whose list is gone, or no longer has it, comes without a clue.
 * @param {import("../lists/requests.js").Request} request
 * @param {Miss[]} misses
 * @param {{id: string, language: string, damaged?: boolean}[]} known Every list that there is.
 */
async function entriesByLanguage(request, misses, known) {
  /** @type {Map<string | undefined, {language: string, entries: {word: string}[]}>} */
  const sources = new Map();
  for (const { id, damaged } of known) {
    if (!damaged && misses.some(({ list }) => list?.id === id))
      sources.set(id, await sendJson(request, `word-lists/${id}`));
  }
  const usual = [...sources.values()][0]?.language ?? language;
  /** @type {Map<string, {word: string}[]>} */
  const byLanguage = new Map();
  for (const { word, list } of misses) {
    const source = sources.get(list?.id);
    const entries = source?.entries ?? [];
    const entry =
      entries.find((each) => each.word === word) ??
      entries.find((each) => each.word.toLowerCase() === word.toLowerCase());
    const tag = source?.language ?? usual;
    byLanguage.set(tag, [...(byLanguage.get(tag) ?? []), entry ?? { word }]);
  }
  return byLanguage;
}

/**
 * A list has one language, so misses in two make two lists.
 * @param {Remote} remote
 * @param {Miss[]} misses
 * @param {string} batch The same one again replaces what it saved, so a repeat adds no second list.
 * @returns {Promise<Outcome>}
 */
export async function makeList({ connection }, misses, batch) {
  const request = connection.request.bind(connection);
  try {
    const { own, builtIn } = await sendJson(request, "word-lists");
    const names = own.map((/** @type {{name: string}} */ { name }) => name);
    const day = new Date().toLocaleDateString(language, { day: "numeric", month: "short" });
    const lists = [...(await entriesByLanguage(request, misses, [...own, ...builtIn]))].map(([tag, entries]) => {
      const name = freeName(t("progress.list.name", day), names);
      names.push(name);
      return { name, language: tag, entries };
    });
    await sendJson(request, `word-lists/batches/${batch}`, "PUT", { lists });
    return { text: plural("progress.list.made", misses.length, listOf(lists.map(({ name }) => name))), failed: false };
  } catch (error) {
    return { text: messageOf(error), failed: true };
  }
}

/**
 * A pupil is in one group at most, so this asks before it takes anyone out of theirs.
 * @param {Remote} remote
 * @param {string[]} ids
 * @returns {Promise<Outcome | null>} Null if the teacher thought better of it.
 */
export async function makeGroup(remote, ids) {
  const chosen = remote.room.lesson.roster.filter(({ id }) => ids.includes(id));
  const leaving = chosen.filter(({ group }) => group).map(({ name, group }) => `${name} (${group})`);
  const title = t("progress.group");
  if (leaving.length > 0 && !(await ask({ title, text: t("progress.group.leaving", listOf(leaving)), yes: title })))
    return null;
  const { roster } = remote.room.lesson;
  const name = freeName(t("progress.group.name"), groupsOf(roster));
  const refusal = await saveRoster(
    remote,
    roster.map((pupil) => (ids.includes(pupil.id) ? { ...pupil, group: name } : pupil)),
  );
  const text = refusal?.detail ?? t("progress.group.made", name, listOf(chosen.map((pupil) => pupil.name)));
  return { text, failed: Boolean(refusal) };
}
