import { t } from "../base/text.js";
import { html, keyed, nothing } from "../lib/lit.js";
import { Connection } from "../net/connection.js";
import { isPreReader, sounds } from "../table/preferences.js";
import { confetti, iWon } from "../table/result.js";
import { isMyTurn, TableScreen } from "../table/table-screen.js";
import { ConnectionNote } from "../ui/connection-note.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { message } from "../ui/message.js";
import { notice } from "../ui/notice.js";
import { hush, speak } from "../ui/speech.js";
import { robot } from "./robot.js";
import { avatarButton, shelfButton, tile, tool } from "./scenes.js";
import { pictureOf, stickerSheet } from "./stickers.js";

/** @typedef {import("./robot.js").Mood} Mood */

/** @type {Partial<Record<import("../ui/sound.js").Sound, Mood>>} The robot reacts to what a game sounds like. */
const MOODS = { good: "cheer", win: "cheer", draw: "think", miss: "think", card: "giggle", tap: "calm" };

/** To the server a family is a class. On its tablet it has the sound and the preferences of play among friends. */
class ChildConnection extends Connection {
  little = false;

  /** @returns {import("../net/views.js").RoomView | null} */
  get room() {
    const room = super.room;
    return room && { ...room, kind: "friends", preReader: this.little || room.preReader };
  }
}

/** One child's time at one game. She is connected only that long, so no game runs on behind another screen. */
export class Visit {
  /** @type {TableScreen | null} */
  screen = null;

  /** Until the server has seated her, the views may be of her last game. */
  seated = false;

  /** @type {Mood} */
  mood = "calm";

  /** @type {Set<string>} The words that had a sticker when this round began. */
  had = new Set();

  /** @type {"playing" | "counting" | "celebrating"} Counting is the wait for the last word's sticker. */
  stage = "playing";

  /**
   * @param {import("./family-page.js").FamilyPage} page
   * @param {string} token
   */
  constructor(page, token) {
    this.page = page;
    this.connection = new ChildConnection({ room: page.household.room, token }, page.redraw, notice);
    this.connection.little = page.little;
    this.note = new ConnectionNote(this.connection, page.redraw);
  }

  /** @param {object} plan */
  async start(plan) {
    const refusal = await this.connection.command("practice", plan, { quiet: true });
    this.seated = !refusal;
    return refusal;
  }

  get lost() {
    return this.connection.state === "removed" || this.connection.state === "closed";
  }

  get newStickers() {
    return this.page.child?.stickers.filter(({ word }) => !this.had.has(word)) ?? [];
  }

  /** Call it before each `draw`. */
  update() {
    const view = this.seated ? this.connection.table : null;
    if (!view) return;
    if (!this.screen?.leadsTo(view)) this.openRound();
    this.screen?.update(view);
    if (this.screen?.resultShown && this.stage === "playing") this.celebrate();
  }

  draw() {
    const { screen } = this;
    const again = () => this.connection.command("again", { table: screen?.view.id }, { quiet: true });
    let content = message({ picture: "🎲", title: t("table.loading") });
    if (screen && this.page.little && this.stage === "celebrating") return this.party(again);
    if (screen) {
      const actions = html`${button(html`${icon("again")} ${screen.ownResult.again ?? t("table.again")}`, again, "sunny big")}
        ${button(t("table.change"), () => this.page.show("shelf"))}`;
      const board = this.page.little && screen.resultShown ? nothing : screen.draw({ actions });
      content = html`<h1 class="sr-only" tabindex="-1">${t(`${screen.view.game}.name`)}</h1>${board}`;
    }
    return html`<div class="room ${this.page.little ? "little" : ""}" data-scene="play">
      ${screen ? this.bar(screen) : nothing}
      <main class="play">${content}</main>
      ${this.note.draw()}
    </div>`;
  }

  close() {
    this.screen?.close();
    this.connection.close();
  }

  /** @private */
  openRound() {
    this.screen?.close();
    this.screen = new TableScreen(this.connection, this.page.redraw);
    this.had = new Set(this.page.child?.stickers.map(({ word }) => word));
    this.stage = "playing";
    this.mood = "calm";
    const { context } = this.screen;
    const { sound } = context;
    context.sound = (name) => {
      sound(name);
      this.react(name);
    };
  }

  /**
   * @private
   * @param {import("../ui/sound.js").Sound} sound
   */
  react(sound) {
    this.mood = MOODS[sound] ?? this.mood;
    if (sound === "good" && this.screen?.view.options.words) this.page.household.refresh().then(this.page.redraw);
  }

  /** @private */
  async celebrate() {
    const { screen } = this;
    this.stage = "counting";
    // The table has just begun to say who won.
    if (this.page.little && screen && !iWon(screen.view)) hush();
    await this.page.household.refresh();
    if (this.screen !== screen || this.page.visit !== this) return;
    this.stage = "celebrating";
    if (this.page.little) this.sayParty();
    this.page.redraw();
  }

  /** @private */
  get praise() {
    return t(this.newStickers.length > 0 ? "family.say.stickers-won" : "family.say.fun");
  }

  /** @private */
  sayParty() {
    speak(this.praise);
    speak(t("family.say.again"));
  }

  /**
   * The end of a game for little ones: no score, and the same joy whoever won.
   * @private
   * @param {() => void} again
   */
  party(again) {
    const { newStickers } = this;
    return html`<div class="family little" data-scene="party">
      ${confetti()}
      <header class="family-bar">${shelfButton(this.page)}</header>
      <main class="family-main">
        <div class="family-talk">
          ${robot("cheer", () => this.sayParty())}
          <h1 tabindex="-1">${this.praise}</h1>
        </div>
        ${newStickers.length > 0 ? stickerSheet(newStickers) : nothing}
        <div class="family-tiles">
          ${tile({ name: "again", picture: icon("again"), label: t("table.again"), click: again })}
          ${tile({ name: "book", picture: "📖", label: t("family.book"), click: () => this.page.show("book") })}
        </div>
      </main>
      ${this.note.draw()}
    </div>`;
  }

  /**
   * @private
   * @param {TableScreen} screen
   */
  bar(screen) {
    const { page } = this;
    const { view, room } = screen;
    const loud = sounds.on(room);
    const switchSound = () => {
      sounds.set(room, !loud);
      page.redraw();
    };
    const read = () => screen.readAloud();
    const won = this.newStickers.map((sticker) => keyed(sticker.word, html`<i>${pictureOf(sticker)}</i>`));
    const pocket = html`<span class="family-pocket" aria-hidden="true">${won.slice(-3)}</span>`;
    return html`<header class="bar">
      <div class="bar-who">${shelfButton(page)} ${page.little ? robot(this.mood, read, view.turn) : avatarButton(page)}</div>
      <p class="bar-status ${isMyTurn(view) && !page.little ? "mine" : ""}" role="status"><span>${screen.status}</span></p>
      <div class="bar-tools">
        ${pocket} ${!page.little && isPreReader(room) ? tool("aloud", t("table.read"), read) : nothing}
        ${page.little ? nothing : tool(loud ? "sound" : "mute", t(loud ? "table.mute" : "table.unmute"), switchSound)}
      </div>
    </header>`;
  }
}
