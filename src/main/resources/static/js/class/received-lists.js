// Where a colleague's link leads: its lists, and the class to add them to.

import { plural, t } from "../base/text.js";
import { allCredentials, pageUrl } from "../entry/class-credentials.js";
import { html, nothing, render } from "../lib/lit.js";
import { newKey } from "../lists/list-saver.js";
import { Task } from "../lists/task.js";
import { disclosure } from "../ui/controls.js";
import { message } from "../ui/message.js";
import { classNameOf, copyLists } from "./copy-lists.js";
import { Welcome } from "./welcome.js";

const SAMPLE = 20;

export class ReceivedLists extends Welcome {
  task = new Task(() => this.draw());

  /**
   * @param {HTMLElement} root
   * @param {boolean} passcodeNeeded
   * @param {import("./list-link.js").WholeList[]} lists
   */
  constructor(root, passcodeNeeded, lists) {
    super(root, passcodeNeeded);
    this.lists = lists;
    // The history keeps it through a reload, so adding again after a lost answer leaves one copy.
    this.batch = history.state?.batch ?? newKey();
    history.replaceState({ batch: this.batch }, "");
  }

  /** @override */
  draw() {
    const broken = { picture: "✂️", title: t("words-tab.received.broken"), text: t("words-tab.received.broken.text") };
    render(this.lists.length > 0 ? this.#offer() : message(broken), this.root);
  }

  /**
   * @override
   * @param {string} room
   */
  created(room) {
    this.busy = false;
    this.#add(room);
  }

  #offer() {
    const known = allCredentials("class");
    const summary = (/** @type {import("./list-link.js").WholeList} */ { name, entries }) => {
      const sample = entries.slice(0, SAMPLE).map(({ word }) => word);
      return html`<li>
        <bdi class="label">${name}</bdi>
        <span class="muted">${plural("lists.editor.count", entries.length)} · <bdi>${sample.join(", ")}</bdi></span>
      </li>`;
    };
    const title = plural("words-tab.received", this.lists.length);
    return html`<h1 class="centered">${title}</h1>
      <section class="panel stack">
        <ul class="plain-list stack tight received-lists" tabindex="0" aria-label=${title}>${this.lists.map(summary)}</ul>
        <p class="muted">${t("words-tab.received.text")}</p>
        ${known.map(
          (each) => html`<button type="button" class="button primary" aria-busy=${this.task.busy}
            @click=${() => this.#add(each.room)}>${t("words-tab.received.add", classNameOf(each))}</button>`,
        )}
        ${this.task.failure ? html`<p class="note bad" role="alert">${this.task.failure}</p>` : nothing}
      </section>
      ${known.length > 0 ? disclosure({ label: t("words-tab.received.new"), content: this.form(true) }) : html`<h2>${t("words-tab.received.new")}</h2>${this.form(false)}`}
      <p class="muted centered">${t("words-tab.received.elsewhere")}</p>`;
  }

  /** @param {string} room */
  #add(room) {
    return this.task.run(async () => {
      const [first] = await copyLists(room, this.batch, this.lists);
      location.replace(`${pageUrl("class", room)}&list=${first}`);
    });
  }
}
