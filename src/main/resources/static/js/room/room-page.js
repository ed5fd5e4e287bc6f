import { t } from "../base/text.js";
import { html, keyed, nothing, redrawing, render } from "../lib/lit.js";
import { isPreReader } from "../table/preferences.js";
import { isMyTurn } from "../table/table-screen.js";
import { ConnectionNote } from "../ui/connection-note.js";
import { closeDialogs, closePassingDialogs, dialogIsOpen, redrawDialogs } from "../ui/dialog.js";
import { notLoaded } from "../ui/message.js";
import { notice } from "../ui/notice.js";
import { eyesOnMe } from "../ui/paused-screen.js";
import { speak } from "../ui/speech.js";
import { stayAwake } from "../ui/wake-lock.js";
import { freeDevice } from "./menu.js";
import { PlayScene } from "./play-scene.js";
import { RoomNews } from "./room-news.js";
import * as screens from "./screens.js";
import { SharedDevice } from "./shared-device.js";
import { topBar } from "./top-bar.js";

/** @typedef {import("../net/views.js").RoomView} RoomView */
/** @typedef {"arriving" | "removed" | "closed" | "damaged" | "eyes" | "waiting" | "lobby" | "hand-over" | "play" | "podium"} Scene */

/** Decides what the room page shows, and draws all of it after every change. */
export class RoomPage {
  /** @type {Scene} */
  scene = "arriving";

  /** @type {import("./lobby.js").Lobby | "loading" | "failed" | null} A guest who goes straight to a table needs none. */
  lobby = null;

  /** @type {string | null} The round during which the player opened the lobby. The next round closes it. */
  steppedOutOf = null;

  news = new RoomNews();

  rewinds = 0;

  /** @type {typeof import("./podium.js") | "loading" | "failed" | null} */
  podium = null;

  /** The player has seen the podium that is up, and gone back. */
  leftPodium = false;

  /** @type {Element | null} The last heading that was offered the focus. */
  lastHeading = null;

  /**
   * @param {import("../entry/memberships.js").Membership} membership
   * @param {HTMLElement} root
   */
  constructor(membership, root) {
    this.root = root;
    this.redraw = redrawing(() => this.draw());
    this.device = new SharedDevice(membership, this.redraw);
    this.note = new ConnectionNote(this.device.own, this.redraw);
    this.play = new PlayScene(this);
    document.addEventListener("keydown", (event) => this.play.screen?.key(event));
  }

  /** @param {boolean} shown */
  showLobby(shown) {
    this.steppedOutOf = shown ? this.device.round : null;
    this.redraw();
  }

  /** @private */
  draw() {
    if (this.leaveForClassPage()) return;
    const before = this.scene;
    const focused = document.activeElement;
    this.followRewinds();
    this.device.update();
    this.scene = this.chooseScene();
    this.play.update(this.scene === "play" ? this.device.viewer : null);
    const { room } = this.device.own;
    const framed = room && ["waiting", "lobby", "hand-over", "play", "podium"].includes(this.scene);
    render(
      html`<div class="room" data-scene=${this.scene}>
        ${framed ? topBar(this, room, this.play.screen) : nothing} ${keyed(this.scene, this.content())} ${this.note.draw()}
      </div>`,
      this.root,
    );
    if (this.scene !== before) this.enterScene();
    redrawDialogs();
    this.keepFocus(focused);
    this.updateTab();
    if (room) this.news.tell(room);
  }

  /**
   * A dialog may be about a member or a table whose id is now another's.
   * @private
   */
  followRewinds() {
    if (this.rewinds === this.device.own.rewinds) return;
    this.rewinds = this.device.own.rewinds;
    this.steppedOutOf = null;
    this.play.accepted = "";
    closeDialogs();
  }

  /**
   * A teacher and a projector have pages of their own.
   * @private
   */
  leaveForClassPage() {
    const { room } = this.device.own;
    if (room?.kind !== "class" || room.role === "player") return false;
    import("../entry/class-credentials.js").then(({ adoptMembership }) => location.replace(adoptMembership(room)));
    return true;
  }

  /**
   * @private
   * @returns {Scene}
   */
  chooseScene() {
    const { state, room, damage } = this.device.own;
    if (state === "removed" || state === "closed") return state;
    if (damage) return "damaged";
    if (!room) return "arriving";
    const pupil = room.kind === "class" && room.role === "player";
    if (pupil && room.paused) return "eyes";
    this.leftPodium &&= Boolean(room.podium);
    if (room.podium && !this.leftPodium) return "podium";
    if (!room.watching) return pupil ? "waiting" : "lobby";
    if (this.steppedOutOf === this.device.round) return "lobby";
    // The room's view names a new table just before that table's view comes.
    if (!this.device.viewer.table) return this.scene === "lobby" ? "lobby" : "arriving";
    return this.device.wanted ? "hand-over" : "play";
  }

