import { plural, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { loadGame } from "../table/game-loader.js";
import { button, choice, disclosure } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { groupsOf } from "./groups.js";
import { SeatedPicker } from "./seated-picker.js";

/** @typedef {import("../table/game-loader.js").GameModule} GameModule */

/** For this long after the teacher's last tap, a choice from another device does not replace the one on show. */
const STILL_CHOOSING_MS = 120_000;

/** The game picker of a lesson. The server remembers each choice, and a group can get a game of its own. */
export class ClassGamePicker extends SeatedPicker {
  chosenAt = 0;

  /** @type {"saved" | "saving" | "changed"} Changes that are made while one is being saved go out together after it. */
  memory = "saved";

  /** @type {Set<string> | null} Members, by id. Null stands for everyone. */
  group = null;

  /** @type {string | null} A group of the class list. It takes in whoever of it arrives before the start. */
  named = null;

  /** @override */
  get players() {
    const chosen = this.chosen;
    return this.present.filter((pupil) => chosen?.has(pupil.id) ?? true);
  }

  /** @private */
  get chosen() {
    return this.named === null ? this.group : new Set(this.membersOf(this.named));
  }

  /**
   * @override
   * @protected
   */
  followRoom() {
    const { lastChoices } = this.lesson;
    if (lastChoices.length === 0) return super.followRoom();
    const latest = JSON.stringify(lastChoices);
    if (latest === this.followed) return;
    this.followed = latest;
    this.startFrom(lastChoices);
    if (!this.choosing || performance.now() - this.chosenAt > STILL_CHOOSING_MS) this.openOn(lastChoices[0]);
  }

  /**
   * @override
   * @protected
   */
  chose() {
    super.chose();
    this.chosenAt = performance.now();
    if (this.memory === "saved") this.remember();
    else this.memory = "changed";
  }

  /**
   * A refusal is not shown, since Start would give the same one.
   * @private
   */
  async remember() {
    this.memory = "saving";
    const { game } = this;
    const module = await loadGame(game).catch(() => null);
    if (module && game === this.game) {
      await this.connection.command("remember", this.choiceFields(module), { quiet: true });
    }
    if (this.memory === "saving") this.memory = "saved";
    else await this.remember();
  }

  /**
   * @override
   * @protected
   * @param {GameModule} module
   */
  setup(module) {
    const { options, people } = this.plan(module);
    const lacking = t(this.present.length === 0 ? "class.start.nobody" : "class.start.no-group");
    return html`${disclosure({
      label: t("lobby.options"),
      description: this.summary(module, options),
      content: html`${this.tournament.draw()}${this.optionsForm(module, options)}`,
    })}
      ${this.missingList(options)} ${this.seatingPlan(module)} ${this.groupChoice()}
      <div class="start-bar ${people === 0 ? "" : "ready"}">
        <button type="button" class="button sunny big" data-start ?disabled=${people === 0} aria-busy=${this.starting}
          @click=${() => this.start(module)}>
          ${icon("play")} ${people === 0 ? t("lobby.start") : plural("class.start", people)}
        </button>
      </div>
      <p class="muted centered">${people === 0 ? lacking : t("class.start.description")}</p>`;
  }

  /**
   * @override
   * @protected
   * @param {GameModule} module
   */
  startCommand(module) {
    const { bots, flexible } = this.plan(module);
    return {
      ...this.choiceFields(module),
      ...this.tournament.fields,
      ...(flexible && { bots }),
      ...(this.group && { members: this.players.map((pupil) => pupil.id) }),
    };
  }

  /** @private */
  groupChoice() {
    const { chosen, named } = this;
    const description = t("class.group.description");
    const size = plural("class.group.size", this.players.length);
    /** @type {{value: string | boolean, label: string, description?: string}[]} */
    const options = [
      { value: false, label: t("class.group.everyone") },
      ...groupsOf(this.lesson.roster).map((name) => ({ value: name, label: name, description })),
      { value: true, label: t("class.group"), description },
    ];
    return disclosure({
      label: t("lobby.who"),
      description: chosen ? [named, size].filter(Boolean).join(" · ") : t("lobby.everyone"),
      content: html`${choice({
        label: t("class.group.for"),
        value: named ?? chosen !== null,
        options,
        change: (value) => (typeof value === "string" ? this.setGroup([], value) : this.setGroup(value ? [] : null)),
      })}
      ${chosen ? this.groupMembers(chosen) : nothing}`,
    });
  }

  /**
   * @private
   * @param {Set<string>} group
   */
  groupMembers(group) {
    const others = this.present.map((pupil) => pupil.id).filter((id) => !group.has(id));
    const flip = (/** @type {string} */ id) => this.setGroup(group.delete(id) ? [...group] : [...group, id]);
    return html`<div class="choice-options">
        ${this.present.map(
          (pupil) => html`<label class="choice-option">
            <input type="checkbox" .checked=${live(group.has(pupil.id))} @change=${() => flip(pupil.id)} />
            <span class="choice-face">${player(pupil)}<span class="choice-tick">${icon("check")}</span></span>
          </label>`,
        )}
      </div>
      ${button(t("class.group.others"), () => this.setGroup(others))}`;
  }

  /**
   * Those of a named group who are in the lesson.
   * @private
   * @param {string} name
   */
  membersOf(name) {
    return this.lesson.roster.flatMap(({ group, member }) => (group === name && member ? member : []));
  }

  /**
   * @private
   * @param {string[] | null} members
   * @param {string | null} [named]
   */
  setGroup(members, named = null) {
    this.named = named;
    this.group = members && new Set(members);
    this.redraw();
  }
}
