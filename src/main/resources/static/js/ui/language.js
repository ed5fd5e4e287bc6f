import { serverSettings } from "../base/server-settings.js";
import { language, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { html } from "../lib/lit.js";

const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** @param {string} chosen */
function switchTo(chosen) {
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs a secure context and Safari 18
  document.cookie = `language=${chosen}; path=${new URL(urlOf("")).pathname}; max-age=${YEAR_SECONDS}; samesite=lax`;
  location.reload();
}

/** Each language has its own name for itself, so that a child finds theirs on a page that they cannot read. */
export function languageSwitch() {
  return html`<div class="row centered languages" role="group" aria-label=${t("ui.language")}>
    ${serverSettings.languages.map(
      ({ id, name }) => html`<button type="button" class="button quiet" lang=${id} aria-current=${id === language}
        @click=${() => switchTo(id)}>${name}</button>`,
    )}
  </div>`;
}
