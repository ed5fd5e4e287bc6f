import { t } from "../base/text.js";
import { credentialsFor, pageUrl, saveCredentials } from "../entry/class-credentials.js";
import { html, keyed, nothing, redrawing, render } from "../lib/lit.js";
import { Connection } from "../net/connection.js";
import { ConnectionNote } from "../ui/connection-note.js";
import { button } from "../ui/controls.js";
import { closeDialogs, closePassingDialogs, dialogIsOpen, redrawDialogs } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/notice.js";
import { stayAwake } from "../ui/wake-lock.js";
import { ClassGamePicker } from "./class-game-picker.js";
import { endingNote } from "./end-lesson.js";
import { linkReminder, openPrivateLink } from "./private-link.js";
import { ProgressTab } from "./progress-tab.js";
import { pupilsTab } from "./pupils-tab.js";
import { damagedClass, noAccess, opening } from "./screens.js";
import { openSettings } from "./settings.js";
import { TableWatcher } from "./table-watcher.js";
import { TablesTab } from "./tables-tab.js";
import { TodayTab } from "./today-tab.js";
import { hasLostAccess, nameOf, pupilsOf } from "./views.js";
import { WordsTab } from "./words-tab.js";

/** @typedef {"today" | "pupils" | "words" | "progress"} Tab */

/**
 * What a tab shows.
 * @typedef {object} Place
 * @property {() => unknown} draw
 * @property {() => void} [shown] Runs each time the teacher goes there, before it is drawn.
 */

/** The teacher's page: four tabs that are there between lessons too, and in a lesson "eyes on me" always in reach. */
export class Remote {
  /** @type {Tab} */
  tab = "today";

  /** What fills the page: a tab, one of the scenes of Today, `watch`, or why there is no class to show. */
  scene = "";

  /** @type {import("./views.js").ClassView | null} */
  drawnRoom = null;

  rewinds = 0;

  /**
   * @param {import("../entry/class-credentials.js").ClassCredentials} credentials
   * @param {HTMLElement} root
   * @param {() => void} accessLost Runs once, when the server no longer takes this device's token.
   */
  constructor(credentials, root, accessLost) {
    this.root = root;
    this.accessLost = accessLost;
    this.redraw = redrawing(() => this.draw());
    this.connection = new Connection(credentials, this.redraw, notice);
    this.note = new ConnectionNote(this.connection, this.redraw);
    this.picker = new ClassGamePicker(this.connection, this.redraw, { started: () => this.show("today") });
    this.tables = new TablesTab(this);
    this.watcher = new TableWatcher(this);
    this.today = new TodayTab(this);
    this.words = new WordsTab(this);
    this.progress = new ProgressTab(this);
    /** @type {Record<Tab, Place>} */
    this.places = {
      today: this.today,
      pupils: { draw: () => pupilsTab(this) },
      words: this.words,
      progress: this.progress,
    };
    // Waiting times and countdowns advance between views.
    setInterval(this.redraw, 1000);
  }

  get room() {
    return /** @type {import("./views.js").ClassView} */ (this.connection.room);
  }

  /** @param {Tab} tab */
  show(tab) {
    this.tab = tab;
    this.watcher.stop();
    this.places[tab].shown?.();
    this.redraw();
  }

  /** @private */
  draw() {
    const before = this.scene;
    const focused = document.activeElement;
    const firstView = this.room && !this.drawnRoom;
    this.followRewinds();
    this.watcher.update();
    this.scene = this.chooseScene();
    render(html`<div class="remote" data-scene=${this.scene}>${this.page()}${this.note.draw()}</div>`, this.root);
    if (this.room !== this.drawnRoom) this.roomChanged();
    if (this.scene !== before) this.enterScene();
    else if (document.activeElement === document.body && focused !== document.body) this.focus(focused);
    if (firstView && credentialsFor("class", this.room.id)?.unsaved && pupilsOf(this.room).length === 0)
      openPrivateLink(this);
  }

  /**
   * A dialog or a swap may be about a pupil whose id is now another's.
   * @private
   */
  followRewinds() {
    if (this.rewinds === this.connection.rewinds) return;
    this.rewinds = this.connection.rewinds;
    this.tables.swapping = null;
    closeDialogs();
  }

