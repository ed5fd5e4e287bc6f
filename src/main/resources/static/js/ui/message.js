import { t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { html, nothing } from "../lib/lit.js";

/**
 * A whole screen with one thing to say: what is going on, and what happens next.
 * @param {{picture: string, title: string, text?: string, actions?: unknown}} content
 */
export function message({ picture, title, text, actions }) {
  return html`<div class="message">
    <span class="message-picture" aria-hidden="true">${picture}</span>
    <h1 tabindex="-1">${title}</h1>
    ${text ? html`<p>${text}</p>` : nothing}
    ${actions ? html`<div class="row centered">${actions}</div>` : nothing}
  </div>`;
}

export const homeButton = () => html`<a class="button" href=${urlOf("")}>${t("ui.home")}</a>`;

/** For a script that did not arrive. A browser remembers a failed import until the page is loaded again. */
export const notLoaded = () =>
  message({
    picture: "🔌",
    title: t("ui.not-loaded"),
    text: t("ui.offline"),
    actions: html`<button type="button" class="button primary" @click=${() => location.reload()}>${t("ui.retry")}</button>`,
  });
