// The dialog for the settings that last from one lesson to the next.

import { keptFor } from "../base/retention.js";
import { serverSettings } from "../base/server-settings.js";
import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { credentialsFor, forgetClass } from "../entry/class-credentials.js";
import { downloadClass } from "../entry/class-file.js";
import { html } from "../lib/lit.js";
import { sendRename } from "../lobby/rename.js";
import { button, toggle } from "../ui/controls.js";
import { ask, openDialog } from "../ui/dialog.js";
import { languageSwitch } from "../ui/language.js";
import { notice } from "../ui/notice.js";
import { openPrivateLink } from "./private-link.js";
import { nameOf } from "./views.js";
import { askToForget } from "./welcome.js";

/** @typedef {import("./remote.js").Remote} Remote */

/** @param {Remote} remote */
export function openSettings(remote) {
  const { connection } = remote;
  const rename = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const name = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name");
    notice((await sendRename(connection, { name }))?.detail ?? t("lobby.done"));
  };
  const forget = async () => {
    const credentials = credentialsFor("class", remote.room.id);
    if (!credentials || (await askToForget(credentials))) location.replace(urlOf("class"));
  };
  /** @type {(name: "reactions" | "preReader", label: string, description: string) => unknown} */
  const setting = (name, label, description) =>
    toggle({
      label,
      description,
      checked: remote.room[name],
      change: (on) => connection.command("settings", { [name]: on }),
    });

  openDialog({
    title: t("class.settings"),
    body: ({ close }) => {
      const link = () => {
        close();
        openPrivateLink(remote);
      };
      return html`${setting("preReader", t("lobby.pre-reader"), t("lobby.pre-reader.description"))}
        ${setting("reactions", t("lobby.reactions"), t("class.reactions.description"))}
        <p class="muted">${t("lobby.class-kept", keptFor("class"))}</p>
        <form class="invite-link" @submit=${rename}>
          <input name="name" class="field" aria-label=${t("class.name")} value=${nameOf(remote.room)} required
            maxlength=${serverSettings.nameLength} autocomplete="off" />
          <button class="button">${t("lobby.rename")}</button>
        </form>
        <div class="button-wall">
          ${button(t("class.link"), link)} <a class="button" href=${urlOf("class")}>${t("class.yours")}</a>
          ${button(t("class.file"), () => offerFile(remote))}
          ${button(t("class.forget-here"), forget)} ${button(t("class.delete"), () => deleteClass(remote), "danger")}
        </div>
        ${languageSwitch()}`;
    },
  });
}

/** @param {Remote} remote */
async function offerFile({ room }) {
  const credentials = credentialsFor("class", room.id);
  const wanted = await ask({ title: t("class.file"), text: t("class.file.text"), yes: t("class.file.yes") });
  const refusal = wanted && credentials ? await downloadClass(credentials, nameOf(room)) : null;
  if (refusal) notice(refusal.detail);
}

/** @param {Remote} remote */
async function deleteClass({ connection, room }) {
  const yes = t("class.delete.yes");
  if (!(await ask({ title: t("class.delete"), text: t("class.delete.text", nameOf(room)), yes, danger: true }))) return;
  const { refusal } = await connection.call("", { method: "DELETE" });
  if (refusal) return notice(refusal.detail);
  forgetClass(room.id);
  location.replace(urlOf("class"));
}
