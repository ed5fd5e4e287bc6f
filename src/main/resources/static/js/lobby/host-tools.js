import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { forgetMembership } from "../entry/memberships.js";
import { html, nothing } from "../lib/lit.js";
import { button, toggle } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";

/** @typedef {import("../net/connection.js").Connection} Connection */

/**
 * The room's settings. The page keeps them current by calling `redrawDialogs`.
 * @param {Connection} connection
 */
export function openHostTools(connection) {
  const command = (/** @type {string} */ type) =>
    askingFirst(type, async () => {
      if (!(await connection.command(type))) notice(t("lobby.done"));
    });

  openDialog({
    title: t("lobby.tools"),
    body: () => {
      const room = connection.room;
      if (room?.role !== "host") return html`<p>${t("lobby.not-host")}</p>`;
      /** @type {(name: "reactions" | "preReader" | "typedNames", label: string, description?: string) => unknown} */
      const setting = (name, label, description) =>
        toggle({
          label,
          description,
          checked: room[name],
          change: (on) => connection.command("settings", { [name]: on }),
        });
      return html`<div class="stack tight">
          ${toggle({
            label: t("lobby.lock"),
            description: t("lobby.lock.description"),
            checked: room.locked,
            change: (on) => connection.command(on ? "lock" : "unlock"),
          })}
          ${setting("reactions", t("lobby.reactions"))}
          ${setting("typedNames", t("lobby.typed-names"))}
          ${setting("preReader", t("lobby.pre-reader"), t("lobby.pre-reader.description"))}
        </div>
        <div class="button-wall">
          ${room.tables.some((table) => table.status === "playing") ? command("stop") : nothing}
          ${command("new-code")} ${command("clear")}
          ${askingFirst("delete", () => deleteRoom(connection, room.id), "danger")}
        </div>`;
    },
  });
}

/**
 * @param {string} tool
 * @param {() => void} act
 * @param {string} [classes]
 */
function askingFirst(tool, act, classes) {
  const label = t(`lobby.tool.${tool}`);
  const click = async () => {
    if (await ask({ title: label, text: t(`lobby.warning.${tool}`), yes: label, danger: true })) act();
  };
  return button(label, click, classes);
}

/**
 * @param {Connection} connection
 * @param {string} room
 */
async function deleteRoom(connection, room) {
  const { refusal } = await connection.call("", { method: "DELETE" });
  if (refusal) {
    notice(refusal.detail);
    return;
  }
  forgetMembership(room);
  location.replace(urlOf(""));
}