  /** @private */
  chooseScene() {
    if (hasLostAccess(this.connection)) return "no-access";
    if (this.connection.damage) return "damaged";
    if (!this.room) return "opening";
    if (this.room.lesson.open && this.watcher.screen) return "watch";
    return this.tab === "today" ? this.today.scene : this.tab;
  }

  /** @private */
  page() {
    if (this.scene === "no-access") return html`<main class="between">${noAccess()}</main>`;
    const { damage, token } = this.connection;
    if (damage) return html`<main class="between">${damagedClass(damage, token)}</main>`;
    if (this.scene === "opening")
      return html`<main class="between">${opening(this.connection.state === "offline")}</main>`;
    if (this.scene === "watch") return this.watcher.draw();
    return html`${this.header()} ${this.dock()}
      <main class="remote-main stack">
        ${this.room.paused ? html`<p class="note banner" role="status">👀 ${t("class.paused")}</p>` : nothing}
        ${endingNote(this)} ${linkReminder(this)} ${this.picker.draftNotes()}
        ${keyed(this.scene, this.places[this.tab].draw())}
      </main>`;
  }

  /** @private */
  header() {
    const { id, lesson } = this.room;
    return html`<header class="remote-head">
      <h1><bdi>${nameOf(this.room)}</bdi> <span class="muted">${t("class.lesson", lesson.number)}</span></h1>
      <div class="remote-links">
        <a class="button quiet" href=${pageUrl("projector", id)} target="_blank">${t("class.projector")}</a>
        ${button(t("class.settings"), () => openSettings(this), "quiet")}
      </div>
    </header>`;
  }

  /** @private */
  dock() {
    const { open } = this.room.lesson;
    const needingHelp = this.tables.needingHelp();
    /** @type {(tab: Tab, picture: Parameters<typeof icon>[0], badge?: unknown) => unknown} */
    const tab = (tab, picture, badge) =>
      html`<button type="button" class="dock-tab" data-tab=${tab} aria-current=${this.tab === tab ? "page" : nothing}
        @click=${() => this.show(tab)}>
        <span class="dock-picture">${icon(picture)}${badge}</span> ${t(`class.tab.${tab}`)}
      </button>`;
    const alarm = html`<span class="dock-alarm" role="img" aria-label=${t("class.needy", needingHelp)}>${needingHelp}</span>`;
    return html`<nav class="dock" aria-label=${t("today.places")}>
      ${tab("today", "play", needingHelp > 0 ? alarm : nothing)}
      ${tab("pupils", "people", open ? pupilsOf(this.room).length : nothing)} ${tab("words", "book")}
      ${tab("progress", "games")} ${open ? this.pauseButton() : nothing}
    </nav>`;
  }

  pauseButton() {
    const { paused } = this.room;
    return html`<button type="button" class="button dock-pause ${paused ? "primary" : "sunny"}"
      @click=${() => this.connection.command(paused ? "resume" : "pause")}>
      ${icon(paused ? "play" : "pause")} ${t(paused ? "table.resume" : "class.eyes")}
    </button>`;
  }

  /** @private */
  roomChanged() {
    const name = nameOf(this.room);
    if (!this.drawnRoom || name !== nameOf(this.drawnRoom)) saveCredentials("class", { room: this.room.id, name });
    if (this.drawnRoom?.lesson.open && !this.room.lesson.open) this.lessonEnded();
    this.drawnRoom = this.room;
    document.title = `${name} · Recess`;
    redrawDialogs();
  }

  /** @private */
  lessonEnded() {
    this.today.picking = false;
    // Work on lists or results goes on, when a lesson ends at its set time or from another device.
    if (this.tab === "words" || this.tab === "progress") return;
    closePassingDialogs();
    if (this.tab === "pupils") this.show("today");
  }

  /** @private */
  enterScene() {
    const accessLost = this.scene === "no-access";
    if (accessLost) closeDialogs();
    if (accessLost) this.accessLost();
    stayAwake(["tables", "watch", "together"].includes(this.scene));
    window.scrollTo(0, 0);
    if (document.activeElement === document.body) this.focus(null);
  }

  /**
   * An element loses the focus when it is moved, as a table is when it gets stuck.
   * @private
   * @param {Element | null} focused
   */
  focus(focused) {
    const target = focused?.isConnected ? focused : this.root.querySelector("main [tabindex='-1']");
    if (target instanceof HTMLElement && !dialogIsOpen()) target.focus({ preventScroll: true });
  }
}
