// Before a class is open: host a new one, or go back to one that this device knows.

import { serverSettings } from "../base/server-settings.js";
import { t } from "../base/text.js";
import { admit } from "../entry/admission.js";
import { allCredentials, forgetClass, keyOf, pageUrl, saveCredentials } from "../entry/class-credentials.js";
import { html, nothing, render } from "../lib/lit.js";
import { ask } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { dayOf } from "./time.js";

/** @typedef {import("../entry/class-credentials.js").ClassCredentials} ClassCredentials */

/**
 * @param {ClassCredentials} credentials
 * @returns {Promise<boolean>} Whether the device has forgotten the class.
 */
export async function askToForget({ room, name = "", unsaved }) {
  const yes = t("class.forget-here");
  const text = t(unsaved ? "class.forget-here.unsaved" : "class.forget-here.text", name);
  const agreed = await ask({ title: yes, text, yes, danger: true });
  if (agreed) forgetClass(room);
  return agreed;
}

export class Welcome {
  busy = false;
  error = "";

  /**
   * @param {HTMLElement} root
   * @param {boolean} passcodeNeeded
   */
  constructor(root, passcodeNeeded) {
    this.root = root;
    this.passcodeNeeded = passcodeNeeded;
  }

  draw() {
    const known = allCredentials("class");
    render(
      html`<h1 class="centered">${t("class.title")}</h1>
        ${known.length > 0 ? this.list(known) : this.steps()} ${this.form(known.length > 0)}
        <p class="muted centered">${t("class.elsewhere")}</p>`,
      this.root,
    );
  }

  /** @private */
  steps() {
    const steps = [
      ["📽️", t("class.step.code")],
      ["🦊", t("class.step.join")],
      ["🎲", t("class.step.play")],
    ];
    return html`<ol class="class-steps plain-list">
      ${steps.map(([picture, text]) => html`<li><span aria-hidden="true">${picture}</span>${text}</li>`)}
    </ol>`;
  }

  /**
   * @private
   * @param {ClassCredentials[]} known
   */
  list(known) {
    const entry = (/** @type {ClassCredentials} */ credentials) => {
      const name = credentials.name ?? t("class.default-name");
      const forget = async () => (await askToForget({ ...credentials, name })) && this.draw();
      return html`<li class="known-class">
        <a class="button" href=${pageUrl("class", credentials.room)}>
          <bdi>${name}</bdi> <span class="muted">${dayOf(credentials.seen ?? Date.now())}</span>
        </a>
        <button type="button" class="button quiet circle" aria-label="${t("class.forget-here")}: ${name}"
          @click=${forget}>${icon("close")}</button>
      </li>`;
    };
    return html`<section class="panel stack">
      <h2>${t("class.yours")}</h2>
      <ul class="stack plain-list">${known.map(entry)}</ul>
    </section>`;
  }

  /**
   * @protected
   * @param {boolean} further
   */
  form(further) {
    const passcode = html`<label class="stack tight">
      <span class="label">${t("class.passcode")}</span>
      <input name="passcode" class="field" type="password" required autocomplete="current-password" />
    </label>`;
    return html`<form class="panel stack" @submit=${(/** @type {Event} */ event) => this.create(event)}>
      <label class="stack tight">
        <span class="label">${t(further ? "class.name.further" : "class.name.optional")}</span>
        <input name="name" class="field" maxlength=${serverSettings.nameLength} autocomplete="off"
          placeholder=${t("class.default-name")} />
      </label>
      ${this.passcodeNeeded ? passcode : nothing}
      ${this.error ? html`<p class="note bad" role="alert">${this.error}</p>` : nothing}
      <button class="button ${further ? "" : "primary big"}" aria-busy=${this.busy}>${t("class.create")}</button>
    </form>`;
  }

  /**
   * @private
   * @param {Event} event
   */
  async create(event) {
    event.preventDefault();
    if (this.busy) return;
    const fields = new FormData(/** @type {HTMLFormElement} */ (event.target));
    const name = String(fields.get("name")).trim() || t("class.default-name");
    this.busy = true;
    this.draw();
    const { answer, refusal } = await admit("api/rooms", { kind: "class", name, passcode: fields.get("passcode") });
    if (refusal) {
      this.busy = false;
      this.error = refusal.detail;
      this.draw();
      return;
    }
    saveCredentials("class", {
      room: answer.room,
      token: answer.token,
      key: keyOf(answer.privateLink),
      name,
      unsaved: true,
    });
    this.created(answer.room);
  }

  /**
   * @protected
   * @param {string} room
   */
  created(room) {
    location.assign(pageUrl("class", room));
  }
}
