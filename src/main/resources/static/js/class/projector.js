import { t } from "../base/text.js";
import { damaged } from "../entry/damaged.js";
import { html, keyed, nothing, render } from "../lib/lit.js";
import { Connection } from "../net/connection.js";
import { roundOf } from "../together/round.js";
import { Dictation, soundButton, stage } from "../together/stage.js";
import { ConnectionNote } from "../ui/connection-note.js";
import { button } from "../ui/controls.js";
import { notice } from "../ui/notice.js";
import { eyesOnMe } from "../ui/paused-screen.js";
import { awakeNeedsTap, stayAwake } from "../ui/wake-lock.js";
import { fit } from "./fit.js";
import { GoalPicture } from "./goal.js";
import { arrival, celebration, joinInstructions, progress } from "./projector-scenes.js";
import { opening } from "./screens.js";
import { hasLostAccess, overview } from "./views.js";

/** What the whole class sees. Its token is read-only, and the server sends it no hand, pupil's answer or tally. */
export class Projector {
  dictation = new Dictation();

  /**
   * @param {import("../entry/class-credentials.js").ClassCredentials} credentials
   * @param {HTMLElement} root
   * @param {() => void} accessLost Runs once, when the server no longer takes this device's token.
   */
  constructor(credentials, root, accessLost) {
    this.root = root;
    this.accessLost = accessLost;
    this.scene = "";
    this.goal = new GoalPicture();
    const redraw = () => this.draw();
    this.connection = new Connection(credentials, redraw, notice);
    this.note = new ConnectionNote(this.connection, redraw);
    window.addEventListener("resize", redraw);
    document.fonts.ready.then(redraw);
    setInterval(redraw, 1000);
    stayAwake(true);
  }

  get room() {
    return /** @type {import("./views.js").ClassView} */ (this.connection.room);
  }

  draw() {
    const before = this.scene;
    this.scene = this.chooseScene();
    this.dictation.follow(this.connection);
    render(
      html`<div class="room projector" data-scene=${this.scene}>
        ${keyed(this.scene, this.content())} ${this.note.draw()} ${this.footer()}
      </div>`,
      this.root,
    );
    for (const wall of /** @type {NodeListOf<HTMLElement>} */ (this.root.querySelectorAll(".wall"))) {
      fit(
        wall,
        [...wall.querySelectorAll(".player-name, .together-words > li")].map((name) => name.textContent).join(),
      );
    }
    if (this.scene === "no-access" && before !== this.scene) this.accessLost();
  }

  /** @private */
  chooseScene() {
    if (hasLostAccess(this.connection)) return "no-access";
    if (!this.room || this.connection.damage) return "opening";
    const { paused, lesson, tables } = this.room;
    if (!lesson.open) return "celebration";
    if (paused) return "eyes";
    const round = roundOf(this.connection);
    // A group's round leaves the wall to those who play on.
    if (round && (round.everyone || !lesson.dealing)) return "together";
    if (tables.length === 0) return "arrival";
    return lesson.dealing || tables.some(({ status }) => status === "playing") ? "progress" : "celebration";
  }

  /** @private */
  content() {
    const { scene, room, connection } = this;
    if (scene === "eyes") return eyesOnMe();
    const round = scene === "together" && roundOf(connection);
    if (round) return stage(round, joinInstructions(room, "small"), () => this.draw());
    if (scene === "arrival") return arrival(room);
    if (scene === "progress") return progress(room, overview(connection), connection.now(), this.goal);
    if (scene === "celebration") return celebration(room, overview(connection));
    if (connection.damage) return html`<main class="between">${damaged(connection.damage)}</main>`;
    // Without access the page reloads, and may then get a new token with the teacher's credentials.
    return html`<main class="between">${opening(connection.state === "offline")}</main>`;
  }

  /** @private */
  footer() {
    const enlarge = () => document.documentElement.requestFullscreen().catch(() => {});
    const round = this.scene === "progress" && roundOf(this.connection);
    const buttons = [
      // A group's test is not on the wall, but the teacher may have its words said here.
      round && !round.ended && round.said > 0 && soundButton(round, () => this.draw()),
      // Any tap will do, but nobody taps a projector unasked.
      awakeNeedsTap() && button(t("class.keep-awake"), () => this.draw(), "quiet"),
      document.fullscreenEnabled && !document.fullscreenElement && button(t("class.full-screen"), enlarge, "quiet"),
    ].filter(Boolean);
    return buttons.length > 0 ? html`<footer class="projector-foot">${buttons}</footer>` : nothing;
  }
}
