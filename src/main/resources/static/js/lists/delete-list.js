import { t } from "../base/text.js";
import { ask } from "../ui/dialog.js";
import { send, sendJson } from "./requests.js";

/**
 * Asks first, and says so if the list is being played. That is looked up now, since another device may have started it.
 * @param {import("../games/contract.js").Setup["request"]} request
 * @param {string} id
 * @param {string} name
 * @returns {Promise<boolean>} Whether the list was deleted.
 */
export async function deleteList(request, id, name) {
  const { own, inPlay } = await sendJson(request, "word-lists");
  // The answer to an earlier deletion may have been lost.
  if (!own.some((/** @type {{id: string}} */ list) => list.id === id)) return true;
  const yes = t("lists.editor.delete");
  const text = t(inPlay.includes(id) ? "lists.editor.delete-in-play" : "lists.editor.delete-sure", name);
  if (!(await ask({ title: yes, text, yes, danger: true }))) return false;
  await send(request, `word-lists/${id}`, { method: "DELETE" });
  return true;
}
