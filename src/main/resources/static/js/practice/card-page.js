import { t } from "../base/text.js";
import { admit, signOut } from "../entry/admission.js";
import { isRetryable, saveKeyAdmission } from "../entry/class-credentials.js";
import { forgetMembership } from "../entry/memberships.js";
import { keyed, redrawing, render } from "../lib/lit.js";
import { call } from "../net/api.js";
import { button } from "../ui/controls.js";
import { dialogIsOpen } from "../ui/dialog.js";
import { message, notLoaded } from "../ui/message.js";
// Loaded before the tap on an animal, which has to unlock speech.
import "../ui/speech.js";
import { dropCard, keepCard, keptCardOf, keptCards, practising, timeLeft } from "./cards.js";
import { startScreen } from "./start-screen.js";

/** @typedef {import("./cards.js").Admission} Admission */
/** @typedef {import("../net/api.js").Refusal} Refusal */

const RETRY_MS = 3000;

/** Where a card leads: on to the lesson if one is open, and otherwise to practice, one child after another. */
export class CardPage {
  /** @type {import("./visit.js").Visit | null} */
  visit = null;

  /** @type {unknown} Shown in place of the start screen. */
  message = null;

  /** @type {Element | null} */
  lastHeading = null;

  /** @type {number | undefined} */
  retry;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    this.redraw = redrawing(() => this.draw());
    document.addEventListener("keydown", (event) => this.visit?.screen?.key(event));
  }

  /** After a reload the child goes on, unless she left long ago. Whoever comes by a link may be her brother, and chooses. */
  resume() {
    const last = practising.get();
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    // iOS 15.0 does not say how the page was reached, and asking is the safe side.
    const chooses = (visit?.type ?? "navigate") === "navigate" && keptCards().length > 0;
    if (last && !chooses && timeLeft(last) > 0) return this.open(last, { arrival: "reload" });
    this.signOutLastChild();
    this.show(null);
  }

  /**
   * @param {string} key
   * @param {"scan" | "chooser"} arrival
   */
  async enter(key, arrival) {
    this.show(message({ picture: "🚪", title: t("entry.looking-up") }));
    await this.admit(key, arrival);
  }

  /** Forgets who was practising. A kept card stays signed in, so that its sitting can go on another day. */
  async signOutLastChild() {
    const last = practising.get();
    practising.clear();
    if (last && !keptCards().some(({ token }) => token === last.token)) await signOut(last);
  }

  /** @param {Admission} admission */
  async goToLesson(admission) {
    if (practising.get()?.token === admission.token) practising.clear();
    location.replace(await saveKeyAdmission({ ...admission, role: "player" }));
  }

  /** @param {unknown} content Null for the start screen. */
  show(content) {
    clearTimeout(this.retry);
    // Closing its connection draws the page, which must not find the visit any more.
    const { visit } = this;
    this.visit = null;
    this.message = content;
    visit?.close();
    this.redraw();
  }

  /**
   * @private
   * @param {string} key
   * @param {"scan" | "chooser"} arrival
   */
  async admit(key, arrival) {
    const { answer: admission, refusal } = await admit("api/keys", { key });
    if (refusal) return this.refused(refusal, key, arrival);
    if (admission.role !== "player") return location.replace(await saveKeyAdmission(admission, key));
    const view = await call(`api/rooms/${encodeURIComponent(admission.room)}`, { token: admission.token });
    if (view.refusal) return this.refused({ ...view.refusal, code: "offline" }, key, arrival);
    const room = /** @type {import("../net/views.js").RoomView} */ (view.answer);
    // Only now, or a child who scans twice would leave the room, and her sitting with it.
    await this.signOutLastChild();
    const me = room.members.find(({ id }) => id === room.you);
    const card = { ...admission, key, name: me?.name, avatar: me?.avatar };
    const kept = keptCardOf(card);
    if (kept) {
      keepCard(card);
      await signOut(kept);
    }
    if (room.lesson.open) return this.goToLesson(admission);
    forgetMembership(admission.room);
    practising.set(admission);
    return this.open(admission, { arrival, key });
  }

  /**
   * @private
   * @param {Refusal} refusal
   * @param {string} key
   * @param {"scan" | "chooser"} arrival
   */
  refused(refusal, key, arrival) {
    this.signOutLastChild();
    if (refusal.code === "unauthenticated" || refusal.code === "no-such-room") {
      dropCard(key);
      const actions = button(t("practice.back"), () => this.show(null));
      this.show(message({ picture: "🎫", title: t("entry.card.old"), text: t("entry.card.old.text"), actions }));
      return;
    }
    this.show(message({ picture: "⏳", title: t("entry.card.wait"), text: refusal.detail }));
    if (isRetryable(refusal) || refusal.code === "room-locked" || refusal.code === "room-full") {
      this.retry = setTimeout(() => this.admit(key, arrival), RETRY_MS * (1 + Math.random() / 2));
    }
  }

  /**
   * The table's code is fetched only here, since a child who scans into a lesson leaves this page at once.
   * @private
   * @param {Admission} admission
   * @param {import("./visit.js").Entry} entry
   */
  async open(admission, entry) {
    const module = await import("./visit.js").catch(() => null);
    this.show(module ? null : notLoaded());
    this.visit = module && new module.Visit(this, admission, entry);
    this.redraw();
  }

  /** @private */
  draw() {
    this.visit?.update();
    const { visit } = this;
    const start = () => startScreen((key) => this.enter(key, "chooser"), this.redraw);
    document.body.classList.toggle("practising", visit !== null);
    render(keyed(visit, visit?.draw() ?? this.message ?? start()), this.root);
    const heading = /** @type {HTMLElement | null} */ (
      this.root.querySelector("[data-arrive]") ?? this.root.querySelector("h1")
    );
    const placedByTheGame = document.activeElement?.closest(".play-area:not([inert])");
    if (heading !== this.lastHeading && !placedByTheGame && !dialogIsOpen()) heading?.focus({ preventScroll: true });
    this.lastHeading = heading;
  }
}
