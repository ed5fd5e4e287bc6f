// The link, QR code and code that let people in.

import { spaced, t } from "../base/text.js";
import { advertisedBase, lanBase } from "../base/urls.js";
import { html, nothing } from "../lib/lit.js";
import { request } from "../net/api.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";

export const onlyHere = /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(advertisedBase).hostname);

/**
 * An address that other devices can open, as far as one is known.
 * @param {string} path Relative to the home page.
 */
export const shareable = (path) => `${lanBase ?? advertisedBase}/${path}`;

/**
 * A link as the SVG of a QR code, or null if the server did not answer.
 * @param {string | null} link
 */
export async function qrPicture(link) {
  const svg = await request("qr", undefined, { method: "POST", body: link })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  return svg ? new DOMParser().parseFromString(svg, "image/svg+xml").documentElement : null;
}

/** Shows its `link` attribute as a QR code. Without the server it stays empty, beside a link and a code that work. */
class QrCode extends HTMLElement {
  static get observedAttributes() {
    return ["link"];
  }

  async attributeChangedCallback() {
    const link = this.getAttribute("link");
    this.firstElementChild?.remove();
    const picture = await qrPicture(link);
    if (picture && link === this.getAttribute("link")) this.replaceChildren(picture);
  }
}

customElements.define("recess-qr", QrCode);

/** @param {string} link One of this server's. */
export const qrCode = (link) =>
  html`<recess-qr class="qr" role="img" aria-label=${t("lobby.qr")} link=${link}></recess-qr>`;

/**
 * `execCommand` comes first: the clipboard API needs a secure context, which an address on a local network is not.
 * @param {HTMLInputElement} field
 */
async function copy(field) {
  field.select();
  field.setSelectionRange(0, field.value.length);
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    notice(t("lobby.copied"));
  } catch {
    notice(t("lobby.copy-by-hand"));
  }
}

/** @param {string} link */
export function linkField(link) {
  const copyBeside = (/** @type {{currentTarget: Element}} */ event) =>
    copy(/** @type {HTMLInputElement} */ (event.currentTarget.previousElementSibling));
  // Dismissing the share sheet rejects the promise, and is no error.
  const share = () => navigator.share({ url: link }).catch(() => {});
  const shareButton = html`<button type="button" class="button circle" aria-label=${t("lobby.share")} @click=${share}>
    ${icon("share")}
  </button>`;
  return html`<div class="invite-link">
    <input class="field" readonly aria-label=${t("lobby.link")} .value=${link} />
    <button type="button" class="button" @click=${copyBeside}>${icon("copy")} ${t("lobby.copy")}</button>
    ${"share" in navigator ? shareButton : nothing}
  </div>`;
}

/** Says when the host's own address is of no use to guests. */
export function localhostWarning() {
  if (!onlyHere) return nothing;
  return html`<p class="note invite-warning">${lanBase ? t("lobby.localhost.lan") : t("lobby.localhost")}</p>`;
}

/**
 * @param {string} code
 * @param {string} link
 * @param {string} text What to do with the code.
 */
export function joinInstructions(code, link, text) {
  return html`<div class="invite">
    ${qrCode(link)}
    <div>
      <p class="muted">${text}</p>
      <p class="invite-code">${spaced(code)}</p>
    </div>
    ${linkField(link)}
  </div>`;
}

/** @param {{code: string, locked: boolean}} room */
export function invite({ code, locked }) {
  const address = shareable("").replace(/^https?:\/\/|\/$/g, "");
  return html`${joinInstructions(code, shareable(`r/${code}`), t("lobby.invite.text", address))}
    ${locked ? html`<p class="note">🔒 ${t("lobby.locked")}</p>` : localhostWarning()}`;
}
