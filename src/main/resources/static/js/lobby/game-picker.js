import { serverSettings } from "../base/server-settings.js";
import { plural, t } from "../base/text.js";
import { html, keyed, nothing } from "../lib/lit.js";
import { draftsIn } from "../lists/drafts.js";
import { defaultOptions, gameIcon, gameIds, gameOrRedraw } from "../table/game-loader.js";
import { button, choice, disclosure, stepper, toggle } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { notLoaded } from "../ui/message.js";
import { TournamentChoice } from "./tournament-choice.js";

/** @typedef {import("../table/game-loader.js").GameModule} GameModule */
/** @typedef {{options?: Record<string, unknown>, bots?: number, size?: number}} Chosen */

/** The host chooses a game, its options and its players, and starts it. */
export class GamePicker {
  starting = false;

  /** @type {Map<string, Chosen>} By game. */
  choices = new Map();

  /** @type {Set<string>} Members, by id. */
  sittingOut = new Set();

  /** @type {Map<string, NonNullable<import("../net/views.js").RoomView["lastPlayed"]>>} By game. */
  played = new Map();

  /** The game and options that the room had last played when the picker was last drawn. */
  followed = "";

  /** The host has chosen something and not started it yet. A game that starts elsewhere must not undo that. */
  choosing = false;

  tournament = new TournamentChoice(this);

  /**
   * @param {import("../net/connection.js").Connection} connection The host's.
   * @param {() => void} redraw
   * @param {{sharedDevice?: () => boolean, started?: () => void}} [hooks]
   */
  constructor(connection, redraw, hooks = {}) {
    this.connection = connection;
    this.redraw = redraw;
    this.hooks = hooks;
    this.game = gameIds[0];
    if (connection.room) this.followRoom();
  }

  get room() {
    return /** @type {import("../net/views.js").RoomView} */ (this.connection.room);
  }

  get seats() {
    return serverSettings.games[this.game].seats;
  }

  /** Everyone who could be dealt in. */
  get present() {
    const { members, kind, host } = this.room;
    return members.filter((member) => !member.away && !(kind === "class" && member.id === host));
  }

  get players() {
    return this.present.filter((member) => !this.sittingOut.has(member.id));
  }

  /**
   * Opens on what the room last played, also when that was started before a reload or by another host.
   * @protected
   */
  followRoom() {
    const last = this.room.lastPlayed;
    if (!last) return;
    this.played.set(last.game, last);
    const plan = JSON.stringify([last.game, last.options, last.size]);
    if (plan === this.followed) return;
    this.followed = plan;
    if (this.choosing) return;
    this.game = last.game;
    this.choices.delete(last.game);
  }

  draw() {
    this.followRoom();
    const module = gameOrRedraw(this.game, this.redraw);
    return html`<div class="picker stack">
      ${choice({
        label: t("lobby.pick"),
        value: this.game,
        options: gameIds.map((game) => ({
          value: game,
          label: t(`${game}.name`),
          description: t(`${game}.tagline`),
          picture: html`<img alt="" width="64" height="64" src=${gameIcon(game)} />`,
        })),
        change: (game) => {
          this.game = game;
          this.chose();
        },
      })}
      ${module === "failed" ? notLoaded() : nothing}
      ${module === "loading" ? html`<p class="muted">${t("table.loading")}</p>` : nothing}
      ${typeof module === "string" ? nothing : keyed(this.game, this.setup(module))}
    </div>`;
  }

  /**
   * What the host has chosen for the game on show, with the rest filled in and fitted to who is here now.
   * @protected
   * @param {GameModule} module
   */
  plan(module) {
    const chosen = this.choices.get(this.game);
    const { fewest, most } = this.seats;
    const people = this.players.length;
    const last = this.played.get(this.game);
    const friends = this.room.kind === "friends";
    const company = friends && people > 1;
    // What one player chose for the lack of others does not hold once they have come.
    const joined = company && last?.people === 1;
    const size = chosen?.size ?? last?.size ?? most;
    const fewestBots = Math.max(0, fewest - people);
    const mostBots = Math.max(1, Math.ceil(people / size)) * size - people;
    const options = {
      ...defaultOptions(this.game, module, this.room.kind),
      ...(people === 1 && friends && module.solo.options),
      ...(company && module.company),
      ...(people === 2 && this.hooks.sharedDevice?.() && module.together),
      ...last?.options,
      ...(joined && module.company),
      ...chosen?.options,
      ...(this.tournament.on && module.tournament),
    };
    const lastBots = friends && !joined ? last?.bots : 0;
    const bots = Math.min(mostBots, Math.max(fewestBots, chosen?.bots ?? lastBots ?? 0));
    return { options, people, size, bots, fewestBots, mostBots, flexible: fewest < most };
  }

  /**
   * @protected
   * @param {Chosen} changes
   * @param {string} [game]
   */
  choose(changes, game = this.game) {
    const chosen = this.choices.get(game);
    this.choices.set(game, { ...chosen, ...changes, options: { ...chosen?.options, ...changes.options } });
    this.chose();
  }

