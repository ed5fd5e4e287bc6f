import { t } from "../base/text.js";
import { saveFamily, storedFamily } from "../entry/family-credentials.js";
import { keyed, redrawing, render } from "../lib/lit.js";
import { gameIds, loadGame } from "../table/game-loader.js";
import { dialogIsOpen, redrawDialogs } from "../ui/dialog.js";
import { notice } from "../ui/notice.js";
import { hush, speak } from "../ui/speech.js";
import { stayAwake } from "../ui/wake-lock.js";
import { chosenOptions, LITTLE_GAMES, usualOptions } from "./choices.js";
import { openGrownUps } from "./grown-ups.js";
import { drawScene, SCENES } from "./scenes.js";
import { Visit } from "./visit.js";

/** Decides what the family's page shows. The address names the game, so a reload goes on with it. */
export class FamilyPage {
  /** @type {keyof typeof SCENES} What is shown while no game is. */
  scene = "shelf";

  /** @type {Visit | null} */
  visit = null;

  /** A tap is being answered, and further ones do nothing. */
  busy = false;

  /** @type {string | undefined} Kept apart from the stored one, since another tab may be another child's. */
  childId = storedFamily()?.child;

  /** @type {Element | null} The last result that was given the focus. */
  heading = null;

  /**
   * @param {import("./household.js").Household} household It has been refreshed.
   * @param {HTMLElement} root
   * @param {boolean} little
   */
  constructor(household, root, little) {
    this.household = household;
    this.root = root;
    this.little = little;
    this.redraw = redrawing(() => this.draw());
    document.addEventListener("keydown", (event) => this.visit?.screen?.key(event));
  }

  get child() {
    return this.household.child(this.childId);
  }

  /** @param {string | null} game The one that the home page asked for. */
  async open(game) {
    const { children, animals } = this.household.view;
    if (!game || !(this.little ? game in LITTLE_GAMES : gameIds.includes(game))) return this.show("children");
    // One tap must be enough to play, so a first child is given an animal, which can be changed later.
    if (children.length === 0) this.childId = (await this.household.takeAnimal(animals[0].id)).child?.id;
    if (children.length === 1) this.childId = children[0].id;
    if (!this.child) return this.show("children");
    saveFamily({ child: this.childId });
    await this.play(game);
    if (!this.visit) this.show("shelf");
  }

  /** @param {keyof typeof SCENES} scene */
  show(scene) {
    // Closing its connection draws the page, which must not take the visit for lost.
    const played = this.visit;
    this.visit = null;
    this.scene = scene;
    played?.close();
    this.setAddress(null);
    this.redraw();
    window.scrollTo(0, 0);
    hush();
    if (this.little) this.say();
    if (played) this.household.refresh().then(this.redraw);
  }

  /** Says what there is to do on this screen. */
  say() {
    const { title, say } = SCENES[this.shownScene](this);
    for (const text of [title, say]) if (text) speak(text);
  }

  /** @param {string} id */
  become(id) {
    this.childId = id;
    saveFamily({ child: id });
    this.show("shelf");
  }

  /** @param {string} animal */
  addChild(animal) {
    return this.once(async () => {
      const { child, refusal } = await this.household.takeAnimal(animal);
      if (child) this.become(child.id);
      else this.explain(refusal?.detail);
    });
  }

  /** @param {string} game */
  play(game) {
    return this.once(async () => {
      const id = String(this.childId);
      const [module, { token, refusal }] = await Promise.all([
        loadGame(game).catch(() => null),
        this.household.tokenOf(id),
      ]);
      if (!module || !token) return this.explain(refusal?.detail ?? t("ui.not-loaded"));
      if (id !== this.childId) return;
      const visit = new Visit(this, token);
      this.visit = visit;
      this.setAddress(game);
      this.redraw();
      const usual = usualOptions(game, module);
      const options = this.little ? { ...usual, ...LITTLE_GAMES[game] } : chosenOptions(this.household, game, module);
      const plan = { game, bots: module.solo.bots };
      let failure = await visit.start({ ...plan, options });
      // The chosen list may have been deleted, and a child can do nothing about that.
      if (failure && !this.little) failure = await visit.start({ ...plan, options: usual });
      if (failure) {
        this.show("shelf");
        this.explain(failure.detail);
      }
      this.redraw();
    });
  }

  openGrownUps() {
    openGrownUps(this);
  }

  /**
   * A scene needs what it shows: a child may have been deleted, here or on another device.
   * @private
   */
  get shownScene() {
    if (this.household.view.children.length === 0) return "animals";
    return this.child || this.scene === "animals" ? this.scene : "children";
  }

  /**
   * @private
   * @param {() => Promise<void>} action
   */
  async once(action) {
    if (this.busy) return;
    this.busy = true;
    try {
      await action();
    } finally {
      this.busy = false;
    }
  }

  /**
   * @private
   * @param {string} [detail]
   */
  explain(detail = t("ui.offline")) {
    notice(detail);
    if (this.little) speak(t("family.say.problem"));
    this.household.refresh().then(this.redraw);
  }

  /**
   * @private
   * @param {string | null} game
   */
  setAddress(game) {
    const query = [this.little && "little", game && `play=${game}`].filter(Boolean).join("&");
    history.replaceState(null, "", location.pathname + (query ? `?${query}` : ""));
  }

  /** @private */
  draw() {
    if (this.visit?.lost) return this.show("children");
    const focused = document.activeElement;
    this.visit?.update();
    render(this.visit ? this.visit.draw() : keyed(this.shownScene, drawScene(this, this.shownScene)), this.root);
    redrawDialogs();
    stayAwake(this.visit?.screen?.view.status === "playing");
    this.keepFocus(focused);
  }

  /**
   * A result takes the focus, and focus on something that has gone returns to the board or the heading.
   * @private
   * @param {Element | null} focused
   */
  keepFocus(focused) {
    if (dialogIsOpen()) return;
    const find = (/** @type {string} */ what) => /** @type {HTMLElement | null} */ (this.root.querySelector(what));
    const panel = find("[data-arrive]");
    if (panel && panel !== this.heading) panel.focus({ preventScroll: true });
    else if (!focused?.isConnected && document.activeElement === document.body) {
      (panel ?? find(".play-area") ?? find("h1"))?.focus({ preventScroll: true });
    }
    this.heading = panel;
  }
}
