import { plural, t } from "../base/text.js";
import { urlOf } from "../base/urls.js";
import { html, nothing, repeat } from "../lib/lit.js";
import { deleteList } from "../lists/delete-list.js";
import { putBatch } from "../lists/list-saver.js";
import { messageOf } from "../lists/requests.js";
import { CATEGORIES, catalogueState, listName, listsIn, load, openEditor } from "../lists/words-picker.js";
import { button, choice, disclosure } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { assignList, assignmentsPanel, setupFor, whose } from "./assignments.js";
import { ShareDialog } from "./share-lists.js";

/** @typedef {import("../lists/words-picker.js").Summary} Summary */

/** Of a year's lists, only these few around the current one are shown until she asks for all. */
const NEARBY = 8;

/** The remote's place for word lists, and for what pupils practise between lessons. */
export class WordsTab {
  /** @type {string | null} The list whose buttons show. A link can name one with `list`. */
  open = new URLSearchParams(location.search).get("list");
  /** @type {string | null} The list that the few are shown around. By default it is the one that is practised. */
  anchor = this.open;
  showAll = false;
  /** @type {import("../lists/words-picker.js").Category} */
  category = "reading";
  /** @type {{id: string, size: number} | undefined} The lists that she has just saved together. */
  batch;

  /** @param {import("./remote.js").Remote} remote */
  constructor(remote) {
    this.remote = remote;
    if (this.open === null) return;
    remote.tab = "words";
    const address = new URL(location.href);
    address.searchParams.delete("list");
    history.replaceState(null, "", address);
  }

  get #setup() {
    return setupFor(this.remote, this.remote.redraw);
  }

  shown() {
    this.batch = undefined;
    load(this.#setup);
  }

  draw() {
    const { loaded, failure } = catalogueState(this.#setup);
    return html`<div class="starter stack">
      <section class="panel stack">
        <div class="row words-head">
          <h2 tabindex="-1">${t("words-tab.own")}</h2>
          ${button(html`${icon("plus")} ${t("lists.picker.new")}`, () => this.#edit(null), "primary")}
        </div>
        ${failure ? html`<div class="note bad row" role="alert">${failure} ${button(t("lists.retry"), () => load(this.#setup))}</div>` : nothing}
        ${this.#savedNote()} ${loaded ? html`${this.#own()} ${this.#builtIn()}` : nothing}
        ${loaded || failure ? nothing : html`<p class="muted">${t("lists.loading")}</p>`}
      </section>
      ${assignmentsPanel(this.remote)}
    </div>`;
  }

  #own() {
    const all = listsIn("own");
    if (all.length === 0) return html`<p class="muted">${t("words-tab.empty")}</p>`;
    if (this.showAll || all.length <= NEARBY) return this.#rows(all, true);
    this.anchor ??= this.remote.room.lesson.assignments[0]?.list ?? all[0].id;
    const before = all.findIndex(({ id }) => id === this.anchor) - 1;
    const first = Math.max(0, Math.min(before, all.length - NEARBY));
    const showAll = () => {
      this.showAll = true;
      this.remote.redraw();
    };
    return html`${this.#rows(all.slice(first, first + NEARBY), true)} ${button(t("words-tab.all", all.length), showAll, "quiet link")}`;
  }

  #builtIn() {
    const options = CATEGORIES.filter(([value]) => value !== "typed" && value !== "own").map(([value, picture]) => ({
      value,
      picture,
      label: t(`lists.category.${value}`),
    }));
    const change = (/** @type {WordsTab["category"]} */ category) => {
      this.category = category;
      this.remote.redraw();
    };
    return disclosure({
      label: t("words-tab.built-in"),
      description: t("words-tab.built-in.text"),
      content: html`${choice({ label: t("words-tab.built-in"), value: this.category, options, change })}
        ${this.#rows(listsIn(this.category), false)}`,
    });
  }

  /**
   * @param {Summary[]} lists
   * @param {boolean} own
   */
  #rows(lists, own) {
    return html`<ul class="plain-list word-lists">${repeat(
      lists,
      ({ id }) => id,
      (list) => this.#row(list, own),
    )}</ul>`;
  }

  /**
   * @param {Summary} list
   * @param {boolean} own
   */
  #row(list, own) {
    const { id, damaged, size, sample } = list;
    const name = damaged ? t("lists.picker.damaged") : listName(id, list.name);
    const open = this.open === id;
    const toggle = () => {
      this.open = open ? null : id;
      this.remote.redraw();
    };
    const practised = this.remote.room.lesson.assignments.filter((each) => each.list === id);
    return html`<li data-list=${id}>
      <button type="button" class="word-list" aria-expanded=${open} @click=${toggle}>
        <bdi class="label">${name}</bdi>
        ${practised.map(({ group }) => html`<span class="chip">${t("words-tab.practised", whose(group))}</span>`)}
        <span class="muted">${damaged ? t("lists.picker.damaged.text") : plural("lists.picker.sample", size, sample.join(", "))}</span>
      </button>
      ${open ? html`<div class="button-wall word-list-actions">${damaged ? nothing : this.#actions(id, name, own)} ${own ? this.#bin(id, name) : nothing}</div>` : nothing}
    </li>`;
  }

  /**
   * @param {string} id
   * @param {string} name
   * @param {boolean} own
   */
  #actions(id, name, own) {
    const { remote } = this;
    const sheets = urlOf(`sheets?${new URLSearchParams({ room: remote.room.id, list: id })}`);
    const readable = listsIn("own").filter(({ damaged }) => !damaged);
    const share = () => new ShareDialog(this.#setup, readable, id).open();
    return html`${remote.room.lesson.roster.length > 0 ? button(t("words-tab.assign"), () => assignList(remote, id, name)) : nothing}
      <a class="button" href=${sheets}>${icon("print")} ${t("words-tab.print")}</a>
      ${own ? button(html`${icon("share")} ${t("words-tab.share")}`, share) : nothing}
      ${button(t(own ? "lists.picker.edit" : "lists.picker.see"), () => this.#edit({ id, name, own }))}`;
  }

  /**
   * @param {string} id
   * @param {string} name
   */
  #bin(id, name) {
    const label = t("lists.editor.delete");
    return html`<button type="button" class="button quiet circle" aria-label=${label} title=${label}
      @click=${() => this.#change(() => deleteList(this.#setup.request, id, name))}>${icon("bin")}</button>`;
  }

  /** A term that went in wrongly would otherwise have to be deleted week by week. */
  #savedNote() {
    const { batch } = this;
    if (!batch || batch.size < 2) return nothing;
    const undo = async () => {
      const text = t("words-tab.undo.text", batch.size);
      if (!(await ask({ title: t("words-tab.undo"), text, yes: t("words-tab.undo.yes"), danger: true }))) return;
      await putBatch(this.#setup.request, batch.id, []);
      this.batch = undefined;
    };
    return html`<p class="note good banner" role="status">
      <span>${t("words-tab.saved", batch.size)}</span> ${button(t("words-tab.undo"), () => this.#change(undo), "quiet")}
    </p>`;
  }

  /** @param {import("../lists/drafts.js").Source | null} source */
  #edit(source) {
    openEditor(this.#setup, source, ({ saved, batch }) => {
      if (saved) Object.assign(this, { open: saved, anchor: saved, batch });
    });
  }

  /** @param {() => Promise<unknown>} work */
  async #change(work) {
    await work().catch((error) => notice(messageOf(error)));
    await load(this.#setup);
  }
}
