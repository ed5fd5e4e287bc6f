import { language, t } from "../base/text.js";
import { signOut } from "../entry/admission.js";
import { html, keyed, nothing } from "../lib/lit.js";
import { Connection } from "../net/connection.js";
import { status, tool } from "../room/top-bar.js";
import { gameOrRedraw } from "../table/game-loader.js";
import { isPreReader, sounds } from "../table/preferences.js";
import { TableScreen } from "../table/table-screen.js";
import { ConnectionNote } from "../ui/connection-note.js";
import { button } from "../ui/controls.js";
import { closeDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { player } from "../ui/player.js";
import { speak, voiceFor } from "../ui/speech.js";
import { dropCard, keepCard, keptCards, practising, station } from "./cards.js";
import { IdleWatch } from "./idle-watch.js";
import * as screens from "./screens.js";

/** @typedef {{arrival: "scan" | "chooser" | "reload", key?: string}} Entry */
/** @typedef {"arriving" | "hello" | "play" | "nothing" | "lesson"} Scene */

/** One child's time at the device: her greeting and her sittings, until she is done or walks away. */
export class Visit {
  /** @type {Scene} */
  scene = "arriving";

  /** @type {TableScreen | null} */
  screen = null;

  /** A `practice` command is on its way. */
  asking = false;

  /** The room page is being opened with this token. */
  joining = false;

  /** @type {Promise<unknown> | null} Set once she has been signed out, to be asked about a lesson. */
  signedOut = null;

  /**
   * @param {import("./card-page.js").CardPage} page
   * @param {import("./cards.js").Admission} admission
   * @param {Entry} entry
   */
  constructor(page, admission, { arrival, key }) {
    this.page = page;
    this.admission = admission;
    this.arrival = arrival;
    this.key = key ?? keptCards().find(({ token }) => token === admission.token)?.key;
    this.connection = new Connection(admission, page.redraw, notice);
    this.note = new ConnectionNote(this.connection, page.redraw);
    this.idle = new IdleWatch(admission, () => this.end());
    gameOrRedraw("spelling", page.redraw);
  }

  /** Call it before each `draw`. It may end the visit. */
  update() {
    const { room, state, table } = this.connection;
    if (this.scene === "lesson") return;
    if (state === "removed" || state === "closed") return this.end();
    if (room?.lesson.open) return this.lessonOpened();
    if (room && this.scene === "arriving" && !this.asking) this.arrive(room);
    if (this.scene === "play" && !room?.watching && !this.asking) this.scene = "hello";
    const view = this.scene === "play" ? table : null;
    if (!view || !this.screen?.leadsTo(view)) {
      this.screen?.close();
      this.screen = view && new TableScreen(this.connection, this.page.redraw);
    }
    if (view) this.screen?.update(view);
  }

  draw() {
    return html`<div class="room" data-scene=${this.scene}>
      ${this.bar()} ${keyed(this.scene, this.content())} ${this.scene === "lesson" ? nothing : this.note.draw()}
    </div>`;
  }

  close() {
    this.idle.stop();
    this.screen?.close();
    this.connection.close();
    closeDialogs();
  }

  /** @private */
  content() {
    const { screen, connection } = this;
    const done = button(html`${icon("check")} ${t("practice.done")}`, () => this.end(), "big");
    if (screen) {
      const again = button(html`${icon("again")} ${t("spelling.result.again")}`, () => this.practise(), "sunny big");
      return html`<div class="play">
        <h1 class="sr-only" tabindex="-1">${t("spelling.name")}</h1>
        ${screen.draw({ actions: [again, done] })}
      </div>`;
    }
    if (this.scene === "hello") return screens.hello(connection.me, () => this.practise(), this.keepSwitch());
    if (this.scene === "nothing") return screens.nothingAssigned(done);
    if (this.scene === "lesson" && !this.joining) return screens.lessonOpened(() => this.joinLesson(), done);
    return screens.arriving(connection.state === "offline");
  }

  /** @private */
  bar() {
    const { screen } = this;
    const { room, me } = this.connection;
    const switchSound = () => {
      if (room) sounds.set(room, !loud);
      this.page.redraw();
    };
    const loud = room !== null && sounds.on(room);
    const reads = screen && isPreReader(screen.room) && voiceFor(language);
    return html`<div class="bar">
      <div class="bar-who">
        ${tool("leave", t("practice.stop"), () => this.end())} ${screen && me ? player({ ...me, away: false }) : nothing}
      </div>
      ${screen ? status(screen) : nothing}
      <div class="bar-tools">
        ${reads ? tool("aloud", t("table.read"), () => screen.readAloud()) : nothing}
        ${screen ? tool(loud ? "sound" : "mute", t(loud ? "table.mute" : "table.unmute"), switchSound) : nothing}
      </div>
    </div>`;
  }

  /**
   * Off until someone asks, since a school's tablet must not collect the cards of all who use it.
   * @private
   */
  keepSwitch() {
    const { key } = this;
    const { me } = this.connection;
    if (!key || !me || station.on()) return nothing;
    const kept = keptCards().some((card) => card.key === key);
    return screens.keepSwitch(kept, (on) => {
      if (on) keepCard({ ...this.admission, key, name: me.name, avatar: me.avatar });
      else dropCard(key);
      this.page.redraw();
    });
  }

  /**
   * A scan opens a new page, which an iPad keeps silent until a tap. The tap on a kept card's animal was that tap.
   * @private
   * @param {import("../net/views.js").RoomView} room
   */
  arrive(room) {
    if (this.arrival === "chooser") this.practise();
    else if (this.arrival === "reload" && room.watching) this.scene = "play";
    else this.scene = "hello";
  }

  /** @private */
  async practise() {
    if (this.asking) return;
    this.asking = true;
    const refusal = await this.connection.command("practice", {}, { quiet: true });
    this.asking = false;
    if (this.page.visit !== this || this.scene === "lesson") return;
    if (refusal?.reason === "nothing-assigned") {
      this.scene = "nothing";
      speak(t("practice.nothing"));
    } else {
      if (refusal) notice(refusal.detail);
      this.scene = refusal ? "hello" : "play";
    }
    this.page.redraw();
  }

  /**
   * A child who was waiting goes straight in. One who was practising may be at home, so she is asked, and is
   * signed out meanwhile: the lesson would otherwise seat her at a table that then waits for her. After a reload the
   * page may lack the card's key, with which she could come back, and then only disconnects.
   * @private
   */
  lessonOpened() {
    const waiting = this.scene !== "play";
    this.scene = "lesson";
    this.screen?.close();
    this.screen = null;
    this.connection.close();
    if (waiting) return this.joinLesson();
    if (this.key) this.signedOut = signOut(this.admission);
    speak(t("practice.lesson"));
  }

  /** @private */
  async joinLesson() {
    this.joining = true;
    this.idle.stop();
    if (!this.signedOut || !this.key) return this.page.goToLesson(this.admission);
    await this.signedOut;
    this.page.enter(this.key, "scan");
  }

  /** @private */
  end() {
    // She has declined the lesson, so even a kept card must not hold a place in it.
    if (this.scene === "lesson" && !this.joining) signOut(this.admission);
    // Another tab may have let the next child in already.
    if (practising.get()?.token === this.admission.token) this.page.signOutLastChild();
    this.page.show(null);
  }
}
