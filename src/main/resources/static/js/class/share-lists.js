// The dialog that copies lists to the teacher's other classes, and gives a link for a colleague.

import { plural, t } from "../base/text.js";
import { allCredentials } from "../entry/class-credentials.js";
import { html, nothing } from "../lib/lit.js";
import { newKey } from "../lists/list-saver.js";
import { sendJson } from "../lists/requests.js";
import { Task } from "../lists/task.js";
import { linkField, localhostWarning, shareable } from "../lobby/invite.js";
import { button, disclosure, toggle } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { classNameOf, copyLists } from "./copy-lists.js";
import { LONG_LINK, LONGEST_LINK, linkTo } from "./list-link.js";

/** @typedef {import("./list-link.js").WholeList} WholeList */

export class ShareDialog {
  /** @type {Map<string, WholeList>} By id. */
  #fetched = new Map();
  /** @type {Map<string, string[]>} By room, the lists that have been copied there. */
  #copied = new Map();
  /** @type {Map<string, string>} By room, the batch of a copy that has had no answer yet. */
  #batches = new Map();
  #fetching = new Task(() => this.#dialog?.redraw());
  #copying = new Task(() => this.#dialog?.redraw());
  /** @type {import("../ui/dialog.js").Dialog | null} */
  #dialog = null;
  #link = "";

  /**
   * @param {import("../games/contract.js").Setup} setup
   * @param {{id: string, name: string}[]} own
   * @param {string} id The list that is chosen at first.
   */
  constructor(setup, own, id) {
    this.setup = setup;
    this.own = own;
    this.chosen = own.filter((list) => list.id === id);
  }

  open() {
    this.#dialog = openDialog({ title: t("words-tab.share"), stays: true, body: () => this.#body() });
    this.#fetch();
  }

  #body() {
    const { chosen, own } = this;
    const label = chosen.length === 1 ? chosen[0].name : plural("words-tab.share.chosen", chosen.length);
    const failure = this.#fetching.failure;
    return html`${own.length > 1 ? disclosure({ label, description: t("words-tab.share.more"), content: this.#choices() }) : html`<p class="label"><bdi>${label}</bdi></p>`}
      ${failure ? html`<div class="note bad row" role="alert">${failure} ${button(t("lists.retry"), () => this.#fetch())}</div>` : nothing}
      ${this.#fetching.busy ? html`<p class="muted" role="status">${t("lists.loading")}</p>` : nothing}
      ${this.#link ? html`${this.#classes()} ${this.#linkPart()}` : nothing}`;
  }

  #choices() {
    const { chosen, own } = this;
    const choose = (/** @type {typeof own} */ lists) => {
      this.chosen = lists;
      this.#fetch();
    };
    return html`${toggle({ label: t("words-tab.share.every"), checked: chosen.length === own.length, change: (on) => choose(on ? own : []) })}
      ${own.map((list) =>
        toggle({
          label: list.name,
          checked: chosen.includes(list),
          change: (on) => choose(own.filter((each) => (each === list ? on : chosen.includes(each)))),
        }),
      )}`;
  }

  #classes() {
    const others = allCredentials("class").filter(({ room }) => room !== this.setup.room);
    if (others.length === 0) return html`<p class="muted">${t("words-tab.share.class.none")}</p>`;
    const target = (/** @type {typeof others[0]} */ other) => {
      const done = this.#missingIn(other.room).length === 0;
      return html`<button type="button" class="button" aria-disabled=${done} aria-busy=${this.#copying.busy}
        @click=${() => done || this.#copy(other.room, classNameOf(other))}>
        ${icon(done ? "check" : "copy")} <bdi>${classNameOf(other)}</bdi></button>`;
    };
    return html`<h3>${t("words-tab.share.class")}</h3>
      <div class="button-wall">${others.map(target)}</div>
      ${this.#copying.failure ? html`<p class="note bad" role="alert">${this.#copying.failure}</p>` : nothing}`;
  }

  #linkPart() {
    const { length } = this.#link;
    return html`<h3>${t("words-tab.share.link")}</h3>
      ${
        length > LONGEST_LINK
          ? html`<p class="note">${t("words-tab.share.link.too-long", t("lists.picker.edit"))}</p>`
          : html`${linkField(this.#link)} <p class="muted">${t("words-tab.share.link.text")}</p>
            ${length > LONG_LINK ? html`<p class="note">${t("words-tab.share.link.long")}</p>` : nothing} ${localhostWarning()}`
      }`;
  }

  /** One at a time, since the server builds only a few lists into answers at once. */
  #fetch() {
    this.#link = "";
    this.#dialog?.redraw();
    const next = () => this.chosen.find(({ id }) => !this.#fetched.has(id));
    return this.#fetching.run(async () => {
      for (let list = next(); list; list = next()) {
        this.#fetched.set(list.id, await sendJson(this.setup.request, `word-lists/${list.id}`));
      }
      if (this.chosen.length > 0) this.#link = shareable(linkTo(this.#whole(this.chosen.map(({ id }) => id))));
    });
  }

  /** @param {string[]} ids */
  #whole(ids) {
    return ids.map((id) => /** @type {WholeList} */ (this.#fetched.get(id)));
  }

  /** @param {string} room */
  #missingIn(room) {
    return this.chosen.map(({ id }) => id).filter((id) => !this.#copied.get(room)?.includes(id));
  }

  /**
   * @param {string} room
   * @param {string} name
   */
  #copy(room, name) {
    return this.#copying.run(async () => {
      const ids = this.#missingIn(room);
      const batch = this.#batches.get(room) ?? newKey();
      this.#batches.set(room, batch);
      await copyLists(room, batch, this.#whole(ids));
      this.#batches.delete(room);
      this.#copied.set(room, [...(this.#copied.get(room) ?? []), ...ids]);
      notice(t("words-tab.share.copied", name));
    });
  }
}
