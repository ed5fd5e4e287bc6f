// The requests of the family's page. All but a child's own play are made with the parent's token.

import { t } from "../base/text.js";
import { admit } from "../entry/admission.js";
import { keyIn, saveFamily, storedFamily } from "../entry/family-credentials.js";
import { call, newId, request } from "../net/api.js";

/** @typedef {import("../net/api.js").Refusal} Refusal */
/** @typedef {{word: string, clue: string | null, language: string | null, known: boolean}} Sticker */
/** @typedef {{id: string, name: string, animal: string, avatar: string, stickers: Sticker[]}} Child */
/** @typedef {{keptUntil: string, list: string | null, children: Child[], animals: {id: string, avatar: string}[]}} FamilyView */

export class Household {
  /** @type {FamilyView} */
  view = { keptUntil: "", list: null, children: [], animals: [] };

  /** @param {import("../entry/family-credentials.js").FamilyCredentials} credentials */
  constructor({ room, token }) {
    this.room = room;
    this.token = token;
    this.path = `api/rooms/${encodeURIComponent(room)}`;
  }

  /** @param {string | undefined} id */
  child(id) {
    return this.view.children.find((child) => child.id === id);
  }

  /** @returns {Promise<Refusal | null>} */
  async refresh() {
    const { answer, refusal } = await this.call("/family");
    if (refusal) return refusal;
    this.view = answer;
    // A child may have been deleted on another device.
    const cards = Object.entries(storedFamily()?.cards ?? {});
    if (storedFamily()?.room === this.room && cards.some(([id]) => !this.child(id))) {
      saveFamily({ cards: Object.fromEntries(cards.filter(([id]) => this.child(id))) });
    }
    return null;
  }

  /**
   * @param {string} type
   * @param {object} fields
   */
  async command(type, fields) {
    const { refusal } = await this.call("/commands", { body: { id: newId(), type, ...fields } });
    const stale = await this.refresh();
    return refusal ?? stale;
  }

  /**
   * Adds a child, or gives one another animal. A child is called after her animal, so no real name is kept.
   * @param {string} animal
   * @param {string} [pupil]
   */
  async takeAnimal(animal, pupil) {
    const refusal = await this.command("child", { animal, pupil, name: t(`animal.${animal}`) });
    return { refusal, child: this.view.children.find((child) => child.animal === animal) };
  }

  /**
   * A working token for a child: the stored one, or else one for her stored card, or else one for a new card.
   * @param {string} child
   * @returns {Promise<{token?: string, refusal?: Refusal}>}
   */
  async tokenOf(child) {
    const card = storedFamily()?.cards?.[child];
    if (card?.token) {
      const { refusal } = await call(this.path, { token: card.token });
      if (refusal?.code !== "unauthenticated") return refusal ? { refusal } : { token: card.token };
    }
    if (card) {
      const traded = await this.trade(child, card.key);
      if (traded.refusal?.code !== "unauthenticated") return traded;
    }
    const { answer, refusal } = await this.newCard(child);
    return refusal ? { refusal } : this.trade(child, keyIn(answer.link));
  }

  /**
   * @param {string} path Under the family's room, with its leading slash.
   * @param {{body?: object, method?: string}} [options]
   */
  call(path, options) {
    return call(this.path + path, { ...options, token: this.token });
  }

  /**
   * What the games' option forms and the word-list picker need.
   * @param {Pick<import("../games/contract.js").Setup, "game" | "ranges" | "change" | "redraw" | "bots">} parts
   * @returns {import("../games/contract.js").Setup}
   */
  setup(parts) {
    return {
      ...parts,
      room: this.room,
      classroom: false,
      request: (path, init) => request(`${this.path}/${path}`, this.token, init),
    };
  }

  /**
   * At the limit the old cards are cancelled. A device that held one makes itself another.
   * @private
   * @param {string} child
   */
  async newCard(child) {
    const cards = `/pupils/${child}/cards`;
    const made = await this.call(cards, { method: "POST" });
    if (made.refusal?.code !== "too-large") return made;
    await this.call(cards, { method: "DELETE" });
    return this.call(cards, { method: "POST" });
  }

  /**
   * @private
   * @param {string} child
   * @param {string} key
   * @returns {Promise<{token?: string, refusal?: Refusal}>}
   */
  async trade(child, key) {
    const { answer, refusal } = await admit("api/keys", { key });
    saveFamily({ cards: { ...storedFamily()?.cards, [child]: { key, token: answer?.token } } });
    return refusal ? { refusal } : { token: answer.token };
  }
}