  /**
   * Runs after each change that the host makes to the game or its options.
   * @protected
   */
  chose() {
    this.choosing = true;
    this.redraw();
  }

  /**
   * @protected
   * @param {GameModule} module
   */
  setup(module) {
    const { options, people, size, bots, fewestBots, mostBots, flexible } = this.plan(module);
    const { fewest, most } = this.seats;
    const form = this.optionsForm(module, options);
    /** @type {(name: "bots" | "size", label: string, value: number, min: number, max: number) => unknown} */
    const number = (name, label, value, min, max) =>
      stepper({ label, value, min, max, change: (next) => this.choose({ [name]: next }) });
    const splittable = flexible && (people > fewest + 1 || size < most);
    return html`${flexible && people > 0 ? number("bots", t("lobby.bots"), bots, fewestBots, mostBots) : nothing}
      ${disclosure({
        label: t("lobby.options"),
        description: this.summary(module, options),
        content: html`${this.tournament.draw()}${form}${splittable ? number("size", t("lobby.size"), size, fewest, most) : nothing}`,
      })}
      ${this.present.length > 1 || this.sittingOut.size > 0 ? this.whoPlays() : nothing}
      <div class="lobby-start">
        <button type="button" class="button sunny big" data-start ?disabled=${people === 0} aria-busy=${this.starting}
          @click=${() => this.start(module)}><img alt="" src=${gameIcon(this.game)} /> ${t("lobby.start")}</button>
      </div>`;
  }

  /**
   * @protected
   * @param {GameModule} module
   * @param {Record<string, unknown>} options
   */
  summary(module, options) {
    return [...this.tournament.summary, ...(module.brief ?? module.describe)(options)].join(" · ");
  }

  /**
   * @protected
   * @param {GameModule} module
   * @param {Record<string, unknown>} options
   */
  optionsForm(module, options) {
    const { bots, people } = this.plan(module);
    return module.options(options, { ...this.setupOf(this.game), bots, people });
  }

  /**
   * @param {string} game
   * @returns {Parameters<GameModule["options"]>[1]}
   */
  setupOf(game) {
    return {
      room: this.room.id,
      game,
      classroom: this.room.kind === "class",
      standIn: this.room.owner !== this.room.you,
      ranges: serverSettings.games[game].ranges,
      change: (changes) => this.choose({ options: changes }, game),
      redraw: this.redraw,
      request: (path, init) => this.connection.request(path, init),
    };
  }

  /** The way back to each unsaved word list. After a reload its editor would be three taps away, and out of sight. */
  draftNotes() {
    return draftsIn(this.room.id).map((draft) => this.draftNote(draft));
  }

  /**
   * @private
   * @param {import("../lists/drafts.js").Draft} draft
   */
  draftNote({ game, source, name }) {
    const carryOn = async () => {
      this.game = game;
      this.redraw();
      (await import("../lists/words-picker.js")).openEditor(this.setupOf(game), source);
    };
    return html`<div class="note row draft-note">
      <span>${t("lists.draft", name.trim() || t("lists.editor.default-name"))}</span>
      ${button(t("lists.draft.carry-on"), carryOn)}
    </div>`;
  }

  /** @private */
  whoPlays() {
    const resting = this.present.length - this.players.length;
    return disclosure({
      label: t("lobby.who"),
      description: resting ? plural("lobby.sitting-out", resting) : t("lobby.everyone"),
      content: this.present.map(({ id, name, avatar }) =>
        toggle({
          label: `${avatar} ${name}`,
          checked: !this.sittingOut.has(id),
          change: (playing) => {
            this.sittingOut[playing ? "delete" : "add"](id);
            this.redraw();
          },
        }),
      ),
    });
  }

  /**
   * The fields of the `start` command.
   * @protected
   * @param {GameModule} module
   * @returns {object}
   */
  startCommand(module) {
    const { options, size, bots, flexible } = this.plan(module);
    return {
      game: this.game,
      options,
      ...this.tournament.fields,
      ...(flexible && { bots, size }),
      ...(this.players.length < this.present.length && { members: this.players.map((member) => member.id) }),
    };
  }

  /**
   * @protected
   * @param {GameModule} module
   */
  async start(module) {
    if (this.starting) return;
    const interrupts = this.room.tables.some(
      (table) => table.status === "playing" && this.players.some((member) => member.table === table.id),
    );
    const question = { title: t("lobby.interrupt"), text: t("lobby.interrupt.text"), yes: t("lobby.interrupt.yes") };
    if (interrupts && !(await ask(question))) return;
    this.starting = true;
    this.redraw();
    // A game for one group must not end the pause of a whole class.
    const resume = this.room.kind === "friends" || this.players.length === this.present.length;
    const refusal = await this.connection.command("start", { ...this.startCommand(module), resume });
    this.starting = false;
    this.choosing &&= Boolean(refusal);
    if (!refusal) this.hooks.started?.();
    this.redraw();
  }
}
