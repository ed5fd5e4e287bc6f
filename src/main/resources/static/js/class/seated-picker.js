import { plural, t } from "../base/text.js";
import { html, nothing } from "../lib/lit.js";
import { isGone } from "../lists/words-picker.js";
import { GamePicker } from "../lobby/game-picker.js";
import { choice, disclosure, stepper } from "../ui/controls.js";

/** @typedef {import("../table/game-loader.js").GameModule} GameModule */
/** @typedef {import("./views.js").Choice} Choice */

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

/** What a class's game pickers share: no robots to count, but a seating, and earlier choices to open on. */
export class SeatedPicker extends GamePicker {
  seating = SEATINGS[0];

  /** @protected */
  get lesson() {
    return /** @type {import("./views.js").ClassView} */ (this.room).lesson;
  }

  /**
   * Takes each game's options from these, wherever the teacher has not changed them here.
   * @protected
   * @param {Choice[]} choices Of two for one game, the first counts.
   */
  startFrom(choices) {
    this.played = new Map([...choices].reverse().map((each) => [each.game, { ...each, people: 0, bots: 0 }]));
  }

  /**
   * @protected
   * @param {Choice} choice
   */
  openOn({ game, seating }) {
    this.game = game;
    this.seating = SEATINGS.includes(seating) ? seating : SEATINGS[0];
    this.choices.clear();
  }

  /**
   * The choice on show, as the commands `plan` and `remember` take it.
   * @protected
   * @param {GameModule} module
   */
  choiceFields(module) {
    const { options, size, flexible } = this.plan(module);
    return { game: this.game, options, seating: this.seating, ...(flexible && { size }) };
  }

  /**
   * A note, if these options name a word list that can no longer be played.
   * @param {Record<string, unknown>} options
   */
  missingList({ words }) {
    const gone = typeof words === "string" && isGone(words, this.setupOf(this.game));
    return gone ? html`<span class="note bad list-gone">${t("today.list-gone")}</span>` : nothing;
  }

  /**
   * @protected
   * @param {GameModule} module
   */
  seatingPlan(module) {
    const { people, size, flexible } = this.plan(module);
    const { fewest: min, most: max } = this.seats;
    if (max === 1) return nothing;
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
            this.chose();
          },
        })}`,
    });
  }
}
