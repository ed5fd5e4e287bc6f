// The operator's page: it asks for the token, and then shows the server and its rooms.

import { t } from "../base/text.js";
import { html, nothing, render } from "../lib/lit.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { Operator } from "./operator.js";
import { RoomList } from "./room-list.js";
import { ServerPanel } from "./server-panel.js";

const REFRESH_MS = 10_000;

/** A browser puts only Latin-1 into a header. */
const UNSENDABLE = /[\u0100-\uffff]/;

export class AdminPage {
  /** @type {{server: ServerPanel, rooms: RoomList} | null} Null until the token has been accepted. */
  panels = null;
  problem = "";
  checking = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    setInterval(() => document.hidden || this.panels?.server.refresh(), REFRESH_MS);
  }

  /** @param {string} token */
  async signIn(token) {
    if (this.checking) return;
    if (UNSENDABLE.test(token)) return this.signOut(t("admin.token.characters"));
    this.checking = true;
    const operator = new Operator(token, (refusal) => this.signOut(refusal.detail));
    const { answer, refusal } = await operator.call("status");
    this.checking = false;
    if (refusal) return this.signOut(refusal.code === "rate-limited" ? t("admin.too-many-tries") : refusal.detail);
    const redraw = () => this.draw();
    const server = new ServerPanel(operator, answer, redraw);
    this.panels = { server, rooms: new RoomList(operator, redraw, () => server.refresh()) };
    this.panels.rooms.search();
    this.root.querySelector("h1")?.focus();
  }

  signOut(problem = "") {
    closeDialogs();
    this.panels?.rooms.stop();
    this.panels = null;
    this.problem = problem;
    this.draw();
    this.root.querySelector("input")?.select();
    this.root.querySelector("input")?.focus();
  }

  draw() {
    render(
      this.panels
        ? html`<div class="row admin-spread">
            <h1 tabindex="-1">${t("admin.title")}</h1>
            ${button(t("admin.sign-out"), () => this.signOut())}
          </div>
          ${this.panels.server.draw()} ${this.panels.rooms.draw()}`
        : this.tokenForm(),
      this.root,
    );
  }

  tokenForm() {
    /** @param {Event & {currentTarget: HTMLFormElement}} event */
    const submit = (event) => {
      event.preventDefault();
      this.signIn(String(new FormData(event.currentTarget).get("token")).trim());
    };
    return html`<form class="panel stack admin-sign-in" @submit=${submit}>
      <h1>${t("admin.title")}</h1>
      <label class="stack tight">
        <span class="label">${t("admin.token")}</span>
        <input class="field" type="password" name="token" autocomplete="current-password" required aria-describedby="token-help" />
      </label>
      <p id="token-help" class="muted">${t("admin.token.help")}</p>
      ${this.problem ? html`<p class="note bad" role="alert">${this.problem}</p>` : nothing}
      <button class="button primary big">${t("admin.sign-in")}</button>
    </form>`;
  }
}