  /** @private */
  content() {
    const { own, wanted, membership } = this.device;
    const room = /** @type {RoomView} */ (own.room);
    if (this.play.screen) return this.play.draw(this.play.screen, room);
    if (this.scene === "lobby") return this.drawLobby(room);
    if (this.scene === "podium") return this.drawPodium(room);
    if (this.scene === "hand-over" && wanted) return screens.handOver(wanted, () => this.device.take(wanted));
    if (own.damage && this.scene === "damaged") return screens.damagedRoom(own.damage, own.token);
    if (this.scene === "waiting") return screens.pupilWaits(own, () => freeDevice(this, room));
    if (this.scene === "eyes") return eyesOnMe();
    if (this.scene === "removed") {
      const { code, kind } = own.room ?? membership;
      return screens.removed(code, own.removedByHost, kind === "class");
    }
    if (this.scene === "closed" && own.lessonOver) return screens.lessonOver(own.room?.code ?? membership.code);
    return this.scene === "closed" ? screens.closed() : screens.arriving(own.state === "offline");
  }

  /**
   * @private
   * @param {RoomView} room
   */
  drawLobby(room) {
    if (this.lobby === null) {
      this.lobby = "loading";
      import("./lobby.js")
        .then(({ Lobby }) => new Lobby(this))
        .catch(() => /** @type {const} */ ("failed"))
        .then((lobby) => {
          this.lobby = lobby;
          this.redraw();
        });
    }
    if (this.lobby === "failed") return html`<main class="between">${notLoaded()}</main>`;
    return this.lobby === "loading" ? screens.arriving(false) : this.lobby.draw(room);
  }

  /**
   * @private
   * @param {RoomView} room
   */
  drawPodium(room) {
    if (this.podium === null) {
      this.podium = "loading";
      import("./podium.js")
        .catch(() => /** @type {const} */ ("failed"))
        .then((podium) => {
          this.podium = podium;
          this.redraw();
        });
    }
    if (this.podium === "failed") return html`<main class="between">${notLoaded()}</main>`;
    if (this.podium === "loading") return screens.arriving(false);
    return this.podium.podium(room, () => this.showPodium(false));
  }

  /** @param {boolean} shown */
  showPodium(shown) {
    this.leftPodium = !shown;
    this.showLobby(!shown);
  }

  /** @private */
  enterScene() {
    if (["removed", "closed", "damaged"].includes(this.scene)) closeDialogs();
    else closePassingDialogs();
    if (dialogIsOpen() && this.scene === "play") notice(t("lobby.game-behind"));
    window.scrollTo(0, 0);
    const { room } = this.device.own;
    const lines = [...this.root.querySelectorAll(".between h1, .between p")];
    if (room && isPreReader(room) && this.scene !== "arriving" && this.scene !== "lobby") {
      for (const line of lines) speak(String(line.textContent));
    }
  }

  /**
   * A new screen or panel takes the focus, and focus on something that has gone returns to the nearest sensible place.
   * @private
   * @param {Element | null} focused
   */
  keepFocus(focused) {
    const find = (/** @type {string} */ what) => /** @type {HTMLElement | null} */ (this.root.querySelector(what));
    const panel = find("[data-arrive]");
    const heading = panel ?? find("h1");
    if (dialogIsOpen()) return;
    const placedByTheGame = !panel && find("main")?.contains(document.activeElement);
    if (heading !== this.lastHeading && !placedByTheGame) {
      heading?.focus({ preventScroll: true });
    } else if (!focused?.isConnected && document.activeElement === document.body) {
      (panel ?? find(".play-area") ?? heading)?.focus({ preventScroll: true });
    }
    this.lastHeading = heading;
  }

  /**
   * Sets the tab's title and the wake lock.
   * @private
   */
  updateTab() {
    const { room, table } = this.device.own;
    const here = !["removed", "closed", "damaged"].includes(this.scene);
    const myTurn = here && !room?.paused && this.device.playing.some((it) => it.table && isMyTurn(it.table));
    const place = table ? `${t(`${table.game}.name`)} · Recess` : "Recess";
    document.title = myTurn ? `🔔 ${t("table.your-turn")} · ${place}` : place;
    // A phone that falls asleep between a tournament's rounds would miss the next deal.
    const dealsByItself = Boolean(room?.lesson?.open) || room?.tournament?.finished === false;
    stayAwake(here && (table?.status === "playing" || dealsByItself));
  }
}
