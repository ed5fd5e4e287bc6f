import { serverSettings } from "../base/server-settings.js";
import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { html } from "../lib/lit.js";
import { notice } from "../ui/notice.js";

const { codeLength } = serverSettings;
const JOIN_LINK = new RegExp(`/r/(\\d{${codeLength}})(#seat=\\d+)?`);

/** @param {SubmitEvent} event */
function go(event) {
  event.preventDefault();
  const field = /** @type {HTMLInputElement} */ (/** @type {HTMLFormElement} */ (event.target).elements[0]);
  // People type the space that the code is shown with, or paste the whole link.
  const typed = field.value.normalize("NFKC");
  const [, code = typed.replace(/\D/g, ""), seat = ""] = typed.match(JOIN_LINK) ?? [];
  field.setAttribute("aria-invalid", String(code.length !== codeLength));
  if (code.length === codeLength) {
    location.assign(urlOf(`r/${code}${seat}`));
  } else {
    notice(t("entry.code.length", codeLength));
    field.focus();
  }
}

export function codeForm() {
  return html`<form class="code-form" @submit=${go}>
    <label class="label" for="room-code">${t("entry.code")}</label>
    <input id="room-code" class="field" inputmode="numeric" autocomplete="off" placeholder="···· ····" />
    <button class="button primary">${t("entry.code.go")}</button>
  </form>`;
}
