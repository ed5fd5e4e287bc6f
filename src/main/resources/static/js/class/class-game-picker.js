import { plural, t } from "../base/text.js";
import { html, live, nothing } from "../lib/lit.js";
import { GamePicker } from "../lobby/game-picker.js";
import { button, choice, disclosure, stepper } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { player } from "../ui/player.js";
import { groupsOf } from "./groups.js";

/** @typedef {import("../table/game-loader.js").GameModule} GameModule */

const SEATINGS = ["random", "new-partners", "similar"];

/**
 * The sizes that the server will deal, such as "3 tables of 5, 4 tables of 4" for 31 pupils.
 * @param {number} people
 * @param {number} size
 */
function tableSizes(people, size) {
  const tables = Math.ceil(people / size);
  const [seats, larger] = [Math.floor(people / tables), people % tables];
  const kinds = [
    [larger, seats + 1],
    [tables - larger, seats],
  ];
  return kinds.flatMap(([count, each]) => (count > 0 ? plural("class.sizes", count, each) : [])).join(", ");
}

/** The game picker for a class: no robots to count, but a seating plan, and a group that can get a game of its own. */
export class ClassGamePicker extends GamePicker {
  seating = SEATINGS[0];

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

  /** @private */
  get roster() {
    return /** @type {import("./views.js").ClassView} */ (this.room).lesson.roster;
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
      ${this.seats.most > 1 ? this.seatingPlan(module) : nothing} ${this.groupChoice()}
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
    const { options, size, bots, flexible } = this.plan(module);
    return {
      game: this.game,
      options,
      ...this.tournament.fields,
      seating: this.seating,
      ...(flexible && { size, bots }),
      ...(this.group && { members: this.players.map((pupil) => pupil.id) }),
    };
  }

  /**
   * @private
   * @param {GameModule} module
   */
  seatingPlan(module) {
    const { people, size, flexible } = this.plan(module);
    const { fewest: min, most: max } = this.seats;
    const sizes = flexible && people > 1 ? [tableSizes(people, size)] : [];
    return disclosure({
      label: t("class.seating"),
      description: [t(`class.seating.${this.seating}`), ...sizes].join(" · "),
      content: html`${flexible ? stepper({ label: t("lobby.size"), value: size, min, max, change: (size) => this.choose({ size }) }) : nothing}
        ${choice({
          label: t("class.seating.who"),
          value: this.seating,
          options: SEATINGS.map((value) => ({
            value,
            label: t(`class.seating.${value}`),
            description: t(`class.seating.${value}.description`),
          })),
          change: (seating) => {
            this.seating = seating;
            this.redraw();
          },
        })}`,
    });
  }

  /** @private */
  groupChoice() {
    const { chosen, named } = this;
    const description = t("class.group.description");
    const size = plural("class.group.size", this.players.length);
    /** @type {{value: string | boolean, label: string, description?: string}[]} */
    const options = [
      { value: false, label: t("class.group.everyone") },
      ...groupsOf(this.roster).map((name) => ({ value: name, label: name, description })),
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
    return this.roster.flatMap(({ group, member }) => (group === name && member ? member : []));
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
