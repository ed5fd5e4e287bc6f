import { t } from "../base/text.js";
import { ask } from "../ui/dialog.js";

/**
 * Sends `rename`. If the rude-word screen stops a host, she is asked whether to overrule it.
 * @param {import("../net/connection.js").Connection} connection
 * @param {{name: unknown, member?: string}} fields
 * @returns {Promise<import("../net/api.js").Refusal | null>}
 */
export async function sendRename(connection, fields) {
  const refusal = await connection.command("rename", fields, { quiet: true });
  if (!refusal?.overrulable) return refusal;
  const question = {
    title: t("lobby.rename"),
    text: t("lobby.rename.rude", String(fields.name)),
    yes: t("lobby.rename.anyway"),
  };
  return (await ask(question)) ? connection.command("rename", { ...fields, overrule: true }, { quiet: true }) : refusal;
}
